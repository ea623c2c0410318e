"""Simon Tatham's game ID, such as `6x5:aadfbia,2,0,1,0,2,1,2,0,2,0,2`.

It holds the size, the trees, the column numbers and the row numbers. Without the size, it is
puzzle-tents.com's task string.
"""

from tents.formats.gaps import gaps_between_trees
from tents.formats.limits import misplaced, sized, sized_as, whole_number
from tents.grid import Cells, Grid
from tents.language import N_, _
from tents.puzzle import Puzzle, PuzzleError

_GAPS = "_abcdefghijklmnopqrstuvwxy"
"""0 to 25 empty cells, then a tree."""
_NO_TREE = "z"
_LONGEST_GAP = len(_GAPS) - 1
SHORTEST_SIDE = 4
"""His game refuses a smaller board."""

_NOT_A_CELL = N_(
    "Character {place} of the game ID, {character}, stands for neither a tree nor empty cells."
)
_PAST_THE_BOARD = N_("Character {place} of the game ID, {character}, is past the end of the board.")


def to_id(puzzle: Puzzle) -> str:
    numbers = puzzle.columns + puzzle.rows
    if None in numbers:
        raise PuzzleError(_("A Tatham game ID cannot say that a number is missing."))
    if min(puzzle.width, puzzle.height) < SHORTEST_SIDE:
        raise PuzzleError(
            _("Tatham's game takes no board with a side under {least} cells.", least=SHORTEST_SIDE)
        )
    trees = "".join(map(_write_gap, gaps_between_trees(puzzle)))
    return f"{puzzle.width}x{puzzle.height}:{trees},{','.join(map(str, numbers))}"


def from_id(game_id: str) -> Puzzle:
    size, colon, task = game_id.rpartition(":")
    letters, *fields = task.removesuffix(",").split(",")
    grid = _read_size(size) if colon else _square(len(fields))
    trees = _read_trees(letters, grid, start=len(size + colon) + 1)
    if len(fields) != grid.width + grid.height:
        raise PuzzleError(
            _(
                "The game ID should end with {wanted} numbers for a {width}×{height} board, "
                "but it has {found}.",
                wanted=grid.width + grid.height,
                width=grid.width,
                height=grid.height,
                found=len(fields),
            )
        )
    numbers = tuple(
        # Translators: The subject of "… should be a whole number".
        whole_number(field, _("Number {place} of the game ID", place=place))
        for place, field in enumerate(fields, start=1)
    )
    return Puzzle(grid, trees, rows=numbers[grid.width :], columns=numbers[: grid.width])


def _write_gap(gap: int) -> str:
    whole_runs = max(gap - 1, 0) // _LONGEST_GAP
    return _NO_TREE * whole_runs + _GAPS[gap - whole_runs * _LONGEST_GAP]


def _read_size(size: str) -> Grid:
    width, by, height = size.removesuffix("de").removesuffix("dt").partition("x")
    return sized_as(width, height if by else width)


def _square(count: int) -> Grid:
    if count % 2:
        raise PuzzleError(
            _(
                "A task string with no size is square, so it cannot have an odd count of numbers. "
                "Put the size first, as in 6x5: for a board 6 wide and 5 high."
            )
        )
    return sized(count // 2, count // 2)


def _read_trees(letters: str, grid: Grid, start: int) -> Cells:
    trees = index = 0
    area = grid.width * grid.height
    for place, letter in enumerate(letters, start):
        if letter != _NO_TREE and letter not in _GAPS:
            raise misplaced(_NOT_A_CELL, place, letter)
        index += _LONGEST_GAP if letter == _NO_TREE else _GAPS.index(letter)
        if index > area:
            raise misplaced(_PAST_THE_BOARD, place, letter)
        if letter != _NO_TREE:
            if index < area:
                trees |= grid.bit(divmod(index, grid.width))
            index += 1
    # One extra tree, just past the last cell, ends the list.
    if index <= area:
        raise PuzzleError(
            _(
                "The trees of the game ID end after {cells} of its {area} cells, "
                "with no closing letter. Was it cut short?",
                cells=index,
                area=area,
            )
        )
    return trees
