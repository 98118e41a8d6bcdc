"""The command `claimeven-book`.

The program lives in the package, where `build_book` can find it. The folder that pip puts commands
in cannot be told from here, and after `pip install --target` they may be in none.
"""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

from claimeven import _core


def program() -> Path:
    path = Path(_core.__file__).with_name("claimeven-book")
    if not path.exists():
        raise RuntimeError("this installation of claimeven has no claimeven-book")
    return path


def main() -> NoReturn:
    try:
        path = program()
    except RuntimeError as error:
        sys.exit(str(error))
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(path, [path.name, *sys.argv[1:]])
