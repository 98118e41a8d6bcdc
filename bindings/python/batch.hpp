// Many positions at once, with no Python work for each.
#pragma once

#include <pybind11/numpy.h>

#include "io/text/evidence.hpp"
#include "module.hpp"

namespace claimeven::python {

using Bytes = py::array_t<std::int8_t, py::array::c_style>;

struct Batch {
  Rules rules;  ///< Those under which rows are read. A Position brings its own.
  std::vector<std::optional<Board>> rows{};  ///< A bad row has no position.
  std::vector<detail::Signs> signs{};        ///< Of each row that was read.

  /// The most columns that a row has.
  [[nodiscard]] int columns() const {
    int most = 0;
    for (const std::optional<Board>& row : rows) {
      if (row) most = std::max(most, row->rules().columns());
    }
    return most > 0 ? most : rules.columns();
  }
};

}  // namespace claimeven::python
