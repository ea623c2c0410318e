"""What is loaded into Python before its snapshot is taken, for a return visit to start from."""

import ast

from tents_cli.site.library import FROM_JAVASCRIPT, imported_by, module_name, with_parents
from tents_cli.site.runtime import prepared_library, read_zip
from tents_cli.site.sources import STEPS, Files

FIRST_SCREENS = ("tents_web.main", "tents_web.screens.home", "tents_web.screens.play.daily")
# static/python.js seeds the first anew. PyScript imports the second under a condition.
UNSEEN = ("random", "pyscript.workers")
# A snapshot cannot hold JavaScript objects, which these take as they are imported.
IN_THE_BROWSER = {"tents_web.main", "tents_web.screens", "tents_web.browser", "pyscript"}


def preload_module(app: Files) -> bytes:
    """The source of `_preload`, which loads all that the first screens import."""
    sources = read_zip(prepared_library() / "library-source.zip", "pyscript/") | app
    paths = {module_name(path): path for path in sources if path.endswith(".py")}
    reached: set[str] = set()
    waiting = [*FIRST_SCREENS, *UNSEEN]
    while waiting:
        for name in set(with_parents(waiting.pop())) - reached:
            reached.add(name)
            for statement in ast.parse(sources[paths[name]]).body if name in paths else ():
                imports = imported_by(paths[name], statement)
                waiting += (found for found, is_module in imports if is_module or found in paths)

    to_import, to_read = [], {}
    for name in sorted(reached):
        if not IN_THE_BROWSER.isdisjoint(with_parents(name)):
            to_read[name] = f"{paths[name]}c"
        elif name.split(".")[0] not in FROM_JAVASCRIPT:
            to_import.append(name)
    call = f"\npreload({to_import}, {to_read})\n"
    return (STEPS / "guest/_preload.py").read_bytes() + call.encode()
