"""Boards drawn as pictures, random small boards, and a brute force that shares no engine logic."""

from itertools import combinations, product

from tents.grid import grid_of
from tents.puzzle import Position, Puzzle


def board(picture, rows=None, columns=None):
    """A position from a picture: `T` tree, `A` tent, `~` grass, `.` open."""
    lines = [line.split() for line in picture.strip().splitlines()]
    grid = grid_of(len(lines[0]), len(lines))

    def find(symbol):
        return grid.mask(cell for cell in grid.cells(grid.all) if lines[cell[0]][cell[1]] == symbol)

    rows = tuple(rows or [None] * grid.height)
    columns = tuple(columns or [None] * grid.width)
    return Position(Puzzle(grid, find("T"), rows, columns), find("A"), find("~"))


def neighbours(cell):
    row, column = cell
    return [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]


def touch(first, second):
    return abs(first[0] - second[0]) <= 1 and abs(first[1] - second[1]) <= 1


def brute_force(puzzle):
    """Every solution, as a set of frozensets of cells, by trying each side of each tree."""
    trees = puzzle.grid.cells(puzzle.trees)
    spots = [[c for c in neighbours(tree) if c in puzzle.grid and c not in trees] for tree in trees]
    return {
        frozenset(tents)
        for tents in product(*spots)
        if not any(touch(*pair) for pair in combinations(tents, 2))
        and all(
            number in (None, sum(tent[axis] == at for tent in tents))
            for axis, numbers in enumerate((puzzle.rows, puzzle.columns))
            for at, number in enumerate(numbers)
        )
    }


def random_puzzle(rng, largest=6, missing=0.2, most_trees=6):
    """A small puzzle planted round one solution. It may have others."""
    grid = grid_of(rng.randint(1, largest), rng.randint(2, largest))
    cells = grid.cells(grid.all)
    tents, trees = [], []
    for tent in rng.sample(cells, len(cells)):
        sides = [c for c in neighbours(tent) if c in grid and c not in trees]
        spaced = not any(touch(tent, other) for other in tents)
        if sides and spaced and tent not in trees and len(tents) < most_trees:
            tents.append(tent)
            trees.append(rng.choice(sides))

    def numbers(axis, length):
        return tuple(
            None if rng.random() < missing else sum(tent[axis] == at for tent in tents)
            for at in range(length)
        )

    return Puzzle(grid, grid.mask(trees), numbers(0, grid.height), numbers(1, grid.width))


def part_solved(rng, puzzle, solution):
    """A position that agrees with this solution, with a random share of its cells marked."""
    grid = puzzle.grid
    share = rng.random()
    known = grid.mask(c for c in grid.cells(grid.all & ~puzzle.trees) if rng.random() < share)
    tents = grid.mask(solution)
    return Position(puzzle, known & tents, known & ~tents)
