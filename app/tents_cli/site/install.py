"""The app as the page's own Python installs it."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tents_cli.site.runtime import prepared_library, read_zip, write_zip
from tents_cli.site.sources import Files
from tents_cli.site.tools import packages, run_in_pyodide

WHEEL = "tents_page-0"


class InstalledApp(NamedTuple):
    files: Files
    """Byte-compiled."""
    pages: dict[str, str]
    """index.html in each language that has a catalogue, and in English."""


def install(app: Files, template: str) -> InstalledApp:
    """Have micropip install the app in the shipped Python, and the app translate `template`."""
    about = {
        "METADATA": b"Metadata-Version: 2.1\nName: tents-page\nVersion: 0\n",
        "WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "".join(f"{path},,\n" for path in app).encode(),
    }
    wheel = app | {f"{WHEEL}.dist-info/{name}": data for name, data in about.items()}
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_zip(work / f"{WHEEL}-py3-none-any.whl", wheel)
        (work / "index.html").write_bytes(template.encode())
        shutil.copy(next(packages().glob("micropip-*.whl")), work / "micropip.zip")
        run_in_pyodide("install_app.py", work, prepared_library() / "library.zip")
        pages = json.loads((work / "pages.json").read_bytes())
        return InstalledApp(read_zip(work / "app.zip"), pages)
