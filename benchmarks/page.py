"""Times the game in the page: input, pinch, hints, a big start, and memory over 500 games.

    python benchmarks/page.py ROUGH.jsonl [input first pinch hint start memory]

The 30×30 board is the first solvable one in the corpus file. Script time is taken round each event
listener and animation frame, so it holds the rules, the save, the grid's labels and the drawing.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

import tents
from tents.formats.puzzlink import to_code
from tents_cli.site import build_site
from tents_cli.site.sources import BANK

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from corpus import read_corpus
from hosting import chromium_path, python, serving
from player import Player, phone

THROTTLE = 4
ACTING = ("pointerup", "pointermove", "keydown")
STOPWATCH = """
window.spent = [];
window.untimedFrame = requestAnimationFrame.bind(window);
const timed = (kind, run) => function (...given) {
  const began = performance.now();
  try { return run.apply(this, given); } finally { spent.push([kind, performance.now() - began]); }
};
const { addEventListener: add, removeEventListener: remove } = EventTarget.prototype;
const wrapped = new WeakMap();
if (TIMED) {
  EventTarget.prototype.addEventListener = function (kind, run, options) {
    if (typeof run === "function") wrapped.set(run, run = timed(kind, run));
    add.call(this, kind, run, options);
  };
  EventTarget.prototype.removeEventListener = function (kind, run, options) {
    remove.call(this, kind, wrapped.get(run) ?? run, options);
  };
  window.requestAnimationFrame = (run) => untimedFrame(timed("frame", run));
}
"""
COLLECT = """new Promise(done => untimedFrame(() => setTimeout(() => done(spent.splice(0)))))"""
Opener = Callable[..., Any]


@contextmanager
def site() -> Iterator[Opener]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        browser = playwright.chromium.launch(executable_path=chromium_path())
        with serving(Path(folder)) as url:

            def open_phone(fragment: str = "", throttle: int = THROTTLE, timed: bool = True) -> Any:
                for context in browser.contexts:
                    context.close()
                page = browser.new_page(**phone(), device_scale_factor=3, service_workers="block")
                page.add_init_script(STOPWATCH.replace("TIMED", json.dumps(timed)))
                page.goto(url + fragment)
                page.wait_for_selector("html[data-ready]", state="attached")
                page.wait_for_timeout(2000)
                devtools = page.context.new_cdp_session(page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
                page.evaluate(COLLECT)
                return Player(page)

            yield open_phone


def until_drawn(player: Any) -> float:
    """The script from the event that acts to the end of the frame that draws its result."""
    spent = player.page.evaluate(COLLECT)
    kinds = [kind for kind, _ in spent]
    first = next(at for at, kind in enumerate(kinds) if kind in ACTING)
    last = max(at for at, kind in enumerate(kinds) if kind in ACTING)
    drawn = (*kinds, "frame").index("frame", last)
    return float(sum(took for _, took in spent[first : drawn + 1]))


def report(name: str, times: list[float]) -> None:
    high = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{name}: median {median(times):.1f} ms, 95th {high:.1f} ms, worst {max(times):.1f} ms")


def time_input(open_phone: Opener, puzzle: tents.Puzzle, is_messy: bool) -> None:
    """Taps that pitch nearly every tent, a fifth as many wrong ones and 60 grass, with undos.

    Grass takes two taps. In a messy game they come far apart, so dozens of faults stand at once.
    """
    player, rng = open_phone(f"#/play/{to_code(puzzle)}"), Random(1)
    grid, solution = puzzle.grid, tents.solve(puzzle)[0]
    grass = grid.cells(grid.all & ~puzzle.trees & ~grid.mask(solution))
    (left, top), size = player.centre((0, 0)), player.cell((0, 0)).bounding_box()["width"]
    moves = [[cell] for cell in sorted(solution)[1:] + rng.sample(grass, len(solution) // 5)]
    moves += [[cell, cell] for cell in rng.sample(grass, 60)]
    rng.shuffle(moves)
    taps = [cell for move in moves for cell in move]
    if is_messy:
        rng.shuffle(taps)
    times = []
    for row, column in taps:
        player.tap((left + column * size, top + row * size))
        times.append(until_drawn(player))
        if rng.random() < 0.05:
            for key in "Control+z", "Control+y":
                player.keys(key)
                times.append(until_drawn(player))
    report(f"Input to drawing, {grid.width}×{grid.height}{', messy' * is_messy}", times)


def time_first_inputs(open_phone: Opener, puzzle: tents.Puzzle) -> None:
    """The first tap, hint and pinch frame of a visit, each over ten visits."""
    taps, hints, pinches = [], [], []
    for _ in range(10):
        player = open_phone(f"#/play/{to_code(puzzle)}")
        player.tap(player.centre(min(tents.solve(puzzle)[0])))
        taps.append(until_drawn(player))
        player.touch("Start", (160, 300), (220, 300))
        player.page.evaluate(COLLECT)
        player.touch("Move", (140, 300), (240, 300))
        pinches.append(until_drawn(player))
        player.touch("End")
        player.page.wait_for_timeout(500)
        player.page.evaluate(COLLECT)
        player.keys("h")
        hints.append(until_drawn(player))
    for name, times in ("tap", taps), ("pinch frame", pinches), ("hint", hints):
        report(f"First {name} of a visit, {puzzle.width}×{puzzle.height}", times)


def time_pinch(open_phone: Opener, puzzle: tents.Puzzle) -> None:
    player, times = open_phone(f"#/play/{to_code(puzzle)}"), []
    player.keys("h " * 40)
    for turn in range(6):
        spreads = range(30, 130, 4) if turn % 2 == 0 else range(130, 30, -4)
        player.touch("Start", (190 - spreads[0], 300), (190 + spreads[0], 300))
        player.page.evaluate(COLLECT)
        for spread in spreads[1:]:
            player.touch("Move", (190 - spread, 270 + spread), (190 + spread, 270 + spread))
            times.append(until_drawn(player))
        player.touch("End")
    report("A pinch frame, 30×30", times)


def time_hints(open_phone: Opener) -> None:
    """Every position of the Hard 12×12s that need a what-if, and of a sample of each level."""
    categories = json.loads(BANK.read_text("utf-8"))["bank"]["12"]
    hardest = [
        it for it in categories["hard"] if any(s.replay for s in tents.explain(tents.parse(it)))
    ]
    player, times = open_phone(), []
    for code in hardest + [
        code for codes in categories.values() for code in Random(1).sample(codes, 2)
    ]:
        player.page.evaluate("code => location.hash = '#/play/' + code", code)
        player.page.wait_for_timeout(1500)
        player.page.evaluate(COLLECT)
        while "Solved" not in player.status.inner_text():
            player.keys("h")
            times.append(until_drawn(player))
            assert "Thinking" not in player.status.inner_text(), "a hint went to the worker"
    report(f"Hint, {len(times)} bank positions", times)


def time_start(open_phone: Opener) -> None:
    """Unthrottled, and each of another level than the last, so that none was made ahead."""
    player, times = open_phone(throttle=1), []
    player.start("15×15", "Easy")
    for level in ["Medium", "Hard", "Expert", "Easy"] * 5:
        player.keys("n")
        times.append(
            player.page.evaluate(
                """level => new Promise(done => {
                    const form = document.forms[0], began = performance.now();
                    [form.size.value, form.level.value] = ["30", level];
                    form.requestSubmit();
                    const poll = () => document.querySelector("[role=grid]")
                        ? setTimeout(() => done(performance.now() - began))
                        : requestAnimationFrame(poll);
                    poll();
                })""",
                level.lower(),
            )
        )
    report("Start to a playable 30×30", times)


def measure_memory(open_phone: Opener) -> None:
    player = open_phone(throttle=1, timed=False)
    page = player.page
    devtools = page.context.new_cdp_session(page)
    screens = ["solve", "forest", "learn", "daily", "print"]
    for game in range(1, 501):
        page.evaluate(f"document.forms[0].size.value = {6 + game % 4 * 2}")
        page.evaluate("document.forms[0].requestSubmit()")
        player.keys("h h")
        page.evaluate(
            """names => names.forEach(name => {
                const cell = document.querySelector(`[aria-label^="${name}"]`);
                if (!cell.ariaLabel.includes(": tent")) cell.click();
            })""",
            [f"Row {row + 1}, column {column + 1}:" for row, column in player.solution()],
        )
        assert "Solved" in player.status.inner_text()
        for screen in screens[game % 5], "play":
            page.evaluate("screen => location.hash = '#/' + screen", screen)
            page.evaluate(COLLECT)
        if game in (50, 500):
            python(page, "import gc; gc.collect()")
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            wasm = page.evaluate("tentsPage.python.then(it => it._module.HEAPU8.length)") / 1e6
            counts = devtools.send("Memory.getDOMCounters")
            print(
                f"After {game} games: {heap + wasm:.1f} MB ({wasm:.1f} of it Python's), "
                f"{python(page, 'len(gc.get_objects())')} Python objects, "
                f"{counts['nodes']} nodes, {counts['jsEventListeners']} listeners"
            )


def main(corpus: str, *wanted: str) -> None:
    big = next(
        it.puzzle for it in read_corpus(Path(corpus)) if it.puzzle.width == 30 and it.solutions
    )
    with site() as open_phone:
        parts: dict[str, Callable[[], object]] = {
            "input": lambda: [
                time_input(open_phone, puzzle, is_messy)
                for puzzle in (tents.generate(12, 12, "hard"), big)
                for is_messy in (False, True)
            ],
            "first": lambda: [
                time_first_inputs(open_phone, it) for it in (tents.generate(12, 12, "hard"), big)
            ],
            "pinch": lambda: time_pinch(open_phone, big),
            "hint": lambda: time_hints(open_phone),
            "start": lambda: time_start(open_phone),
            "memory": lambda: measure_memory(open_phone),
        }
        for name in wanted or parts:
            parts[name]()


if __name__ == "__main__":
    main(*sys.argv[1:])
