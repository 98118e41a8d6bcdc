#include "solve_lines.hpp"

#include <future>
#include <span>

#include "line_printer.hpp"

namespace claimeven::cli {
namespace {

/// Bounds the memory, however long the input.
constexpr std::size_t most_in_batch = 8192;

/// As in Pascal Pons's solver.
constexpr int unplayable = -1000;

/// All that has arrived, so that a file keeps every core busy and a dialogue never waits.
struct Batch {
  std::vector<Board> positions;
  std::vector<std::string> moves;

  /// With `wait`, it is empty only at the end of the input.
  void read(PositionReader& reader, std::size_t most, bool wait) {
    positions.clear();
    moves.clear();
    while (positions.size() < most) {
      std::optional<Entry> entry = reader.next(wait && positions.empty());
      if (!entry) break;
      positions.push_back(entry->board);
      moves.push_back(std::move(entry->moves));
    }
  }
};

bool is_running(const std::future<void>& task) {
  return task.valid() && task.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
}

}  // namespace

std::string ScoreFormatter::line(const std::string& moves, const BoardSearchResult& result) {
  std::string text = moves;
  const auto add = [&](auto number) { (text += ' ') += std::to_string(number); };
  if (options_.all) {
    for (const std::optional<Bounds>& move : result.moves) add(move ? score(*move) : unplayable);
  } else {
    add(score(result.score));
  }
  if (options_.stats) {
    // Many positions take less than a microsecond. Carrying the rest over keeps the sum true.
    unreported_ += result.elapsed;
    const auto whole = std::chrono::floor<std::chrono::microseconds>(unreported_);
    unreported_ -= whole;
    add(result.nodes);
    add(whole.count());
  }
  return text += '\n';
}

int ScoreFormatter::score(Bounds bounds) const {
  return options_.weak ? static_cast<int>(bounds.lower.outcome()) : bounds.lower.value();
}

void solve_lines(PositionReader& reader, Solver& solver, const SolveOptions& options) {
  ScoreFormatter formatter(options);
  LinePrinter printer;
  const SearchOptions search{.weak = options.weak, .every_move = options.all};

  const std::size_t batch_size = options.cold ? 1 : most_in_batch;
  Batch batch;
  Batch next;
  while (true) {
    if (batch.positions.empty()) batch.read(reader, batch_size, /*wait=*/true);
    if (batch.positions.empty()) break;
    if (options.cold) solver.clear();

    // An easy position takes longer to read than to solve, so the next batch is read meanwhile.
    // Until that ends, this thread solves alone: more would only slow the reader down.
    std::future<void> reading;
    if (batch.positions.size() == most_in_batch && solver.options().threads > 1) {
      reading = std::async(std::launch::async | std::launch::deferred,
                           [&] { next.read(reader, batch_size, /*wait=*/false); });
    }
    std::size_t done = 0;
    const auto print_next = [&](std::size_t /*index*/, const BoardSearchResult& result) {
      printer.add(formatter.line(batch.moves[done++], result));
    };
    while (done < batch.positions.size() && is_running(reading)) {
      print_next(done, solver.search(batch.positions[done], search));
    }
    solver.search_many(std::span<const Board>(batch.positions).subspan(done), search, print_next);
    printer.flush();

    batch.positions.clear();
    if (reading.valid()) {
      reading.get();
      std::swap(batch, next);
    }
  }
}

}  // namespace claimeven::cli
