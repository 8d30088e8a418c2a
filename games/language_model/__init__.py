"""The sentence-embedding model that scores categories for computer players."""
