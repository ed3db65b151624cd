"""People who play together for months: a family, or a class. Calls here block."""
