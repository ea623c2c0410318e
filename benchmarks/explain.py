"""Explain the bank, fresh Hard and Expert boards and any corpus FILES, and time the hints.

The files are those that corpus.py reads. Exits with 1 if any step contradicts a solution.
"""

from __future__ import annotations

import gc
from collections import Counter
from pathlib import Path
from time import process_time

import click
from corpus import FILES, KnownPuzzle, read_corpus

import tents
from tents.bank import BANK_PLAN
from tents.bank.document import from_json
from tents.generator import generate
from tents.hinter import next_step
from tents.puzzle import Position, Puzzle
from tents.step import Step
from tents_cli.site.sources import BANK

_INDIRECT = {"what-if", "reveal"}


def slowest_hint(entry: KnownPuzzle, steps: list[Step]) -> float:
    """The most CPU seconds that one hint takes on the way through an explanation."""
    position, slowest = Position(entry.puzzle), 0.0
    for step in steps:
        start = process_time()
        next_step(position)
        slowest = max(slowest, process_time() - start)
        position = step.played(position)
    return slowest


def longest_text(step: Step) -> int:
    return max(len(it.text.split()) for it in (step, *step.replay))


def report(name: str, entries: list[KnownPuzzle]) -> bool:
    """Print the figures for these puzzles, and say whether every step was sound."""
    start = process_time()
    explained = [(entry, tents.explain(entry.puzzle)) for entry in entries]
    seconds = process_time() - start
    unsound = [
        entry.name
        for entry, steps in explained
        for solution in ([entry.tents] if entry.tents else tents.solve(entry.puzzle))
        if any(step.tents - solution or step.grass & solution for step in steps)
    ]
    unique = [
        (entry, {step.technique for step in steps})
        for entry, steps in explained
        if entry.solutions == 1 and entry.tents == {cell for step in steps for cell in step.tents}
    ]
    numbered = [
        used for entry, used in unique if None not in entry.puzzle.rows + entry.puzzle.columns
    ]
    every_step = [step for _, steps in explained for step in steps]
    # A collection that sweeps all the steps kept above would be charged to whichever hint met it.
    gc.freeze()
    slowest, where = max((slowest_hint(entry, steps), entry.name) for entry, steps in explained)
    figures = {
        "Puzzles": f"{len(entries)}, explained in {seconds:.2f} s of CPU time",
        "With a step against a solution": ", ".join(unsound) or "none",
        "Unique, finished with no reveal": f"{sum('reveal' not in used for _, used in unique)} "
        f"of {sum(entry.solutions == 1 for entry in entries)}",
        "With every number, and no what-if": f"{sum(not used & _INDIRECT for used in numbered)} "
        f"of {len(numbered)}",
        "Slowest hint": f"{slowest * 1000:.1f} ms ({where})",
        "Longest text": f"{max(map(longest_text, every_step), default=0)} words",
        **Counter(step.technique for step in every_step),
    }
    click.echo(name)
    for label, figure in figures.items():
        click.echo(f"  {label:36}{figure}")
    return not unsound


def bank_entries() -> list[KnownPuzzle]:
    bank = from_json(BANK.read_bytes())
    return [
        _proved(code, tents.parse(code)) for category in BANK_PLAN for code in category.codes(bank)
    ]


def generated_entries(level: str, seed: int) -> list[KnownPuzzle]:
    sizes = [(13, 13), (14, 13), (14, 14)] * 10
    return [
        _proved(f"{width}×{height}, seed {own}", generate(width, height, level, own))
        for own, (width, height) in enumerate(sizes, seed)
    ]


def _proved(name: str, puzzle: Puzzle) -> KnownPuzzle:
    (solution,) = tents.solve(puzzle)
    return KnownPuzzle(name, puzzle, 1, solution)


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=FILES)
@click.option("--seed", default=0, help="The seed of the first generated board.")
def main(files: tuple[Path, ...], seed: int) -> None:
    groups = [(path.name, read_corpus(path)) for path in files]
    groups += [("The bank", bank_entries())]
    groups += [
        (f"{it.title()}, 13×13 to 14×14", generated_entries(it, seed)) for it in ("hard", "expert")
    ]
    sound = [report(name, entries) for name, entries in groups]
    raise SystemExit(not all(sound))


if __name__ == "__main__":
    main()
