import reflex as rx

from wordle_app.server.runtime import find_bun

config = rx.Config(
    app_name="vocabulary",
    bun_path=find_bun(),  # through npm, for machines where Reflex can't download its own
    telemetry_enabled=False,
    show_built_with_reflex=False,
)
