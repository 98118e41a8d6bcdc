#include "shared_options.hpp"

#include <array>
#include <iostream>

namespace claimeven::cli {

void add_instruction_set(OptionList& options, SolverOptions& solver) {
  static constexpr std::array sets{InstructionSet::automatic, InstructionSet::portable,
                                   InstructionSet::avx2, InstructionSet::avx512,
                                   InstructionSet::neon};
  options.add_choice("--instruction-set", sets, solver.instruction_set,
                     "The build of the search; the default is the fastest that runs here");
}

void add_column(OptionList& options, std::string& column) {
  options.add_text(
      "--column", "NAME", [&column](const std::string& name) { column = name; },
      "The column of a table that holds the positions, by name or by number from 1");
}

void SolvingCommand::add_options(OptionList& options) {
  add_own_options(options);
  add_rules(options);
  options.add_flag(
      "--zero-based", [this] { common_.read.numbering = Numbering::zero_based; },
      "Moves count columns from 0");
  if (reads_boards()) add_board_reading(options);
  add_solver(options);
}

std::string SolvingCommand::out_of_memory() const {
  return "out of memory with a table of " + std::to_string(common_.solver.memory_mib) +
         " MiB; lower --memory";
}

void SolvingCommand::add_rules(OptionList& options) {
  options.add_text(
      "--board", "SIZE", [this](const std::string& size) { board_size_ = size; },
      "Columns by rows, such as 9x7; the default is " + board_size_);
  options.add_number(
      "--connect", "N", 0, std::numeric_limits<int>::max(),
      [this](std::uint64_t length) { connect_ = static_cast<int>(length); },
      "The length of a winning line; the default is " + std::to_string(connect_));
  options.check_at_end([this] {
    common_.read.rules = Rules::parse(board_size_, connect_);
    if (has_own_book_) mention_unused_book();
  });
}

void SolvingCommand::mention_unused_book() const {
  const Rules rules = common_.solver.book.rules();
  if (rules == common_.read.rules) return;
  std::cerr << "claimeven: note: the book is not used, as it is for --board " << rules.columns()
            << 'x' << rules.rows() << " --connect " << rules.connect() << '\n';
}

void SolvingCommand::add_board_reading(OptionList& options) {
  options.add_text(
      "--first", "SYMBOL", [this](const std::string& symbol) { common_.read.first = symbol; },
      "The side that started, where a board does not tell: such as O, 2, -1 or yellow");
  options.add_choice("--layout", layouts(), common_.read.layout,
                     "Positions are lists of cells in this layout");
}

void SolvingCommand::add_solver(OptionList& options) {
  SolverOptions& solver = common_.solver;
  options.add_resources(solver);
  options.add_flag(
      "--no-book", [&solver] { solver.book = {}; }, "Use no opening book");
  options.add_text(
      "--book", "FILE",
      [this](const std::string& path) {
        common_.solver.book = Book::from_file(path);
        has_own_book_ = true;
      },
      "Use this opening book, from claimeven-book");
  options.forbid_together("--book", "--no-book");
  add_instruction_set(options, solver);
}

void LimitOptions::add_to(OptionList& options, const std::string& scope) {
  options.add_number(
      "--deadline-ms", "MS", 0, std::numeric_limits<std::uint32_t>::max(),
      [this](std::uint64_t time) { deadline_ms = static_cast<std::uint32_t>(time); },
      "The most time " + scope);
  options.add_number(
      "--nodes", "N", 0, any_number, [this](std::uint64_t most) { nodes = most; },
      "The most nodes " + scope);
}

Limits LimitOptions::starting_now() const {
  Limits limits{.nodes = nodes};
  if (deadline_ms) {
    limits.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(*deadline_ms);
  }
  return limits;
}

void OpponentOptions::add_to(OptionList& options, const std::string& seed_help) {
  options.add_number(
      "--level", "N", MoveOptions::min_level, MoveOptions::max_level,
      [this](std::uint64_t level) { move.level = static_cast<int>(level); },
      "From 1, for a child, to 10, which is perfect; the default is " + std::to_string(move.level));
  options.add_number(
      "--seed", "N", 0, any_number, [this](std::uint64_t seed) { move.seed = seed; }, seed_help);
  limits.add_to(options, "for a move");
  options.add_note("On a board other than 7x6, a move without --deadline-ms or --nodes gets " +
                   std::to_string(MoveOptions::default_nodes) + " nodes.");
  options.add_named_choice(
      "--resistance", {"traps", "longest"},
      [this](const std::string& name) {
        move.resistance = name == "traps" ? Resistance::traps : Resistance::longest;
      },
      "What level 10 does when it cannot win; the default is traps");
  options.add_flag("--vary", move.vary, "Level 10 picks by seed among moves that keep the result");
}

MoveOptions OpponentOptions::starting_now() const {
  MoveOptions timed = move;
  timed.limits = limits.starting_now();
  return timed;
}

}  // namespace claimeven::cli
