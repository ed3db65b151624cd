"""`python -m wordle_app`."""

from wordle_app.cli import main

if __name__ == "__main__":
    main(prog_name="wordle-app")
