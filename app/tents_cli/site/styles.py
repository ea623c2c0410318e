"""Style sheets, lowered by Lightning CSS to what the oldest supported browsers understand."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tents_cli.site.sources import STEPS, Files, oldest_browsers
from tents_cli.site.tools import node

STYLE_ELEMENT = re.compile(r"(?<=<style>).*?(?=</style>)", re.DOTALL)


def style_sheets(files: Files) -> list[tuple[str, str]]:
    """Each .css file, and each <style> of a .html file, with the file's path."""
    sheets = []
    for path, data in files.items():
        if path.endswith(".css"):
            sheets.append((path, data.decode()))
        elif path.endswith(".html"):
            sheets += ((path, css) for css in STYLE_ELEMENT.findall(data.decode()))
    return sheets


def lowered(files: Files) -> Files:
    """The same files, with each of their style sheets lowered."""
    sheets = style_sheets(files)
    new = _lower(sheets)
    changed = {
        path: new[css]
        if path.endswith(".css")
        else STYLE_ELEMENT.sub(lambda found: new[found[0]], files[path].decode())
        for path, css in sheets
    }
    return files | {path: text.encode() for path, text in changed.items()}


def _lower(sheets: list[tuple[str, str]]) -> dict[str, str]:
    """The lowered form of each sheet, by its source. A sheet's path is only for error messages."""
    with TemporaryDirectory() as scratch:
        job = Path(scratch, "job.json")
        job.write_text(json.dumps({"sheets": sheets, "browsers": oldest_browsers()}), "utf-8")
        results = json.loads(node(STEPS / "guest/lower_styles.cjs", job))
    return {css: result for (_, css), result in zip(sheets, results, strict=True)}
