"""Race rooms: what players ask of them, how they run, and what each player is shown."""
