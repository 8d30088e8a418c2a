"""The limits that a deck and a deck file share, where code without Django can read them."""

CARD_LIMIT = 60
CARDS_IN_A_DECK = 5000
