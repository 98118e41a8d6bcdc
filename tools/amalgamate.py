"""Writes the core as one header. scripts/amalgamate runs this."""

import re
import sys
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parents[1]

PARTS = [
    "system",
    "rules",
    "notation",
    "book",
    "network",
    "search",
    "solver",
    "play",
    "search/kernels",
]

# AVX-512 is no faster than AVX2, and would take a tenth of the time that a build may have.
LEFT_OUT = ["lib/book/not_embedded.cpp", "lib/search/kernels/avx512.cpp"]

DATA = {
    "model::weights": "move-order.bin",
    "model::judge_weights": "judge.bin",
    "general_model::order_weights": "general-order.bin",
    "network::network_weights": "network.bin",
    "book::embedded": "pocket.book",
    "book::strategies": "boards.strategies",
}

HEADER = Template("""\
/* claimeven $version, a perfect-play Connect Four solver and opponent, in one file.
 *
 * Include this wherever it is used. In one source file, first define CLAIMEVEN_IMPLEMENTATION.
 * That file is slow to compile, so in a large game let it hold nothing else.
 *
 *     c++ -std=c++20 -O2 -pthread game.cpp
 *
 * It is made by scripts/amalgamate, so edit the project's sources instead.

$licence*/

#ifndef CLAIMEVEN_CORE_ALONE
#define CLAIMEVEN_CORE_ALONE

$interface
#endif

#if defined(CLAIMEVEN_IMPLEMENTATION) && !defined(CLAIMEVEN_VERSION)
#define CLAIMEVEN_VERSION "$version"

#ifndef __cpp_exceptions
#error "Compile the file that defines CLAIMEVEN_IMPLEMENTATION with -fexceptions."
#endif

$implementation
const claimeven::detail::Kernels* claimeven::detail::avx512_kernels() { return nullptr; }

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
$data
#pragma GCC diagnostic pop

#endif
""")


def expanded(path: Path, seen: set[Path]) -> str:
    """The file with ours in place of its includes: a header once, and an .inc each time."""
    if path in seen and path.suffix != ".inc":
        return ""
    seen.add(path)

    def included(match: re.Match[str]) -> str:
        public = ROOT / "include" / match[1]
        return expanded(public if public.exists() else ROOT / "lib" / match[1], seen)

    text = path.read_text(encoding="utf-8").replace("#pragma once\n", "")
    return re.sub(r'^#include "(.+)"\n', included, text, flags=re.MULTILINE)


def embedded(name: str, file: str) -> str:
    """A string literal, which compiles a hundred times as fast as a list of numbers."""
    spelling = [
        chr(byte) if 32 <= byte < 127 and chr(byte) not in '"?\\' else f"\\{byte:03o}"
        for byte in range(256)
    ]
    data = (ROOT / "data" / file).read_bytes()
    lines = (
        '"' + "".join(spelling[byte] for byte in data[start : start + 512]) + '"\n'
        for start in range(0, len(data), 512)
    )
    return (
        f"alignas(64) const unsigned char claimeven::detail::{name}[] =\n{''.join(lines)};\n"
        f"const std::size_t claimeven::detail::{name}_size = {len(data)};\n"
    )


def single_header() -> str:
    version = re.findall(r"claimeven VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text())[0]
    sources = [
        source
        for part in PARTS
        for source in sorted((ROOT / "lib" / part).glob("*.cpp"))
        if source.relative_to(ROOT).as_posix() not in LEFT_OUT
    ]
    seen: set[Path] = set()
    return HEADER.substitute(
        version=version,
        licence=(ROOT / "LICENSE").read_text(encoding="utf-8"),
        interface=expanded(ROOT / "include/claimeven/core.hpp", seen),
        implementation="".join(expanded(source, seen) for source in sources),
        data="".join(embedded(name, file) for name, file in DATA.items()),
    )


def main() -> None:
    path = Path(sys.argv[1], "claimeven.hpp")
    text = single_header()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        sys.exit(f"Cannot write {path}: {error.strerror}")


if __name__ == "__main__":
    main()
