"""Run in Pyodide: have micropip install each wheel, byte-compile what it installed, and have
the app translate index.html.
"""

import ast
import asyncio
import json
import marshal
import site
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile


def bytecode(source: bytes, name: str) -> bytes:
    """Return a .pyc file without docstrings, assertions or function annotations, to save weight."""
    tree = ast.parse(source, name)
    drop_annotations(tree.body)
    # This Python puts off annotations by itself. As strings, `NamedTuple` would compile each one.
    tree.body = [it for it in tree.body if getattr(it, "module", "") != "__future__"]
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def drop_annotations(statements: list[ast.stmt]) -> None:
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):
            statement.returns, it = None, statement.args
            for parameter in *it.posonlyargs, *it.args, *it.kwonlyargs, it.vararg, it.kwarg:
                if parameter:
                    parameter.annotation = None
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            drop_annotations(statement.body)


def translate_page() -> None:
    from tents.language import CATALOGUES, ENGLISH, speaking
    from tents_web.platform.markup import translate_markup

    pages = {}
    for language in (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.mo"))):
        with speaking(language):
            pages[language] = translate_markup(Path("index.html").read_text("utf-8"))
    Path("pages.json").write_text(json.dumps(pages))


async def install() -> None:
    sys.path.append(str(Path("micropip.zip").resolve()))
    import_module("pyodide._package_loader").register_wheels()
    wheels = [f"emfs:{path}" for path in Path.cwd().glob("*.whl")]
    await import_module("micropip").install(wheels, deps=False)
    installed = Path(site.getsitepackages()[0])
    with ZipFile("app.zip", "w") as packed:
        for path in sorted([installed / "_preload.py", *installed.glob("*/**/*.*")]):
            name = path.relative_to(installed).as_posix()
            if path.suffix == ".py":
                packed.writestr(f"{name}c", bytecode(path.read_bytes(), name))
            elif ".dist-info/" not in name:
                packed.write(path, name)
    translate_page()


asyncio.ensure_future(install())  # noqa: RUF006 (Pyodide awaits a script's last expression)
