"""Every screen in every language, and in a made-up one that shows what is not translated."""

import re

import pytest
from babel.messages.catalog import Catalog
from hosting import serving
from player import EXAMPLE, Player, phone
from playwright.sync_api import expect
from tour import CUT_OFF, tour

import tents
from tents.formats.puzzlink import to_code
from tents.language import _, languages, speaking
from tents_cli import messages
from tents_cli.site import build_site

PSEUDO = "el"
"""It borrows the code of Greek, so that dates come in letters that English does not have."""

TEXTS = """() => {
    const copy = document.body.cloneNode(true), names = ["aria-label", "title", "placeholder"];
    const fixed = "script, style, noscript, #boot, option[lang], [lang=en]";
    for (const it of copy.querySelectorAll(fixed)) it.remove();
    const elements = [...copy.querySelectorAll("*")];
    const attributes = names.flatMap(name => elements.map(it => it.getAttribute(name) ?? ""));
    return [document.title, copy.textContent, ...attributes];
}"""


def pseudo(text):
    """In guillemets, with every third vowel doubled. Blanks and tags stay as they are."""
    vowels = iter(range(len(text)))
    longer = re.sub(
        r"\{[^}]*\}|<[^>]*>|&\S+;|([aeiou])",
        lambda it: it[0] * (2 if it[1] and next(vowels) % 3 == 2 else 1),
        text,
    )
    return f"«{longer}»"


def untranslated(text):
    while (rest := re.sub(r"«[^«»]*»", " ", text)) != text:
        text = rest
    return set(re.findall(r"[A-Za-z]{2,}", text)) - {"PNG", "SVG"}


def report(found):
    return "\n".join(f"{state}: {texts}" for state, texts in found.items() if texts)


def test_no_text_bypasses_the_catalogue_or_is_cut_off(open_page, tmp_path):
    catalogue = Catalog(PSEUDO)
    for it in list(messages.extracted())[1:]:
        text = tuple(map(pseudo, it.id)) if it.pluralizable else pseudo(it.id)
        catalogue.add(it.id, text, context=it.context)
    (tmp_path / f"{PSEUDO}.mo").write_bytes(messages.compiled(catalogue))
    build_site(tmp_path / "dist", catalogues=tmp_path)
    with serving(tmp_path / "dist") as url:
        page, found = open_page(url=url, locale=PSEUDO, **phone(320, 568)), {}
        for state in tour(page):
            bypassing = {word for text in page.evaluate(TEXTS) for word in untranslated(text)}
            found[state] = [*sorted(bypassing), *page.evaluate(CUT_OFF)]
    assert not any(found.values()), report(found)


@pytest.mark.parametrize("language", languages())
def test_nothing_is_cut_off_on_the_smallest_phone(open_page, language):
    page = open_page(locale=language, **phone(320, 568))
    expect(page.locator("html")).to_have_attribute("lang", language)
    found = {}
    for state in tour(page):
        for width, height in (568, 320), (320, 568):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            found[f"{state}, {width} wide"] = page.evaluate(CUT_OFF)
    assert not any(found.values()), report(found)
    expect_the_longest_hint_on_view_without_scrolling(page, language)


def expect_the_longest_hint_on_view_without_scrolling(page, language):
    puzzles = [tents.generate(12, 12, "expert", seed) for seed in range(6)]
    steps = [it for puzzle in puzzles for it in tents.explain(puzzle, language=language)]
    longest = max((it.text for it in steps), key=len)
    page.evaluate("code => { location.hash = `#/play/${code}` }", to_code(puzzles[0]))
    page.locator("#play").wait_for()
    page.keyboard.press("h")
    page.keyboard.press("h")
    page.locator(".offers :visible").first.wait_for()
    page.locator(".said").evaluate("(it, text) => { it.textContent = text }", longest)
    page.locator(".note").evaluate("it => it.toggleAttribute('data-long', true)")
    hidden = "it => it.querySelector('.callout').offsetHeight - it.clientHeight"
    for width, height in (320, 568), (568, 320), (390, 844):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".words").evaluate(hidden) <= 0, (width, longest)


def test_a_choice_of_language_applies_at_once_and_leaves_the_game_alone(open_page):
    player = Player(page := open_page(f"#/play/{EXAMPLE}"))
    player.click((0, 0), (1, 1))
    expect(player.status).to_contain_text("touch")
    before, address, english = player.rows(), page.url, player.status.text_content()
    player.choose("Settings")
    page.get_by_role("dialog").get_by_label("Language").select_option("nl")
    with speaking("nl"):
        expect(page.get_by_role("dialog", name=_("Settings"))).to_be_visible()
        expect(page.get_by_role("dialog").get_by_label(_("Language"))).to_be_focused()
        assert player.status.text_content() not in ("", english)
        player.reload()
        expect(page.locator("html")).to_have_attribute("lang", "nl")
        player.press(_("Menu"))
        page.locator("dialog [data-panel=settings]").click()
        page.get_by_role("dialog").get_by_label(_("Language")).select_option("")
    player.keys("Escape")
    assert (player.rows(), page.url) == (before, address)
