from wordle_app.server.config import site_config

config = site_config()
