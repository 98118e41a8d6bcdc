#include "reading.hpp"

#include "batch.hpp"
#include "io/text/columns.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::python {
namespace {

/// Moves, or a picture in rows of letters or colours. No layout makes another position of those.
bool needs_no_layout(std::string_view text, ReadOptions options) {
  options.layout.reset();
  detail::Signs signs;
  try {
    const Reading reading = detail::examine(text, options, signs);
    return reading.moves || (text.find_first_of("/\n\r") != std::string_view::npos &&
                             reading.first.find_first_of("12") == std::string::npos);
  } catch (const Error& error) {
    return error.code() == ErrorCode::no_such_column;
  }
}

std::optional<bool> to_flag(py::handle flag) {
  if (flag.is_none()) return std::nullopt;
  if (py::isinstance<py::str>(flag))
    throw py::type_error("a flag is True, False or None, not text");
  return static_cast<bool>(py::bool_(py::reinterpret_borrow<py::object>(flag)));
}

py::tuple state_of(const detail::Evidence& evidence) {
  std::vector<std::pair<std::size_t, std::size_t>> tallies;
  for (const auto [count, first] : evidence.tallies) tallies.emplace_back(count, first);
  return py::make_tuple(evidence.unit, evidence.exact_numbers, tallies);
}

detail::Evidence evidence_of(const py::tuple& state) {
  detail::Evidence evidence{state[0].cast<std::string>(), state[1].cast<std::optional<bool>>()};
  for (std::size_t sign = 0; const auto& [count, first] :
                             state[2].cast<std::vector<std::pair<std::size_t, std::size_t>>>()) {
    evidence.tallies.at(sign++) = {count, first};
  }
  return evidence;
}

}  // namespace

ReadOptions read_options(py::handle zero_based, py::handle rules, py::handle first,
                         py::handle layout, py::handle observer, py::handle bottom_first) {
  ReadOptions options{.rules = to_rules(rules), .bottom_first = to_flag(bottom_first)};
  if (const auto from_zero = to_flag(zero_based)) {
    options.numbering = *from_zero ? Numbering::zero_based : Numbering::one_based;
  }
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

Board examine_text(const Captioned& cell, const ReadOptions& options, detail::Signs& signs) {
  if (!options.layout || !needs_no_layout(cell.text, options)) {
    return detail::examine(cell.text, options, signs, cell.captions).board;
  }
  ReadOptions plain = options;
  plain.layout.reset();
  return detail::examine(cell.text, plain, signs, cell.captions).board;
}

Board read_text(py::handle text, const ReadOptions& options) {
  detail::Signs signs;
  const Board board = examine_text({to_utf8(text), ""}, options, signs);
  detail::check_alone(signs);
  return board;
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
  using namespace py::literals;
  py::class_<ReadOptions>(module, "ReadOptions")
      .def(py::init(&read_options), "zero_based"_a = py::none(), "rules"_a = py::none(),
           "first"_a = py::none(), "layout"_a = py::none(), "observer"_a = py::none(),
           "bottom_first"_a = py::none());
  py::class_<Captioned>(module, "Captioned")
      .def(py::init([](const py::str& text, const py::str& captions) {
        return Captioned{to_utf8(text), to_utf8(captions)};
      }));
  py::class_<detail::Evidence>(module, "Evidence")
      .def(py::init([](std::optional<bool> exact_numbers, const std::string& unit) {
             return detail::Evidence{unit, exact_numbers};
           }),
           "exact_numbers"_a = py::none(), "unit"_a = "index")
      .def(
          "add",
          [](detail::Evidence& self, const Batch& batch, std::size_t row) {
            for (const detail::Signs signs : batch.signs) self.add(signs, row++);
          },
          "batch"_a, "first_row"_a = 0)
      .def(py::pickle(&state_of, &evidence_of));
  module.def("read_text", [](const py::str& text, const ReadOptions& options) {
    return read_text(text, options);
  });
  module.def("read_entry", [](const py::str& text, const ReadOptions& options) {
    const auto [board, moves, starter] = read_position(to_utf8(text), options);
    return py::make_tuple(board, moves ? *moves : board.find_moves(), starter);
  });
  module.def("read_game", &read_game);
  module.def("plain_field", [](const py::str& text) {
    return io::plain_field(detail::plain_text(to_utf8(text)));
  });
  module.def("is_total", &io::is_total);
  module.def("is_missing_value",
             [](const py::str& text) { return detail::is_missing_value(to_utf8(text)); });
  module.def("caption_for", &io::caption_for);
  module.def("write_game", [](const std::vector<int>& columns, bool zero_based, py::handle rules) {
    return to_string(columns, to_rules(rules),
                     zero_based ? Numbering::zero_based : Numbering::one_based);
  });
  module.def("array_shape", [](py::handle layout, py::handle rules) {
    const Layout known = parse_layout(to_utf8(py::str(layout)));
    return py::tuple(py::cast(array_shape(known, to_rules(rules))));
  });
  py::list names;
  for (const Layout layout : layouts()) names.append(to_string(layout));
  module.attr("layouts") = py::tuple(names);
}

}  // namespace claimeven::python
