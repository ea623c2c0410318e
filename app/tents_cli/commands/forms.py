"""The forms that `convert` and `generate` write."""

from collections.abc import Callable

import click

from tents.formats.puzzlink import to_code, to_link
from tents.formats.tatham import to_id
from tents.puzzle import Position, Puzzle, PuzzleError
from tents_cli.drawing import board
from tents_cli.reports import Facts

_ONE_LINE: dict[str, Callable[[Puzzle], str]] = {"link": to_link, "code": to_code, "tatham": to_id}

option = click.option(
    "--to",
    "form",
    type=click.Choice(["text", *_ONE_LINE]),
    default="text",
    show_default=True,
    help="A board, a puzz.link link, a puzzle code or a Tatham game ID.",
)


def written(position: Position, form: str) -> str:
    return board(position) if form == "text" else _ONE_LINE[form](position.puzzle)


def every_form(position: Position) -> Facts:
    puzzle = position.puzzle
    try:
        game_id = to_id(puzzle)
    except PuzzleError:
        game_id = None
    return {
        "code": to_code(puzzle),
        "width": puzzle.width,
        "height": puzzle.height,
        "rows": puzzle.rows,
        "columns": puzzle.columns,
        "trees": puzzle.grid.cells(puzzle.trees),
        "text": str(position),
        "link": to_link(puzzle),
        "tatham": game_id,
    }
