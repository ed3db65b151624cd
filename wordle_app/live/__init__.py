"""Pushing what people share, such as a race room, to their browsers on every worker."""
