"""The one reader: text in any form to a position, or a `PuzzleError` that says what and where."""

import re

from tents.formats.limits import MAX_LENGTH, MAX_LINES
from tents.formats.lines import EMPTIES, TextLine, is_drawn, is_note, numbered
from tents.formats.links import find_links, is_commented_out, near_miss
from tents.language import N_, _
from tents.puzzle import Position, Puzzle, PuzzleError

_SEPARATORS = "\t,;|"
_POINT_ZERO = re.compile(r"(?<![\w.])([0-9]++)\.0++(?![\w.])")


def parse(text: str) -> Puzzle:
    """The puzzle in a text of any form, with any marks left aside."""
    return read(text).puzzle


def read(text: str, *, first_line: int = 1, numberless: bool = False) -> Position:
    """The puzzle in a text of any form, with its tents and grass.

    Errors count lines from `first_line`. With `numberless`, a board may have no numbers at all.
    """
    lines = _lines(text, first_line)
    found = {line: links for line in lines if (links := find_links(line.text))}
    others = [line for line in lines if line not in found]
    drawn = [line for line in others if is_drawn(line.text)]
    live = {line: links for line, links in found.items() if not is_commented_out(line.text)}
    if len(drawn) > 1:
        # A link is a note to the board, which checks that no row hides in one.
        noted = [TextLine(it.at, f"# {it.text}") if it in found else it for it in lines]
        position = _read_board(noted, numberless)
        for line, links in live.items():
            if any(link.read() != position.puzzle for link in links):
                raise line.error(
                    N_(
                        "Line {line}: this link and the board are different puzzles. "
                        "Give one at a time."
                    )
                )
        return position

    misses = {it: [miss] for it in others if (miss := near_miss(it.text))}
    live |= {line: links for line, links in misses.items() if not is_commented_out(line.text)}
    puzzles = [(line, link.read()) for line, links in (live or found).items() for link in links]
    if not puzzles:
        return _read_board(lines, numberless)
    if extra := [line for line, puzzle in puzzles if puzzle != puzzles[0][1]]:
        raise extra[0].error(N_("Line {line}: this is a second puzzle. Give one at a time."))
    if drawn:
        raise drawn[0].error(N_("Line {line}: this is no part of the link, and no whole board."))
    return Position(puzzles[0][1])


def _lines(text: str, first: int) -> list[TextLine]:
    if "\0" in text:
        raise PuzzleError(
            _("This is not UTF-8 text. Save it as that, or type out a pictured puzzle.")
        )
    if len(text) > MAX_LENGTH:
        raise PuzzleError(_("The text is over 1 MB, which is far more than any puzzle needs."))
    if len(texts := text.splitlines()) > MAX_LINES:
        raise PuzzleError(
            _("The text has {lines} lines. Give one puzzle at a time.", lines=len(texts))
        )
    lines = list(numbered(texts, first))
    if not any(line.text.strip() for line in lines):
        raise PuzzleError(_("There is no puzzle here: the text is empty."))
    return lines


def _read_board(lines: list[TextLine], numberless: bool) -> Position:
    """A separator may stand between fields, of which blank ones count, or be a mere space."""
    from tents.formats.typed import read_typed  # Links, the commonest input, need none of it.

    # A column of numbers with a gap in it is often saved as 2.0, 1.0 and so on.
    lines = [TextLine(at, _POINT_ZERO.sub(r"\1", text)) for at, text in lines]
    drawn = [line for line in lines if not is_note(line.text)]
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line.text for line in drawn))
    if not any(separator in line.text.strip() for line in drawn):
        return read_typed(lines, numberless)

    from tents.formats.spreadsheet import filled_in, has_blank_cells

    is_dotted = any(symbol in line.text for line in drawn for symbol in EMPTIES)
    needs_blanks = not is_dotted and has_blank_cells(drawn, separator)
    readings, errors = set(), []
    try:
        readings.add(read_typed(filled_in(lines, separator)))
    except PuzzleError as error:
        errors.append(error)
    try:
        if not (needs_blanks and readings):
            spaced = read_typed(lines, numberless)
            readings |= {spaced} if spaced.open or not needs_blanks else set()
    except PuzzleError as error:
        errors.append(error)
    if not readings:
        raise errors[0 if needs_blanks else -1]
    if len(readings) > 1:
        raise PuzzleError(
            _(
                "The blank fields of this table could be cells or mere spaces. "
                "Write . in each empty cell and ? for each missing number."
            )
        )
    return readings.pop()
