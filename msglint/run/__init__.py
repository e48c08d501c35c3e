"""Run the jobs: one a file, from the cache, in turn or in parallel."""
