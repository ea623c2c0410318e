"""Reads a board with every cell written out: our plain text as people type it, or puzzlekit's."""

import re
from collections import Counter
from typing import NamedTuple

from tents.formats.limits import quoted, sized, whole_number
from tents.formats.lines import (
    EMPTIES,
    NUMBER,
    SYMBOLS,
    TENTS,
    TREES,
    TextLine,
    has_word,
    is_comment,
    is_title,
)
from tents.formats.plain import GRASS, MISSING
from tents.grid import Cells, Grid
from tents.puzzle import Numbers, Position, Puzzle, PuzzleError

_ROW = re.compile(rf"({NUMBER})?+([\s{SYMBOLS}]++)({NUMBER})?")
_NUMBERS = re.compile(r"[0-9?\s]+")


class _Row(NamedTuple):
    line: TextLine
    left: str | None
    cells: str
    right: str | None


def read_typed(text_lines: list[TextLine]) -> Position:
    lines = [
        TextLine(at, text.strip())
        for at, text in text_lines
        if text.strip() and not is_comment(text)
    ]
    return _read_puzzlekit(lines) or _read_numbered_rows(lines)


def _read_puzzlekit(lines: list[TextLine]) -> Position | None:
    """The size, the column numbers, the row numbers, then bare rows; None for another layout."""
    start = next((at for at, line in enumerate(lines) if _is_size(line)), len(lines))
    if len(lines) < start + 4:
        return None
    size, top, side, *body = lines[start:]
    if any(re.search(NUMBER, line.text) for line in body) or re.search(f"[{TREES}]", side.text):
        return None
    height, width = _size(size)
    rows = [_row(line, width) for line in body]
    _check_size(size, len(rows), width)
    columns, row_numbers = (
        _numbers(TextLine(line.at, re.sub(r"(?<!\S)-(?!\S)", MISSING, line.text)), count, axis)
        for line, count, axis in ((top, width, "column"), (side, height, "row"))
    )
    return _position(rows, row_numbers, columns)


def _read_numbered_rows(lines: list[TextLine]) -> Position:
    found = {at: row for at, line in enumerate(lines) if (row := _numbered_row(line))}
    if not found:
        raise _no_board(lines)
    # Most rows have the right length, even when one is mistyped or a title looks like a row.
    width = Counter(len(row.cells) for row in reversed(found.values())).most_common(1)[0][0]
    full = [at for at, row in found.items() if len(row.cells) == width]
    first, last = full[0], full[-1]
    while first - 1 in found:
        first -= 1
    rows = [_row(line, width) for line in lines[first : last + 1]]
    sized(width, len(rows))
    numbers = _row_numbers(rows)
    above, below = (
        [_cornerless(it, width) for it in part] for part in (lines[:first], lines[last + 1 :])
    )
    top = _column_line(above, below, width, len(rows))
    return _position(rows, numbers, _numbers(top, width, "column"))


def _cornerless(line: TextLine, width: int) -> TextLine:
    """Column numbers without the symbol that some people put in the corner before them."""
    corner, *numbers = line.text.split()
    text = " ".join(numbers)
    is_cornered = corner in (*EMPTIES, "x", "X", "+", "*") and len(numbers) == width > 1
    return TextLine(line.at, text) if is_cornered and _NUMBERS.fullmatch(text) else line


def _no_board(lines: list[TextLine]) -> PuzzleError:
    for line in lines:
        if _match(line):
            return line.error(
                "this row has no number. Put the row numbers beside the rows and the column "
                "numbers above them, with ? for any that is missing."
            )
        if len(lines) > 1 and not is_title(line.text) and not _NUMBERS.fullmatch(line.text):
            return _stray(line)
    if len(lines) == 1 and re.match(r"\s*(https?://|www\.)", lines[0].text):
        return PuzzleError(
            "There is no board in this link, and the page it leads to is never opened. "
            "Give a puzz.link link or a game ID, or copy out the grid."
        )
    start = f"It starts {quoted(lines[0].text)}" if lines else "It is all comments"
    return PuzzleError(f"There is no board, puzz.link link or game ID in this text. {start}.")


def _match(line: TextLine) -> _Row | None:
    match = _ROW.fullmatch(line.text)
    if not match or match[2].isspace():
        return None
    return _Row(line, match[1], "".join(match[2].split()), match[3])


def _numbered_row(line: TextLine) -> _Row | None:
    """A row with its number, which neither `6x5` nor the column numbers `2 - 1` are."""
    row = _match(line)
    if not row or is_title(line.text):
        return None
    return row if len({row.left, row.right} - {None}) == 1 else None


def _row(line: TextLine, width: int) -> _Row:
    row = _match(line)
    if _NUMBERS.fullmatch(line.text):
        raise line.error("a line of numbers comes between two rows. Give one puzzle at a time.")
    if not row and line.text[0].isalpha() and has_word(line.text.split()[0]):
        raise line.error("a title comes between two rows. Give one puzzle at a time.")
    if not row:
        raise _stray(line)
    if len(row.cells) != width:
        raise line.error(f"this row has {len(row.cells)} cells, but the board is {width} wide.")
    return row


def _stray(line: TextLine) -> PuzzleError:
    """Names the first thing that is not a cell, and the board's column there."""
    cells = re.sub(rf"^{NUMBER}", "", line.text)
    rest = re.sub(rf"^[\s{SYMBOLS}]+", "", cells)
    before = "".join(cells.removesuffix(rest).split())
    return line.stray((rest or line.text).split()[0], column=len(before) + 1)


def _row_numbers(rows: list[_Row]) -> Numbers:
    on_left = rows[0].left is not None
    numbers = []
    for line, left, _, right in rows:
        number = left or right
        if not number:
            raise line.error("this row has no number. Write ? if it is missing.")
        if left and right and left != right:
            raise line.error("this row has a different number at each end.")
        if not (left if on_left else right):
            raise line.error("this row has its number at the other end from the first row.")
        numbers.append(_number(number, line))
    return tuple(numbers)


def _column_line(above: list[TextLine], below: list[TextLine], width: int, height: int) -> TextLine:
    """The line of column numbers. No other line round the rows may hold a part of the puzzle."""
    top = above.pop() if above and _NUMBERS.fullmatch(above[-1].text) else None
    bottom = below.pop(0) if below and _NUMBERS.fullmatch(below[0].text) else None
    # Whatever is beyond the top numbers is a title. At an open end it may be a mistyped row.
    rows_above = [line for line in above if (row := _numbered_row(line)) and len(row.cells) > 1]
    for line in rows_above + (below if top else above[-1:] + below):
        _check_is_title(line, width)
    if top and bottom and top.text.split() != bottom.text.split():
        if not _is_size(top):
            raise bottom.error(f"these column numbers differ from those on line {top.at}.")
        _check_size(top, height, width)
    elif top and above and _is_size(above[-1]):
        _check_size(above[-1], height, width)
    elif top and above and _NUMBERS.fullmatch(above[-1].text) and " " in above[-1].text:
        raise top.error(f"either this or line {above[-1].at} could be the column numbers.")
    elif not top and (sizes := [line for line in above if _is_size(line)]):
        _check_size(sizes[-1], height, width)
    if numbers := bottom or top:
        return numbers
    after = f" Line {above[-1].at} was read as a title." if above else ""
    raise PuzzleError(
        f"The column numbers are missing. Put them on the line above the first row.{after}"
    )


def _check_is_title(line: TextLine, width: int) -> None:
    cells = sum(len(part) for part in line.text.split() if not part.strip(SYMBOLS))
    if is_title(line.text) and cells * 2 < max(width, 5):
        return
    if len(line.text.split()) == width and len(re.findall(NUMBER, line.text)) > 1:
        _numbers(line, width, "column")
    if _NUMBERS.fullmatch(line.text):
        raise line.error("these numbers are beside no row. Give one puzzle at a time.")
    if _numbered_row(line):
        raise line.error("this row is outside the board. Give one puzzle at a time.")
    _row_numbers([_row(line, width)])
    raise line.stray(line.text)


def _is_size(line: TextLine) -> bool:
    return re.fullmatch(r"[0-9]+\s+[0-9]+", line.text) is not None


def _size(line: TextLine) -> tuple[int, int]:
    height, width = (whole_number(side, f"Line {line.at}: the size") for side in line.text.split())
    sized(width, height)
    return height, width


def _check_size(line: TextLine, height: int, width: int) -> None:
    said = _size(line)
    if said != (height, width):
        raise line.error(
            f"this gives a board {said[0]} high and {said[1]} wide, "
            f"but the rows make one {height} high and {width} wide."
        )


def _numbers(line: TextLine, count: int, axis: str) -> Numbers:
    words = line.text.split()
    if len(words) == 1 and len(words[0]) == count:
        words = list(words[0])
    if len(words) != count:
        raise line.error(
            f"there are {len(words)} {axis} numbers for {count} {axis}s. "
            "Write ? for any that is missing."
        )
    return tuple(_number(word, line) for word in words)


def _number(word: str, line: TextLine) -> int | None:
    if not re.fullmatch(NUMBER, word):
        raise line.error(f"a number belongs here, or ? if it is missing, not {quoted(word)}.")
    return None if word == MISSING else whole_number(word, f"Line {line.at}: a number")


def _position(rows: list[_Row], row_numbers: Numbers, columns: Numbers) -> Position:
    grid = sized(len(columns), len(rows))
    puzzle = Puzzle(grid, _find(TREES, "a tree", rows, grid), row_numbers, columns)
    return Position(puzzle, _find(TENTS, "a tent", rows, grid), _find(GRASS, "grass", rows, grid))


def _find(spellings: str, name: str, rows: list[_Row], grid: Grid) -> Cells:
    """The cells of one kind. With two spellings in use, one may well mean something else."""
    picture = "".join(row.cells + " " for row in rows)
    used = sorted((picture.index(symbol), symbol) for symbol in spellings if symbol in picture)
    if not used:
        return 0
    (first, symbol), *others = used
    if others:
        second, other = others[0]
        row, column = divmod(second, grid.stride)
        raise rows[row].line.error(
            f"the board has both {symbol!r} (line {rows[first // grid.stride].line.at}) and "
            f"{other!r}, and either could be {name}. Use T for trees, A for tents and ~ for grass.",
            column + 1,
        )
    return int("1".join("0" * len(gap) for gap in picture.split(symbol))[::-1], 2)
