"""The questions of `--review`, and its screen."""
