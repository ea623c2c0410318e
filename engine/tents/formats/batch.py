"""Cuts a text that holds many puzzles into one text for each, as it is read."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from tents.formats.limits import MAX_LENGTH, MAX_LINES, can_read
from tents.formats.lines import TextLine, is_comment, is_drawn, numbered
from tents.formats.links import find_links, is_commented_out, near_miss
from tents.formats.reader import read

_SAMPLE = 100
"""How many entries are looked at to tell a batch from one faulty puzzle."""
_LONGEST_NOTE = 50
"""More lines of words than this between two puzzles are no title, and are reported."""
_SPACED_CELLS = re.compile(r"(?:(?<!\S)[^\s\d]\s++){4}")


def entries(start: str, rest: Iterable[str] = ()) -> Iterator[TextLine] | None:
    """Each puzzle of a batch with its first line, or None if the text is not a batch.

    `start` is the whole text, or else over 1 MB of it, and `rest` follows in pieces.
    """
    if "\0" in start or (len(start) > MAX_LENGTH and not re.search("[\r\n]", start)):
        return None
    found = _entries(numbered(_split(chain([start], rest))))
    sample = list(islice(found, _SAMPLE))
    if len(sample) < 2:
        return iter(sample) if sample and len(start) > MAX_LENGTH else None
    is_batch = sum("\n" not in text and bool(find_links(text)) for _, text in sample) > 1 or (
        not can_read(read, start) and any(can_read(read, text) for _, text in sample)
    )
    return chain(sample, found) if is_batch else None


def _split(pieces: Iterable[str]) -> Iterator[str]:
    """The lines of a text that comes in pieces. A line too long for any puzzle is cut up."""
    tail = ""
    for piece in filter(None, pieces):
        text = tail + piece
        tail = text.splitlines(keepends=True)[-1]
        tail = tail if len(tail) <= MAX_LENGTH else ""
        yield from text.removesuffix(tail).splitlines()
    yield from tail.splitlines()


def _entries(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    notes = 0
    for paragraph in _paragraphs(lines):
        # A run of lines with no end in sight is noise, and each line of it is an error.
        if len(paragraph) < MAX_LINES and sum(is_drawn(line.text) for line in paragraph) > 1:
            notes = 0
            yield TextLine(paragraph[0].at, "\n".join(line.text for line in paragraph))
            continue
        for line in paragraph:
            if is_commented_out(line.text):
                continue
            links = find_links(line.text)
            if links or near_miss(line.text) or is_drawn(line.text):
                notes = 0
                yield from (TextLine(line.at, it.data) for it in links) if links[1:] else [line]
            elif not is_comment(line.text) and (notes := notes + 1) > _LONGEST_NOTE:
                yield line


def _paragraphs(lines: Iterable[TextLine]) -> Iterator[list[TextLine]]:
    """The runs of lines between blank ones. A link stands alone, unless a row shares its line."""
    run: list[TextLine] = []
    for line in lines:
        is_blank = not line.text.strip(" ")
        is_link = not (is_blank or is_commented_out(line.text)) and find_links(line.text)
        stands_alone = is_link and not _SPACED_CELLS.search(line.text)
        if run and (is_blank or stands_alone or len(run) == MAX_LINES):
            yield run
            run = []
        if stands_alone:
            yield [line]
        elif not is_blank:
            run.append(line)
    yield run
