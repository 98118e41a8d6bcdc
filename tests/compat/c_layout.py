"""Usage: c_layout.py OLD_HEADER OUTPUT

Writes a source that compiles only if today's claimeven.h keeps the old one's constants, and each
field in its place. A running program may never notice that two fields have changed places.
"""

import re
import sys
from pathlib import Path


def old(text):
    return re.sub(r"\b(claimeven_|CLAIMEVEN_)", r"old_\1", text)


def values_in(header):
    yield from re.findall(r"(CLAIMEVEN_\w+) = ", header)
    yield from re.findall(r"#define (CLAIMEVEN_\w+) [\d(]", header)
    for struct, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", header, re.DOTALL):
        fields = re.findall(r"(\w+)(?:\[\w+\])*;", body)
        if fields[0] != "size":  # Only a struct that states its size may grow.
            yield f"sizeof({struct})"
        for field in fields:
            if field != "reserved":
                yield f"offsetof({struct}, {field})"
                yield f"sizeof({struct}::{field})"


header = re.sub(r"/\*.*?\*/", "", Path(sys.argv[1]).read_text(encoding="utf-8"), flags=re.DOTALL)
header = re.sub(r'CLAIMEVEN_API|#include "claimeven/export.h"', "", header)
checks = [f"static_assert(int({value}) == int({old(value)}));\n" for value in values_in(header)]
assert checks
Path(sys.argv[2]).write_text("#include <claimeven.h>\n" + old(header) + "".join(checks))
