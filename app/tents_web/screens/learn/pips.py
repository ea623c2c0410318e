"""How much of a lesson has been practised, as a row of dots."""

from __future__ import annotations

from tents.language import ngettext


def pips(done: list[bool], here: int | None = None) -> str:
    dots = "".join(
        f'<i class="{"done" * is_done} {"here" * (at == here)}"></i>'
        for at, is_done in enumerate(done)
    )
    # Translators: Counts the positions of one lesson.
    label = ngettext(
        "{count} of {total} practised", "{count} of {total} practised", sum(done), total=len(done)
    )
    return f'<span class="pips" role="img" aria-label="{label}">{dots}</span>'
