"""Picture files, decoded and scaled by Pillow for the engine's reader."""

import io
import warnings

from PIL import Image, ImageOps

from tents.picture import LONGEST_SIDE, Doubt, Pixels, Reading, limits
from tents.picture.reader import read_picture


def read_file(data: bytes) -> Reading:
    return read_picture(decode(data))


def facts_of(doubt: Doubt) -> dict[str, object]:
    """A doubt for `--json`, with its cell, or the row or column of its number, counted from 0."""
    facts: dict[str, object] = {"text": doubt.text}
    if doubt.cell:
        facts["cell"] = doubt.cell
    if doubt.line:
        facts[doubt.line.axis] = doubt.line.at
    return facts


def decode(data: bytes) -> Pixels:
    """A PNG, JPEG or WebP file's pixels: upright, on white, and no larger than is useful."""
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        raise limits.heic()
    try:
        with warnings.catch_warnings(action="ignore"):  # Of a large size, or a flaw in the EXIF.
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height <= limits.MAX_PIXELS:
                return _pixels(image)
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError) as error:
        raise limits.damaged() from error
    raise limits.too_many_pixels()


def _pixels(image: Image.Image) -> Pixels:
    shrink = max(image.size) / LONGEST_SIDE
    image.draft(None, (int(image.width / shrink) + 1, int(image.height / shrink) + 1))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # Grey in 16 bits, which `convert` would clip.
        image = image.point(lambda value: value / 257)
    image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BICUBIC)
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return Pixels(image.tobytes(), *image.size)
