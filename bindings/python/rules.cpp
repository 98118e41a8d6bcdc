#include "module.hpp"

namespace claimeven::python {
namespace {

py::tuple to_tuple(const Rules& rules) {
  return py::make_tuple(rules.columns(), rules.rows(), rules.connect());
}

}  // namespace

Rules to_rules(py::handle rules) {
  if (rules.is_none()) return {};
  if (!py::isinstance<Rules>(rules)) {
    throw py::type_error("rules must be a claimeven.Rules, such as Rules(9, 7), not " +
                         to_utf8(py::repr(rules)));
  }
  return rules.cast<Rules>();
}

void bind_rules(py::module_& module) {
  using namespace py::literals;
  constexpr Rules usual;
  py::class_<Rules> type(module, "Rules", py::is_final(),
                         "The size of the board, and how many stones in a line win. Immutable.");
  type.attr("__module__") = "claimeven";
  type.def(py::init([](py::handle columns, py::handle rows, py::handle connect) {
             return Rules(to_int(columns), to_int(rows), to_int(connect));
           }),
           "columns"_a = usual.columns(), "rows"_a = usual.rows(), "connect"_a = usual.connect())
      .def_static(
          "parse",
          [](const py::str& size, py::handle connect) {
            return Rules::parse(to_utf8(size), to_int(connect));
          },
          "size"_a, "connect"_a = usual.connect(), "From columns by rows, such as '9x7'.")
      .def_property_readonly("columns", &Rules::columns)
      .def_property_readonly("rows", &Rules::rows)
      .def_property_readonly("connect", &Rules::connect)
      .def_property_readonly("cells", &Rules::cells)
      .def("__str__", [](const Rules& self) { return to_string(self); })
      .def("__repr__", [](const Rules& self) { return py::str("Rules{}").format(to_tuple(self)); })
      .def("__hash__", [](const Rules& self) { return py::hash(to_tuple(self)); })
      .def(
          "__eq__", [](const Rules& self, const Rules& other) { return self == other; },
          py::is_operator())
      .def("__reduce__",
           [](const Rules& self) { return py::make_tuple(py::type::of<Rules>(), to_tuple(self)); });
}

}  // namespace claimeven::python
