"""The command as a process: pipes, signals, terminals and what it loads."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

pty = pytest.importorskip("pty")

CODE = "6/5/20102120202i146291"
ENDLESS = ["generate", "10", "--count", "1000000", "--to", "code"]


def start(*arguments, flags=(), environment=(), **streams):
    return subprocess.Popen(
        [sys.executable, *flags, "-m", "tents_cli", *arguments],
        env={"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1", **dict(environment)},
        start_new_session=True,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
    )


@pytest.fixture
def busy():
    """A long batch, far enough on for its workers to have started."""
    with start(*ENDLESS) as process:
        for _ in range(200):
            assert process.stdout.readline()
        yield process
        process.kill()


def test_a_closed_pipe_ends_it_quietly(busy):
    busy.stdout.close()
    assert (busy.wait(20), busy.stderr.read()) == (141, b"")


def test_ctrl_c_ends_it_with_one_word(busy):
    os.killpg(busy.pid, signal.SIGINT)
    assert (busy.communicate(timeout=20)[1], busy.returncode) == (b"\nInterrupted.\n", 130)


def test_workers_do_not_outlive_it(busy):
    busy.terminate()
    # The pipes close only when every worker has gone.
    assert b"Traceback" not in busy.communicate(timeout=20)[1]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_a_failure_and_no_verdict():
    with Path("/dev/full").open("wb") as full, start("solve", CODE, stdout=full) as process:
        assert process.stderr.read() == b"Error: [Errno 28] No space left on device\n"
    assert process.returncode == 5


def on_terminal(stream, *arguments, environment=()):
    screen, device = pty.openpty()
    shown = b""
    with start(*arguments, environment=environment, **{stream: device}) as process:
        os.close(device)
        with suppress(OSError):  # Linux reports the end of a terminal's output as an error.
            while part := os.read(screen, 4096):
                shown += part
    os.close(screen)
    assert process.returncode == 0
    return shown


def test_a_batch_shows_progress_on_a_terminal_only():
    assert b"3/3" in on_terminal("stderr", "solve", CODE, CODE, CODE)
    assert start("solve", CODE, CODE, CODE).communicate()[1] == b""


def test_a_terminal_gets_colour_unless_it_declines():
    assert b"\x1b[" in on_terminal("stdout", "solve", CODE)
    assert b"\x1b[" not in on_terminal("stdout", "solve", CODE, environment={"NO_COLOR": "1"})


def test_solving_loads_only_what_it_needs():
    log = start("solve", CODE, flags=["-v"]).communicate()[1].decode()
    assert "import 'tents.search'" in log
    for module in ("tents.hinter", "tents.generator", "tents_cli.site", "multiprocessing"):
        assert f"import '{module}'" not in log
