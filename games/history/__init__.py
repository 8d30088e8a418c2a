"""Profiles, stories and recaps."""
