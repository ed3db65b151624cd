"""Titles and link previews for the routes that have no HTML of their own."""

import html

PREVIEWS: dict[str, tuple[str, str]] = {}
"""Each route's name and description."""


def preview_tags(route: str, title: str, origin: str) -> str:
    """Tags for a crawler, which won't run the script that would add them."""
    name, description = PREVIEWS.get(route, PREVIEWS["/"])
    heading = f"{name} · {title}" if name else title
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
