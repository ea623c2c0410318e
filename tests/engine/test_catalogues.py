"""The catalogues are complete, and their check finds what it should."""

import pytest
from babel.messages.catalog import Catalog

import tents
from tents.language import CATALOGUES, language_in_use, languages
from tents_cli import messages

TRANSLATED = [it for it in languages() if it != "en"]


@pytest.fixture(scope="module")
def template():
    return messages.extracted()


def test_the_languages_on_offer():
    assert {"de", "en", "es", "fr", "nl"} <= set(languages())
    assert sorted(path.stem for path in CATALOGUES.glob("*.po")) == TRANSLATED


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_complete_and_compiled(language, template):
    catalogue = messages.read(CATALOGUES / f"{language}.po")
    assert list(messages.problems(catalogue, template)) == []
    assert (CATALOGUES / f"{language}.mo").read_bytes() == messages.compiled(catalogue)


@pytest.mark.parametrize(
    ("english", "translation", "problem"),
    [
        ("Row {row}", "Rij {row}", None),
        ("Row {row}", "", "missing"),
        ("Row {row}", "Rij {rij}", "other blanks"),
        ("Row {row}", "Rij", "other blanks"),
        ("Row {row}", "Rij {row", "a stray brace"),
        ("A <b>tent</b>", "Een tent", "other tags"),
        ("A tent", 'Een "tent"', "a straight quote"),
        (("{count} tent", "{count} tents"), ("één tent", "{count} tenten"), None),
        (("{count} tent", "{count} tents"), ("{count} tent", "tenten"), "other blanks"),
        (("{count} tent", "{count} tents"), ("{count} tent", ""), "missing"),
    ],
)
def test_the_check(english, translation, problem):
    template, catalogue = Catalog(), Catalog("nl")
    template.add(english)
    catalogue.add(english, translation)
    catalogue.add("Gone", "Weg")
    stale, *found = messages.problems(catalogue, template)
    assert stale == "stale: 'Gone'"
    assert [it[: len(problem or "")] for it in found] == ([problem] if problem else [])


def test_a_text_whose_english_plural_changes_has_to_be_translated_again():
    template, catalogue = Catalog(), Catalog("nl")
    for singular, old, new in ("A tent", "Tents", "Tents"), ("A tree", "Trees", "Tall trees"):
        catalogue.add((singular, old), ("Een", "Meer"))
        template.add((singular, new))
    found = messages.problems(messages.updated(catalogue, template), template)
    assert list(found) == ["missing: ('A tree', 'Tall trees')"]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_language_changes_the_words_of_an_explanation_and_nothing_else(language):
    puzzle = tents.generate(10, 10, "hard", seed=1)
    english, other = tents.explain(puzzle), tents.explain(puzzle, language=language)
    assert language_in_use() == "en"
    for step, translated in zip(english, other, strict=True):
        assert step[:3] == translated[:3]
        assert step.text != translated.text and "{" not in translated.text
