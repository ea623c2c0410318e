"""Markup with its texts translated and its addresses filled in.

`{{A text.}}` is looked up in the catalogue. `{{@FOREST}}` is that constant of `addresses`.
"""

from __future__ import annotations

from collections.abc import Iterator

from tents.language import _
from tents_web.model import addresses


def translate_markup(markup: str) -> str:
    start, *marked = markup.split("{{")
    parts = [start]
    for part in marked:
        text, rest = part.split("}}", 1)
        parts += getattr(addresses, text[1:]) if text[0] == "@" else _(_one_line(text)), rest
    return "".join(parts)


def texts_in(markup: str) -> Iterator[str]:
    """The texts that `translate_markup` will look up."""
    texts = (part.partition("}}")[0] for part in markup.split("{{")[1:])
    return (_one_line(text) for text in texts if text[0] != "@")


def _one_line(text: str) -> str:
    return " ".join(text.split())
