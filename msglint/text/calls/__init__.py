"""Read the calls of a file, and tell what each does with its strings."""
