"""How much of a lesson has been practised, as a row of dots."""

from __future__ import annotations


def pips(done: frozenset[int], count: int, here: int | None = None) -> str:
    dots = "".join(
        f'<i class="{"done" * (at in done)} {"here" * (at == here)}"></i>' for at in range(count)
    )
    label = f"{len(done.intersection(range(count)))} of {count} practised"
    return f'<span class="pips" role="img" aria-label="{label}">{dots}</span>'
