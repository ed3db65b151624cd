"""Line icons on a 24-unit grid."""

import reflex as rx

_PATHS = {
    "backspace": "M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5l-5 5",
    "close": "M6 6l12 12M18 6L6 18",
    "enter": "M20 5v9H5m5-5l-5 5 5 5",
    "flame": "M13 2.5c0 4.5 6 6.5 6 12a7 7 0 01-14 0c0-2.5 1-4.5 2.5-6 .3 1.5 1 2.5 2.3 3"
    "C9 8 10 4.5 13 2.5z",
    "help": "M12 3a9 9 0 100 18 9 9 0 000-18M12 16.5v.1M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "next": "M9 5l7 7-7 7",
    "person": "M12 4a4 4 0 100 8 4 4 0 000-8M5 20c1-6 13-6 14 0",
    "previous": "M15 5l-7 7 7 7",
    "settings": "M4 8h9m4 0h3M4 16h3m4 0h9"
    "M15 6a2 2 0 100 4 2 2 0 000-4M9 14a2 2 0 100 4 2 2 0 000-4",
    "statistics": "M5 20v-8m7 8V4m7 16V9",
}


def icon(name: str) -> rx.Component:
    stroke = {"stroke": "currentColor", "strokeWidth": 2, "strokeLinecap": "round"}
    return rx.el.svg(
        rx.el.svg.path(d=_PATHS[name]),
        aria_hidden="true",
        class_name="wordle-arrow" if name in ("next", "previous") else None,
        custom_attrs={"viewBox": "0 0 24 24", "fill": "none", "strokeLinejoin": "round", **stroke},
    )
