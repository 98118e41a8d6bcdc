"""The releases' material, and what it means to agree with it."""

import json
from pathlib import Path

HERE = Path(__file__).resolve().parent
RELEASES = sorted(HERE.glob("[0-9]*"))


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def differences(old, new, place=""):
    """Where JSON has lost or changed a value. It may gain keys, and give other reasons."""
    if type(old) is not type(new):
        yield f"{place}: {old!r} became {new!r}"
    elif isinstance(old, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif place.endswith("reasons"):
        for reason in new:
            if not {"kind", "cells", "text"} <= reason.keys():
                yield f"{place}: {reason!r} lacks a key"
    elif place.endswith(("best_line", "refutation")):
        # Which of several equal moves a line takes depends on what the solver remembers.
        if list(map(type, old)) != list(map(type, new)):
            yield f"{place}: {old!r} became {new!r}"
    elif isinstance(old, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{place}[{index}]")
    elif old != new:
        yield f"{place}: {old!r} became {new!r}"
