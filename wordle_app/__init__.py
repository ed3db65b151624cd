"""A word-guessing game for Reflex."""
