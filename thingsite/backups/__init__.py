"""Saving a whole site in one file, and bringing it back. docs/backups.md gives the format."""
