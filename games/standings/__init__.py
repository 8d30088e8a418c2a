"""Ratings, leaderboards and the losers' wall."""
