"""One record for each puzzle, across tabs, devices, imports and days."""

from datetime import date, timedelta
from itertools import permutations
from random import Random

import pytest
from devices import PUZZLE, SOLUTION, Device, check, grass, hint, marks, nudge, solve, tap
from fakes import FakeTime

import tents
from tents_web.board.marking.marker import Marker
from tents_web.play import feedback
from tents_web.records.index import INDEX
from tents_web.records.record import RECORD, Record, merge, record_name

OTHER = tents.generate(5, 5, "easy", seed=1)
DAY = "2027-01-02"


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def elsewhere(device):
    return Device(device.time)


def test_a_game_comes_back_with_its_clock_its_pencil_and_its_redo(device):
    session = tap(device.open(), (0, 0), (0, 1))
    session.mark(Marker.toggle_pencil)
    device.time.seconds = 61.5
    tap(session, (2, 2), (4, 0)).mark(Marker.undo)
    again = device.open()
    assert (again.history, again.clock.seconds, again.in_pencil) == (session.history, 61.5, True)


@pytest.mark.parametrize("with_pencil_marks", [False, True])
@pytest.mark.parametrize("is_on", [False, True])
def test_a_reload_leaves_pencil_as_it_was(device, with_pencil_marks, is_on):
    (session := device.open()).mark(Marker.toggle_pencil)
    tap(session, *[(0, 0)] * with_pencil_marks)
    if not is_on:
        session.mark(Marker.toggle_pencil)
    assert device.open().in_pencil == is_on


def test_keep_in_one_tab_puts_the_pencil_away_in_the_other(device):
    (first := device.open()).mark(Marker.toggle_pencil)
    tap(first, (0, 0))
    device.open().mark(Marker.keep)
    assert marks(tap(first, (2, 2)))[0] == [(0, 0), (2, 2)]


def test_a_sight_of_the_answer_on_another_screen_is_help(device):
    session = device.open()
    device.records.note_help(PUZZLE)
    assert solve(session).outcome.win.helped
    assert device.standings() == {("6×5", "easy"): (1, None)}


@pytest.mark.parametrize("is_told", [True, False])
def test_a_win_in_one_tab_shows_in_the_other(device, is_told):
    first, second = tap(device.open(), SOLUTION[0]), device.open()
    while not second.outcome:
        hint(second)
    first.catch_up() if is_told else solve(first)
    assert first.outcome.win == second.outcome.win
    assert (device.standings(), device.games()) == ({("6×5", "easy"): (1, None)}, [])


@pytest.mark.parametrize("is_told", [True, False])
def test_a_tab_catches_up_with_an_undo_and_a_move_in_another(device, is_told):
    first = tap(device.open(), (0, 0), (2, 2))
    (second := device.open()).mark(Marker.undo)
    tap(second, (4, 0))
    if is_told:
        first.catch_up()
    tap(first, (4, 5))
    assert [marks(it)[0] for it in device.games()] == [[(0, 0), (4, 0), (4, 5)]]


def test_an_idle_tab_keeps_its_hint_and_does_not_turn_the_clock_back(device):
    hint(idle := device.open())
    idle.watch(False)
    said, busy = idle.message.text, device.open()
    device.time.seconds = 90
    busy.save()
    idle.save()
    assert (device.games()[0].seconds, idle.clock.seconds, idle.message.text) == (90, 90, said)


@pytest.mark.parametrize("is_on_screen", [True, False])
@pytest.mark.parametrize("clock_error", [0, -3600])
def test_a_game_finished_on_another_device_comes_back_solved(device, is_on_screen, clock_error):
    session = tap(device.open(), *SOLUTION[:3])
    (away := Device()).time.seconds = clock_error
    away.import_from(device)
    solve(away.open())
    assert device.import_from(away).text == "The file brought 1 win."
    session.catch_up()
    assert (session if is_on_screen else device.open()).outcome
    assert device.games() == [] and device.records.open_game is None


@pytest.mark.parametrize("tents_placed", [0, 3])
def test_a_win_opens_as_the_win_after_play_again(device, tents_placed):
    won = solve(device.open())
    replay = tap(device.play_again(), *SOLUTION[:tents_placed])
    shown = device.visit(won.address)
    assert marks(shown)[0] == SOLUTION and shown.outcome and not shown.clock.is_running
    assert marks(device.visit(replay.address))[0] == SOLUTION[:tents_placed]


def test_play_again_always_gives_a_clean_board(device):
    solve(device.open())
    tap(device.play_again(), *SOLUTION[:3])
    device.time.seconds = 50
    session = device.play_again()
    assert (marks(session), session.clock.seconds) == (([], []), 0)
    assert session.message is feedback.REPEAT and device.games() == []
    assert (
        device.card(solve(session)) == "Solved again in 0:00! Your first time still counts: 0:00."
    )
    assert "again" not in session.address


@pytest.mark.parametrize("is_reopened", [True, False])
@pytest.mark.parametrize("day", ["", DAY])
def test_undo_and_restart_do_nothing_to_a_win(device, is_reopened, day):
    session = solve(device.open(day=day))
    session = device.open(day=day) if is_reopened else session
    saved = dict(device.storage.texts)
    session.mark(Marker.undo), session.restart(), session.save()
    assert marks(session)[0] == SOLUTION and device.storage.texts == saved


@pytest.mark.parametrize("clear", ["discard", "restart"])
def test_the_time_before_a_first_win_only_grows(device, clear):
    session = device.open()
    device.time.seconds = 100
    tap(session, *SOLUTION[1:])
    device.discard() if clear == "discard" else session.restart()
    session = device.open()
    device.time.seconds = 101
    assert marks(session) == ([], []) and solve(session).outcome.win.seconds == 101


@pytest.mark.parametrize(("seconds", "is_listed"), [(15, False), (60, True)])
def test_a_glance_keeps_its_time_but_is_not_listed(device, seconds, is_listed):
    session = device.open()
    device.time.seconds = seconds
    session.watch(False)
    device.open(OTHER)
    assert len(device.games()) == is_listed
    assert device.open(PUZZLE.turned(3)).clock.seconds == device.open().clock.seconds == seconds


def test_a_best_time_is_new_only_once(device):
    session = device.open()
    device.time.seconds = 50
    assert "a time to beat" in device.card(solve(session))
    assert device.card(device.open()) == "Solved in 0:50! You took no hints."


def test_a_visit_returns_to_the_game_played_last_in_any_tab(device):
    first, second = tap(device.open(), (0, 0)), grass(device.open(OTHER), (0, 0))
    tap(first, (2, 2))
    second.save(), second.watch(False)
    assert device.records.open_game.address == first.address


@pytest.mark.parametrize("is_on_screen", [True, False])
def test_an_imported_game_takes_the_place_of_a_glance(device, elsewhere, is_on_screen):
    tap(elsewhere.open(day=DAY), *SOLUTION[:3])
    device.time.seconds = 5
    session = device.open(day=DAY)
    device.import_from(elsewhere)
    assert [marks(it)[0] for it in device.games()] == [SOLUTION[:3]]
    session.catch_up()
    assert marks(session if is_on_screen else device.open(day=DAY))[0] == SOLUTION[:3]


def test_two_devices_that_played_differently_keep_both_games_until_the_win(device, elsewhere):
    session = grass(device.open(), (1, 0))
    elsewhere.import_from(device)
    grass(session, (1, 1))
    device.time.seconds = 9
    grass(elsewhere.open(), (3, 3))
    device.import_from(elsewhere)
    session.catch_up()
    assert marks(session)[1] == [(1, 0), (1, 1)]
    for game in device.games():
        assert marks(device.visit(device.records.resume(session.name, game))) == marks(game)
    assert len(device.games()) == 2 and solve(session).outcome and device.games() == []


@pytest.mark.parametrize("orientation", range(1, 8))
def test_a_puzzle_dealt_another_way_round_is_the_same_puzzle(device, orientation):
    session = device.open()
    device.time.seconds = 60
    solve(session)
    session = device.play_again(turned := PUZZLE.turned(orientation))
    assert session.message is feedback.REPEAT
    assert device.card(solve(session)).endswith("Your first time still counts: 1:00.")
    assert device.standings() == {("6×5", "easy"): (1, 60)}
    linked = device.open(turned)
    assert linked.outcome and set(marks(linked)[0]) == tents.solve(turned)[0]


def test_help_with_a_puzzle_counts_in_every_orientation(device):
    hint(device.open())
    assert solve(device.open(PUZZLE.turned(5))).outcome.win.helped


def test_a_daily_won_another_way_round_is_still_to_play_but_sets_no_best_time(device):
    session = device.open()
    device.time.seconds = 60
    solve(session)
    daily = device.open(PUZZLE.turned(1), day=DAY)
    assert daily.message is feedback.REPEAT and not device.records.index().days
    assert solve(daily).outcome.win.helped and device.records.index().days == {DAY}
    assert device.open(PUZZLE.turned(1), day=DAY).outcome.win == daily.outcome.win
    assert device.standings() == {("6×5", "easy"): (1, 60)}


@pytest.mark.parametrize("see_answer", [hint, solve])
def test_an_import_finds_an_answer_seen_another_way_round(device, elsewhere, see_answer):
    session = elsewhere.open(PUZZLE.turned(4))
    device.time.seconds = 30
    see_answer(session)
    device.time.seconds = 60
    solve(device.open()), solve(device.open(OTHER))
    device.import_from(elsewhere)
    first = {("6×5", "easy"): (1, None)} if see_answer is hint else {("5×6", "easy"): (1, 30)}
    assert device.standings() == first | {("5×5", "easy"): (1, 0)}


def test_a_daily_solved_through_its_link_counts_for_the_day(device):
    solve(device.open())
    assert not device.open(day=DAY).outcome.win.helped
    assert device.records.index().days == {DAY}
    assert device.standings() == {("6×5", "easy"): (1, 0)}


def test_a_discarded_game_is_gone_but_its_help_is_not(device):
    check(session := tap(device.open(), (0, 0), (2, 2)))
    device.discard()
    session.catch_up()
    device.time.seconds = 60
    session.save()
    assert (marks(session), device.games(), session.message) == (([], []), [], feedback.DISCARDED)
    tap(session, (4, 0))
    assert [marks(it)[0] for it in device.games()] == [[(4, 0)]]
    assert solve(session).outcome.win.helped


def test_a_made_puzzle_keeps_its_level_in_its_link_and_in_its_record(device):
    assert device.records.begin(PUZZLE, "expert").endswith("?level=expert")
    device.open(level="expert")
    assert device.open(level="").game.level == "expert"


def test_a_move_that_storage_refused_survives_another_tabs_later_one(device):
    first, second = device.open(), device.open()
    device.storage.is_full = True
    grass(first, (1, 0))
    device.storage.is_full = False
    grass(second, (3, 3))
    grass(first, (1, 1))
    assert sorted(marks(it)[1] for it in device.games()) == [[(1, 0), (1, 1)], [(3, 3)]]


@pytest.mark.parametrize("tents_placed", [3, 6])
def test_a_move_or_a_win_survives_a_save_by_a_tab_that_had_not_seen_it_yet(device, tents_placed):
    session = tap(device.open(), SOLUTION[0])
    (lagging := Device(device.time)).storage.texts = dict(device.storage.texts)
    tap(session, *SOLUTION[1:tents_placed])
    device.time.seconds = 5
    lagging.open().save()
    device.storage.texts = lagging.storage.texts
    session.catch_up()
    assert marks(session)[0] == marks(device.open())[0] == SOLUTION[:tents_placed]
    assert len(device.records.index().solved) == (tents_placed == 6)


PUZZLES = [PUZZLE, PUZZLE.turned(6), *(tents.generate(5, 5, "easy", seed=it) for it in range(3))]
NAMES = {puzzle: record_name(puzzle) for puzzle in PUZZLES}


class Known:
    """What a device ought to hold, worked out with no store."""

    def __init__(self):
        self.wins = {}
        """By record: when it was first won, and in how many seconds."""
        self.help = {}
        """By record: when help was first given."""

    def learn(self, other):
        for mine, theirs in (self.wins, other.wins), (self.help, other.help):
            mine.update({key: min(it, mine.get(key, it)) for key, it in theirs.items()})

    def times(self):
        """By record, the time that counts, or `None` for a win with help."""
        return {
            name: None if self.help.get(name, at + 1) <= at else seconds
            for name, (at, seconds) in self.wins.items()
        }


class Window:
    ACTIONS = (
        *("tent",) * 14,
        *("grass", "grass", "undo", "redo", "pencil", "restart", "told", "tick"),
        *("reload", "open", "daily", "again", "help", "print"),
    )

    def __init__(self, device, known):
        self.device, self.known = device, known
        self.session = device.open()

    def act(self, rng, today):
        device, session, action = self.device, self.session, rng.choice(self.ACTIONS)
        puzzle, name = session.history.puzzle, session.name
        before = device.records.read(name)
        if action in ("reload", "open", "daily", "again"):
            self.leave(rng, action, today)
            return
        if action == "print" and rng.random() < 0.3:
            device.records.note_help(puzzle)
            self.known.help.setdefault(name, device.now())
        elif action == "help" and rng.random() < 0.4:
            session.catch_up()
            if session.takes_moves:
                self.known.help.setdefault(name, device.now())
            rng.choice([hint, nudge, check])(session)
        elif action == "tent":
            missing = tents.solve(puzzle)[0] - set(marks(session)[0])
            tent = rng.choice(sorted(missing or [(0, 0)]))
            session.mark(lambda it: it.play(it.moves.marked(tent, "tent")))
        elif action == "grass":
            grass(session, rng.choice(puzzle.grid.cells(puzzle.grid.all)))
        elif action == "pencil":
            session.mark(Marker.keep if session.in_pencil else Marker.toggle_pencil)
        elif action in ("undo", "redo"):
            session.mark(getattr(Marker, action))
        elif action in ("restart", "told", "tick"):
            {"restart": session.restart, "told": session.catch_up, "tick": session.save}[action]()
        if session.outcome and name not in self.known.wins:
            self.known.wins[name] = device.now(), session.game.seconds
        after = device.records.read(name)
        assert_no_move_is_lost(before, after)
        assert len(after.unfinished) <= max(len(before.unfinished), 1) + (puzzle in PUZZLES[:2])

    def leave(self, rng, action, today):
        device, session = self.device, self.session
        session.watch(False)
        game, puzzle = session.game, session.history.puzzle
        if action == "reload":
            self.session = device.open(puzzle, day=game.day, again="again" in session.address)
            if len(session.record.unfinished) == 1 and game.log and not session.outcome:
                assert self.session.history == session.history
        elif action == "daily":
            self.session = device.open(PUZZLES[today.toordinal() % len(PUZZLES)], day=str(today))
        else:
            self.session = (device.open if action == "open" else device.play_again)(
                rng.choice(PUZZLES)
            )


def assert_no_move_is_lost(before, after):
    """Each game goes on from all that it had, unless a win or Play again has ended it."""
    for old in before.games:
        assert old.begun_at < after.ended_at or any(it.follows(old) for it in after.games)


def assert_every_screen_agrees(device, known):
    records, index = device.records, device.records.index()
    times = {
        name: it for wins in index.wins for name, it in zip(wins.names, wins.times, strict=True)
    }
    assert times == known.times()
    assert set(index.history()) == index.solved == known.wins.keys()
    assert None not in device.games()
    scratch = Device(device.time)
    scratch.storage.texts = dict(device.storage.texts)
    scratch.store.remove(INDEX)
    rebuilt = scratch.records.index()
    assert (rebuilt.wins, rebuilt.days, rebuilt.unfinished) == (
        index.wins,
        index.days,
        index.unfinished,
    )
    for puzzle, name in NAMES.items():
        assert (
            bool(scratch.open(puzzle).outcome)
            == (name in known.wins)
            == bool(records.read(name).wins)
        )


def random_play(seed, on_step):
    """Two devices with two tabs each, which now and then import each other's progress."""
    rng, time, today = Random(seed), FakeTime(), date(2027, 1, 1)
    devices = [(Device(time), Known()) for _ in range(2)]
    windows = [Window(*it) for it in devices for _ in range(2)]
    window = windows[0]
    for step in range(300):
        time.seconds += rng.randint(1, 4)
        today += timedelta(days=rng.random() < 0.02)
        window = rng.choice(windows) if rng.random() < 0.25 else window
        window.act(rng, today)
        if rng.random() < 0.03:
            (here, known), (there, known_there) = rng.sample(devices, 2)
            before = {
                name: (here.records.read(name), there.records.read(name)) for name in NAMES.values()
            }
            here.import_from(there)
            known.learn(known_there)
            for name, sides in before.items():
                for side in sides:
                    assert_no_move_is_lost(side, here.records.read(name))
            assert not here.import_from(there).added
        on_step(step, devices)
    assert all(known.wins for _, known in devices)


@pytest.mark.parametrize("seed", range(8))
def test_random_play_loses_no_move_and_every_screen_agrees_on_the_wins(seed):
    def on_step(step, devices):
        for device, known in devices if step % 10 == 9 else ():
            assert_every_screen_agrees(device, known)

    random_play(seed, on_step)


@pytest.mark.parametrize("seed", range(4))
def test_merging_is_commutative_associative_and_idempotent(seed):
    states = {name: {Record()} for name in NAMES.values()}

    def collect(step, devices):
        for device, _known in devices:
            for name, record in device.store.read_all(RECORD).items() if step % 3 else ():
                states[name].add(record)

    random_play(seed, collect)
    rng = Random(seed)
    for records in (sorted(it, key=repr) for it in states.values()):
        for _ in range(150):
            three = rng.choices(records, k=3)
            assert merge(three[0], three[0]) == three[0]
            merged = {merge(merge(a, b), c) for a, b, c in permutations(three)}
            merged |= {merge(a, merge(b, c)) for a, b, c in permutations(three)}
            assert len(merged) == 1
