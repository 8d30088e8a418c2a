"""Reading and writing decks as files."""
