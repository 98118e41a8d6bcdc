"""Prints the installed package's public names, parameters and constants as JSON."""

import ast
import dataclasses
import enum
import importlib
import importlib.util
import inspect
import json
import re
import sys
from unittest import mock

MODULES = ("claimeven", "claimeven.agents", "claimeven.distributed")


def signatures_in_docstring(function):
    """pybind11 states its signatures nowhere else."""
    for text in re.findall(r"(?m)^(?:\d+\. )?\w+(\(.*\)) -> ", function.__doc__ or ""):
        arguments = ast.parse(f"def f{text}: ...").body[0].args
        for argument in arguments.posonlyargs + arguments.args + arguments.kwonlyargs:
            argument.annotation = None
        yield inspect.signature(eval(f"lambda {ast.unparse(arguments)}: None"))


def signatures(function):
    """For each overload, the name, kind and default of each parameter."""
    try:
        overloads = [inspect.signature(function)]
    except ValueError:
        overloads = signatures_in_docstring(function)
    return [
        [
            [
                name,
                parameter.kind.name,
                None
                if parameter.default is parameter.empty
                else re.sub(r"^<(\S+) .* at 0x.*", r"<\1>", repr(parameter.default)),
            ]
            for name, parameter in overload.parameters.items()
            if name != "self"
        ]
        for overload in overloads
    ]


def describe(name, value):
    if isinstance(value, int):
        yield name, int(value)
    elif inspect.isclass(value):
        yield name, [base.__name__ for base in value.__mro__ if "pybind" not in base.__name__]
        members = {member for member in dir(value) if not member.startswith("_")}
        members -= {*dir(int), *dir(tuple), *dir(Exception)} - vars(value).keys()
        if not issubclass(value, (int, tuple, enum.Enum)):
            members.add("__init__")
        if dataclasses.is_dataclass(value):
            members.update(field.name for field in dataclasses.fields(value))
        for member in sorted(members):
            if member.startswith("_") and member != "__init__":
                continue
            found = getattr(value, member, None)
            if callable(found) or isinstance(found, enum.Enum):
                yield from describe(f"{name}.{member}", found)
            else:
                yield f"{name}.{member}", "attribute"
    elif inspect.isroutine(value):
        yield name, {"overloads": signatures(value)}
    else:
        yield name, "attribute"


def inventory():
    # Signatures need no cluster.
    for name in ("distributed", "pyarrow"):
        if importlib.util.find_spec(name) is None:
            for part in ("", ".compute", ".csv", ".dataset", ".feather", ".json", ".parquet"):
                sys.modules[name + part] = mock.MagicMock()
    names = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            names.update(describe(f"{module.__name__}.{name}", getattr(module, name)))
    return names


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in inventory().items())
    print("{\n" + ",\n".join(lines) + "\n}")
