"""Decks: editing, sharing, importing, exporting and printing them, and the winners' gallery."""
