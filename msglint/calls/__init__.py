"""What the call rules share: a log, raise or assert call, with all that it prints."""
