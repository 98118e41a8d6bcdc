// A batch's scores.

#include <unordered_map>

#include "batch.hpp"
#include "claimeven/detail/solver/best_moves.hpp"
#include "coach/timed_batch.hpp"
#include "watched.hpp"

namespace claimeven::python {
namespace {

constexpr std::int8_t no_score = -128;
static_assert(Rules::max_cells / 2 < -no_score);

/// The distinct positions of a batch, in their first order. Mirror images count as one.
struct Distinct {
  std::vector<Board> boards;
  std::vector<std::size_t> index_of_row;

  explicit Distinct(const Batch& batch) : index_of_row(batch.rows.size()) {
    std::unordered_map<Board, std::size_t> seen(batch.rows.size());
    for (std::size_t row = 0; row < batch.rows.size(); ++row) {
      const std::optional<Board>& board = batch.rows[row];
      if (!board) continue;
      const auto [place, is_new] = seen.try_emplace(detail::canonical(*board), boards.size());
      if (is_new) boards.push_back(*board);
      index_of_row[row] = place->second;
    }
  }
};

/// The position's score, and then each move's.
using Labels = std::array<std::int8_t, 1 + Rules::max_columns>;

Labels no_labels() {
  Labels labels;
  labels.fill(no_score);
  return labels;
}

Labels labels_of(const BoardSearchResult& result, bool weak) {
  if (!result.complete) return no_labels();
  const auto label = [&](std::optional<Bounds> bounds) {
    if (!bounds) return no_score;
    return static_cast<std::int8_t>(weak ? static_cast<int>(bounds->lower.outcome())
                                         : bounds->lower.value());
  };
  Labels labels = no_labels();
  labels[0] = label(result.score);
  std::ranges::transform(result.moves, labels.begin() + 1, label);
  return labels;
}

std::vector<Labels> search_all(Solver& solver, std::span<const Board> boards, SearchOptions options,
                               Seconds seconds, const py::function& on_progress) {
  std::vector<Labels> labels(boards.size());
  std::atomic<std::size_t> done = 0;
  struct Cancelled {};
  const auto whole = [&](const std::atomic<bool>& cancel) {
    options.limits.cancel = &cancel;
    const auto take = [&](std::size_t index, const BoardSearchResult& result) {
      if (cancel) throw Cancelled{};
      labels[index] = labels_of(result, options.weak);
      done.fetch_add(1, std::memory_order_relaxed);
    };
    if (const auto deadline = limits_of(seconds).deadline) {
      const auto time_for_each = *deadline - std::chrono::steady_clock::now();
      detail::search_each_within(solver, boards, time_for_each, options, take);
    } else {
      solver.search_many(boards, options, take);
    }
  };
  const auto one = [&](std::size_t index) {
    options.limits = limits_of(seconds, options.limits.nodes);
    labels[index] = labels_of(solver.search(boards[index], options), options.weak);
    ++done;
  };
  run_watched({whole, boards.size(), one}, [&] { on_progress(done.load(), boards.size()); });
  return labels;
}

/// (N, 1 + columns): as Labels. The limits are for each row, and a row that meets one has no label.
Bytes label(SharedSolver& shared, const Batch& batch, bool weak, bool every_move, Seconds seconds,
            Nodes nodes, const py::function& on_progress) {
  const py::ssize_t width = 1 + batch.columns();
  Bytes out({std::ssize(batch.rows), width});
  std::int8_t* next = out.mutable_data();
  const std::size_t searched = shared.run([&] {
    const Distinct distinct(batch);
    const std::vector<Labels> found = search_all(
        shared.solver, distinct.boards, {weak, every_move, {.nodes = nodes}}, seconds, on_progress);
    for (std::size_t row = 0; row < batch.rows.size(); ++row) {
      Labels labels = no_labels();
      if (const std::optional<Board>& board = batch.rows[row]) {
        const std::size_t index = distinct.index_of_row[row];
        labels = found[index];
        if (*board != distinct.boards[index]) {
          std::ranges::reverse(std::span(labels).subspan(1, board->rules().columns()));
        }
      }
      next = std::copy_n(labels.begin(), width, next);
    }
    return found.size();
  });
  on_progress(searched, searched);
  return out;
}

/// Of (N, columns) scores, the moves with the top score, or else those with the best outcome.
py::array_t<bool> good_moves(const Bytes& labels, bool top_score) {
  const auto rows = labels.unchecked<2>();
  py::array_t<bool> good({rows.shape(0), rows.shape(1)});
  bool* next = good.mutable_data();
  BoardMoveScores scores(rows.shape(1));
  for (py::ssize_t row = 0; row < rows.shape(0); ++row) {
    std::transform(rows.data(row, 0), rows.data(row, 0) + scores.size(), scores.begin(),
                   [](std::int8_t score) {
                     return score == no_score ? std::nullopt : std::optional(Score(score));
                   });
    const BoardColumnSet moves =
        top_score ? detail::top_scoring_moves(scores) : detail::result_keeping_moves(scores);
    for (int column = 0; column < rows.shape(1); ++column) *next++ = moves.contains(column);
  }
  return good;
}

}  // namespace

void bind_batch_search(py::module_& module) {
  module.def("label", &label);
  module.def("good_moves", &good_moves);
}

}  // namespace claimeven::python
