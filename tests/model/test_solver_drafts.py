import json
import random
from itertools import count

import pytest
from boards import board
from fakes import MemoryStorage

import tents
from tents.formats.puzzlink import from_code
from tents.grid import Line, grid_of
from tents.puzzle import Position, PuzzleError
from tents_web.model import backup
from tents_web.model.solver.desk import EXAMPLE, Desk
from tents_web.model.solver.draft import blank, draft_of, is_complete, listed_numbers
from tents_web.model.solver.shelf import Shelf
from tents_web.model.solver.totals import totals
from tents_web.model.store import Store

CODE = "6/5/20102120202i146291"
ROW = Line("row", 0)


class Tab:
    """A browser tab: storage shared with other tabs, storage of its own, and an address."""

    clock = count()

    def __init__(self, storage=None, argument=""):
        self.storage, self.session = storage or MemoryStorage(), MemoryStorage()
        self.random = random.Random(next(self.clock)).random
        self.open(argument)

    def open(self, argument="", sent=None):
        shelf = Shelf(Store(self.storage), Store(self.session), self.random, self.clock.__next__)
        self.desk = Desk(shelf, argument, sent)
        return self.desk

    def reload(self):
        return self.open(self.desk.address.removeprefix("#/solve").removeprefix("/"))

    def tap(self, cell, brush="tree"):
        self.desk.edit(lambda draft: draft.painted([cell], brush))
        return self.desk.draft

    def kept(self):
        return {kept.draft for kept in self.desk.shelf.drafts().values()}


def test_a_tap_toggles_and_a_stroke_passes_over_trees():
    draft = draft_of(board("T . A ."))
    assert draft.painted([(0, 0)], "tree").position == board(". . A .")
    assert draft.painted([(0, 2)], "tree").position == board("T . T .")
    assert draft.painted([(0, 0)], "empty").position == board(". . A .")
    row = [(0, column) for column in range(4)]
    grassed = draft.painted(row, "grass")
    assert grassed.position == board("T ~ A ~")
    assert grassed.painted(row[1:], "grass") == draft


def test_resizing_keeps_what_fits():
    draft = draft_of(board("T A .\n~ . T", rows=[1, 0], columns=[0, 1, 2]))
    resized = draft.resized(grid_of(2, 3)).position
    assert resized == board("T A\n~ .\n. .", rows=[1, 0, None], columns=[0, 1])


@pytest.mark.parametrize("text", ["x", "1 2", "-1", "1.5", "²", "999", "<b>"])
def test_a_typo_is_kept_as_typed_and_named(text):
    tab = Tab()
    tab.desk.edit(lambda draft: draft.typed(ROW, text))
    draft = tab.reload().draft
    assert draft.by_line[ROW] == text
    assert draft.position.puzzle.rows[0] is None
    assert draft.typos()[ROW].startswith("Row 1 ")


@pytest.mark.parametrize(
    ("width", "text", "expected"),
    [(18, "1", True), (19, "1", False), (19, "0", True), (19, "2", True), (39, "2", False),
     (50, "3", True), (50, "12", True), (8, "x", False), (8, "", False), (8, "?", True)],
)  # fmt: skip
def test_a_number_is_complete_when_no_second_digit_could_fit(width, text, expected):
    assert is_complete(grid_of(width, 3), ROW, text) == expected


@pytest.mark.parametrize(
    ("picture", "rows", "columns", "states"),
    [
        ("T .\n. .", [1, 0], [0, 1], "agrees agrees agrees"),
        ("T .\n. .", [1, 1], [0, 1], "agrees differs agrees"),
        ("T .\nT .", [1, 0], [0, 1], "differs agrees agrees"),
        ("T .\n. .", [2, None], [0, None], "open differs open"),
        (". .\n. .", [1, None], [0, 1], "open open open"),
    ],
)
def test_the_totals_point_at_the_odd_one_out(picture, rows, columns, states):
    found = totals(board(picture, rows, columns).puzzle)
    assert " ".join(total.state for total in found.values()) == states


def test_typing_a_width_crops_nothing_on_the_way_and_is_one_undo():
    tab = Tab()
    before = tab.tap((0, 7))
    for width in 1, 12:
        tab.desk.edit(lambda draft, width=width: draft.resized(grid_of(width, 8)), run="width")
    after = tab.desk.draft
    assert after == before.resized(grid_of(12, 8))
    tab.desk.undo()
    assert tab.desk.draft == before
    tab.desk.redo()
    assert tab.reload().draft == after


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.open(CODE),
        lambda tab: tab.open(CODE, Position(from_code(CODE), tents=1)),
        lambda tab: tab.desk.load_example(),
        lambda tab: tab.desk.load(Position(from_code(CODE), grass=1)),
    ],
    ids=["link", "game", "example", "paste"],
)
def test_another_puzzle_and_the_draft_both_survive(leave):
    tab = Tab()
    own = tab.tap((1, 1))
    leave(tab)
    visitor = tab.desk.draft
    assert tab.reload().draft == visitor != own
    edited = tab.tap((4, 5))
    desk = tab.reload()
    assert desk.draft == edited
    assert desk.is_away
    desk.resume(desk.shelf.own)
    assert (desk.draft, desk.address, desk.is_away) == (own, "#/solve", False)
    assert tab.kept() == {own, edited}
    assert Tab(tab.storage).desk.draft == own


def test_an_edited_link_does_not_change_what_the_link_opens():
    tab = Tab(argument=CODE)
    edited = tab.tap((0, 0))
    assert tab.desk.address == "#/solve"
    assert tab.open(CODE).draft.position == Position(from_code(CODE))
    assert tab.open().draft == edited


def test_a_new_board_keeps_the_old_draft():
    tab = Tab()
    old = tab.tap((1, 1))
    tab.desk.start_afresh()
    assert tab.reload().draft == blank()
    assert tab.tap((2, 2)) != old
    assert old in tab.kept()


def test_an_unknown_draft_is_refused():
    with pytest.raises(PuzzleError, match="not kept in this browser"):
        Tab(argument="draft/123")


@pytest.mark.parametrize("seed", range(20))
def test_a_tab_never_overwrites_what_another_tab_made(seed):
    rng, storage = random.Random(seed), MemoryStorage()
    tabs = [Tab(storage), Tab(storage)]
    for _ in range(60):
        tab = rng.choice(tabs)
        desk, others = tab.desk, tab.kept() - {tab.desk.draft}
        own_history = {page.draft for page in desk._past + desk._future}
        cell = rng.randrange(5), rng.randrange(5)
        tap = lambda tab=tab, cell=cell: tab.tap(cell)  # noqa: E731
        link = lambda tab=tab: tab.open(CODE)  # noqa: E731
        moves = tap, tap, tap, link, tab.open, tab.reload, desk.undo, desk.redo
        rng.choice([*moves, desk.load_example, desk.start_afresh])()
        assert others - own_history <= tab.kept()


def test_importing_adds_a_draft_beside_a_changed_one_and_only_once():
    tab = Tab()
    exported = tab.tap((0, 0))
    store = Store(tab.storage)
    file = backup.export(store)
    later = tab.tap((2, 2))
    assert [backup.import_into(store, file) for _ in range(2)] == [1, 0]
    assert tab.kept() == {exported, later}
    assert tab.reload().draft == later


@pytest.mark.parametrize(
    "damage",
    [
        {"size": [0, 8]},
        {"numbers": ["1"]},
        {"layers": ["1", "1", "0"]},
        {"layers": ["-1", "0", "0"]},
    ],
)
def test_a_damaged_draft_is_left_alone(damage):
    tab = Tab()
    tab.tap((0, 0))
    (key,) = (key for key in tab.storage.texts if key.startswith("tents:draft:"))
    tab.storage.texts[key] = damaged = json.dumps(json.loads(tab.storage.texts[key]) | damage)
    assert tab.reload().draft == blank()
    tab.tap((1, 1))
    assert tab.storage.texts[key] == damaged


def test_the_example_has_one_solution_and_a_what_if():
    puzzle = from_code(EXAMPLE)
    assert len(tents.solve(puzzle)) == 1
    assert "what-if" in {step.technique for step in tents.explain(puzzle)}


@pytest.mark.parametrize("brush", ["tent", "grass"])
def test_a_mark_never_replaces_a_tree(brush):
    draft = draft_of(board(". T"))
    assert draft.painted([(0, 1)], brush) == draft


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("2 1  10 ?", ["2", "1", "10", "?"]),
        ("2, 1, 0\n", ["2", "1", "0"]),
        ("2\t\t0", ["2", "", "0"]),
        ("2\r\n1\r\n", ["2", "1"]),
        (",1,0\n1,,T", []),
        (CODE, []),
    ],
)
def test_a_pasted_line_of_numbers_is_told_from_a_puzzle(text, numbers):
    assert listed_numbers(text) == numbers
