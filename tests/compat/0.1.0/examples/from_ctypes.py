"""Calls the C interface from another language. The argument is the shared library's path."""

import ctypes
import sys
from ctypes import byref, c_char, c_int32, c_uint32, c_uint64, c_void_p


class Error(ctypes.Structure):
    _fields_ = (("status", c_int32), ("move", c_int32), ("message", c_char * 504))


class Move(ctypes.Structure):
    _fields_ = (
        ("size", c_uint32),
        ("column", c_int32),
        ("proven", c_int32),
        ("bounds", c_int32 * 4),
        ("reserved", c_int32),
        ("nodes", c_uint64),
    )


library = ctypes.CDLL(sys.argv[1])


def call(name: str, *arguments: object) -> None:
    error = Error()
    if library[f"claimeven_{name}"](*arguments, byref(error)) != 0:
        raise ValueError(error.message.decode())


solver = c_void_p()
call("solver_new", None, byref(solver))
for moves in (b"121212", b"4444444"):
    position, move = c_void_p(), Move(size=ctypes.sizeof(Move))
    try:
        call("position_from_text", moves, byref(position))
        call("choose_move", solver, position, None, None, byref(move))
        print(f"column {move.column}, {'proven' if move.proven else 'unproven'}")
    except ValueError as error:
        print(error)
    library.claimeven_position_free(position)
library.claimeven_solver_free(solver)
