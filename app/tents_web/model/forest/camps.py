"""The six campsites: a board and a few words for each idea."""

from __future__ import annotations

from typing import NamedTuple

from tents.grid import Cells, grid_of
from tents.puzzle import Position, Puzzle


class Camp(NamedTuple):
    slug: str
    """Names its save, so it never changes."""
    name: str
    rule: str
    lesson: str
    praise: str
    picture: str
    """The numbers as the board shows them, then `T` tree, `~` sprig, `.` patch and `A` tent."""

    def opening(self) -> Position:
        """The board as a visitor finds it. Its grass is the sprigs."""
        columns, *rows = (line.split() for line in self.picture.strip().splitlines())
        grid = grid_of(len(columns), len(rows))

        def cells(mark: str) -> Cells:
            return grid.mask(at for at in grid.cells(grid.all) if rows[at[0]][at[1] + 1] == mark)

        numbers = tuple(int(row[0]) for row in rows), tuple(map(int, columns))
        return Position(Puzzle(grid, cells("T"), *numbers), cells("A"), cells("~"))


CAMPS = (
    Camp(
        "orchard",
        "Blossom Orchard",
        "Side by side",
        "Tap a bare patch to pitch a tent. Give each tree one beside it: above, below, left or "
        "right. Corners don’t count.",
        "Every tree has a tent at its side, and the fire is lit.",
        """
          2 0 0 1
        1 . T ~ ~
        0 ~ ~ ~ ~
        1 . ~ T .
        1 . T ~ .
        """,
    ),
    Camp(
        "mill",
        "Mill Bridge",
        "Room to snore",
        "Trees may crowd together, but tents never touch, not even at a corner. Find each tree a "
        "quiet spot.",
        "No two tents touch. Everyone will sleep well.",
        """
          1 1 1 0
        1 . ~ ~ ~
        1 T . . ~
        0 ~ T T ~
        1 ~ . . ~
        """,
    ),
    Camp(
        "meadow",
        "Windmill Meadow",
        "Counting tents",
        "Each number says exactly how many tents stand in its row or column. Zero means none at "
        "all.",
        "Every number is just right. Now you may count the sheep.",
        """
          1 0 2 0
        1 . ~ . ~
        0 T ~ T .
        1 . ~ ~ ~
        1 . T . ~
        """,
    ),
    Camp(
        "lake",
        "Heron Lake",
        "Good neighbours",
        "A tent may stand beside two trees. It belongs to just one, so the other still needs a "
        "tent of its own.",
        "One tent has two trees for company, and each tree still has its own.",
        """
          1 1 0 1
        2 T . T .
        0 . ~ . ~
        1 . ~ ~ ~
        0 T . ~ ~
        """,
    ),
    Camp(
        "hollow",
        "Fox Hollow",
        "The fox’s muddle",
        "The fox got every number right, yet the fire won’t light. Press Show pairs to see why, "
        "then move some tents.",
        "Right numbers, and a tree for every tent. The fox is impressed.",
        """
          0 2 0 1 1
        2 ~ A ~ T A
        0 ~ T ~ ~ ~
        1 ~ A ~ . T
        0 ~ ~ ~ ~ ~
        1 ~ . T A ~
        """,
    ),
    Camp(
        "pines",
        "Owl Pines",
        "All together now",
        "A real puzzle! One tent beside each tree, no tents touching, every number exact. Try the "
        "top row first.",
        "You solved a real Tents puzzle. Come and see the view.",
        """
          2 1 1 1 0
        2 . T . T .
        0 . T . . .
        1 . . . T .
        1 T . . . .
        1 . . . . .
        """,
    ),
)
STOPS = ("Trailhead", *(camp.name for camp in CAMPS), "Lookout")
LOOKOUT = len(STOPS) - 1
