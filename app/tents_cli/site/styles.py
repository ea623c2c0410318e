"""Style sheets, lowered by Lightning CSS to what the oldest supported browsers understand."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tents_cli.site.sources import STEPS, Files, oldest_browsers
from tents_cli.site.tools import node

STYLE_ELEMENT = re.compile(r"(?<=<style>).*?(?=</style>)", re.DOTALL)


def lowered(files: Files) -> Files:
    """The same files, with each .css file and each <style> of a .html file lowered."""
    texts = {path: data.decode() for path, data in files.items() if path.endswith(".html")}
    whole = {path: data.decode() for path, data in files.items() if path.endswith(".css")}
    inner = [(path, css) for path, text in texts.items() for css in STYLE_ELEMENT.findall(text)]
    new = _lower([*whole.items(), *inner])
    changed = {path: new[css] for path, css in whole.items()}
    changed |= {path: STYLE_ELEMENT.sub(lambda it: new[it[0]], texts[path]) for path, _ in inner}
    return files | {path: text.encode() for path, text in changed.items()}


def _lower(sheets: list[tuple[str, str]]) -> dict[str, str]:
    """The lowered form of each sheet, by its source. A sheet's path is only for error messages."""
    with TemporaryDirectory() as scratch:
        job = Path(scratch, "job.json")
        job.write_text(json.dumps({"sheets": sheets, "browsers": oldest_browsers()}), "utf-8")
        results = json.loads(node(STEPS / "guest/lower_styles.cjs", job))
    return {css: result for (_, css), result in zip(sheets, results, strict=True)}
