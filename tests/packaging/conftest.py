import shutil

import pytest
from outside import ROOT, run


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("checkout")
    listing = run("git", "-C", ROOT, "ls-files", "--cached", "--others", "--exclude-standard")
    for name in listing.splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org")
    run(*git, "init", "--initial-branch", "main")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "snapshot")
    return folder


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, monkeypatch):
    """Paths are relative for ccache, so a build that is laid out like an earlier one is cheap."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CCACHE_BASEDIR", str(tmp_path))
    monkeypatch.delenv("PYTHONPATH", raising=False)
