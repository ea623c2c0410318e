"""Runs the `pycon` and `console` examples of the README and of every page in docs/.

The blocks of one page share their Python names and a scratch folder. In expected output, `...`
stands for anything. A command that shows no output must succeed, and `echo $?` gives the exit code
of the one before. Commands that install, build or serve belong in `sh` blocks, which are not run.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    assert pages, f"no page has a {language} block"
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("pycon")
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
    assert results.attempted
    assert not results.failed


@pages_with("console")
def test_shell_examples(page, tmp_path):
    launcher = tmp_path / "bin" / "tents"
    launcher.parent.mkdir()
    launcher.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m tents_cli "$@"\n')
    launcher.chmod(0o755)
    environment = os.environ | {
        "PATH": os.pathsep.join(
            [str(launcher.parent), str(Path(sys.executable).parent), os.environ["PATH"]]
        ),
        "PYTHONPATH": os.pathsep.join(str(ROOT / folder) for folder in ("engine", "app")),
        "PYTHONUTF8": "1",
    }
    status = 0
    for block in blocks(page, "console"):
        preamble, *examples = re.split(r"^\$ ", block, flags=re.MULTILINE)
        assert not preamble, "a console block starts with a command, after '$ '"
        for example in examples:
            command, _, expected = example.partition("\n")
            result = subprocess.run(
                ["sh", "-c", f"(exit {status}); {command}"],
                cwd=tmp_path,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=120,
            )
            status = result.returncode
            shown = f"$ {command}\n{result.stdout}"
            assert doctest.OutputChecker().check_output(expected, result.stdout, FLAGS), shown
            assert expected or status == 0, shown
