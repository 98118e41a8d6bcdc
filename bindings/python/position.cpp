#include "claimeven/detail/rules/board_check.hpp"
#include "reading.hpp"

namespace claimeven::python {
namespace {

using namespace py::literals;

py::object helper(const char* module, const char* name) {
  return py::module_::import(module).attr(name);
}

py::object joined(std::uint64_t low, std::uint64_t high) {
  return high == 0 ? py::int_(low) : (py::int_(high) << py::int_(64)) | py::int_(low);
}

detail::WideBitboard split(py::handle number) {
  const auto high = (number >> py::int_(64)).cast<std::uint64_t>();
  return {PyLong_AsUnsignedLongLongMask(number.ptr()), high};
}

/// A pickle holds each player's stones, as the bits of a key, and then any but the usual rules.
py::tuple to_state(const Board& board) {
  const auto game = detail::game_of(board);
  const auto stones = [&](Player player) {
    return joined(game.stones(player).low, game.stones(player).high);
  };
  if (board.rules() == Rules())
    return py::make_tuple(stones(Player::first), stones(Player::second));
  return py::make_tuple(stones(Player::first), stones(Player::second), board.rules());
}

Board from_state(const py::tuple& state) {
  const Rules rules = state.size() > 2 ? to_rules(state[2]) : Rules();
  const detail::WideBitboard first = split(state[0]);
  const detail::WideBitboard second = split(state[1]);
  try {
    detail::moves_to_board(detail::geometry_of(rules), first, second);
  } catch (const IllegalBoardError& error) {
    // On a large board, the search for an order of moves may give up on a game that was played.
    if (error.code() != ErrorCode::board_undecided) throw;
  }
  return detail::count(first | second) % 2 == 0 ? detail::Unchecked::board(rules, {first, second})
                                                : detail::Unchecked::board(rules, {second, first});
}

py::str to_repr(const Board& board) {
  std::string text;
  try {
    text = to_string(board.find_moves(), board.rules(), Numbering::one_based);
  } catch (const IllegalBoardError&) {
    text = board.to_diagram();
  }
  const char* const form =
      board.rules() == Rules() ? "Position({!r})" : "Position({!r}, rules={!r})";
  return py::str(form).format(text, board.rules());
}

void bind_making(py::class_<Board>& type) {
  type.def(py::init([](py::handle text, py::handle zero_based, py::handle rules, py::handle first,
                       py::handle bottom_first) {
             const py::none none;
             if (py::isinstance<py::str>(text)) {
               return read_text(text,
                                read_options(zero_based, rules, first, none, none, bottom_first));
             }
             const py::object reading =
                 helper("claimeven._layouts", "Reading")(zero_based, rules, first, bottom_first);
             return helper("claimeven._input", "as_position")(text, reading).cast<Board>();
           }),
           "text"_a = "", py::kw_only(), "zero_based"_a = py::none(), "rules"_a = py::none(),
           "first"_a = py::none(), "bottom_first"_a = py::none(),
           "From moves such as '4453', or from a board. `first` is the symbol that started.")
      .def_static(
          "from_moves",
          [](py::handle moves, py::handle zero_based, py::handle rules) {
            const ReadOptions options = read_options(zero_based, rules);
            return Board::from_columns(read_game(moves, options), options.rules);
          },
          "moves"_a, py::kw_only(), "zero_based"_a = py::none(), "rules"_a = py::none(),
          "From text, which counts columns from 1, or from integers, which count from 0.")
      .def_static(
          "from_diagram",
          [](const py::str& text, py::handle rules, py::handle first, py::handle bottom_first) {
            const py::none none;
            const ReadOptions options = read_options(none, rules, first, none, none, bottom_first);
            return detail::read_picture(to_utf8(text), options);
          },
          "text"_a, py::kw_only(), "rules"_a = py::none(), "first"_a = py::none(),
          "bottom_first"_a = py::none(),
          "From a picture of the board, by default with the top row first.")
      .def_static(
          "from_array",
          [](py::handle board, py::handle layout, py::handle observer, py::handle rules,
             py::handle first, py::handle bottom_first) {
            const py::object reading = helper("claimeven._layouts", "Reading")(
                py::none(), rules, first, bottom_first, layout, observer);
            return helper("claimeven._input", "from_array")(board, reading);
          },
          "board"_a, "layout"_a = "grid", py::kw_only(), "observer"_a = py::none(),
          "rules"_a = py::none(), "first"_a = py::none(), "bottom_first"_a = py::none(),
          "From an array: by default (rows, columns), top row first, with 0/1/2 or 0/+1/-1.")
      .def(
          "play", [](const Board& self, py::handle column) { return self.after(to_int(column)); },
          "column"_a, "The position after a move. Columns count from 0.")
      .def("mirrored", &Board::mirrored, "Left and right exchanged.")
      .def(py::pickle(&to_state, &from_state))
      // Protocols 0 and 1 cannot make this class by themselves.
      .def("__reduce__", [](const Board& self) {
        return py::make_tuple(helper("copyreg", "__newobj__"),
                              py::make_tuple(py::type::of<Board>()), to_state(self));
      });
}

void bind_looking(py::class_<Board>& type) {
  type.def_property_readonly("rules", [](const Board& self) { return self.rules(); })
      .def_property_readonly("ply", &Board::ply, "The number of stones.")
      .def_property_readonly(
          "to_move", [](const Board& self) { return static_cast<int>(self.to_move()); }, "1 or 2.")
      .def_property_readonly("legal_moves",
                             [](const Board& self) { return to_list(self.legal_moves()); })
      .def_property_readonly(
          "winning_moves", [](const Board& self) { return to_list(self.winning_moves()); },
          "The moves that win at once.")
      .def_property_readonly("is_over", &Board::is_over)
      .def_property_readonly(
          "winner",
          [](const Board& self) {
            const bool won = self.is_over() && self.result() != GameResult::draw;
            return won ? std::optional(static_cast<int>(opponent(self.to_move()))) : std::nullopt;
          },
          "1, 2 or None.")
      .def_property_readonly(
          "winning_line",
          [](const Board& self) {
            const std::vector<Cell> line = self.winning_line();
            return line.empty() ? std::nullopt : std::optional(to_pairs(line));
          },
          "Each (column, row) of one line, with row 0 at the bottom, or None.")
      .def_property_readonly(
          "key", [](const Board& self) { return std::apply(joined, self.key()); },
          "A number that no other position of these rules has, in any release.")
      .def(
          "height",
          [](const Board& self, py::handle column) { return self.height(to_int(column)); },
          "column"_a, "The number of stones in a column.")
      .def("__hash__", [](const Board& self) { return static_cast<Py_ssize_t>(self.hash()); })
      .def(
          "__eq__", [](const Board& self, const Board& other) { return self == other; },
          py::is_operator());
}

void bind_writing(py::class_<Board>& type) {
  type.def(
          "to_moves",
          [](const Board& self) {
            return to_string(self.find_moves(), self.rules(), Numbering::one_based);
          },
          "Some order of moves that leads here: digits, or letters past nine columns.")
      .def(
          "to_array",
          [](py::handle self, py::handle layout, py::handle observer) {
            return helper("claimeven._layouts", "to_array")(self, layout, observer);
          },
          "layout"_a = "grid", py::kw_only(), "observer"_a = py::none(),
          "As an array: by default (rows, columns), top row first, with 0/1/2.")
      .def("_repr_svg_",
           [](py::handle self) { return helper("claimeven._drawing", "board_svg")(self); })
      .def("__str__", [](const Board& self) { return py::str(self.to_diagram()).attr("rstrip")(); })
      .def("__repr__", &to_repr);
}

}  // namespace

void bind_position(py::module_& module) {
  py::class_<Board> type(module, "Position", py::is_final(),
                         "An immutable board that some game reaches, with its rules.");
  type.attr("__module__") = "claimeven";
  bind_making(type);
  bind_looking(type);
  bind_writing(type);
}

}  // namespace claimeven::python
