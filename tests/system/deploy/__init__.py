"""The site as docs/deploying.md sets it up."""
