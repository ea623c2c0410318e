"""Run in Pyodide: have micropip install the app's wheel, byte-compile what it installed, and
have the app translate index.html.
"""

import asyncio
import json
import py_compile
import site
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile


def translate_page() -> None:
    from tents.language import CATALOGUES, ENGLISH, speaking
    from tents_web.model.markup import translate_markup

    pages = {}
    for language in (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.mo"))):
        with speaking(language):
            pages[language] = translate_markup(Path("index.html").read_text("utf-8"))
    Path("pages.json").write_text(json.dumps(pages))


async def install() -> None:
    sys.path.append(str(Path("micropip.zip").resolve()))
    import_module("pyodide._package_loader").register_wheels()
    (wheel,) = Path.cwd().glob("*.whl")
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    installed = Path(site.getsitepackages()[0])
    with ZipFile("app.zip", "w") as packed:
        for path in sorted([installed / "_preload.py", *installed.glob("tents*/**/*.*")]):
            name = path.relative_to(installed).as_posix()
            if path.suffix == ".py":
                py_compile.compile(str(path), f"{path}c", name, True, NO_DOCSTRINGS, UNCHECKED)
                packed.write(f"{path}c", f"{name}c")
            elif ".dist-info/" not in name:
                packed.write(path, name)
    translate_page()


NO_DOCSTRINGS = 2
UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH  # Holds no time stamp.
asyncio.ensure_future(install())  # noqa: RUF006 (Pyodide awaits a script's last expression)
