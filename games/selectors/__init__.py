"""Reading the games' tables: a night as a snapshot, and what each page shows."""
