"""What a page's head tells a crawler, which won't run the script that would add it."""

import html

from wordle_app.messages import Message
from wordle_app.players.visit import address
from wordle_app.settings import settings

PREVIEWS: dict[str, tuple[Message | None, Message]] = {}
"""Each route's name and description."""


def preview_tags(route: str, title: str, origin: str, locale: str) -> str:
    name, about = PREVIEWS.get(route, PREVIEWS["/"])
    heading, description = f"{name.say(locale)} · {title}" if name else title, about.say(locale)
    tags = {
        "og:title": heading,
        "og:description": description,
        "og:type": "website",
        "og:image": f"{origin}/preview.png",
    }
    return (
        f"<title>{html.escape(heading)}</title>"
        f'<meta name="description" content="{html.escape(description)}"/>'
        '<meta name="twitter:card" content="summary_large_image"/>'
    ) + "".join(
        f'<meta property="{key}" content="{html.escape(value)}"/>' for key, value in tags.items()
    )


def alternate_links(route: str, origin: str) -> str:
    """The same page in each language, for a route that is one page."""
    if "[" in route or route == "/404":
        return ""
    paths = {code: address(code, route) for code in settings().languages} | {"x-default": route}
    return "".join(
        f'<link rel="alternate" hreflang="{code}" href="{html.escape(origin + path)}"/>'
        for code, path in paths.items()
    )
