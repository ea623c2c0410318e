"""Run in Pyodide: list the modules that starting it has imported."""

import sys
from pathlib import Path

Path("started.txt").write_text("\n".join(sys.modules))
