"""What moderators read and do. Each deed is recorded, and settles the reports about it."""
