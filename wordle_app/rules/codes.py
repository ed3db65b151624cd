"""Short codes that people read aloud and type."""

import re
from random import Random

ALPHABET = "ACFHJLMQRWXY4679"
"""Leaves out characters that look or sound like one of these, and can spell next to nothing."""


def new_code(length: int, random: Random) -> str:
    return "".join(random.choices(ALPHABET, k=length))


def read_code(typed: object) -> str:
    """A code as typed, without case, spaces or dashes. Empty if it can't be one."""
    if not isinstance(typed, str) or len(typed) > 40:
        return ""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if code.isascii() and code.isalnum() else ""
