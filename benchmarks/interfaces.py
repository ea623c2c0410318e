"""Time each feature through the library and the command line, on freshly generated puzzles.

Figures are CPU time, and the command's include starting Python.
"""

import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import click

import tents
from tents.composer import compose, smallest_change
from tents.formats.puzzlink import to_link
from tents.rating import rate

KINDS = ((8, "easy"), (12, "hard"), (15, "expert"), (30, "medium"), (30, "hard"), (30, "expert"))
COMMAND = (sys.executable, "-m", "tents_cli")
BATCH = 200


def in_process(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def as_process(*command: str, stdin: str = "") -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, input=stdin, text=True, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def with_several_solutions(puzzle: tents.Puzzle) -> tents.Puzzle:
    """The puzzle with the first numbers of its rows and columns left out, as few as will do."""
    for count in range(1, puzzle.width + 1):
        gap = (None,) * count
        loose = puzzle._replace(
            rows=gap + puzzle.rows[count:], columns=gap + puzzle.columns[count:]
        )
        if len(tents.solve(loose)) > 1:
            break
    return loose


def timings(side: int, level: str, seed: int) -> dict[str, float]:
    generate = partial(tents.generate, side, side, level, seed=seed)
    generating = in_process(generate)  # Timed first, before anything about it is memoised.
    puzzle = generate()
    link, text = to_link(puzzle), str(puzzle)
    trees = puzzle._replace(rows=(None,) * side, columns=(None,) * side)
    composing = (*COMMAND, "compose", f"--level={level}", f"--seed={seed}", to_link(trees))
    loose = with_several_solutions(puzzle)
    return {
        "tents.parse, link": in_process(lambda: tents.parse(link)),
        "tents.parse, text": in_process(lambda: tents.parse(text)),
        "tents.solve": in_process(lambda: tents.solve(puzzle)),
        "tents.explain": in_process(lambda: tents.explain(puzzle)),
        "tents.generate": generating,
        "composer.compose": in_process(lambda: compose(trees, level, seed)),
        "composer.smallest_change": in_process(lambda: smallest_change(loose)),
        "rating.rate": in_process(lambda: rate(puzzle)),
        "tents convert": as_process(*COMMAND, "convert", "--to", "link", stdin=text),
        "tents solve": as_process(*COMMAND, "solve", link),
        "tents explain": as_process(*COMMAND, "explain", link),
        "tents generate": as_process(*COMMAND, "generate", str(side), level, f"--seed={seed}"),
        "tents compose": as_process(*composing),
        "tents grade": as_process(*COMMAND, "grade", link),
    }


def milliseconds(seconds: list[float]) -> str:
    middle = median(seconds) * 1000
    return f"{middle:.{2 if middle < 1 else 1 if middle < 10 else 0}f}"


@click.command(help=__doc__)
@click.option("--runs", type=click.IntRange(min=1), default=5, help="Puzzles of each kind.")
@click.option("--seed", type=int, help="Repeat an earlier run.")
def main(runs: int, seed: int | None) -> None:
    first = random.randrange(10**9) if seed is None else seed
    timings(6, "easy", first)  # Loads every module, and leaves its bytecode on disk.
    columns = [[timings(*kind, first + run) for run in range(runs)] for kind in KINDS]

    click.echo(f"Median CPU milliseconds of {runs} puzzles, from seed {first}.\n")
    click.echo(f"| | {' | '.join(f'{side}×{side} {level}' for side, level in KINDS)} |")
    click.echo("|---" * (len(KINDS) + 1) + "|")
    for name in columns[0][0]:
        cells = (milliseconds([run[name] for run in column]) for column in columns)
        click.echo(f"| `{name}` | {' | '.join(cells)} |")

    click.echo()
    links = "\n".join(to_link(tents.generate(10, 10, "medium", first + n)) for n in range(BATCH))
    for name, measure in {
        "Python alone": lambda: as_process(sys.executable, "-c", ""),
        "Python and click": lambda: as_process(sys.executable, "-c", "import click"),
        f"`tents solve` on {BATCH} 10×10 links": lambda: as_process(*COMMAND, "solve", stdin=links),
    }.items():
        click.echo(f"{name}: {milliseconds([measure() for _ in range(runs)])} ms")


if __name__ == "__main__":
    main()
