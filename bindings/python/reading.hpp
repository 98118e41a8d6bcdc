// Python's text and lists, on their way to the library's reader.
#pragma once

#include "claimeven/reader.hpp"
#include "module.hpp"

namespace claimeven::python {

/// Each handle may be None.
ReadOptions read_options(bool zero_based, py::handle rules, py::handle first = py::none(),
                         py::handle layout = py::none(), py::handle observer = py::none());

/// As read_position(), except that a layout is for arrays, and rules out neither moves nor
/// pictures.
Board read_text(py::handle text, const ReadOptions& options);

/// From text, or from integers that count from 0.
std::vector<int> read_game(py::handle moves, const ReadOptions& options);

}  // namespace claimeven::python
