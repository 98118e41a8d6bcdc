"""The command's arguments."""

import argparse
import dataclasses
import importlib.util
import ipaddress
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from claimeven import __version__
from claimeven.server._limits import Limits

_EXTRA = ("fastapi", "fastapi_offline", "httptools", "uvicorn", "websockets")


def _number(kind: type, least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        value: float = kind(text)
        if not least <= value <= most:
            raise argparse.ArgumentTypeError(f"must be {least} to {most}, not {text}")
        return value

    return number


def _networks(text: str) -> list[str]:
    try:
        return [str(ipaddress.ip_network(part.strip())) for part in text.split(",")]
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _site(text: str) -> Path:
    if not _is_site(Path(text)):
        raise argparse.ArgumentTypeError(f"{text} has no index.html")
    return Path(text)


def _is_site(folder: Path) -> bool:
    return (folder / "index.html").is_file()


def _built_site() -> Path | None:
    checkouts = (Path.cwd(), Path(sys.prefix).parent)
    return next(filter(_is_site, (root / "build-web" / "site" for root in checkouts)), None)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="claimeven-server",
        description="Online Connect Four rooms, and the solver over HTTP.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--host", metavar="H", default="127.0.0.1", help="the address to listen on")
    add("--port", metavar="N", type=_number(int, 0, 65535), default=8000, help="0 for a free one")
    add("--data", metavar="FOLDER", type=Path, default="claimeven-data", help="holds the rooms")
    add("--site", metavar="FOLDER", type=_site, default=_built_site(), help="the built page")
    add(
        "--proxy",
        metavar="ADDRESSES",
        type=_networks,
        default="127.0.0.1,::1",
        help="the addresses or networks whose X-Forwarded-For is believed",
    )
    group = parser.add_argument_group("limits")
    for limit in dataclasses.fields(Limits):
        group.add_argument(
            "--" + limit.name.replace("_", "-"),
            metavar="N",
            type=_number(int, 1, 10**9) if limit.type is int else _number(float, 0.001, 10**9),
            default=limit.default,
            help=limit.metadata["help"],
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs claimeven-server until it is stopped, and gives its exit status."""
    options = _parser().parse_args(arguments)
    missing = [name for name in _EXTRA if importlib.util.find_spec(name) is None]
    if missing:
        print(
            f"claimeven-server: {missing[0]} is missing. "
            "Install the server extra: pip install 'claimeven[server]'",
            file=sys.stderr,
        )
        return 1

    from claimeven.server._serving import serve

    limits = Limits(
        **{each.name: getattr(options, each.name) for each in dataclasses.fields(Limits)}
    )
    try:
        serve(options.host, options.port, options.data, options.site, options.proxy, limits)
    except OSError as error:
        print(f"claimeven-server: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
