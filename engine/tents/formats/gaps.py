"""Trees as run lengths, which is how both one-line formats hold them."""

from tents.puzzle import Puzzle


def gaps_between_trees(puzzle: Puzzle) -> list[int]:
    """How many empty cells come before each tree in reading order, and then after the last."""
    rows = (puzzle.trees >> row * puzzle.grid.stride for row in range(puzzle.height))
    row_mask = puzzle.grid.rows[0]
    bits = "".join(f"{row & row_mask:0{puzzle.width}b}"[::-1] for row in rows)
    return [len(gap) for gap in bits.split("1")]
