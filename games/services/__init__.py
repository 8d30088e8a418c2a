"""Every write to the games' tables, one typed function each."""
