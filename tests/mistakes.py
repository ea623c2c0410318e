"""Small random positions with the slips that people make."""

from boards import brute_force, random_puzzle

from tents.puzzle import Position


def mistyped(rng, puzzle):
    """The puzzle with one tent moved between two rows' numbers, or a tree added or felled."""
    if rng.random() < 0.3:
        cell = rng.choice(puzzle.grid.cells(puzzle.grid.all))
        return puzzle._replace(trees=puzzle.trees ^ puzzle.grid.bit(cell))
    rows = list(puzzle.rows)
    for change in (1, -1):
        at = rng.randrange(len(rows))
        rows[at] = max(0, (rows[at] or 0) + change)
    return puzzle._replace(rows=tuple(rows)).turned(rng.randrange(8))


def random_position(rng):
    """A small board that may be mistyped, with a few marks that may be wrong."""
    puzzle = random_puzzle(rng, missing=rng.choice([0, 0.2, 0.7]), most_trees=5)
    if rng.random() < 0.4:
        puzzle = mistyped(rng, puzzle)
    grid = puzzle.grid
    cells = grid.cells(grid.all & ~puzzle.trees)
    marked = rng.sample(cells, min(len(cells), rng.choice([0, 0, 1, 3])))
    tents = grid.mask(cell for cell in marked if rng.random() < 0.4)
    return Position(puzzle, tents, grid.mask(marked) ^ tents)


def agreeing(position):
    """Every solution that agrees with the marks, by brute force."""
    every = map(position.grid.mask, brute_force(position.puzzle))
    return {tents for tents in every if not position.tents & ~tents and not position.grass & tents}
