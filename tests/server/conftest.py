import pytest
from games import Table
from harness import Server


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="the long forms of the random tests")


@pytest.fixture(scope="session")
def full(request):
    return request.config.getoption("--full")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Its time limit holds on a busy machine. Its page is a stand-in."""
    folder = tmp_path_factory.mktemp("shared")
    (folder / "site").mkdir()
    (folder / "site" / "index.html").write_text("<title>the page</title>")
    (folder / "site" / "server.json").write_text('{"rooms": false}')
    (folder / "site" / "core.wasm").write_bytes(b"\0asm")
    with Server(folder / "data", "--max-seconds", 100, "--site", folder / "site") as started:
        yield started


@pytest.fixture
def table(server):
    return Table(server)
