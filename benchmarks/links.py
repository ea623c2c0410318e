"""Check the readers and writers on real links and IDs: `python benchmarks/links.py FILE…`.

A file is as for corpus.py, with a `puzzlink` link or a `tatham_id` in each entry that has one.
Each must read to its entry's grid and write back to an equal puzzle, as a link if it is too
small for an ID.
"""

import json
from collections.abc import Callable
from pathlib import Path

import click
from corpus import FILES, read_corpus

from tents import Puzzle, PuzzleError, parse
from tents.formats.puzzlink import to_link
from tents.formats.tatham import SHORTEST_SIDE, to_id

WRITERS: dict[str, Callable[[Puzzle], str]] = {"puzzlink": to_link, "tatham_id": to_id}


def mismatch(text: str, puzzle: Puzzle, write: Callable[[Puzzle], str]) -> str | None:
    try:
        if parse(text) != puzzle:
            return "reads to another puzzle"
        if write is to_id and min(puzzle.width, puzzle.height) < SHORTEST_SIDE:
            write = to_link
        if parse(write(puzzle)) != puzzle or parse(str(puzzle)) != puzzle:
            return "writes back to another puzzle"
    except PuzzleError as error:
        return str(error)
    return None


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=FILES)
def main(files: tuple[Path, ...]) -> None:
    checked = failed = 0
    for path in files:
        entries = read_corpus(path)
        lines = filter(str.strip, path.read_text(encoding="utf-8").splitlines())
        records = list(zip(entries, map(json.loads, lines), strict=True))
        for key, write in WRITERS.items():
            given = [(entry, fields[key]) for entry, fields in records if fields.get(key)]
            wrong = [
                f"{entry.name}: {key}: {problem}"
                for entry, text in given
                if (problem := mismatch(text, entry.puzzle, write))
            ]
            summary = f"{path.name}: {len(given) - len(wrong)} of {len(given)} {key} entries match"
            click.echo("\n".join([*wrong, summary]))
            checked += len(given)
            failed += len(wrong)
    if not checked:
        raise click.ClickException("These files hold no links or IDs.")
    raise SystemExit(bool(failed))


if __name__ == "__main__":
    main()
