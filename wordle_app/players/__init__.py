"""Who is playing, what they may do, and what they own. Calls here block."""
