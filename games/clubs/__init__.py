"""Clubs: their members, their page and their seasons."""
