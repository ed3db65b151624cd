"""The board, the keyboard and the panels. Their JavaScript and CSS are in `web`."""
