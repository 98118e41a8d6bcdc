// Python's text and lists, on their way to the library's reader.
#pragma once

#include "io/text/entry.hpp"
#include "module.hpp"

namespace claimeven::python {

/// Each handle may be None.
ReadOptions read_options(py::handle zero_based, py::handle rules, py::handle first = py::none(),
                         py::handle layout = py::none(), py::handle observer = py::none(),
                         py::handle bottom_first = py::none());

/// A table's cell, with what other columns say of the turn.
struct Captioned {
  std::string text;
  std::string captions;
};

/// As detail::examine(), except that a layout is for arrays, and rules out neither moves nor
/// pictures.
Board examine_text(const Captioned& cell, const ReadOptions& options, detail::Signs& signs);

/// The same for a text that stands alone.
Board read_text(py::handle text, const ReadOptions& options);

/// From text, or from integers that count from 0.
std::vector<int> read_game(py::handle moves, const ReadOptions& options);

}  // namespace claimeven::python
