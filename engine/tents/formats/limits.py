"""What every format accepts, and how an error quotes what it does not."""

from collections.abc import Callable

from tents.grid import MAX_SIDE, Grid, grid_of
from tents.language import _
from tents.puzzle import PuzzleError

MAX_LENGTH = 1_000_000
MAX_LINES = 2000
MAX_NUMBER = 255
"""The most that a puzzle code can hold, and far more than any line can."""


def quoted(text: str) -> str:
    """A user's text, cut short and with control characters spelled out, fit for any message."""
    return repr(text if len(text) <= 24 else text[:23] + "…")


def misplaced(message: str, place: int, character: str) -> PuzzleError:
    """For a character of a code or an ID. `message` is marked with `N_`."""
    return PuzzleError(_(message, place=place, character=quoted(character)))


def whole_number(text: str, name: str) -> int:
    """`name` says which number it is, in the language in use, as the subject of an error."""
    digits = text.lstrip("0") or text[:1]
    if not (digits.isascii() and digits.isdigit()):
        raise PuzzleError(
            _("{name} should be a whole number, not {text}.", name=name, text=quoted(text))
        )
    if len(digits) > 3 or int(digits) > MAX_NUMBER:
        raise PuzzleError(
            _("{name} is {text}, which is too large for any board.", name=name, text=quoted(text))
        )
    return int(digits)


def sized(width: int, height: int) -> Grid:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise PuzzleError(
            _(
                "The board is {width} wide and {height} high, "
                "but each side must be from 1 to {most} cells.",
                width=width,
                height=height,
                most=MAX_SIDE,
            )
        )
    return grid_of(width, height)


def sized_as(width: str, height: str) -> Grid:
    # Translators: Each is the subject of "… should be a whole number".
    return sized(whole_number(width, _("The width")), whole_number(height, _("The height")))


def can_read(reader: Callable[[str], object], text: str) -> bool:
    try:
        reader(text)
    except PuzzleError:
        return False
    return True
