#pragma once

#include <system_error>

#include "module.hpp"

namespace claimeven::python {

/// Runs `body`, and turns a failure of the system into an OSError. The caller holds the GIL.
template <class Body>
auto raising_os_error(const Body& body) {
  try {
    return body();
  } catch (const std::system_error& error) {
    py::set_error(PyExc_OSError,
                  py::make_tuple(error.code().value(),
                                 py::bytes(error.what()).attr("decode")("utf-8", "replace")));
    throw py::error_already_set();
  }
}

}  // namespace claimeven::python
