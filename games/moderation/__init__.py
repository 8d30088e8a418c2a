"""The admin, reports, review and sanctions."""
