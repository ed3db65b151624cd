"""Counts as the commands print them, which is always in English."""


def counted(number: int, one: str, many: str = "") -> str:
    """`counted(2, "word")` is "2 words"; give `many` for any other plural."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"
