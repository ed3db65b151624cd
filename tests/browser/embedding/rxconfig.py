import reflex as rx

from wordle_app.server.runtime import find_bun

config = rx.Config(
    app_name="embedding", bun_path=find_bun(), telemetry_enabled=False, show_built_with_reflex=False
)
