"""The program `claimeven-book`, which lives in the package, where `build_book` can find it."""

from pathlib import Path

from claimeven import _core


def program() -> Path:
    path = Path(_core.__file__).with_name("claimeven-book")
    if not path.exists():
        raise RuntimeError("this installation of claimeven has no claimeven-book")
    return path
