"""The refusals of a picture file, which the page and the command line share."""

from tents.language import _
from tents.puzzle import PuzzleError

MAX_BYTES = 30_000_000
MAX_PIXELS = 60_000_000


def check_file_size(size: int) -> None:
    if size > MAX_BYTES:
        raise PuzzleError(_("This picture is over 30 MB. Use a smaller copy or a screenshot."))


def check_dimensions(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise too_many_pixels()


def too_many_pixels() -> PuzzleError:
    return PuzzleError(_("This picture is over 60 megapixels. Use a smaller copy or a screenshot."))


def damaged() -> PuzzleError:
    return PuzzleError(_("This file is damaged, or is not a PNG, JPEG or WebP picture."))


def heic() -> PuzzleError:
    return PuzzleError(
        _("A HEIC picture cannot be opened here. Save it as a JPEG, or take a screenshot of it.")
    )
