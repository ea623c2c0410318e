"""Run in Pyodide: byte-compile `library-source.zip` to `library.zip`, and list what imports what.

Bytecode belongs to one Python version, so only the Python that ships can write it.
"""

import ast
import json
import marshal
import sys
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

imports = {}
with ZipFile("library-source.zip") as sources, ZipFile("library.zip", "w") as compiled:
    for path in sources.namelist():
        tree = ast.parse(sources.read(path), path)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(path + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
        statements = (n for n in ast.walk(tree) if isinstance(n, ast.Import | ast.ImportFrom))
        imports[path] = "\n".join(map(ast.unparse, statements))

frozen = [path for path in imports if FrozenImporter.find_spec(path[:-3].replace("/", "."))]
listing = {"imports": imports, "builtin": sys.builtin_module_names, "frozen": frozen}
Path("library.json").write_text(json.dumps(listing))
