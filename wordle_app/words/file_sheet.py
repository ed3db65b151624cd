"""The cells of a spreadsheet.

A small file can describe billions of cells, so it is opened in a process that can be left to die.
"""

import io
import json
import subprocess
import sys
import zipfile

from wordle_app.messages import Message
from wordle_app.words.file_errors import WordFileError
from wordle_app.words.file_text import MAX_BYTES, not_a_list

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_UNPACKED = 6 * MAX_BYTES
SECONDS = 20

_READER = """
import io, json, sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
from python_calamine import CalamineWorkbook, SheetVisibleEnum
book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
sheets = (book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names)
rows = next(filter(None, sheets), [])
assert len(rows) * len(rows and rows[0]) < 10**6
text = lambda cell: f"{cell:g}" if isinstance(cell, float) else str(cell)
json.dump([list(map(text, row)) for row in rows], sys.stdout)
"""


def cells_of(data: bytes) -> list[list[str]]:
    """Of the first sheet that has any, in an .xlsx, .ods or .xls file."""
    if _unpacked_size(data) > MAX_UNPACKED:
        raise WordFileError(Message("The file unpacks to far more than a word list needs."))
    try:
        command = [sys.executable, "-P", "-c", _READER]
        done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS, check=True)
    except (OSError, subprocess.SubprocessError):
        raise not_a_list() from None
    return json.loads(done.stdout)


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(each.file_size for each in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return 0
