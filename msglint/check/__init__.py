"""The pipeline: jobs, workers, the cache, and what excuses a finding."""
