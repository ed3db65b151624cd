"""Where each hosted mode gets its puzzles and records its guesses. Calls here block."""
