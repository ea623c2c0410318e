"""The commands that check a bank of puzzles and make a new one."""

import os
import sys
from pathlib import Path

import click

from tents.bank import PER_LEVEL, SHELVES
from tents.bank.checking import problems
from tents.bank.document import from_json, shelved, to_json
from tents.bank.making import new_puzzles
from tents.puzzle import PuzzleError
from tents_cli.site.sources import BANK
from tents_cli.workers import on_all_cores

_TOTAL = len(SHELVES) * PER_LEVEL


@click.command()
@click.argument("file", default=BANK, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def verify(file: Path) -> None:
    """Prove that a bank of puzzles is sound.

    FILE is the game's own bank unless given. Each puzzle must be of its size and level, be unlike
    the others, and have exactly one solution by a search that shares nothing with the hints.
    If any is not, it is named and the exit code is 1.
    """
    try:
        codes = from_json(file.read_bytes())
    except PuzzleError as error:
        raise click.BadParameter(str(error), param_hint="FILE") from error
    if found := list(problems(codes, on_all_cores)):
        click.echo("\n".join(found))
        raise click.ClickException(f"The bank has {len(found)} problem{'s' * (len(found) > 1)}.")
    click.echo(f"All {_TOTAL:,} puzzles have one solution, are of their level, and are different.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--seed", type=int, required=True, help="The same seed makes the same bank.")
def bank(file: Path, seed: int) -> None:
    """Make a new bank of puzzles, on all cores.

    FILE must not exist yet: dailies and records point into a bank, so none is ever overwritten.

    \b
      tents bank new.json --seed 7 && tents verify new.json
    """
    if os.path.lexists(file):
        raise click.BadParameter(f"{file} exists, and is never overwritten.", param_hint="FILE")
    if not (file.parent.is_dir() and os.access(file.parent, os.W_OK)):
        raise click.BadParameter(f"{file.parent} is not a folder to write in.", param_hint="FILE")
    puzzles = new_puzzles(seed, on_all_cores)
    with click.progressbar(puzzles, _TOTAL, "Making puzzles", file=sys.stderr) as made:
        text = to_json(shelved(made))
    with file.open("x", encoding="utf-8", newline="\n") as output:
        output.write(text)
    click.echo(f"Wrote {_TOTAL:,} puzzles to {file}.")
