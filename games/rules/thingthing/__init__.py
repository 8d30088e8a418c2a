"""Thing Thing: shed your cards by inventing categories that they fit."""
