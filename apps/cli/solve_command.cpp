// claimeven solve: a line of text for each position.

#include <future>
#include <iostream>
#include <span>

#include "checkpoints.hpp"
#include "commands.hpp"
#include "io/files/input_file.hpp"
#include "io/files/position_reader.hpp"
#include "line_printer.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

/// Bounds the memory, however long the input.
constexpr std::size_t most_in_batch = 8192;

/// As in Pascal Pons's solver.
constexpr int unplayable = -1000;

struct SolveArguments {
  std::string file = "-";
  std::string column;
  bool weak = false;
  bool all = false;
  bool stats = false;
  bool cold = false;
};

class Formatter {
 public:
  explicit Formatter(const SolveArguments& arguments) : arguments_(arguments) {}

  std::string line(const std::string& moves, const BoardSearchResult& result) {
    std::string text = moves;
    const auto add = [&](auto number) { (text += ' ') += std::to_string(number); };
    if (arguments_.all) {
      for (const std::optional<Bounds>& move : result.moves) add(move ? score(*move) : unplayable);
    } else {
      add(score(result.score));
    }
    if (arguments_.stats) {
      // Many positions take less than a microsecond. Carrying the rest over keeps the sum true.
      unreported_ += result.elapsed;
      const auto whole = std::chrono::floor<std::chrono::microseconds>(unreported_);
      unreported_ -= whole;
      add(result.nodes);
      add(whole.count());
    }
    return text += '\n';
  }

 private:
  [[nodiscard]] int score(Bounds bounds) const {
    return arguments_.weak ? static_cast<int>(bounds.lower.outcome()) : bounds.lower.value();
  }

  const SolveArguments& arguments_;
  std::chrono::nanoseconds unreported_{};
};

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

class SolveCommand final : public SolvingCommand {
 public:
  int run() override {
    if (checkpoint_.path) return run_with_checkpoint();
    if (checkpoint_.job_nodes) throw UsageError("--job-nodes needs --checkpoint");
    const InputFile file(arguments_.file);
    PositionReader reader(file.buffer(), {common().read, arguments_.column}, std::cerr);
    Solver solver(common().solver);
    Formatter formatter(arguments_);
    LinePrinter printer;
    const SearchOptions options{.weak = arguments_.weak, .every_move = arguments_.all};

    const std::size_t batch_size = arguments_.cold ? 1 : most_in_batch;
    Batch batch;
    Batch next;
    while (true) {
      if (batch.positions.empty()) batch.read(reader, batch_size, /*wait=*/true);
      if (batch.positions.empty()) break;
      if (arguments_.cold) solver.clear();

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
        print_next(done, solver.search(batch.positions[done], options));
      }
      solver.search_many(std::span<const Board>(batch.positions).subspan(done), options,
                         print_next);
      printer.flush();

      batch.positions.clear();
      if (reading.valid()) {
        reading.get();
        std::swap(batch, next);
      }
    }
    return reader.bad_lines() == 0 ? 0 : 1;
  }

 private:
  int run_with_checkpoint() {
    const InputFile file(arguments_.file);
    PositionReader reader(file.buffer(), {common().read, arguments_.column}, std::cerr);
    const std::optional<Entry> entry = read_only_position(reader);
    if (!entry) return 1;
    Solver solver(common().solver);
    const auto result = solve_with_checkpoint(solver, entry->board, arguments_.weak, checkpoint_);
    print(Formatter(arguments_).line(entry->moves, result));
    return 0;
  }

  void add_own_options(OptionList& options) override {
    options.add_argument(
        "FILE", arguments_.file,
        "One position a line, diagrams, or a table; the default is standard input");
    add_column(options, arguments_.column);
    options.add_flag("-w,--weak", arguments_.weak, "Only the outcome: 1, 0 or -1");
    options.add_flag("-a,--all", arguments_.all, "Each column's score; -1000 for a full column");
    options.add_flag("--stats", arguments_.stats, "Append nodes and microseconds");
    options.add_flag("--cold", arguments_.cold, "Empty the table before each position, untimed");
    checkpoint_.add_to(options);
    options.forbid_together("--checkpoint", "--all");
  }

  SolveArguments arguments_;
  CheckpointOptions checkpoint_;
};

}  // namespace

std::unique_ptr<Command> solve_command() { return std::make_unique<SolveCommand>(); }

}  // namespace claimeven::cli
