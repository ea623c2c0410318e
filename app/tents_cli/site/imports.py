"""Follows the app's imports, to tell which library modules it needs and what needs what."""

import ast
import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from tents_cli.site.runtime import read_zip
from tents_cli.site.sources import GUEST, Files
from tents_cli.site.tools import BuildError

# Imported by name, where no import statement shows it: from C, or through patches.py.
IMPORTED_BY_NAME = [
    *("encodings.utf_8_sig", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"),
    *("_pylong", "pyscript", "_colorize"),
    "threading",  # When a rejected promise calls Python back.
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
# These are sent last where only a function of the library imports them. No screen calls one.
SELDOM_USED = {"_ast_unparse", "_strptime", "hashlib", "locale", "pyscript.web"}
IMPORT_CALL = re.compile(r'import_module\("([\w.]+)"\)')
FROM_JAVASCRIPT = {"js", "pyodide_js", "polyscript", "_pyscript"}

FIRST_SCREENS = ("tents_web.main", "tents_web.home.ui", "tents_web.play.ui.daily")
# boot/python.js imports `random` to seed it. PyScript imports its `workers` under a condition.
ALSO_PRELOADED = ("random", "pyscript.workers")
# A snapshot cannot hold JavaScript objects, which modules of these names take as they are imported.
IN_THE_BROWSER = {"main", "ui", "pyscript"}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_in(path: str, node: ast.AST) -> Iterator[tuple[str, bool]]:
    """Yield `imported_by` for every statement that can run, including those inside functions."""
    yield from imported_by(path, node)
    match node:
        case ast.If(test=ast.Name("TYPE_CHECKING")):
            children: Iterable[ast.AST] = node.orelse
        case _:
            children = (it for it in ast.iter_child_nodes(node) if not isinstance(it, ast.expr))
    for child in children:
        yield from imports_in(path, child)


def imported_by(path: str, node: ast.AST) -> Iterator[tuple[str, bool]]:
    """Yield each name that a statement imports, and whether it is sure to be a module."""
    match node:
        case ast.Import(names):
            yield from ((alias.name, True) for alias in names)
        case ast.ImportFrom(module, names, level):
            parts = path.split("/")[:-level] if level else []
            base = ".".join([*parts, module] if module else parts)
            yield base, True
            yield from ((f"{base}.{alias.name}", False) for alias in names)
        case ast.AsyncFunctionDef():
            yield "asyncio", True


def with_parents(name: str) -> list[str]:
    """Return `["a", "a.b"]` for `"a.b"`."""
    parts = name.split(".")
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]


class ImportGraph:
    """What each module of the app and of Python's library imports.

    `library` is the folder of `prepared_library`. An import that cannot work raises `BuildError`.
    """

    def __init__(self, library: Path, app: Files) -> None:
        self._library = library
        listing = json.loads((library / "library.json").read_text("utf-8"))
        self._library_imports: dict[str, list[tuple[str, bool]]] = listing["imports"]
        self._trees = {path: ast.parse(app[path], path) for path in app if path.endswith(".py")}
        self._paths = {module_name(path): path for path in (*self._library_imports, *self._trees)}
        self._frozen = set(listing["frozen"])
        self._imports: dict[str, set[str]] = {}
        self.own_modules = sorted(map(module_name, self._trees))
        self.started = _names(library / "started.txt") - UNUSED
        """The modules that Python imports as it starts."""
        self.always_needed = {*self.started, *IMPORTED_BY_NAME}
        # Its statements reach far more of the library than it runs, so its needs were recorded.
        self._for_segno = _names(library / "with-segno.txt") - _names(library / "started.txt")

        known = {*self._paths, *self._for_segno, *listing["builtin"], "collections.abc", "os.path"}
        for path, tree in self._trees.items():
            by_call = IMPORT_CALL.findall(app[path].decode())
            imports = dict(imports_in(path, tree)) | dict.fromkeys(by_call, True)
            for name in (name for name, is_module in imports.items() if is_module):
                if name not in known and name.split(".")[0] not in FROM_JAVASCRIPT:
                    raise BuildError(f"{path} imports {name}, which the page’s Python lacks.")
            self._imports[module_name(path)] = set(imports)

    def reached(self, modules: Iterable[str]) -> set[str]:
        """Return these modules, and all that they may come to import."""
        return _closure(modules, self._imports_of)

    def files_of(self, modules: Iterable[str]) -> set[str]:
        """Return the compiled file of each of these modules that has one."""
        paths = (self._paths[name] for name in modules if name in self._paths)
        return {f"{path}c" for path in paths if path not in self._frozen}

    def files_reached(self, modules: Iterable[str]) -> set[str]:
        return self.files_of(self.reached(modules))

    def needed_library(self) -> Files:
        """Return the compiled files of the library that the app or segno needs."""
        needed = self.files_reached([*self.always_needed, *self.own_modules, *SELDOM_USED])
        needed |= self.files_of(self._for_segno)
        compiled = read_zip(self._library / "library.zip")
        return {path: data for path, data in compiled.items() if path in needed}

    def preload_module(self) -> bytes:
        """Return the source of `_preload`, which loads the first screens before a snapshot."""
        pyscript = read_zip(self._library / "library-source.zip", "pyscript/")
        trees = self._trees | {path: ast.parse(source) for path, source in pyscript.items()}

        def imported_at_once(module: str) -> Iterator[str]:
            path = self._paths.get(module, "")
            for statement in trees[path].body if path in trees else ():
                for name, is_module in imported_by(path, statement):
                    if is_module or self._paths.get(name) in trees:
                        yield name

        to_import, to_read = [], {}
        for name in sorted(_closure([*FIRST_SCREENS, *ALSO_PRELOADED], imported_at_once)):
            if not IN_THE_BROWSER.isdisjoint(name.split(".")):
                to_read[name] = f"{self._paths[name]}c"
            elif name.split(".")[0] not in FROM_JAVASCRIPT:
                to_import.append(name)
        call = f"\npreload({to_import}, {to_read})\n"
        return (GUEST / "_preload.py").read_bytes() + call.encode()

    def _imports_of(self, module: str) -> set[str]:
        if module not in self._imports:
            path = self._paths.get(module, "")
            self._imports[module] = {
                name
                for statement, is_late in self._library_imports.get(path, ())
                for name, _ in imports_in(path, ast.parse(statement))
                if not any(
                    it in UNUSED or (is_late and it in SELDOM_USED) for it in with_parents(name)
                )
            }
        return self._imports[module]


def _names(listing: Path) -> set[str]:
    return set(listing.read_text("utf-8").split())


def _closure(modules: Iterable[str], imports_of: Callable[[str], Iterable[str]]) -> set[str]:
    """Return these modules and their packages, those that they import, and so on."""
    reached: set[str] = set()
    new = set(modules)
    while new:
        reached |= new
        packages = {name.rpartition(".")[0] for name in new if "." in name}
        new = packages.union(*map(imports_of, new)) - reached
    return reached
