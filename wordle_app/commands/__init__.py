"""The subcommands of wordle-app."""
