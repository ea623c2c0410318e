"""Cuts a text that holds many puzzles into one text for each."""

import re
from itertools import groupby, islice

from tents.formats.limits import MAX_LENGTH, can_read
from tents.formats.lines import TextLine, has_word, is_comment, numbered
from tents.formats.links import find_links
from tents.formats.reader import read

_SAMPLE = 100
"""How many entries are looked at to tell a batch from one faulty puzzle."""


def entries(text: str) -> list[TextLine]:
    """Each puzzle of a batch with its first line, or nothing if the text is not a batch.

    A batch has one link, code or ID a line, or boards with blank lines between them.
    """
    start = text[:MAX_LENGTH]
    if _is_list_of_links(start):
        first, *rest = (line for line in numbered(text) if _is_entry(line.text))
        return rest if _is_heading(first.text) else [first, *rest]
    paragraphs = _paragraphs(start)[:_SAMPLE]
    if len(paragraphs) > 1 and not can_read(read, text):
        readable = (paragraph for paragraph in paragraphs if can_read(read, paragraph.text))
        if next(readable, None) and next(readable, None):
            return _paragraphs(text)
    return []


def _is_list_of_links(text: str) -> bool:
    links, others = [], []
    sample = list(islice(filter(_is_entry, text.splitlines()), _SAMPLE))
    for line in sample if len(sample) > 1 else ():
        if find_links(line):
            links.append(line)
        else:
            others.append(line)
    if not links or can_read(read, "\n".join(others)):  # Then the links are the titles of a board.
        return False
    # Words above a lone link are its title, but a line below it is reported, not passed over.
    return len(links) > 1 or (links[0] != sample[-1] and can_read(read, text))


def _is_heading(line: str) -> bool:
    """Words, and nothing that a mistyped link or ID would have."""
    return has_word(line) and not re.search(r"/|\d:|,\d", line)


def _is_entry(line: str) -> bool:
    return bool(line.strip()) and (not is_comment(line) or bool(re.match("#/(play|solve)/", line)))


def _paragraphs(text: str) -> list[TextLine]:
    runs = (list(run) for _, run in groupby(numbered(text), lambda line: not line.text.strip(" ")))
    return [
        TextLine(run[0].at, "\n".join(line.text for line in run))
        for run in runs
        if any(_is_entry(line.text) for line in run)
    ]
