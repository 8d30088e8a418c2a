"""Settings, download, deletion, merging a guest, and housekeeping."""
