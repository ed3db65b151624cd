"""The text of a file, however it was encoded."""

import codecs
import re
from functools import cache
from pathlib import Path

from wordle_app.messages import Message
from wordle_app.rules import Language
from wordle_app.words.file_errors import WordFileError

MAX_BYTES = 5_000_000
UNREADABLE = "\N{REPLACEMENT CHARACTER}"

_SIGNATURES = {b"%PDF-": "PDF", b"{\\rtf": "RTF", b"\x1f\x8b": "gzip"}
# UTF-32's little-endian mark starts with UTF-16's, so it must be tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WINDOWS = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1256")
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_BINARY = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
# Rare letters in Windows-1252 whose bytes are common vowels on an old Mac: é would become Z.
_DOUBTFUL = re.compile("[ŠšŽžŸ]|(?<=[a-z])Œ")


def read_bytes(path: Path) -> bytes:
    """Enough of the file to tell whether it is over the limit. For the commands, in English."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        problem = "there is no such file."
    except IsADirectoryError:
        problem = "it is a folder. Name the file that holds the words."
    except OSError as error:
        problem = f"it can't be read: {error.strerror}."
    raise WordFileError(problem)


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise WordFileError(Message("The file is over {size} MB.", size=MAX_BYTES // 10**6))


def lines_of(data: bytes, language: Language) -> list[str]:
    check_size(data)
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise WordFileError(
                Message("This is a {kind} file. Copy its words, or save it as CSV.", kind=kind)
            )
    # DOS editors end a file with Ctrl-Z.
    text = _decode(data, _code_page(language)).rstrip("\x1a")
    if "\0" in text or len(_BINARY.findall(text)) > max(3, len(text) // 20):
        raise not_a_list()
    return _LINE_END.split(text)


def not_a_list() -> WordFileError:
    return WordFileError(Message("This is not a text file or a spreadsheet that can be read."))


@cache
def _code_page(language: Language) -> str:
    """The one that Windows saves this language in."""
    return max(_WINDOWS, key=lambda name: len(language.letters.encode(name, "ignore")))


def _decode(data: bytes, code_page: str) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # In UTF-16, every other byte of Latin text is zero.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    # Line by line, because a list that was pasted together may mix encodings.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(_decode_line(line, code_page) for line in lines)


def _decode_line(line: bytes, code_page: str) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        text = line.decode(code_page, "replace")
    if code_page != "cp1252":
        return text
    # A run of accented letters is another alphabet, such as Cyrillic, in its own code page.
    return re.sub(
        "[À-ÿ]{4,}", lambda run: UNREADABLE * len(run[0]), _DOUBTFUL.sub(UNREADABLE, text)
    )
