// Many positions at once, with no Python work for each.

#include <pybind11/numpy.h>

#include <future>
#include <random>
#include <unordered_map>

#include "claimeven/detail/rules/random_game.hpp"
#include "module.hpp"

namespace claimeven::python {
namespace {

using Bytes = py::array_t<std::int8_t, py::array::c_style>;
constexpr std::int8_t no_score = -128;
constexpr std::size_t rows_between_signals = 4096;

/// A bad row has no position.
using Rows = std::vector<std::optional<Position>>;
struct Batch {
  Rows rows;

  /// Adds what `read` gives, or else tells `on_error`, which may raise.
  template <class Read>
  void add(const Read& read, const py::function& on_error) {
    if (rows.size() % rows_between_signals == 0) check_signals();
    std::optional<Position> position;
    try {
      position = read();
    } catch (const Error& error) {
      on_error(rows.size(), to_python(error));
    } catch (const py::error_already_set& error) {
      if (!error.matches(PyExc_ValueError) && !error.matches(PyExc_TypeError)) throw;
      on_error(rows.size(), error.value());
    }
    rows.push_back(position);
  }
};

Batch from_items(const py::iterable& items, bool zero_based, const py::function& convert,
                 const py::function& on_error) {
  Batch batch;
  const Numbering numbering = zero_based ? Numbering::zero_based : Numbering::one_based;
  for (const py::handle item : items) {
    batch.add(
        [&] {
          if (py::isinstance<py::str>(item)) return Position::parse(to_utf8(item), numbering);
          return py::isinstance<Position>(item) ? item.cast<Position>()
                                                : convert(item).cast<Position>();
        },
        on_error);
  }
  return batch;
}

Batch from_grids(const Bytes& grids, const py::function& on_error) {
  const auto cells = grids.unchecked<3>();
  if (cells.shape(1) != Position::rows || cells.shape(2) != Position::columns) {
    throw py::value_error("grids must have the shape (N, 6, 7)");
  }
  Batch batch;
  batch.rows.reserve(static_cast<std::size_t>(cells.shape(0)));
  for (py::ssize_t index = 0; index < cells.shape(0); ++index) {
    Position::Grid grid{};
    for (int row = 0; row < Position::rows; ++row) {
      std::copy_n(cells.data(index, row, 0), Position::columns, grid[row].begin());
    }
    batch.add([&] { return Position::from_grid(grid); }, on_error);
  }
  return batch;
}

Bytes to_grids(const Batch& batch) {
  Bytes grids(
      {std::ssize(batch.rows), py::ssize_t{Position::rows}, py::ssize_t{Position::columns}});
  std::int8_t* next = grids.mutable_data();
  for (const std::optional<Position>& position : batch.rows) {
    for (const auto& row : position.value_or(Position()).to_grid()) {
      for (const int cell : row) *next++ = static_cast<std::int8_t>(cell);
    }
  }
  return grids;
}

/// The distinct positions of a batch, in their first order. Mirror images count as one.
struct Distinct {
  std::vector<Position> positions;
  std::vector<std::size_t> index_of_row;

  explicit Distinct(const Rows& rows) : index_of_row(rows.size()) {
    std::unordered_map<std::uint64_t, std::size_t> seen(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::optional<Position>& position = rows[row];
      if (!position) continue;
      const std::uint64_t key = std::min(position->key(), position->mirrored().key());
      const auto [place, is_new] = seen.try_emplace(key, positions.size());
      if (is_new) positions.push_back(*position);
      index_of_row[row] = place->second;
    }
  }
};

/// The position's score, and then each move's.
using Labels = std::array<std::int8_t, 1 + Position::columns>;

Labels labels_of(const SearchResult& result, bool weak) {
  const auto label = [&](std::optional<Bounds> bounds) {
    if (!bounds) return no_score;
    return static_cast<std::int8_t>(weak ? static_cast<int>(bounds->lower.outcome())
                                         : bounds->lower.value());
  };
  Labels labels{label(result.score)};
  std::ranges::transform(result.moves, labels.begin() + 1, label);
  return labels;
}

/// Searches on other threads, while this one watches for Ctrl-C and reports the progress.
std::vector<Labels> search_all(Solver& solver, const std::vector<Position>& positions,
                               SearchOptions options, const py::function& on_progress) {
  std::vector<Labels> labels(positions.size());
  std::atomic<std::size_t> done = 0;
  std::atomic<bool> cancel = false;
  options.limits.cancel = &cancel;
  struct Cancelled {};
  std::future<void> work = std::async(std::launch::async, [&] {
    solver.search_many(positions, options, [&](std::size_t index, const SearchResult& result) {
      if (cancel) throw Cancelled{};
      labels[index] = labels_of(result, options.weak);
      done.store(index + 1, std::memory_order_relaxed);
    });
  });
  try {
    while (work.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      check_signals();
      const GilScope held(true);
      on_progress(done.load(), positions.size());
    }
  } catch (...) {
    cancel = true;
    throw;
  }
  work.get();
  return labels;
}

/// (N, 8): as Labels.
Bytes label(const Batch& batch, SharedSolver& shared, bool weak, bool every_move,
            const py::function& on_progress) {
  Bytes out({std::ssize(batch.rows), py::ssize_t{std::tuple_size_v<Labels>}});
  std::int8_t* next = out.mutable_data();
  const std::size_t searched = shared.run([&] {
    const Distinct distinct(batch.rows);
    const std::vector<Labels> found = search_all(
        shared.solver, distinct.positions, {.weak = weak, .every_move = every_move}, on_progress);
    for (std::size_t row = 0; row < batch.rows.size(); ++row) {
      Labels labels;
      labels.fill(no_score);
      if (batch.rows[row]) {
        const std::size_t index = distinct.index_of_row[row];
        labels = found[index];
        if (batch.rows[row] != distinct.positions[index])
          std::reverse(labels.begin() + 1, labels.end());
      }
      next = std::ranges::copy(labels, next).out;
    }
    return found.size();
  });
  on_progress(searched, searched);
  return out;
}

std::vector<Position> random_positions(const std::vector<int>& plies, std::size_t count,
                                       std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<Position> positions(count);
  for (Position& position : positions) {
    const int ply = plies.at(random() % plies.size());
    position =
        Position::from_columns(detail::random_game(random, ply, ply, detail::Style::reckless));
  }
  return positions;
}

}  // namespace

void bind_batches(py::module_& module) {
  py::class_<Batch>(module, "Batch")
      .def_static("from_items", &from_items)
      .def_static("from_grids", &from_grids)
      .def("to_grids", &to_grids)
      .def("positions", [](const Batch& self) { return self.rows; })
      .def("label", &label);
  module.def("random_positions", &random_positions);
}

}  // namespace claimeven::python
