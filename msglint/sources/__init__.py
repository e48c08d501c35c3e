"""What to check: files on disk, changes that git holds, and commit messages."""
