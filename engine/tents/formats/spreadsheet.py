"""Fills in the blanks of a board from a spreadsheet, so that it reads like a typed one."""

import csv
import re
from typing import NamedTuple

from tents.formats.limits import quoted
from tents.formats.lines import EMPTIES, NUMBER, SYMBOLS, TREES, TextLine, is_comment, is_title
from tents.formats.plain import EMPTY, MISSING
from tents.grid import MAX_SIDE
from tents.puzzle import PuzzleError

_NUMBER = re.compile(NUMBER)
_CELLS = frozenset(SYMBOLS)


class _Record(NamedTuple):
    line: TextLine
    fields: list[str]

    def field(self, at: int) -> str:
        return self.fields[at] if at < len(self.fields) else ""

    @property
    def filled(self) -> list[str]:
        return [field for field in self.fields if field]

    @property
    def count_of_numbers(self) -> int:
        return sum(map(_is_number, self.filled))


class _Layout(NamedTuple):
    """One way to see a table: which record and which field hold the numbers."""

    top: _Record
    rows: list[_Record]
    side: int
    columns: range

    def is_dotted(self) -> bool:
        """Whether it writes its empty cells out, so that a blank says nothing."""
        return any(field in EMPTIES for row in self.rows for field in row.filled)

    def misfits(self) -> list[tuple[_Record, int]]:
        top, rows, side, columns = self
        corner = [(top, side)] if top.field(side) else []
        numbers = [(top, at) for at in columns] + [(row, side) for row in rows]
        return [
            *corner,
            *((row, at) for row, at in numbers if row.field(at) and not _is_number(row.field(at))),
            *(
                (row, at)
                for row in rows
                for at in columns
                if row.field(at) and row.field(at) not in _CELLS
            ),
        ]


def filled_in(lines: list[TextLine], separator: str) -> list[TextLine]:
    records = _without_titles([_record(line, separator) for line in lines])
    size = []
    used = [record for record in records if record.filled]
    if used and _is_size(used[0], used[1:]):
        size = [TextLine(used[0].line.at, " ".join(used.pop(0).filled))]
        records = [record for record in records if record.line.at > size[0].at]
    if len(used) < 2:
        raise PuzzleError("The table needs a line of column numbers and at least one row.")
    layout = _best_layout(records[records.index(used[0]) : records.index(used[-1]) + 1])
    top, rows, side, columns = _without_spacers(layout, records, separator)

    # Editors trim trailing tabs, and some programs the last separators of a row.
    dotted = layout.is_dotted()
    trimmed = separator == "\t" and not dotted
    numbers = [top.field(at) or MISSING for at in columns if at < len(top.fields) or trimmed]
    typed = [*size, TextLine(top.line.at, " ".join(numbers))]
    for row in rows:
        cells = [row.field(at) or EMPTY for at in columns if at < len(row.fields) or not dotted]
        typed.append(TextLine(row.line.at, " ".join([row.field(side) or MISSING, *cells])))
    return typed


def _is_number(field: str) -> bool:
    return _NUMBER.fullmatch(field) is not None


def _record(line: TextLine, separator: str) -> _Record:
    try:
        fields = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise line.stray(line.text) from None
    if len(fields) > 10 * MAX_SIDE:
        raise line.error(f"there are {len(fields)} fields, but a board is at most {MAX_SIDE} wide.")
    # A column of numbers with a gap in it is often saved as 2.0, 1.0 and so on.
    return _Record(line, [re.sub(r"(?<=\d)\.0+$", "", field.strip()) for field in fields])


def _without_titles(records: list[_Record]) -> list[_Record]:
    records = [record for record in records if not is_comment(record.line.text)]
    start = 0
    for at, record in enumerate(records):
        if not record.filled:
            continue
        label = is_title(record.filled[0]) and record.count_of_numbers < 2
        if not label or _CELLS.intersection(record.filled):
            break
        start = at + 1
    return records[start:]


def _is_size(first: _Record, others: list[_Record]) -> bool:
    """Two numbers are the size when the column numbers are clearly elsewhere."""
    two_numbers = re.fullmatch(r"\d+ +\d+", " ".join(first.filled))
    return bool(two_numbers) and any(record.count_of_numbers > 1 for record in others)


def _best_layout(records: list[_Record]) -> _Layout:
    if len(records) > 3 * MAX_SIDE:
        raise PuzzleError(
            f"The table has {len(records)} lines, but a board is at most {MAX_SIDE} high."
        )
    layouts = []
    for top, rows in ((records[0], records[1:]), (records[-1], records[:-1])):
        layouts.append(_layout(top, rows, on_left=True))
        layouts.append(_layout(top, rows, on_left=False))
        if top.field(0) and len(top.fields) + 1 == max(len(row.fields) for row in rows):
            with_corner = _Record(top.line, ["", *top.fields])
            layouts.append(_layout(with_corner, rows, on_left=True))
    misfits = [layout.misfits() for layout in layouts]
    if misfits.count([]) > 1:
        raise records[0].line.error(
            "the row and column numbers could be on either side. Write . in the empty cells."
        )
    fewest = min(misfits, key=len)
    layout = layouts[misfits.index(fewest)]
    if not fewest:
        return layout
    record, at = fewest[0]
    if record is not layout.top:
        raise record.line.stray(record.field(at), at + 1)
    wanted = "The corner should be empty" if at == layout.side else "A column number belongs"
    raise record.line.error(f"{wanted.lower()} here, not {quoted(record.field(at))}.", at + 1)


def _layout(top: _Record, rows: list[_Record], *, on_left: bool) -> _Layout:
    used = [at for record in (top, *rows) for at, field in enumerate(record.fields) if field]
    first, last = min(used), max(used)
    if on_left:
        return _Layout(top, rows, first, range(first + 1, last + 1))
    return _Layout(top, rows, last, range(first, last))


def _without_spacers(layout: _Layout, records: list[_Record], separator: str) -> _Layout:
    """A blank line of the table is a mere space, or a line of the board with no trees or number.

    Inside the board it can be a line, and outside it a space, only as far as the totals agree.
    """
    top, rows, side, columns = layout
    trees = sum(field in TREES for row in rows for field in row.filled)

    def fall_short(numbers: list[str]) -> bool:
        if MISSING in numbers or layout.is_dotted():
            return False
        return sum(int(number[:4] or 0) for number in numbers) < trees

    def blank_row(record: _Record) -> bool:
        return not record.filled and separator in record.line.text

    on_top = top.line.at < rows[0].line.at
    if fall_short([row.field(side) for row in rows]):
        start, end = rows[0].line.at, rows[-1].line.at
        beyond = end + 1 if on_top else start - 1
        doubtful = [record for record in records if record.line.at == beyond and blank_row(record)]
        if separator == "\t":
            doubtful += [row for row in rows if not row.filled and not blank_row(row)]
    else:
        doubtful = list(filter(blank_row, rows))
    if doubtful:
        raise doubtful[0].line.error(_blank("row"))

    rows = [row for row in rows if row.filled or blank_row(row)]
    if fall_short([top.field(at) for at in columns]):
        beyond = columns.stop if side < columns.start else columns.start - 1
        blanks = [beyond] if 0 <= beyond < len(top.fields) else []
    else:
        blanks = [at for at in columns if not any(record.field(at) for record in (top, *rows))]
    if blanks:
        raise top.line.error(_blank("column"), blanks[0] + 1)
    return layout._replace(rows=rows)


def _blank(axis: str) -> str:
    return (
        f"this {axis} is blank, so it may or may not be part of the board. "
        "Write ? for its number, or delete it."
    )
