"""Making and changing decks and their cards."""
