"""Usage: make_site.py BUILT SITE. Lays out the page, and the module whose core is in BUILT."""

import gzip
import hashlib
import json
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGE_SUFFIXES = {".css", ".gz", ".js", ".png", ".svg", ".webmanifest"}


def fill_in(file: Path, mark: str, text: str) -> None:
    before, after = file.read_text(encoding="utf-8").split(mark)
    file.write_text(before + text + after, encoding="utf-8")


def make_site(built: Path, site: Path) -> None:
    module = site / "claimeven"
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(ROOT / "apps" / "web", site)
    shutil.copytree(ROOT / "bindings" / "wasm" / "module", module)
    for name in ("core.js", "core.wasm", "package.json"):
        shutil.copy(built / name, module)
    for name in ("LICENSE", "NOTICES", "data/small.book"):
        shutil.copy(ROOT / name, module)
    # The page unpacks this itself, as many hosts compress no WebAssembly.
    (site / "core.wasm.gz").write_bytes(gzip.compress((built / "core.wasm").read_bytes(), mtime=0))

    files = sorted(path for path in site.rglob("*") if path.is_file())
    build = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]
    names = [path.relative_to(site).as_posix() for path in files if path.suffix in PAGE_SUFFIXES]
    names.remove("service-worker.js")
    fill_in(
        site / "service-worker.js",
        '{ build: "", files: [""] }',
        json.dumps({"build": build, "files": names}),
    )

    # Left to itself, a browser would find the modules one level of imports at a time.
    modules = [name for name in names if name.endswith(".js") and name != "claimeven/worker.js"]
    head = [f'<link rel="modulepreload" href="{name}">' for name in modules]
    head.append(f'<meta name="build" content="{build}">')
    fill_in(site / "index.html", "<!-- The build adds its lines here. -->", "\n  ".join(head))


if __name__ == "__main__":
    make_site(*map(Path, sys.argv[1:]))
