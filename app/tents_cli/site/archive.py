"""Files end to end behind an index, which `static/files.js` puts into the page's Python."""

import json
import zlib
from posixpath import dirname, splitext

from tents_cli.site.sources import Files

# A folder of these is mostly read together, and packs a quarter smaller than its files do alone.
CODE = {".pyc", ".html", ".css"}


def plain_archive(files: Files) -> bytes:
    return _archive([files], is_packed=False)


def lazy_archive(files: Files) -> bytes:
    """Each folder of the app's code, and each other file, stays packed until it is opened."""
    groups: dict[str, Files] = {}
    for path, data in files.items():
        is_code = path.startswith(("tents", "pyscript/")) and splitext(path)[1] in CODE
        groups.setdefault(dirname(path) if is_code else path, {})[path] = data
    return _archive(list(groups.values()), is_packed=True)


def _archive(groups: list[Files], is_packed: bool) -> bytes:
    index, bodies = [], []
    for files in groups:
        entry: dict[str, object] = {"files": [(path, len(data)) for path, data in files.items()]}
        body = b"".join(files.values())
        if is_packed:
            body = zlib.compress(body, 9)
            entry["packedSize"] = len(body)
        index.append(entry)
        bodies.append(body)
    return b"".join([json.dumps(index, separators=(",", ":")).encode(), b"\n", *bodies])
