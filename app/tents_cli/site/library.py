"""Which modules of Python's library the page needs: all that its code can reach by `import`."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path

from tents_cli.site.runtime import read_zip
from tents_cli.site.sources import Files
from tents_cli.site.tools import BuildError

# Imported by name, where no import statement shows it: from C, or through patches.py.
UNSEEN = [
    *("encodings.utf_8_sig", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"),
    *("_pylong", "_strptime", "pyscript", "_colorize"),
]
# The library mentions these only for self-tests, command lines, other systems and features that
# a page cannot use. One that the app itself imports is shipped all the same.
UNUSED = {
    *("argparse", "bdb", "code", "ctypes", "decimal", "doctest", "email", "fractions", "getopt"),
    *("getpass", "gettext", "gzip", "http", "mimetypes", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "pkgutil", "platform", "pprint", "py_compile", "pydoc", "runpy", "tarfile"),
    *("statistics", "sysconfig", "tracemalloc", "unittest", "uuid", "webbrowser", "xml"),
    *("_pydatetime", "_pyio", "_pyrepl", "_py_abc", "_threading_local", "rlcompleter"),
    *("importlib.metadata", "importlib.resources", "importlib.readers", "urllib.request"),
    *("importlib._bootstrap", "importlib._bootstrap_external", "pyodide.http", "pyodide.console"),
    *("asyncio.windows_events", "asyncio.windows_utils", "concurrent.futures.process"),
    *("concurrent.futures.interpreter", "concurrent.interpreters"),
    *("shutil", "tempfile", "zipfile", "hmac", "secrets", "ssl", "difflib"),
    *("logging", "subprocess"),
}
FROM_JAVASCRIPT = {"js", "pyodide_js", "polyscript", "_pyscript"}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_in(path: str, source: str | bytes) -> Iterator[tuple[str, bool]]:
    """Each module that a file may import, at any depth, and whether it must be a module."""
    for node in ast.walk(ast.parse(source, path)):
        if isinstance(node, ast.AsyncFunctionDef):
            yield "asyncio", True
        yield from imported_by(path, node)


def imported_by(path: str, node: ast.AST) -> Iterator[tuple[str, bool]]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, True) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        parts = path.split("/")[: -node.level] if node.level else []
        base = ".".join([*parts, node.module] if node.module else parts)
        yield base, True
        yield from ((f"{base}.{alias.name}", False) for alias in node.names)


def with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]


def needed_library(library: Path, app: Files) -> tuple[Files, Files]:
    """The compiled files that Python needs to start, and the rest that the app's sources need."""
    started = (library / "started.txt").read_text("utf-8").split()
    listing = json.loads((library / "library.json").read_text("utf-8"))
    paths = {module_name(path): path for path in listing["imports"]}
    sources = {path: text for path, text in app.items() if path.endswith(".py")}
    known = {*paths, *map(module_name, sources), *listing["builtin"], "collections.abc", "os.path"}

    wanted = [name for name in (*started, *UNSEEN) if name not in UNUSED]
    for path, source in sources.items():
        for name, is_module in imports_in(path, source):
            if is_module and name not in known and name.split(".")[0] not in FROM_JAVASCRIPT:
                raise BuildError(f"{path} imports {name}, which the page’s Python does not have.")
            wanted.append(name)

    kept: set[str] = set()
    while wanted:
        for module in with_parents(wanted.pop()):
            if (path := paths.get(module, "")) and path not in kept:
                kept.add(path)
                reached = (name for name, _ in imports_in(path, listing["imports"][path]))
                wanted += (name for name in reached if UNUSED.isdisjoint(with_parents(name)))

    compiled = read_zip(library / "library.zip")
    first: Files = {}
    rest: Files = {}
    for path in sorted(kept.difference(listing["frozen"])):
        (first if module_name(path) in started else rest)[f"{path}c"] = compiled[f"{path}c"]
    return first, rest
