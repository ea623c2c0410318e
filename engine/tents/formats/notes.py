"""Tells the lines of a typed board from the titles, labels and rules round it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from tents.formats.lines import TextLine, is_comment, is_note, is_rule, symbols_in, unpunctuated
from tents.formats.lists import is_list, labelled, labels_above
from tents.grid import MAX_SIDE
from tents.language import N_
from tents.plain import MISSING

_ASSIGNMENT = re.compile(r"""^ *[a-z_]++ *= *(?=\[ *["'\[])""")
"""What a program has before its first row, as in `board = [".T.",`."""
_AS_CELLS = str.maketrans("0123456789?", "０１２３４５６７８９？")
"""Hides cells from the patterns for numbers. Full-width characters never reach this module."""


class SortedLines(NamedTuple):
    drawn: list[TextLine]
    notes: list[TextLine]
    axes: dict[int, str]
    """By line, what a label says that the list there counts."""


def sorted_out(lines: list[TextLine]) -> SortedLines:
    """Parts the drawn lines from the notes, and drops rules, bars and other punctuation."""
    plain = {line: unpunctuated(_ASSIGNMENT.sub("", line.text)) for line in lines}
    counts = Counter("".join(plain.values()))
    # A letter or a smiley that stands alone, and nowhere else, is no row.
    sure = {
        line
        for line, text in plain.items()
        if not is_note(line.text) and (counts[text] != 1 or is_list(text))
    }
    rows = [plain[line].replace(" ", "") for line in sure if not is_list(plain[line])]
    cells, lengths = set(symbols_in("".join(rows))), set(map(len, rows))
    found = SortedLines([], [], {})
    for line, text in plain.items():
        tidy = TextLine(line.at, text)
        if not text:
            continue
        # `------` or `# . . 1` is a row when the other rows are written so.
        is_alike = len(text.replace(" ", "")) in lengths and cells >= set(symbols_in(text))
        if numbers := labelled(tidy, has_colon=bool(re.match(r"[\w ]*+[:=]", line.text))):
            found.drawn.append(numbers.line)
            found.axes[line.at] = numbers.axis
        elif line in sure or is_alike:
            found.drawn.append(tidy)
        elif not is_rule(line.text) or (len(cells) > 1 and cells <= set(text)):
            found.notes.append(tidy)
    lists = {line.at for line in found.drawn if is_list(line.text)}
    for at, axis in labels_above([line for line in lines if plain[line]], lists).items():
        found.axes[at] = found.axes.get(at) or axis
    return _as_puzzlekit(found)


def _as_puzzlekit(found: SortedLines) -> SortedLines:
    """puzzlekit's form has a fixed order, columns first, and writes - for a missing number."""
    text = "\n".join(line.text for line in found.drawn)
    if not re.fullmatch(r"[0-9]+ [0-9]+\n(?:[-0-9 ]+\n){2}[-x\s]+", text):
        return found
    size, top, side, *block = found.drawn
    lists = [TextLine(at, re.sub(r"-(?!\S)", MISSING, text)) for at, text in (top, side)]
    axes = found.axes if any(found.axes.values()) else {top.at: "column", side.at: "row"}
    return SortedLines([size, *lists, *block], found.notes, axes)


def with_digits_as_cells(found: SortedLines) -> Iterator[SortedLines]:
    """Each way to see a block of two symbols, such as 0 or ?, with its numbers round it."""
    drawn = found.drawn if len(found.drawn) <= MAX_SIDE + 4 else []
    sides = ("()(.*)()", r"(\S*)(.*)()", r"()(.*?)( \S*+|)")
    for start, below, pattern in product(range(5), range(3), sides):
        end = max(len(drawn) - below, 0)
        parts = [(at, it) for at, text in drawn[start:end] if (it := re.fullmatch(pattern, text))]
        if len(set("".join(match[2] for at, match in parts)) - {" "}) == 2:
            block = [TextLine(at, it[1] + it[2].translate(_AS_CELLS) + it[3]) for at, it in parts]
            yield found._replace(drawn=[*drawn[:start], *block, *drawn[end:]])


def check_notes(notes: list[TextLine], block: list[TextLine]) -> None:
    """Refuses a note that is mostly a row, and any but a comment between two rows."""
    alphabet = {symbol for line in block for symbol in line.text}
    digits = {code: cell for code, cell in _AS_CELLS.items() if chr(cell) in alphabet}

    def symbols(word: str) -> str:
        """Where digits are cells, they are so only in a word that is mostly cells."""
        as_cells = word.translate(digits)
        is_cells = sum(map(alphabet.__contains__, as_cells)) * 2 > len(word)
        return symbols_in(as_cells if is_cells else word)

    for note in notes:
        words = [word for word in map(symbols, note.text.split()) if word]
        shares = [(sum(map(alphabet.__contains__, word)), len(word)) for word in words]
        cells = sum(alike for alike, size in shares if alike * 2 >= size)
        has_number = note.text[0].isdigit() or note.text[-1].isdigit()
        if cells * 3 >= len(block[0].text) * 2 or (has_number and cells > 1):
            strays = (it for it in enumerate("".join(words), start=1) if it[1] not in alphabet)
            column, stray = next(strays, (1, note.text))
            raise note.stray(stray, column)
        if block[0].at < note.at < block[-1].at and not is_comment(note.text):
            raise note.error(
                N_("Line {line}: a title comes between two rows. Give one puzzle at a time.")
            )
