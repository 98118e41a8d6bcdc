// The parts of claimeven._core. They only convert: the package's Python gives them their shape.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>
#include <vector>

#include "claimeven/claimeven.hpp"
#include "gil.hpp"

namespace claimeven::python {

namespace py = pybind11;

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

/// An instance of the package's class for this error.
py::object to_python(const Error& error);

/// UTF-8, with a question mark for each lone surrogate.
std::string to_utf8(py::handle text);

template <class Columns>
std::vector<int> to_list(const Columns& columns) {
  return {columns.begin(), columns.end()};
}

void bind_position(py::module_& module);
void bind_solver(py::module_& module);
void bind_batches(py::module_& module);

}  // namespace claimeven::python
