"""The game on a desktop, by mouse and keyboard."""

import json
import re
from datetime import date

import pytest
from hosting import USE_THE_WORKER, python
from player import EXAMPLE, SOLUTION, Player
from playwright.sync_api import expect

import tents
from tents.daily import daily
from tents.rating import key_techniques
from tents.technique_names import title_of
from tents_cli.site.sources import BANK

CLIPBOARD = ["clipboard-read", "clipboard-write"]
START = [".T.T..", "..T...", "...T..", "T.....", "....T."]


@pytest.fixture
def player(open_page):
    return Player(open_page(f"#/play/{EXAMPLE}"))


def time_taken(player):
    return re.search(r"Solved in ([\d:]+)", player.status.inner_text())[1]


def test_solving_by_mouse_then_keyboard_then_hints_alone(open_page):
    player = Player(page := open_page())
    player.start("6×6", "Hard")
    player.click(*player.solution())
    expect(player.status).to_contain_text("You took no hints. You now have a time to beat for 6×6")
    best = time_taken(player)
    needed = key_techniques(tents.parse(page.url))
    expect(page.locator(".techniques a")).to_have_text(list(map(title_of, needed)))
    expect(player.button("Hint")).to_be_hidden()

    won = player.rows()
    player.reload()
    player.keys("Control+z")
    expect(player.status).to_have_text(f"Solved in {best}! You took no hints.")
    assert player.rows() == won

    player.press("Next puzzle")
    player.keys("ArrowDown")
    row = column = 0
    for tent in player.solution():
        down, across = tent[0] - row, tent[1] - column
        player.keys("ArrowDown " * down + "ArrowRight " * across + "ArrowLeft " * -across)
        player.keys("t")
        row, column = tent
    expect(player.status).to_contain_text("Solved")
    best = min(best, time_taken(player))

    player.press("Next puzzle")
    hints = 0
    while "Solved" not in player.status.inner_text():
        player.keys("h")
        hints += 1
        assert hints < 60
    expect(player.status).to_contain_text(f"You took {hints} hints. Your usual time")
    player.choose("Progress")
    expect(page.get_by_role("row", name="6×6 Hard")).to_contain_text(
        re.compile(f"3 of 120.*{best}")
    )


def test_the_mouse(player):
    for expected in "tent", "grass", "empty":
        player.click((0, 0))
        assert player.label((0, 0)) == expected
    for expected in "grass", "empty":
        player.click((0, 0), button="right")
        assert player.label((0, 0)) == expected
    player.click((2, 2))
    player.drag((2, 0), (2, 5), (4, 5))
    assert player.rows()[2:] == ["~~AT~~", "T....~", "....T~"]
    player.drag((2, 5), (2, 0))
    assert player.rows()[2] == "..AT.."
    player.press("Undo", "Undo")
    assert player.rows()[2:] == ["..AT..", "T.....", "....T."]
    player.press("Redo", "Undo")
    player.drag((2, 2), (2, 0))
    player.page.get_by_role("columnheader", name="Column 3: 1 tent, satisfied").click()
    player.drag((0, 1), (0, 0))
    assert player.rows() == ["AT~T..", "..T...", "~~AT..", "T.~...", "..~.T."]
    assert player.label((0, 0)) == "tent, linked to the tree on the right"
    expect(player.page.locator(".tally")).to_contain_text("2/6")


def test_the_keyboard(player):
    page = player.page
    player.keys("ArrowRight")
    expect(player.cell((0, 0))).to_be_focused()
    for key, expected in [
        ("Space", "tent"),
        ("Enter", "grass"),
        ("T", "tent"),
        ("g", "grass"),
        ("Backspace", "empty"),
        ("Control+z", "grass"),
        ("Control+y", "empty"),
        ("Meta+z", "grass"),
        ("Meta+Shift+z", "empty"),
    ]:
        player.keys(key)
        assert player.label((0, 0)) == expected, key
    player.keys("ArrowDown Shift+ArrowRight ArrowUp k ArrowLeft")
    player.keys("ArrowRight ArrowRight k ArrowRight l")
    assert player.rows() == ["AT~TA~", "~~T~..", "...T..", "T..~..", "...~T."]
    player.keys("c")
    expect(player.status).to_have_text("All is right so far.")
    page.evaluate("addEventListener('keydown', event => window.stopped = event.defaultPrevented)")
    for key in "Control+c", "Control+f", "Control+p":
        page.evaluate("window.stopped = null")
        page.evaluate(
            "key => document.activeElement.dispatchEvent(new KeyboardEvent('keydown',"
            "{key, ctrlKey: true, bubbles: true, cancelable: true}))",
            key[-1],
        )
        assert page.evaluate("window.stopped") is False
    player.keys("p t")
    expect(page.get_by_role("grid")).to_be_hidden()
    player.keys("p")
    expect(player.cell((0, 3))).to_be_focused()
    player.keys("f")
    page.wait_for_function("() => document.fullscreenElement")
    player.keys("f n")
    expect(player.button("Start")).to_be_visible()
    page.go_back()
    expect(player.cell((0, 4))).to_have_attribute("aria-label", re.compile("tent"))


def test_faults_check_and_the_help_in_the_menu(player):
    place = player.cell((0, 0)).bounding_box()
    player.click((0, 0), (0, 2), (1, 3))
    expect(player.status).to_have_text("The tents at row 1, column 3 and row 2, column 4 touch.")
    expect(player.page.get_by_role("rowheader", name="Row 2: 0 tents, fault")).to_be_attached()
    player.press("Check")
    assert [player.label(it) for it in [(0, 0), (0, 2)]] == ["tent", "tent, fault, mistake"]
    player.press("Hint")
    assert [player.label(it) for it in [(0, 2), (1, 3)]] == ["empty, outlined", "tent"]
    assert player.cell((0, 0)).bounding_box() == place
    player.press("Rewind to before the mistake")
    assert player.rows() == ["AT.T..", *START[1:]]
    player.choose("Restart")
    expect(player.button("Menu")).to_be_focused()
    assert player.rows() == START
    player.choose("Lay the obvious grass")
    assert player.rows() == [".T.T.~", "~~T~~~", ".~.T.~", "T~~~~~", ".~~~T."]
    player.press("Undo", "Undo", "Nudge", "Nudge")
    assert "~" in "".join(player.rows())
    nudged = player.rows()
    player.press("Nudge")
    assert player.rows() != nudged


def test_settings_change_play_and_last(player, open_page):
    page = player.page
    other_tab = Player(open_page(f"#/play/{EXAMPLE}", context=page.context))
    player.choose("Settings")
    page.get_by_label("Show faults as I play").uncheck()
    for name in "Grass around new tents", "Grass first", "Hide the clock", "Dark":
        page.get_by_label(name).check()
    other_tab.press("Grass only", "Grass only")
    player.reload()
    player.click((3, 2), (3, 2))
    assert player.rows()[2:] == [".~~T..", "T~A~..", ".~~~T."]
    expect(player.status).to_be_empty()
    expect(page.get_by_role("timer")).to_be_hidden()
    expect(page.locator("html")).to_have_css("background-color", "rgb(22, 33, 31)")


def test_the_clock_halts_on_pause_under_a_dialog_and_while_the_tab_is_hidden(player):
    page, clock = player.page, player.page.locator("[role=timer]")
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    for halt, go_on in [
        (lambda: player.press("Pause"), lambda: player.press("Resume")),
        (lambda: player.press("Menu"), lambda: player.keys("Escape")),
        (lambda: page.evaluate(hide, True), lambda: page.evaluate(hide, False)),
    ]:
        halt()
        stopped = clock.text_content()
        page.wait_for_timeout(1200)
        assert clock.text_content() == stopped
        go_on()
        expect(clock).not_to_have_text(stopped)


def test_a_what_if_can_be_replayed(open_page):
    player = Player(open_page(f"#/play/{what_if_puzzle()}"))
    while not player.button("Replay").is_visible():
        assert "Solved" not in player.status.inner_text()
        player.keys("h")
    hinted, said = player.rows(), player.status.inner_text()
    player.press("Replay")
    expect(player.page.get_by_role("gridcell", name="supposed")).to_have_count(1)
    while player.button("Next").is_visible():
        player.press("Next")
    player.page.wait_for_timeout(500)  # Any sooner would be a double tap on Next.
    player.press("Done")
    assert (player.rows(), player.status.inner_text()) == (hinted, said)


def test_after_one_hint_the_worker_finds_the_next_ahead(open_page):
    player = Player(page := open_page(f"#/play/{what_if_puzzle()}"))
    page.evaluate(USE_THE_WORKER)
    python(page, "from tents_web.help.coaching import _last_hint")
    is_ready = "any(history.done == {} for history, *_ in _last_hint)".format
    for moves in range(1, 4):
        before, sent = player.rows(), page.evaluate("jobsSent")
        player.keys("h")
        assert moves == 1 or player.rows() != before
        while not python(page, is_ready(moves)):
            assert page.evaluate("performance.now()") < 60_000
        assert page.evaluate("jobsSent") > sent


def what_if_puzzle():
    bank = json.loads(BANK.read_text("utf-8"))["bank"]
    return next(
        code
        for code in bank["8"]["hard"]
        if any(step.replay for step in tents.explain(tents.parse(code))[:-3])
    )


def test_bad_links_unsolvable_puzzles_and_errors_leave_the_game_standing(player, problems):
    page = player.page
    player.click((0, 0))
    page.evaluate("location.hash = '#/play/<img src=x>'")
    expect(page.get_by_role("alert")).to_contain_text("That link cannot be opened.")
    assert (player.label((0, 0)), page.locator("img").count()) == ("tent", 0)

    python(page, "from tents_web.help import coaching; coaching.find_mistakes = None")
    player.press("Check")
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong")
    problems.foresee("^console: (Traceback|  )")
    problems.await_report(page, "^console: TypeError")
    player.click(*SOLUTION[1:])
    expect(player.status).to_contain_text("Solved")

    page.evaluate("location.hash = '#/play/6/5/20102120203i146291'")
    expect(player.status).to_contain_text("no solution")
    expect(player.button("Open in the solver")).to_be_visible()


def test_big_expert_and_impossible_requests(open_page):
    player = Player(page := open_page())
    player.press("Other size")
    for side in "Width", "Height":
        page.get_by_label(side).fill("4")
    player.press("Use this size")
    page.get_by_label("Hard").check()
    player.press("Start")
    expect(page.locator("#start-note")).to_contain_text("4×4")
    player.start("4×17", "Expert")
    assert page.get_by_role("gridcell").count() == 4 * 17
    assert page.locator('[aria-label$="no number"]').count() >= 21 / 4
    first = page.url
    player.click(*player.solution())
    player.press("Next puzzle")
    expect(page).not_to_have_url(first)
    player.keys("n")
    player.start("30×30", "Medium")
    assert len(player.solution()) > 150


def test_the_daily_outlasts_midnight(new_context, open_page):
    context = new_context(timezone_id="Pacific/Auckland", permissions=CLIPBOARD)
    context.clock.set_system_time("2027-01-02T23:58:00+13:00")
    player = Player(page := open_page("#/daily", context=context))
    assert page.url.endswith("#/daily/2027-01-02")
    bank = json.loads(BANK.read_text("utf-8"))["bank"]
    first, *rest = sorted(tents.solve(daily(date(2027, 1, 2), bank).puzzle)[0])
    player.click(first)
    context.clock.set_system_time("2027-01-03T00:02:00+13:00")
    player.reload()
    player.click(*rest)
    expect(page.locator(".habit")).to_contain_text("Your streak is 1 day.")
    player.press("Share result")
    expect(page.get_by_role("alert")).to_have_text("Result copied.")
    result = page.evaluate("navigator.clipboard.readText()")
    title, time, streak, link = result.splitlines()
    assert (title, streak) == ("⛺ Tents · Daily 2 Jan, 10×10 Hard", "🔥 Streak: 1 day")
    assert time.endswith(f"Solved in {time_taken(player)}, with no hints")
    assert re.fullmatch(re.escape(page.url) + r"\?beat=\d+", link)
    player.choose("Calendar")
    expect(page.get_by_text("Streak: 1 day")).to_be_visible()
    days = page.get_by_role("dialog").get_by_role("link")
    assert [day.get_attribute("aria-label") for day in days.all()] == [
        "1 January 2027",
        "2 January 2027, solved",
        "3 January 2027, today",
    ]
    player.press(*["Previous month"] * 5)
    expect(player.button("Previous month")).to_be_disabled()
    days.first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("1 Aug")


def test_pencil_marks_are_spoken_saved_discarded_and_kept(player):
    player.click((0, 1))
    player.press("Pencil")
    player.click((0, 2), (1, 3))
    player.reload()
    assert "ticked" in player.label((0, 1))
    assert player.label((1, 3)) == "tent, pencilled, fault"
    player.press("Discard")
    expect(player.status).to_contain_text("a tent at row 1, column 3")
    expect(player.button("Pencil")).to_have_attribute("aria-pressed", "false")
    assert player.rows() == START
    player.keys("e")
    player.click(*SOLUTION)
    expect(player.status).to_contain_text("Press Keep")
    player.press("Keep")
    expect(player.status).to_contain_text("You took no hints.")


def test_back_shows_the_solved_board_and_it_can_be_played_again(player):
    player.click(*SOLUTION)
    solved = player.rows()
    player.press("Next puzzle")
    expect(player.page.get_by_role("grid", name="Board, 8 by 8")).to_be_visible()
    player.page.go_back()
    expect(player.status).to_contain_text("Solved")
    assert player.rows() == solved
    player.page.wait_for_timeout(500)  # Any sooner could be a double tap on Next puzzle.
    player.choose("Play again")
    player.click(SOLUTION[0])
    player.reload()
    assert player.rows() == ["AT.T..", *START[1:]]


def test_printing_the_answer_counts_as_help(player):
    player.choose("Print")
    player.page.get_by_role("checkbox", name="Answer on a second page").check()
    player.page.go_back()
    player.click(*SOLUTION)
    expect(player.status).to_contain_text("some help")


def test_a_made_puzzle_keeps_its_level_in_its_link_and_in_print(open_page):
    maker = Player(open_page(permissions=CLIPBOARD))
    maker.start("15×15", "Medium")
    maker.choose("Share")
    link = maker.page.evaluate("navigator.clipboard.readText()")
    assert link == maker.page.url
    player = Player(page := open_page(link[link.index("#") :]))
    expect(page.get_by_role("heading", level=1)).to_have_text("15×15 Medium")
    player.choose("Print")
    expect(page.locator(".page")).to_contain_text("15×15 Medium")


def test_the_browsers_own_print_gives_the_clean_puzzle(open_page):
    player = Player(page := open_page(f"#/play/{EXAMPLE}", color_scheme="dark"))
    player.click(SOLUTION[0])
    page.emulate_media(media="print")
    expect(page.locator(".printed text").first).to_have_css("fill", "rgb(0, 0, 0)")
    expect(page.locator("html")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.locator("canvas")).to_be_hidden()
    assert page.locator('.printed [href="#ink-tent"]').count() == 0
    assert page.pdf().count(b"/Type /Page\n") == 1


def test_the_screen_stays_awake_until_minutes_pass_with_no_move(new_context, open_page):
    (context := new_context()).clock.install()
    fake = """window.locks = 0; Object.defineProperty(navigator, "wakeLock", {value: {
        request: async () => (locks++, {release: () => locks--})}})"""
    player = Player(page := open_page(f"#/play/{EXAMPLE}", context=context, init_script=fake))
    for act, locks in [
        (lambda: None, 1),
        (lambda: context.clock.fast_forward("05:00"), 0),
        (lambda: player.click((0, 0)), 1),
        (lambda: player.press("New game"), 0),
    ]:
        act()
        page.wait_for_function("wanted => locks === wanted", arg=locks)


def test_help_on_show_outlasts_a_reload_a_lesson_and_a_new_language(player):
    page = player.page
    player.press("Nudge", "Nudge")
    reason = player.status.inner_text()
    player.reload()
    expect(player.status).to_have_text(reason)
    page.get_by_role("link", name="Lesson").click()
    player.press("Back to the game")
    expect(player.status).to_have_text(reason)
    player.choose("Settings")
    for language in "nl", "":
        page.locator("dialog [name=language]").select_option(language)
    player.keys("Escape")
    expect(player.status).to_have_text(reason)
    player.keys("u")
    player.click(*(it for it in SOLUTION if not player.label(it).startswith("tent")))
    expect(player.status).to_contain_text("You took 1 hint.")


def test_a_friends_time_is_shown_and_compared(open_page):
    player = Player(page := open_page(f"#/play/{EXAMPLE}?beat=600)."))
    expect(page.get_by_text("A friend solved this in 10:00.")).to_be_visible()
    player.click(*SOLUTION)
    expect(player.status).to_contain_text(
        re.compile(r"You beat your friend’s 10:00 by (10:00|9:\d\d)\.")
    )


SPY_ON_SIGNALS = """window.notes = 0; window.buzzes = 0;
  navigator.vibrate = () => ++buzzes;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) }"""


def test_sound_is_off_until_turned_on_and_vibration_can_be_turned_off(open_page):
    player = Player(page := open_page(f"#/play/{EXAMPLE}", init_script=SPY_ON_SIGNALS))

    def signals_of(*cells):
        page.evaluate("notes = buzzes = 0")
        player.click(*cells)
        return page.evaluate("[notes, buzzes]")

    assert signals_of((0, 0)) == [0, 1]
    player.press("Pause", "Sound", "Resume")
    page.wait_for_timeout(600)  # Any sooner would be a double tap on Resume.
    assert signals_of((0, 4)) == [2, 1]
    player.choose("Settings")
    expect(page.get_by_role("checkbox", name="Sound")).to_be_checked()
    page.get_by_label("Vibration").uncheck()
    player.keys("Escape")
    assert signals_of((4, 5)) == [2, 0]
