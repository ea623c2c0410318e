import json
from datetime import date
from pathlib import Path
from random import Random

import pytest
from boards import board
from fakes import MemoryStorage

import tents
from tents.formats.puzzlink import to_code
from tents.grid import ORIENTATIONS
from tents_cli.site.sources import BANK
from tents_web.model import backup
from tents_web.model.forest.saves import PITCH
from tents_web.model.game.days import result_line, streak
from tents_web.model.game.deck import SEEN, Choice, deal, level_in
from tents_web.model.game.opening import game_for
from tents_web.model.game.records import DAILY_WIN, Standing, as_win, record, standings, verdict
from tents_web.model.game.saves import GAME, Game, Slot, unfinished
from tents_web.model.learn.progress import PRACTISED
from tents_web.model.marking.history import History
from tents_web.model.settings import SETTINGS, Settings
from tents_web.model.solver.shelf import DRAFT
from tents_web.model.store import Store

CODE = "6/5/20102120202i146291"
NEW_GAME = Game(CODE, History(tents.parse(CODE)), "easy")
FIXTURES = Path(__file__).parent.parent / "fixtures"
RANDOM = Random(1).random


def tab(storage):
    return Slot(Store(storage), Store(MemoryStorage()), RANDOM)


def with_grass(game, *cells):
    history = game.history
    for cell in cells:
        grass = history.marks.grass | history.puzzle.grid.bit(cell)
        history = history.moved(history.marks._replace(grass=grass))
    return game._replace(history=history)


def grass_of(storage):
    games = (game.history for _, game in unfinished(Store(storage)))
    return sorted(history.puzzle.grid.cells(history.marks.grass) for history in games)


@pytest.fixture
def storage():
    return MemoryStorage()


def test_a_game_comes_back_with_its_clock_and_its_redo(storage):
    game = with_grass(NEW_GAME, (1, 0), (1, 1))
    game = game._replace(history=game.history.undone(), seconds=61.5, hints=("zero-line",))
    tab(storage).begin(game)
    assert tab(storage).resume(CODE) == game


def test_two_tabs_on_one_game_keep_both_lines_of_play(storage):
    first, second = tab(storage), tab(storage)
    first.begin(game := with_grass(NEW_GAME, (1, 0)))
    assert second.resume(CODE) == game
    first.save(with_grass(game, (1, 1)))
    second.save(game._replace(seconds=9))
    assert grass_of(storage) == [[(1, 0), (1, 1)]]
    second.save(mine := with_grass(game, (3, 3)))
    assert grass_of(storage) == [[(1, 0), (1, 1)], [(1, 0), (3, 3)]]
    assert second.resume(CODE) == mine


def test_an_idle_tab_catches_up_with_a_game_carried_on_elsewhere(storage):
    idle, busy = tab(storage), tab(storage)
    idle.begin(game := with_grass(NEW_GAME, (1, 0)))
    assert idle.catch_up(game) is None
    busy.resume(CODE)
    busy.save(later := with_grass(game, (1, 1))._replace(helped=True))
    assert idle.catch_up(game) == later
    idle.save(with_grass(later, (3, 3)))
    assert grass_of(storage) == [[(1, 0), (1, 1), (3, 3)]]
    assert busy.catch_up(with_grass(later, (4, 0))) is None


def test_an_idle_tab_does_not_turn_the_clock_back(storage):
    busy, idle = tab(storage), tab(storage)
    busy.begin(NEW_GAME)
    idle.resume(CODE)
    busy.save(later := NEW_GAME._replace(seconds=90, helped=True))
    idle.save(NEW_GAME._replace(seconds=3))
    assert tab(storage).resume(CODE) == later


def test_winning_in_one_tab_leaves_the_other_tabs_game(storage):
    first, second = tab(storage), tab(storage)
    first.begin(NEW_GAME)
    second.resume(CODE)
    second.save(with_grass(NEW_GAME, (1, 1)))
    first.finish(NEW_GAME)
    assert grass_of(storage) == [[(1, 1)]]


def test_a_move_costs_the_same_after_2000_wins(storage):
    def cost():
        slot = tab(storage)
        slot.begin(NEW_GAME)
        before = storage.calls
        slot.save(with_grass(NEW_GAME, (1, 0)))
        return storage.calls - before

    first = cost()
    for number in range(2000):
        record(Store(storage), NEW_GAME, str(number))
    assert cost() == first


def test_only_a_solve_with_no_help_sets_a_best_time(storage):
    store = Store(storage)
    record(store, NEW_GAME._replace(seconds=50), "a")
    record(store, NEW_GAME._replace(seconds=10, helped=True), "b")
    record(store, NEW_GAME._replace(seconds=5), "a")
    assert standings(store) == {("6×5", "easy"): (2, 50)}


def test_a_puzzle_already_won_sets_no_best_time_again(storage):
    store, slot, puzzle = Store(storage), tab(storage), NEW_GAME.history.puzzle
    game = game_for(store, slot, {}, puzzle)
    assert not game.helped
    slot.finish(won := with_grass(game, (1, 0)))
    record(store, won, slot.name)
    assert game_for(store, slot, {}, puzzle, is_reload=True) == won
    again = game_for(store, slot, {}, puzzle)
    assert again.helped and not again.history.moves


def test_a_daily_solved_through_its_link_counts_for_the_day(storage):
    store, slot, puzzle = Store(storage), tab(storage), NEW_GAME.history.puzzle
    slot.finish(won := game_for(store, slot, {}, puzzle)._replace(seconds=83))
    record(store, won, slot.name)
    assert game_for(store, slot, {}, puzzle, "2027-01-02").state == "6 of 6 tents · 1:23"
    assert streak(store.read_all(DAILY_WIN), date(2027, 1, 2)) == 1


def test_going_back_to_a_puzzle_only_glanced_at_keeps_its_level(storage):
    slot = tab(storage)
    slot.begin(NEW_GAME._replace(level="expert"))
    slot.begin(NEW_GAME._replace(code="another"))
    assert game_for(Store(storage), slot, {}, NEW_GAME.history.puzzle).level == "expert"


def test_a_win_says_why_it_set_no_best_time():
    assert verdict(as_win(NEW_GAME._replace(seconds=42, helped=True)), Standing(1, None)) == (
        "Solved in 0:42, with no hints but some help! Best times are for solves with no help."
    )


def test_a_solved_daily_opens_solved(storage):
    record(Store(storage), NEW_GAME._replace(day="2027-01-02", seconds=83), "a")
    game = game_for(Store(storage), tab(storage), {}, NEW_GAME.history.puzzle, "2027-01-02")
    assert (game.state, unfinished(Store(storage))) == ("6 of 6 tents · 1:23", [])


@pytest.mark.parametrize(
    ("change", "is_kept"), [({}, False), ({"hints": ("no-tree",)}, True), ({"seconds": 60}, True)]
)
def test_only_a_game_that_was_never_begun_makes_way_for_the_next(storage, change, is_kept):
    slot = tab(storage)
    slot.begin(NEW_GAME._replace(**change))
    slot.begin(NEW_GAME)
    assert len(Store(storage).read_all(GAME)) == 1 + is_kept


def test_format_1_opens_whole(storage):
    storage.texts = json.loads((FIXTURES / "format-1.json").read_text("utf-8"))
    store = Store(storage)
    assert all(store.read_all(kind) for kind in backup.KINDS)
    assert not store.unreadable
    ((_, game),) = unfinished(store)
    assert (game.state, game.hints) == ("1 of 6 tents · 0:02", ("no-tree",))
    assert game.history.marks.links == {((0, 1), (0, 0))}
    assert (
        game.history.redone().position[1:]
        == board("""
        A T . T . ~
        ~ ~ T ~ ~ ~
        . ~ A T . ~
        T . ~ . . ~
        . ~ ~ . T .
    """)[1:]
    )
    assert standings(store) == {("6×6", "medium"): (1, 3.35), ("8×8", "easy"): (1, None)}
    assert store.read(DAILY_WIN, "2026-08-03").hints == 17
    assert store.read(SETTINGS) == Settings(grass_first=True, theme="dark")
    assert store.read(SEEN, "6:medium") == ("6/6/211111111211o0381514",)
    assert store.read(PITCH, "orchard") == (40961, True)
    assert store.read(PRACTISED, "zero-line") == {0}
    (draft,) = store.read_all(DRAFT).values()
    kept = json.loads(json.dumps(DRAFT.dump(draft)))
    assert kept == json.loads(storage.texts["tents:draft:304665ffd8"])


def test_full_storage_is_reported_once_and_play_goes_on(storage):
    refusals = []
    store = Store(storage, lambda: refusals.append(1))
    storage.is_full = True
    slot = Slot(store, Store(MemoryStorage()), RANDOM)
    slot.begin(NEW_GAME)
    slot.save(game := with_grass(NEW_GAME, (1, 0)))
    assert slot.resume(CODE) == game
    storage.is_full = False
    slot.save(with_grass(game, (1, 1)))
    assert (refusals, grass_of(storage)) == ([1], [[(1, 0), (1, 1)]])


def test_what_full_storage_refused_is_saved_once_there_is_room(storage):
    store = Store(storage)
    storage.is_full = True
    record(store, NEW_GAME._replace(seconds=50), "a")
    storage.is_full = False
    store.write(SETTINGS, Settings())
    assert standings(Store(storage)) == {("6×5", "easy"): (1, 50)}


def test_a_refused_move_never_overwrites_another_tabs_later_one(storage):
    first, second = tab(storage), tab(storage)
    first.begin(NEW_GAME)
    second.resume(CODE)
    storage.is_full = True
    first.save(mine := with_grass(NEW_GAME, (1, 0)))
    storage.is_full = False
    second.save(with_grass(NEW_GAME, (3, 3)))
    first.save(with_grass(mine, (1, 1)))
    assert grass_of(storage) == [[(1, 0), (1, 1)], [(3, 3)]]


@pytest.mark.parametrize(
    "text", ["", "{", "[]", "null", "[" * 10**5, '{"format":2}', '{"format":1,"theme":7}'], ids=len
)
def test_an_unreadable_save_is_never_overwritten(storage, text):
    storage.texts["tents:settings:"] = text
    assert Store(storage).read(SETTINGS) is None
    Store(storage).write(SETTINGS, Settings(theme="dark"))
    assert Store(storage).read(SETTINGS) == Settings(theme="dark")
    assert storage.texts["tents:settings:"] == text


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "t1"},
        {"moves": "t30"},
        {"moves": "g-1"},
        {"moves": "t0 g0"},
        {"moves": "l1-0"},
        {"moves": "g6;x1"},
        {"done": 2},
        {"done": -1},
        {"code": "6/5"},
        {"seconds": float("nan")},
        {"hints": "abc"},
    ],
    ids=str,
)
def test_a_game_that_play_could_not_have_made_is_set_aside(storage, damage):
    storage.texts["tents:game:x"] = json.dumps(GAME.dump(with_grass(NEW_GAME, (1, 0))) | damage)
    store = Store(storage)
    assert (unfinished(store), store.unreadable) == ([], {"tents:game:x"})


def test_importing_only_adds(storage):
    slot = tab(storage)
    slot.begin(with_grass(NEW_GAME, (1, 0)))
    record(Store(storage), NEW_GAME, "won")
    exported = backup.export(Store(storage))
    slot.save(with_grass(NEW_GAME, (1, 0), (1, 1)))
    assert backup.import_into(Store(storage), exported).added == 0
    slot.save(with_grass(NEW_GAME, (3, 3)))
    assert [backup.import_into(Store(storage), exported).added for _ in range(2)] == [1, 0]
    assert grass_of(storage) == [[(1, 0)], [(3, 3)]]
    assert backup.import_into(Store(MemoryStorage()), exported).added == 2


def test_a_game_carried_on_on_another_device_comes_back_as_one_game(storage):
    home, away = tab(storage), tab(elsewhere := MemoryStorage())
    home.begin(game := with_grass(NEW_GAME, (1, 0)))
    backup.import_into(Store(elsewhere), backup.export(Store(storage)))
    home.save(game._replace(helped=True, seconds=70))
    away.save(later := with_grass(away.resume(CODE), (1, 1))._replace(seconds=50))
    exported = backup.export(Store(elsewhere))
    assert [backup.import_into(Store(storage), exported).added for _ in range(2)] == [1, 0]
    assert unfinished(Store(storage)) == [(home.name, later._replace(helped=True, seconds=70))]


def test_a_bad_file_changes_nothing(storage):
    tab(storage).begin(NEW_GAME)
    record(Store(storage), NEW_GAME, "won")
    good, fresh = backup.export(Store(storage)), MemoryStorage()
    for text, cause in [
        ("hello", "not a Tents progress file"),
        (good[:-9], "cut short"),
        (good.replace('"format": 2', '"format": 3', 1), "newer version"),
        (good.replace('"done": 0', '"done": 3'), "damaged"),
    ]:
        with pytest.raises(backup.BackupError, match=cause):
            backup.import_into(Store(fresh), text)
    assert not fresh.texts


def test_no_puzzle_is_dealt_again_until_all_have_been(storage):
    bank, choice = json.loads(BANK.read_text("utf-8"))["bank"], Choice(6, 6, "medium")
    dealt = [deal(Store(storage), bank, choice, RANDOM) for _ in range(240)]
    unturned = [min(to_code(puzzle.turned(it)) for it in ORIENTATIONS) for puzzle in dealt]
    assert len(set(unturned[:120])) == len(set(unturned[120:])) == 120
    assert sum(to_code(puzzle) in choice.codes(bank) for puzzle in dealt) < 60
    assert {level_in(bank, puzzle) for puzzle in dealt} == {"medium"}
    assert level_in(bank, NEW_GAME.history.puzzle) == ""


def test_a_streak_lasts_through_the_day_after_its_last_solve(storage):
    store = Store(storage)
    for day in "2026-12-28", "2026-12-31", "2027-01-01":
        record(store, NEW_GAME._replace(day=day, seconds=83), day)
    solved = store.read_all(DAILY_WIN)
    assert [streak(solved, date(2027, 1, day)) for day in (1, 2, 3)] == [2, 2, 0]
    assert result_line(solved["2027-01-01"], 2) == (
        "Tents daily 2027-01-01, 6×5 easy: 1:23, with no hints. Streak: 2 days."
    )
