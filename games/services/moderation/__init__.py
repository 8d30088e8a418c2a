"""What moderators do. Each deed is recorded, and settles the reports about it."""
