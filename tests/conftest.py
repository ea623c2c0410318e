import pytest

from tents_cli.site import build_site


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The built site."""
    return build_site(tmp_path_factory.mktemp("dist")).parent
