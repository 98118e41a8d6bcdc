#include "reading.hpp"

namespace claimeven::python {
namespace {

/// Moves, or a picture in rows of letters or colours. No layout makes another position of those.
std::optional<Board> read_without_layout(std::string_view text, ReadOptions options) {
  options.layout.reset();
  try {
    const Reading reading = read_position(text, options);
    const bool is_picture = text.find_first_of("/\n\r") != std::string_view::npos &&
                            reading.first.find_first_of("12") == std::string::npos;
    return reading.moves || is_picture ? std::optional(reading.board) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

ReadOptions read_options(bool zero_based, py::handle rules, py::handle first, py::handle layout,
                         py::handle observer) {
  ReadOptions options{.rules = to_rules(rules),
                      .numbering = zero_based ? Numbering::zero_based : Numbering::one_based};
  if (!first.is_none()) options.first = to_utf8(py::str(first));
  if (!layout.is_none()) options.layout = parse_layout(to_utf8(py::str(layout)));
  if (!observer.is_none()) {
    const int player = to_int(observer);
    if (player != 1 && player != 2) {
      throw Error(ErrorCode::bad_option, "observer must be 1 to 2, not " + std::to_string(player));
    }
    options.observer = static_cast<Player>(player);
  }
  return options;
}

Board read_text(py::handle text, const ReadOptions& options) {
  const std::string bytes = to_utf8(text);
  if (options.layout) {
    if (const std::optional<Board> board = read_without_layout(bytes, options)) return *board;
  }
  return read_position(bytes, options).board;
}

std::vector<int> read_game(py::handle moves, const ReadOptions& options) {
  if (py::isinstance<py::str>(moves)) {
    return parse_game(to_utf8(moves), options.rules, options.numbering);
  }
  Board board(options.rules);
  std::vector<int> columns;
  for (const py::handle move : moves) {
    columns.push_back(to_int(move));
    board.play(columns.back());
  }
  return columns;
}

void bind_reading(py::module_& module) {
  module.def("read_text", [](const py::str& text, bool zero_based, py::handle rules,
                             py::handle first, py::handle layout) {
    return read_text(text, read_options(zero_based, rules, first, layout));
  });
  module.def("read_entry",
             [](const py::str& text, bool zero_based, py::handle rules, py::handle first) {
               const auto [board, moves, starter] =
                   read_position(to_utf8(text), read_options(zero_based, rules, first));
               return py::make_tuple(board, moves ? *moves : board.find_moves(), starter);
             });
  module.def("read_game", [](py::handle moves, bool zero_based, py::handle rules) {
    return read_game(moves, read_options(zero_based, rules));
  });
  module.def("write_game", [](const std::vector<int>& columns, bool zero_based, py::handle rules) {
    const ReadOptions options = read_options(zero_based, rules);
    return to_string(columns, options.rules, options.numbering);
  });
  module.def("array_shape", [](py::handle layout, py::handle rules) {
    const Layout known = parse_layout(to_utf8(py::str(layout)));
    return py::tuple(py::cast(array_shape(known, to_rules(rules))));
  });
  py::list names;
  for (const Layout layout : layouts()) names.append(to_string(layout));
  module.attr("layouts") = py::tuple(names);
  py::class_<ReadOptions>(module, "ReadOptions").def(py::init(&read_options));
}

}  // namespace claimeven::python
