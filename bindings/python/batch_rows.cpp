// A batch's rows, from and to Python's objects and arrays.

#include "batch.hpp"
#include "reading.hpp"

namespace claimeven::python {
namespace {

/// Adds what `read` gives, or else tells `on_error`, which may raise.
template <class Read>
void add(Batch& batch, const Read& read, const py::function& on_error) {
  check_signals();
  std::optional<Board> board;
  detail::Signs signs;
  try {
    board = read(signs);
  } catch (const Error& error) {
    on_error(batch.rows.size(), to_python(error));
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_ValueError) && !error.matches(PyExc_TypeError)) throw;
    on_error(batch.rows.size(), error.value());
  }
  batch.rows.push_back(board);
  batch.signs.push_back(signs);
}

using Numbers = py::array_t<double, py::array::c_style | py::array::forcecast>;

std::span<const double> span_of(const Numbers& numbers) {
  return {numbers.data(), static_cast<std::size_t>(numbers.size())};
}

/// `convert` gets all but text, and positions of the batch's rules. It gives one of those, or a
/// board's numbers with the options for them.
void add_items(Batch& batch, const py::iterable& items, const ReadOptions& options,
               const py::function& convert, const py::function& on_error) {
  for (const py::handle given : items) {
    const auto read = [&](detail::Signs& signs) {
      if (py::isinstance<py::str>(given)) return examine_text({to_utf8(given), ""}, options, signs);
      if (py::isinstance<Captioned>(given))
        return examine_text(given.cast<const Captioned&>(), options, signs);
      if (py::isinstance<Board>(given)) {
        const auto& board = given.cast<const Board&>();
        if (board.rules() == batch.rules) return board;
      }
      const py::object item = convert(given);
      if (py::isinstance<Board>(item)) return item.cast<Board>();
      if (py::isinstance<py::str>(item)) return examine_text({to_utf8(item), ""}, options, signs);
      const auto [numbers, own_options] = item.cast<std::pair<Numbers, ReadOptions>>();
      return detail::examine(span_of(numbers), own_options, signs);
    };
    add(batch, read, on_error);
  }
}

/// Makes a bad row of each that is in doubt.
void settle(Batch& batch, const detail::Evidence& evidence, const py::function& on_error) {
  for (std::size_t row = 0; row < batch.signs.size(); ++row) {
    try {
      if (batch.rows[row]) evidence.check(batch.signs[row].assumed);
    } catch (const Error& error) {
      batch.rows[row].reset();
      on_error(row, to_python(error));
    }
  }
}

/// A board in each row of `numbers`.
void add_arrays(Batch& batch, const Numbers& numbers, const ReadOptions& options,
                const py::function& on_error) {
  const auto size = static_cast<std::size_t>(numbers.shape(1));
  for (py::ssize_t row = 0; row < numbers.shape(0); ++row) {
    add(
        batch,
        [&](detail::Signs& signs) {
          return detail::examine(std::span(numbers.data(row), size), options, signs);
        },
        on_error);
  }
}

/// The numbers of all rows, end to end, and the rules that they share.
std::pair<Bytes, Rules> to_arrays(const Batch& batch, const ReadOptions& options) {
  const Board empty(batch.rules);
  const Board first = batch.rows.empty() ? empty : batch.rows.front().value_or(empty);
  const Layout layout = options.layout.value_or(Layout::grid);
  Bytes numbers(std::ssize(batch.rows) * std::ssize(to_array(first, layout)));
  std::int8_t* next = numbers.mutable_data();
  for (const std::optional<Board>& row : batch.rows) {
    const Board board = row.value_or(empty);
    if (board.rules() != first.rules()) {
      throw Error(ErrorCode::bad_rules, "one array cannot hold boards of " +
                                            to_string(first.rules()) + " and of " +
                                            to_string(board.rules()));
    }
    next = std::ranges::copy(to_array(board, layout, options.observer), next).out;
  }
  return {numbers, first.rules()};
}

}  // namespace

void bind_batch_rows(py::module_& module) {
  py::class_<Batch>(module, "Batch")
      .def(py::init([](py::handle rules) { return Batch{to_rules(rules)}; }))
      .def("add_items", &add_items)
      .def("add_arrays", &add_arrays)
      .def("settle", &settle)
      .def("to_arrays", &to_arrays)
      .def("positions", [](const Batch& self) { return self.rows; });
  module.def("read_array", [](const Numbers& numbers, const ReadOptions& options) {
    return read_array(span_of(numbers), options);
  });
  module.def("write_array", [](const Board& board, const ReadOptions& options) {
    const std::vector<std::int8_t> numbers =
        to_array(board, options.layout.value_or(Layout::grid), options.observer);
    return Bytes(std::ssize(numbers), numbers.data());
  });
}

}  // namespace claimeven::python
