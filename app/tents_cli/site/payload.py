"""The payload at the end of the page: Python, its library and the app, as text.

`static/payload.js` reads what this writes.
"""

from base64 import b64encode

from tents_cli.site.archive import lazy_archive, plain_archive
from tents_cli.site.library import needed_library
from tents_cli.site.runtime import compress, prepared_library, prepared_scripts
from tents_cli.site.sources import Files

# Small enough for unpacking and the progress bar to keep up with the download.
CHUNK_BYTES = 3 * 2**15


def packed_parts(sources: Files, installed: Files) -> Files:
    """Parts come in the order of need, so that each is put to work while the next downloads."""
    scripts = prepared_scripts()
    to_start, for_app = needed_library(prepared_library(), sources)
    return {
        "python": (scripts / "python.gz").read_bytes(),
        "wasm": (scripts / "wasm.gz").read_bytes(),
        "library": compress(plain_archive(to_start)),
        "pyscript": (scripts / "pyscript.gz").read_bytes(),
        "app": compress(lazy_archive(for_app | installed)),
        "worker": (scripts / "worker.gz").read_bytes(),
    }


def payload(parts: Files, shell: str) -> str:
    parts = parts | {"shell": compress(shell.encode())}
    chunks = [chunk for name, data in parts.items() for chunk in _chunks(name, data)]
    return f'<div id="payload" data-chunks="{len(chunks)}" hidden="">\n{"".join(chunks)}</div>'


def _chunks(name: str, data: bytes) -> list[str]:
    starts = range(0, len(data), CHUNK_BYTES)
    return [
        f'<script type="text/plain" data-part="{name}" data-chunks="{len(starts)}">'
        f"{b64encode(data[start : start + CHUNK_BYTES]).decode()}</script>\n"
        for start in starts
    ]
