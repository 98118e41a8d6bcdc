#include <climits>

#include "module.hpp"

namespace claimeven::python {
namespace {

using namespace py::literals;

py::object helper(const char* module, const char* name) {
  return py::module_::import(module).attr(name);
}

Numbering numbering(bool zero_based) {
  return zero_based ? Numbering::zero_based : Numbering::one_based;
}

/// Any integer, however large, so that the rules name what is wrong with it.
int to_column(py::handle column) {
  const Py_ssize_t value = PyNumber_AsSsize_t(column.ptr(), nullptr);
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return static_cast<int>(std::clamp<Py_ssize_t>(value, INT_MIN, INT_MAX));
}

MoveList to_game(py::handle moves, bool zero_based) {
  if (py::isinstance<py::str>(moves)) return parse_game(to_utf8(moves), numbering(zero_based));
  Position position;
  MoveList list;
  for (const py::handle move : moves) {
    const int column = to_column(move);
    position.play(column);
    list.push_back(column);
  }
  return list;
}

template <class Cells>
std::vector<std::pair<int, int>> to_pairs(const Cells& cells) {
  std::vector<std::pair<int, int>> pairs(cells.size());
  std::ranges::transform(cells, pairs.begin(),
                         [](Cell cell) { return std::pair(cell.column, cell.row); });
  return pairs;
}

void bind_making(py::class_<Position>& type) {
  type.def(py::init([](const py::str& text, bool zero_based) {
             return Position::parse(to_utf8(text), numbering(zero_based));
           }),
           "text"_a = "", py::kw_only(), "zero_based"_a = false,
           "From moves such as '4453', or from a diagram.")
      .def_static(
          "from_moves",
          [](py::handle moves, bool zero_based) {
            return Position::from_columns(to_game(moves, zero_based));
          },
          "moves"_a, py::kw_only(), "zero_based"_a = false,
          "From text, which counts columns from 1, or from integers, which count from 0.")
      .def_static(
          "from_diagram", [](const py::str& text) { return Position::from_diagram(to_utf8(text)); },
          "text"_a, "From a picture of the board, top row first.")
      .def_static(
          "from_array",
          [](py::handle board, py::handle layout, py::handle observer) {
            return helper("claimeven._layouts", "from_array")(board, layout, observer);
          },
          "board"_a, "layout"_a = "grid", py::kw_only(), "observer"_a = py::none(),
          "From an array: by default (6, 7), top row first, with 0/1/2 or 0/+1/-1.")
      .def(
          "play",
          [](const Position& self, py::handle column) { return self.after(to_column(column)); },
          "column"_a, "The position after a move. Columns count from 0.")
      .def("mirrored", &Position::mirrored, "Left and right exchanged.")
      .def(py::pickle(
          [](const Position& self) {
            return std::pair(self.stones(Player::first), self.stones(Player::second));
          },
          [](std::pair<Bitboard, Bitboard> stones) {
            return Position::from_bitboards(stones.first, stones.second);
          }));
}

void bind_looking(py::class_<Position>& type) {
  type.def_property_readonly("ply", &Position::ply, "The number of stones.")
      .def_property_readonly(
          "to_move", [](const Position& self) { return static_cast<int>(self.to_move()); },
          "1 or 2.")
      .def_property_readonly("legal_moves",
                             [](const Position& self) { return to_list(self.legal_moves()); })
      .def_property_readonly(
          "winning_moves", [](const Position& self) { return to_list(self.winning_moves()); },
          "The moves that win at once.")
      .def_property_readonly("is_over", &Position::is_over)
      .def_property_readonly(
          "winner",
          [](const Position& self) {
            const auto last = static_cast<int>(opponent(self.to_move()));
            return self.winning_line() ? std::optional(last) : std::nullopt;
          },
          "1, 2 or None.")
      .def_property_readonly(
          "winning_line",
          [](const Position& self) {
            const auto line = self.winning_line();
            return line ? std::optional(to_pairs(*line)) : std::nullopt;
          },
          "Four (column, row), with row 0 at the bottom, or None.")
      .def_property_readonly("key", &Position::key,
                             "A number that no other position has, in any release.")
      .def(
          "height",
          [](const Position& self, py::handle column) { return self.height(to_column(column)); },
          "column"_a, "The number of stones in a column.")
      .def(
          "to_moves", [](const Position& self) { return to_string(self.find_moves()); },
          "Some order of moves that leads here, as text.")
      .def(
          "to_array",
          [](py::handle self, py::handle layout, py::handle observer) {
            return helper("claimeven._layouts", "to_array")(self, layout, observer);
          },
          "layout"_a = "grid", py::kw_only(), "observer"_a = py::none(),
          "As an array: by default (6, 7), top row first, with 0/1/2.")
      .def("_repr_svg_",
           [](py::handle self) { return helper("claimeven._drawing", "board_svg")(self); })
      .def("__str__",
           [](const Position& self) { return py::str(self.to_diagram()).attr("rstrip")(); })
      .def("__repr__",
           [](const Position& self) { return "Position('" + to_string(self.find_moves()) + "')"; })
      .def("__hash__", [](const Position& self) { return static_cast<Py_ssize_t>(self.hash()); })
      .def(
          "__eq__", [](const Position& self, const Position& other) { return self == other; },
          py::is_operator())
      // Protocols 0 and 1 cannot make this class by themselves.
      .def("__reduce__", [](py::handle self) {
        return py::make_tuple(helper("copyreg", "__newobj__"),
                              py::make_tuple(py::type::handle_of(self)),
                              self.attr("__getstate__")());
      });
}

}  // namespace

void bind_position(py::module_& module) {
  py::class_<Position> type(module, "Position", py::is_final(),
                            "An immutable board that some game reaches.");
  type.attr("__module__") = "claimeven";
  bind_making(type);
  bind_looking(type);

  module.def("read_game",
             [](py::handle moves, bool zero_based) { return to_list(to_game(moves, zero_based)); });
  module.def("explain", [](const Position& position, py::handle column) {
    py::list list;
    for (const Reason& reason : explain(position, to_column(column))) {
      list.append(py::make_tuple(to_string(reason.kind), to_pairs(reason.cells), reason.text));
    }
    return list;
  });
  module.def("distance", [](int score, const Position& position) {
    return std::pair(Score(score).moves_to_end(position), Score(score).plies_to_end(position));
  });
  module.def("verdict",
             [](int move, int best) { return to_string(verdict_of(Score(move), Score(best))); });
}

}  // namespace claimeven::python
