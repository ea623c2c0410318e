"""Fills in the blanks of a board from a spreadsheet, so that it reads like a typed one."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from tents.formats.limits import quoted
from tents.formats.lines import (
    EMPTIES,
    NUMBER,
    SYMBOLS,
    TREES,
    TextLine,
    has_word,
    is_comment,
    is_rule,
    is_title,
)
from tents.grid import MAX_SIDE
from tents.language import N_, _
from tents.plain import EMPTY, MISSING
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

    def trees(self) -> list[str]:
        """The fields that hold a tree: in a usual spelling, or else in the commonest symbol."""
        fields = [it for row in self.rows for it in row.filled if len(it) == 1]
        others = Counter(it for it in fields if it not in _CELLS and not _is_number(it))
        usual = [it for it in fields if it in TREES]
        return usual or [it for it, count in others.most_common(1) for _each in range(count)]

    def misfits(self) -> list[tuple[_Record, int]]:
        top, rows, side, columns = self
        cells = {"", *_CELLS, *self.trees()}
        corner = [(top, side)] if top.field(side) else []
        numbers = [(top, at) for at in columns] + [(row, side) for row in rows]
        return [
            *corner,
            *((row, at) for row, at in numbers if row.field(at) and not _is_number(row.field(at))),
            *((row, at) for row in rows for at in columns if row.field(at) not in cells),
        ]


def has_blank_cells(lines: list[TextLine], separator: str) -> bool:
    return any("" in _record(line, separator).fields[1:] for line in lines)


def filled_in(lines: list[TextLine], separator: str) -> list[TextLine]:
    lines = [line for line in lines if not _is_aside(line.text, separator)]
    records = _without_titles([_record(line, separator) for line in lines])
    records = _without_titles(records[::-1])[::-1]
    size = []
    used = [record for record in records if record.filled]
    if used and _is_size(used[0], used[1:]):
        size = [TextLine(used[0].line.at, " ".join(used.pop(0).filled))]
        records = [record for record in records if record.line.at > size[0].at]
    if len(used) < 2:
        raise PuzzleError(_("The table needs a line of column numbers and at least one row."))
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


def _is_aside(text: str, separator: str) -> bool:
    """Whether it is a rule or a comment, and not a row with # in it."""
    if is_comment(text):
        return has_word(text) or separator not in text
    return is_rule(text) and (separator == "|" or separator not in text)


def _record(line: TextLine, separator: str) -> _Record:
    text = line.text
    if separator == "|":  # Bars also frame a table, and the numbers outside a frame have none.
        text = text.strip().removeprefix("|").removesuffix("|")
        text = text if "|" in line.text or is_title(text) else "|".join(text.split())
    if text.count(separator) > 10 * MAX_SIDE or len(text) > csv.field_size_limit():
        raise line.error(N_("Line {line} is far too long for a row of a board."))
    fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return _Record(line, [field.strip() for field in fields])


def _without_titles(records: list[_Record]) -> list[_Record]:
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
            _("The table has too many lines: a board is at most {most} high.", most=MAX_SIDE)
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
        raise PuzzleError(
            _("The row and column numbers could be on either side. Write . in the empty cells.")
        )
    fewest = min(misfits, key=len)
    layout = layouts[misfits.index(fewest)]
    if not fewest:
        return layout
    record, at = fewest[0]
    if record is not layout.top:
        raise record.line.stray(record.field(at), at + 1)
    place = {"line": record.line.at, "column": at + 1, "text": quoted(record.field(at))}
    raise PuzzleError(
        _("Line {line}, column {column}: the corner should be empty, not {text}.", **place)
        if at == layout.side
        else _("Line {line}, column {column}: a column number belongs here, not {text}.", **place)
    )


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
    trees = len(layout.trees())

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
        raise doubtful[0].line.error(
            N_(
                "Line {line}: this row is blank, so it may or may not be part of the board. "
                "Write ? for its number, or delete it."
            )
        )

    rows = [row for row in rows if row.filled or blank_row(row)]
    if fall_short([top.field(at) for at in columns]):
        beyond = columns.stop if side < columns.start else columns.start - 1
        blanks = [beyond] if 0 <= beyond < len(top.fields) else []
    else:
        blanks = [at for at in columns if not any(record.field(at) for record in (top, *rows))]
    if blanks:
        raise top.line.error(
            N_(
                "Line {line}, column {column}: this column is blank, "
                "so it may or may not be part of the board. "
                "Write ? for its number, or delete it."
            ),
            column=blanks[0] + 1,
        )
    return layout._replace(rows=rows)
