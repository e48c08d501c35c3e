"""Write files whole or not at all."""

JOURNAL = ".msglint-journal"  # At the project's top, while renames are being written.
TEMPORARY_SUFFIX = ".msglint-tmp"
