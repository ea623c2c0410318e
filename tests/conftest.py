import fcntl

import pytest

from tents_cli.site import build_site


@pytest.fixture(scope="session")
def dist(tmp_path_factory, worker_id):
    """The built site. Parallel test processes share one build."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent
    with (shared / "dist.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "dist").exists():
            build_site(shared / "dist")
    return shared / "dist"
