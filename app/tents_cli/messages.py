"""Keeps the catalogues in step with the source: `python -m tents_cli.messages [LANGUAGE...]`.

It extracts every text into `tents.pot`, then merges and compiles each `.po` file, or only those
named. A language that has none yet gets an empty one. This needs Babel, of the `dev` extra.
"""

from __future__ import annotations

import ast
import re
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tents.language import CATALOGUES
from tents_cli.site.sources import ENGINE, ROOT, TEMPLATE, WEB, files_under
from tents_web.platform.markup import texts_in

TEMPLATE_CATALOGUE = CATALOGUES / "tents.pot"
_DATE = datetime(2027, 1, 1, tzinfo=UTC)
"""Fixed, so that the files change only when a text does."""
_TAG = re.compile(r"</?\w[^>]*>")


def extracted() -> Catalog:
    """Return every text of the page, the engine and the commands, with the files that use it."""
    catalogue = _empty(None)
    commands = Path(__file__).with_name("commands")
    for path in (TEMPLATE, *files_under(WEB), *files_under(ENGINE), *files_under(commands)):
        where = [(path.relative_to(ROOT).as_posix(), 0)]
        for markup in _markup_in(path):
            for text in texts_in(markup):
                catalogue.add(text, locations=where)
        for code in _code_in(path):
            found = extract("python", BytesIO(code), DEFAULT_KEYWORDS, ["Translators:"], None, True)
            for _, message, comments, context in found:
                catalogue.add(message, locations=where, auto_comments=comments, context=context)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(output := BytesIO(), catalogue)
    return output.getvalue()


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Yield what is missing, stale or unsafe in one language's catalogue."""
    wanted = {(it.context, it.id): it for it in template if it.id}
    present = {(it.context, it.id): it for it in catalogue if it.id}
    yield from (f"stale: {key[1]!r}" for key in present if key not in wanted)
    for key, english in wanted.items():
        message = present.get(key)
        if message is None or message.fuzzy or not all(_forms(message.string)):
            yield f"missing: {key[1]!r}"
        elif mismatch := _mismatch(english, message):
            yield f"{mismatch}: {key[1]!r}"


def _mismatch(english: Message, message: Message) -> str:
    sources = _forms(english.id)
    known = {"count"} if english.pluralizable else set()
    known = known.union(*map(_blanks, sources))
    for at, form in enumerate(_forms(message.string)):
        source = sources[min(at, len(sources) - 1)]
        # The form for one may say "one" in words.
        needed = _blanks(source) - ({"count"} if english.pluralizable and not at else set())
        try:
            if not needed <= _blanks(form) <= known:
                return "other blanks"
        except ValueError:
            return "a stray brace"
        if Counter(_TAG.findall(form)) != Counter(_TAG.findall(source)):
            return "other tags"
        # These would end an attribute or start a tag.
        if {*'"<>'} & {*_TAG.sub("", form)} - {*_TAG.sub("", source)}:
            return "a straight quote or an angle bracket"
    return ""


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _blanks(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _code_in(path: Path) -> Iterator[bytes]:
    """Yield a module's source, then each expression in its f-strings, which Babel cannot see."""
    if path.suffix == ".py":
        yield (source := path.read_bytes())
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FormattedValue):
                yield ast.unparse(node.value).encode()


def _markup_in(path: Path) -> Iterator[str]:
    if path.suffix == ".html":
        yield path.read_text("utf-8")
    elif path.suffix == ".py" and path.name != "markup.py":
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value


def _empty(language: str | None) -> Catalog:
    return Catalog(
        language,
        project="Tents",
        version="1",
        header_comment="# The texts of Tents. See docs/languages.md.",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )


def _write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


def updated(catalogue: Catalog, template: Catalog) -> Catalog:
    """Return a catalogue with the template's texts. One whose English has changed is emptied."""
    for old in list(catalogue)[1:]:
        # Babel knows a text by its singular alone.
        if (new := template.get(old.id, old.context)) and _forms(new.id) != _forms(old.id):
            catalogue.delete(old.id, old.context)
    catalogue.update(template, no_fuzzy_matching=True)
    return catalogue


def main(languages: list[str]) -> int:
    CATALOGUES.mkdir(exist_ok=True)
    template = extracted()
    _write(TEMPLATE_CATALOGUE, template)
    found = []
    for path in [CATALOGUES / f"{it}.po" for it in languages] or sorted(CATALOGUES.glob("*.po")):
        catalogue = updated(read(path) if path.exists() else _empty(path.stem), template)
        _write(path, catalogue)
        path.with_suffix(".mo").write_bytes(compiled(read(path)))
        found += [f"{path.name}: {it}" for it in problems(catalogue, template)]
    print(*found, f"{len(template)} texts, {len(found)} problems.", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
