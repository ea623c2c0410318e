"""What the symbols of a block of cells stand for."""

from collections import Counter

from tents.formats.limits import quoted, sized
from tents.formats.lines import EMPTIES, SYMBOLS, TENTS, TREES, TextLine
from tents.grid import Cells
from tents.language import N_, _
from tents.plain import EMPTY, GRASS, TENT, TREE
from tents.puzzle import Numbers, Position, Puzzle, PuzzleError


def position_of(block: list[TextLine], rows: Numbers, columns: Numbers) -> Position:
    """The position in a block whose lines hold cells and nothing else."""
    grid = sized(len(columns), len(rows))
    counts = Counter("".join(line.text for line in block))
    if tree := _tree_of_two(counts, rows, columns):
        return Position(Puzzle(grid, _find(tree, block), rows, columns))
    if strays := [symbol for symbol in counts if symbol not in SYMBOLS]:
        if len(counts) == 2:
            first, second = map(quoted, counts)
            raise PuzzleError(
                _(
                    "The numbers do not tell whether {first} or {second} is the tree. "
                    "Check them, or write T for each tree and . for each empty cell.",
                    first=first,
                    second=second,
                )
            )
        stray = min(strays, key=counts.__getitem__)
        line = next(line for line in block if stray in line.text)
        raise line.stray(stray, line.text.index(stray) + 1)
    puzzle = Puzzle(grid, _find(TREES, block), rows, columns)
    return Position(puzzle, _find(TENTS, block), _find(GRASS, block))


def _tree_of_two(counts: Counter[str], rows: Numbers, columns: Numbers) -> str | None:
    """Which of two symbols is the tree, or None to go by the usual spellings.

    Each tree needs a cell for its tent, so the tree is never the commoner symbol.
    """
    if len(counts) != 2:
        return None
    rarer, commoner = sorted(counts, key=lambda it: (counts[it], it not in TREES, it in EMPTIES))
    is_spelled = rarer in TREES or commoner in EMPTIES
    if counts[rarer] == counts[commoner] and not is_spelled:
        return None
    agreeing = [None not in it and sum(filter(None, it)) == counts[rarer] for it in (rows, columns)]
    if any(it.isdigit() or it == "？" for it in counts):  # Only totals tell these from numbers.
        return rarer if all(agreeing) else None
    if rarer in SYMBOLS and commoner in SYMBOLS and not (rarer in TREES and commoner in TREES):
        is_ours = TREE in counts and set(counts) <= {TREE, TENT, GRASS, EMPTY}
        return rarer if any(agreeing) and rarer not in TREES and not is_ours else None
    return rarer if is_spelled or any(agreeing) or (None in rows and None in columns) else None


def _find(spellings: str, block: list[TextLine]) -> Cells:
    """The cells of one kind. With two spellings in use, one may well mean something else."""
    picture = "".join(line.text + " " for line in block)
    used = sorted((picture.index(symbol), symbol) for symbol in spellings if symbol in picture)
    if not used:
        return 0
    (first, symbol), *others = used
    if others:
        stride = len(block[0].text) + 1
        row, column = divmod(others[0][0], stride)
        raise block[row].error(
            N_(
                "Line {line}, column {column}: the board has both {first} (line {first_line}) and "
                "{second}, which may or may not mean the same. "
                "Use T for trees, A for tents and ~ for grass."
            ),
            column=column + 1,
            first=quoted(symbol),
            first_line=block[first // stride].at,
            second=quoted(others[0][1]),
        )
    return int("1".join("0" * len(gap) for gap in picture.split(symbol))[::-1], 2)
