"""Ratings and totals, which are kept as matches end."""
