"""Saving a whole site in one file, and bringing it back. docs/owners/backups.md has the format."""
