"""The lines of a text file, however it was encoded."""

import codecs
import re
from pathlib import Path

from wordle_app.words.file_errors import WordFileError

MAX_BYTES = 5_000_000
UNREADABLE = "\N{REPLACEMENT CHARACTER}"

_SAVE_AS_TEXT = "Save it as plain text or CSV."
_SIGNATURES = {
    b"PK\x03\x04": "a spreadsheet, document or archive, such as .xlsx or .docx",
    b"\xd0\xcf\x11\xe0": "an Office file, such as .xls or .doc",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x1f\x8b": "compressed",
}
# UTF-32's little-endian mark starts with UTF-16's, so it must be tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_BINARY = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
# Rare letters in Windows-1252 whose bytes are common vowels on an old Mac: é would become Z.
_DOUBTFUL = re.compile("[ŠšŽžŸ]|(?<=[a-z])Œ")


def read_lines(path: Path) -> list[str]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise WordFileError("there is no such file.") from None
    except IsADirectoryError:
        raise WordFileError("it is a folder. Name the file that holds the words.") from None
    except OSError as error:
        raise WordFileError(f"it can't be read: {error.strerror}.") from error
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise WordFileError(f"it is {kind}. {_SAVE_AS_TEXT}")
    if len(data) > MAX_BYTES:
        raise WordFileError(f"it is over {MAX_BYTES // 10**6} MB, the limit for a word list.")
    # DOS editors end a file with Ctrl-Z.
    text = _decode(data).rstrip("\x1a")
    if "\0" in text or len(_BINARY.findall(text)) > max(3, len(text) // 20):
        raise WordFileError(f"it is not a text file. {_SAVE_AS_TEXT}")
    return _LINE_END.split(text)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # In UTF-16, every other byte of Latin text is zero.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    # Line by line, because a list that was pasted together may mix encodings.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(map(_decode_line, lines))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        text = _DOUBTFUL.sub(UNREADABLE, line.decode("cp1252", "replace"))
        # A run of accented letters is another alphabet, such as Cyrillic, in its own code page.
        return re.sub("[À-ÿ]{4,}", lambda run: UNREADABLE * len(run[0]), text)
