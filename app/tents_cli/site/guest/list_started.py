"""Run in Pyodide: list the modules that starting it has imported."""

import sys
from pathlib import Path

del sys.modules["asyncio"]  # Only the stand-in from _deferred.py.
Path("started.txt").write_text("\n".join(sys.modules))
