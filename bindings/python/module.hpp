// The parts of claimeven._core. They only convert: the package's Python gives them their shape.
// Python's Position is a Board.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>
#include <vector>

#include "claimeven/claimeven.hpp"
#include "gil.hpp"

namespace claimeven::python {

namespace py = pybind11;

using Seconds = std::optional<double>;
using Nodes = std::optional<std::uint64_t>;

/// A solver that knows whether a call is at work in it. The GIL guards the count.
struct SharedSolver {
  py::bytes book;  ///< Outlives the solver's view of it.
  Solver solver;
  int calls = 0;

  /// Runs `body` without the GIL.
  template <class Body>
  auto run(const Body& body) {
    struct Call {
      int& calls;
      ~Call() { --calls; }
    };
    const Call call{++calls};
    const GilScope released(false);
    return body();
  }
};

/// Raises KeyboardInterrupt after a Ctrl-C. The caller need not hold the GIL.
void check_signals();

/// Ctrl-C ends any search that has these limits, and so does a `Cancel` that the thread is in.
Limits limits_of(Seconds seconds = {}, Nodes nodes = {});

/// An instance of the package's class for this error.
py::object to_python(const Error& error);

/// UTF-8, with a question mark for each lone surrogate.
std::string to_utf8(py::handle text);

/// Any integer, however large, so that the library names what is wrong with it.
int to_int(py::handle number);

/// None is the usual rules.
Rules to_rules(py::handle rules);

inline std::pair<int, int> to_pair(Bounds bounds) {
  return {bounds.lower.value(), bounds.upper.value()};
}

/// Each (column, row).
std::vector<std::pair<int, int>> to_pairs(std::span<const Cell> cells);

template <class Columns>
std::vector<int> to_list(const Columns& columns) {
  return {columns.begin(), columns.end()};
}

void bind_rules(py::module_& module);
void bind_position(py::module_& module);
void bind_reading(py::module_& module);
void bind_solver(py::module_& module);
void bind_play(py::module_& module);
void bind_batch_rows(py::module_& module);
void bind_batch_search(py::module_& module);
void bind_samples(py::module_& module);
void bind_choices(py::module_& module);
void bind_long_solve(py::module_& module);
void bind_proofs(py::module_& module);

}  // namespace claimeven::python
