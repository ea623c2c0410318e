"""The licence notices of all that the page bundles."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from tents_cli.site.sources import LICENCE, STEPS

FONT = "@fontsource-variable/nunito"
# Texts that no npm package brings along.
KEPT_HERE = STEPS / "licences"
INSIDE_PYODIDE = ("CPython", "cpython.txt"), ("Compiled into Pyodide", "compiled.txt")


def notices(modules: Path, bundled_files: Iterable[str]) -> str:
    found = (re.search(r"node_modules/((?:@[^/]+/)?[^/]+)/", path) for path in bundled_files)
    names = sorted({FONT, *(match[1] for match in found if match)})
    sections = [("Tents", LICENCE.read_text("utf-8"))]
    sections += (_package_notice(modules / name) for name in names)
    sections += ((title, (KEPT_HERE / name).read_text("utf-8")) for title, name in INSIDE_PYODIDE)
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in sections)


def _package_notice(folder: Path) -> tuple[str, str]:
    about = json.loads((folder / "package.json").read_text("utf-8"))
    files = [*sorted(folder.glob("LICENSE*")), *KEPT_HERE.glob(f"{folder.name}.txt")]
    text = files[0].read_text("utf-8") if files else f"{about['license']}, by {about['author']}."
    return f"{about['name']} {about['version']}", text
