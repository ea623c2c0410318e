"""Cuts a text that holds many puzzles into one text for each, as it is read."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from tents.formats.limits import MAX_LENGTH, MAX_LINES, can_read
from tents.formats.lines import TextLine, is_comment, is_drawn, numbered, unpunctuated
from tents.formats.links import find_links, is_commented_out, near_miss
from tents.formats.lists import is_list
from tents.formats.reader import read

_SAMPLE = 100
"""How many entries are looked at to tell a batch from one faulty puzzle."""
_LONGEST_NOTE = 50
"""More lines of words than this between two puzzles are no title, and are reported."""
_SPACED_CELLS = re.compile(r"(?:(?<!\S)[^\s\d]\s++){4}")
_SIZE_OF_BARE_CODE = re.compile(r"(?<!\S)(\d++/\d++/)\w{5}")
_DATE = re.compile(r"(\d++/\d++/)\d++")


def entries(start: str, rest: Iterable[str] = ()) -> Iterator[TextLine] | None:
    """Each puzzle of a batch with its first line, or None if the text is not a batch.

    `start` is the whole text, or else over 1 MB of it, and `rest` follows in pieces.
    """
    if "\0" in start or (len(start) > MAX_LENGTH and not re.search("[\r\n]", start)):
        return None
    sizes = set(_SIZE_OF_BARE_CODE.findall(start))
    found = _entries(numbered(_split(chain([start], rest))), sizes)
    sample = list(islice(found, _SAMPLE))
    if len(sample) < 2:
        return iter(sample) if sample and len(start) > MAX_LENGTH else None
    if sum("\n" not in text and bool(find_links(text)) for _, text in sample) > 1:
        return chain(sample, found)
    if can_read(read, start):
        return None
    if any(can_read(read, text) for _, text in sample):
        return chain(sample, found)
    # The blank lines may be inside the boards.
    lines = start.splitlines() if len(start) <= MAX_LENGTH else []
    boards = _boards(list(numbered(lines))) if 0 < len(lines) < MAX_LINES else []
    return iter(boards) if len(boards) > 1 else None


def _split(pieces: Iterable[str]) -> Iterator[str]:
    """The lines of a text that comes in pieces. A line too long for any puzzle is cut up."""
    tail = ""
    for piece in filter(None, pieces):
        text = tail + piece
        tail = text.splitlines(keepends=True)[-1]
        tail = tail if len(tail) <= MAX_LENGTH else ""
        yield from text.removesuffix(tail).splitlines()
    yield from tail.splitlines()


def _entries(lines: Iterable[TextLine], sizes: set[str]) -> Iterator[TextLine]:
    """`sizes` are those of the bare codes. A date that starts with one is a code cut short."""
    notes = 0
    for paragraph in _paragraphs(lines):
        # A run of lines with no end in sight is noise, and each line of it is an error.
        if len(paragraph) < MAX_LINES and sum(is_drawn(line.text) for line in paragraph) > 1:
            notes = 0
            yield from _boards(paragraph)
            continue
        for line in paragraph:
            if is_commented_out(line.text):
                continue
            links = find_links(line.text)
            if links or near_miss(line.text) or is_drawn(line.text):
                notes = 0
                yield from (TextLine(line.at, it.data) for it in links) if links[1:] else [line]
            elif (date := _DATE.fullmatch(line.text.strip())) and date[1] in sizes:
                yield TextLine(line.at, f"tents/{date[0]}")
            elif not is_comment(line.text) and (notes := notes + 1) > _LONGEST_NOTE:
                yield line


def _boards(paragraph: list[TextLine]) -> list[TextLine]:
    """Where lists and rows take turns, each turn is a board, unless together they are one."""
    kinds = [
        (place, is_numbers)
        for place, line in enumerate(paragraph)
        if (is_numbers := " " in (text := unpunctuated(line.text)) and is_list(text))
        or is_drawn(line.text)
    ]
    starts = [0, *(at for (_, last), (at, kind) in pairwise(kinds) if last != kind == kinds[0][1])]
    boards = [_joined(paragraph[start:end]) for start, end in pairwise([*starts, len(paragraph)])]
    together = _joined(paragraph)
    if len(boards) == 1 or can_read(read, together.text):
        return [together]
    puzzles = [read(text).puzzle for _, text in boards[:_SAMPLE] if can_read(read, text)]
    # Part of a board under a repeated header has too few trees for its column numbers.
    are_whole = all(sum(filter(None, it.columns)) <= it.trees.bit_count() for it in puzzles)
    return boards if puzzles and are_whole else [together]


def _joined(lines: list[TextLine]) -> TextLine:
    return TextLine(lines[0].at, "\n".join(line.text for line in lines))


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
