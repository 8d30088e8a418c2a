"""The computer player of Thing Thing."""
