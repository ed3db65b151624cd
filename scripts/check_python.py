"""Says so if Python is too old, before pip fails less clearly."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("wordle-app needs Python 3.11 or later. Name one with: make PYTHON=python3.11")
