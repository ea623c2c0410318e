"""The payload at the end of the page: Python, its library and the app, as text.

`static/payload.js` reads what this writes.
"""

import json
import shutil
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from tents_cli.site.library import needed_library
from tents_cli.site.runtime import compress, prepared_library, prepared_scripts, read_zip, write_zip
from tents_cli.site.sources import Files, app_files
from tents_cli.site.tools import packages, run_in_pyodide

# Small enough for unpacking and the progress bar to keep up with the download.
CHUNK_BYTES = 3 * 2**15
WHEEL = "tents_page-0"


def payload(shell: str, notices: str) -> str:
    """Parts come in the order of need, so that each is put to work while the next downloads."""
    scripts = prepared_scripts()
    app = app_files() | {"tents_web/notices.txt": notices.encode()}
    to_start, for_app = needed_library(prepared_library(), app)
    parts = {
        "python": (scripts / "python.gz").read_bytes(),
        "wasm": (scripts / "wasm.gz").read_bytes(),
        "library": _archive(to_start),
        "pyscript": (scripts / "pyscript.gz").read_bytes(),
        "app": _archive(for_app | _installed(app)),
        "worker": (scripts / "worker.gz").read_bytes(),
        "shell": compress(shell.encode()),
    }
    chunks = [chunk for name, data in parts.items() for chunk in _chunks(name, data)]
    return f'<div id="payload" data-chunks="{len(chunks)}" hidden="">\n{"".join(chunks)}</div>'


def _chunks(name: str, data: bytes) -> list[str]:
    starts = range(0, len(data), CHUNK_BYTES)
    return [
        f'<script type="text/plain" data-part="{name}" data-chunks="{len(starts)}">'
        f"{b64encode(data[start : start + CHUNK_BYTES]).decode()}</script>\n"
        for start in starts
    ]


def _archive(files: Files) -> bytes:
    """One line of JSON with each file's path and size, then the files end to end."""
    index = json.dumps([(path, len(data)) for path, data in files.items()])
    return compress(b"".join([index.encode(), b"\n", *files.values()]))


def _installed(app: Files) -> Files:
    """The app as micropip installs it in the shipped Python, byte-compiled."""
    about = {
        "METADATA": b"Metadata-Version: 2.1\nName: tents-page\nVersion: 0\n",
        "WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "".join(f"{path},,\n" for path in app).encode(),
    }
    wheel = app | {f"{WHEEL}.dist-info/{name}": data for name, data in about.items()}
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_zip(work / f"{WHEEL}-py3-none-any.whl", wheel)
        shutil.copy(next(packages().glob("micropip-*.whl")), work / "micropip.zip")
        run_in_pyodide("install_app.py", work, prepared_library() / "library.zip")
        return read_zip(work / "app.zip")
