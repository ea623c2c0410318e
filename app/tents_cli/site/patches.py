"""Our changes to PyScript and Pyodide. Each must match exactly once, or the build stops."""

from typing import NamedTuple

from tents_cli.site.tools import BuildError


class Patch(NamedTuple):
    path: str
    old: str
    new: str

    def apply(self, text: str) -> str:
        if text.count(self.old) != 1:
            raise BuildError(f"{self.path} no longer has exactly one {self.old!r} to patch.")
        return text.replace(self.old, self.new)


# Paths are inside node_modules.
SCRIPT_PATCHES = [
    # PyScript takes over the Pyodide that the page has already started...
    Patch(
        "polyscript/esm/interpreters.js",
        "import(/* webpackIgnore: true */url)",
        "Promise.resolve({ loadPyodide: () => tentsPage.python })",
    ),
    # ...so it needs no package cache in IndexedDB...
    Patch(
        "polyscript/esm/interpreter/pyodide.js",
        "new IDBMapSync(`${indexURL}@${version}`)",
        "{ sync() {}, close() {} }",
    ),
    # ...and finds its Python package there, byte-compiled.
    Patch("@pyscript/core/src/stdlib.js", 'write(".", pyscript);', ""),
    # Watching every change to the page for `py-click` and new scripts would slow each move.
    Patch("polyscript/esm/index.js", "addAllListeners(observe(document));", ""),
    # This hook, for PyScript's own workers, is built with eval, which the page's policy forbids.
    Patch("@pyscript/core/src/hooks.js", "if (cbs.length) {", "if (false) {"),
]

# Parts of PyScript that the page has no use for: editor, terminal, workers, TOML and zip.
SCRIPT_STUBS = {
    "@pyscript/core/src/plugins.js": "export default {};",
    "@pyscript/core/src/plugins/codemirror.js": "export default {};",
    "@pyscript/core/src/plugins/donkey.js": "",
    "polyscript/esm/3rd-party/toml.js": "",
    "polyscript/esm/3rd-party/zip.js": "",
    "polyscript/esm/interpreter/pyodide_graph.js": "",
    "polyscript/esm/worker/xworker.js": "export default null;",
}

# Paths are inside the Python library.
LIBRARY_PATCHES: list[Patch] = []
