import sys

# `pip install -r requirements.txt`, unlike `pip install .`, doesn't check this.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("wordle-app needs Python 3.11 or later")

from wordle_app.server.config import site_config

config = site_config()
