"""Learn in a real browser: from a hint to its lesson and back, and practice by every input."""

from playwright.sync_api import expect

from tents_web.model.learn.lessons import ORDER
from tents_web.model.learn.positions import example, exercises, step_in

GAME = "#/play/6/5/20102120202i146291"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, at):
    return page.locator(f'[aria-label^="Row {at[0] + 1}, column {at[1] + 1}:"]')


def labels(page):
    return page.get_by_role("gridcell").evaluate_all("cells => cells.map(it => it.ariaLabel)")


def go(page, fragment):
    page.evaluate(
        """fragment => new Promise(done => {
            addEventListener("hashchange", () => done(), {once: true});
            location.hash = fragment;
        })""",
        fragment,
    )


def test_a_hint_leads_to_its_lesson_and_back_to_the_same_game(open_page, axe):
    page = open_page(GAME, viewport={"width": 320, "height": 568})
    status = page.get_by_role("status")
    button(page, "Hint").click()
    board, hint = labels(page), status.inner_text()
    page.get_by_role("link", name="Lesson").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("No tree beside it")
    for slug in ORDER:
        step = step_in(example(slug))
        button(page, "After").dispatch_event("click")
        expect(status).to_have_text(step.text)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        button(page, "All lessons" if slug == ORDER[-1] else "Next lesson").dispatch_event("click")
    expect(page.locator(".lessons a")).to_have_count(len(ORDER))
    for theme in "light", "dark":
        page.emulate_media(color_scheme=theme)
        assert not axe(page)
    button(page, "How it works").click()
    expect(page.get_by_role("heading", name="How it works")).to_be_in_viewport()
    go(page, "#/learn/reveal")
    expect(page.get_by_role("heading", name="Techniques")).to_be_visible()
    button(page, "Back to the game").click()
    assert (labels(page), status.inner_text()) == (board, hint)


def test_every_lesson_fits_a_small_phone_held_sideways(open_page):
    page = open_page("#/solve", viewport={"width": 568, "height": 320})
    for slug in ORDER:
        go(page, f"#/learn/{slug}")
        button(page, "After").dispatch_event("click")
        for part in page.get_by_role("heading", level=1), button(page, "Practise"):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.locator(".says").evaluate("it => it.scrollHeight <= it.clientHeight")


def test_practice_takes_taps_and_keys_and_is_remembered(open_page, axe):
    page = open_page("#/learn/what-if")
    status = page.get_by_role("status")
    for at, frame in enumerate(step_in(example("what-if")).replay):
        button(page, "Next step" if at else "Replay").click()
        expect(status).to_have_text(frame.text)
    assert not axe(page)

    go(page, "#/learn/tree-corner")
    button(page, "Practise").click()
    first, second, third, *_ = map(step_in, exercises("tree-corner"))
    box = page.locator(".board").bounding_box()
    cell(page, *first.grass).click()
    expect(status).to_contain_text("found the place")
    cell(page, *first.grass).click()
    expect(status).to_have_text(f"Right! {first.text}")
    assert page.locator(".board").bounding_box() == box
    for theme in "light", "dark":
        page.emulate_media(color_scheme=theme)
        assert not axe(page)

    button(page, "Next position").click()
    cell(page, *second.grass).focus()
    page.keyboard.press("g")
    expect(status).to_have_text(f"Right! {second.text}")
    page.keyboard.press("n")
    button(page, "Show me").click()
    expect(status).to_have_text(third.text)

    page.reload()
    expect(page.get_by_text("Position 3 of 5")).to_be_visible()
    go(page, "#/learn")
    expect(status).to_have_text(f"1 of {len(ORDER)} lessons practised.")
    expect(page.get_by_role("link", name="2 of 5 practised")).to_be_focused()
