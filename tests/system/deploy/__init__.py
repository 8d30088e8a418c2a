"""The site as docs/owners/deploying.md sets it up."""
