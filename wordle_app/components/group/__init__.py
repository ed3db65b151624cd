"""The parts of the pages of a group."""
