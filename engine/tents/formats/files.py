"""A file's bytes as text."""

from json import detect_encoding

from tents.language import _
from tents.puzzle import PuzzleError

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How .xlsx and .ods files start, and how .xls files do."""


def encoding_of(start: bytes) -> str:
    """UTF-8, or what the byte-order mark says, for a file that starts with these bytes."""
    if start.startswith(_WORKBOOKS):
        raise PuzzleError(
            _(
                "This is a workbook or another packed file, not text. "
                "Copy the puzzle's cells and paste them, or save the sheet as CSV."
            )
        )
    return detect_encoding(start)


def text_of(data: bytes) -> str:
    """An odd byte in a title does no harm, and the reader names one in a board."""
    return data.decode(encoding_of(data), errors="replace")
