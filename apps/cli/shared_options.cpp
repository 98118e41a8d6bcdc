#include "shared_options.hpp"

#include <array>
#include <iostream>

namespace claimeven::cli {

void add_instruction_set(CLI::App& command, SolverOptions& solver) {
  static constexpr std::array sets{InstructionSet::automatic, InstructionSet::portable,
                                   InstructionSet::avx2, InstructionSet::avx512,
                                   InstructionSet::neon};
  add_choice(command, "--instruction-set", sets, solver.instruction_set,
             "The build of the search; the default is the fastest that runs here");
}

void add_file_options(CLI::App& command, FileOptions& file) {
  static constexpr std::array kinds{FileKind::lines, FileKind::diagrams, FileKind::table,
                                    FileKind::json};
  add_choice(command, "--form", kinds, file.kind, "What the file is, where it does not show that");
  command
      .add_option("--column", file.column,
                  "The column of a table that holds the positions, by name or by number from 1")
      ->type_name("NAME");
  command.add_flag("--exact-numbers", file.exact_numbers,
                   "Games saved as numbers, such as 33566232.0, have not been rounded");
}

void SolvingCommand::add_options(CLI::App& command) {
  add_own_options(command);
  add_rules(command);
  command.add_flag_callback(
      "--zero-based", [this] { common_.read.numbering = Numbering::zero_based; },
      "Moves count columns from 0");
  command
      .add_flag_callback(
          "--one-based", [this] { common_.read.numbering = Numbering::one_based; },
          "Moves count columns from 1, even in a list or where other lines have a 0")
      ->excludes("--zero-based");
  if (reads_boards()) add_board_reading(command);
  add_solver(command);
}

std::string SolvingCommand::out_of_memory() const {
  return "out of memory with a table of " + std::to_string(common_.solver.memory_mib) +
         " MiB; lower --memory";
}

void SolvingCommand::add_rules(CLI::App& command) {
  command
      .add_option("--board", board_size_,
                  "Columns by rows, such as 9x7; the default is " + board_size_)
      ->type_name("SIZE");
  command
      .add_option("--connect", connect_,
                  "The length of a winning line; the default is " + std::to_string(connect_))
      ->type_name("N")
      ->transform(whole_number(0, std::numeric_limits<int>::max()));
  command.final_callback([this] {
    try {
      common_.read.rules = Rules::parse(board_size_, connect_);
    } catch (const Error& error) {
      throw CLI::ValidationError(error.cause());
    }
    if (has_own_book_) mention_unused_book();
  });
}

void SolvingCommand::mention_unused_book() const {
  const Rules rules = common_.solver.book.rules();
  if (common_.solver.book.empty() || rules == common_.read.rules) return;
  std::cerr << "claimeven: note: the book is not used, as it is for --board " << rules.columns()
            << 'x' << rules.rows() << " --connect " << rules.connect() << '\n';
}

void SolvingCommand::add_board_reading(CLI::App& command) {
  command
      .add_option("--first", common_.read.first,
                  "The side that started, where a board does not tell: such as O, 2, -1 or yellow")
      ->type_name("SYMBOL");
  add_choice(command, "--layout", layouts(), common_.read.layout,
             "Positions are lists of cells in this layout");
  command.add_flag_callback(
      "--bottom-first", [this] { common_.read.bottom_first = true; },
      "A board's first row is the lowest");
  command
      .add_flag_callback(
          "--top-first", [this] { common_.read.bottom_first = false; },
          "A board's first row is the highest, even where others are upside down")
      ->excludes("--bottom-first");
}

void SolvingCommand::add_solver(CLI::App& command) {
  SolverOptions& solver = common_.solver;
  const auto load_book = [this](const std::string& path) {
    common_.solver.book = Book::from_file(path);
    has_own_book_ = true;
  };
  io::add_resource_options(command, solver);
  command.add_flag_callback(
      "--no-book", [&solver] { solver.book = {}; }, "Use no opening book");
  command
      .add_option_function<std::string>("--book", load_book,
                                        "Use this opening book, from claimeven-book")
      ->type_name("FILE")
      ->excludes("--no-book");
  add_instruction_set(command, solver);
}

void LimitOptions::add_to(CLI::App& command, const std::string& scope) {
  command.add_option("--deadline-ms", deadline_ms, "The most time " + scope)
      ->type_name("MS")
      ->transform(whole_number(0, std::numeric_limits<std::uint32_t>::max()));
  command.add_option("--nodes", nodes, "The most nodes " + scope)
      ->type_name("N")
      ->transform(whole_number(0, any_number));
}

Limits LimitOptions::starting_now() const {
  Limits limits{.nodes = nodes};
  if (deadline_ms) {
    limits.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(*deadline_ms);
  }
  return limits;
}

void OpponentOptions::add_to(CLI::App& command, const std::string& seed_help) {
  command
      .add_option("--level", move.level,
                  "From 1, for a child, to 10, which is perfect; the default is " +
                      std::to_string(move.level))
      ->type_name("N")
      ->transform(whole_number(MoveOptions::min_level, MoveOptions::max_level));
  command.add_option("--seed", move.seed, seed_help)
      ->type_name("N")
      ->transform(whole_number(0, any_number));
  limits.add_to(command, "for a move");
  command.footer("On a board other than 7x6, a move without --deadline-ms or --nodes gets " +
                 std::to_string(MoveOptions::default_nodes) + " nodes.");
  const auto resist = [this](const std::string& name) {
    move.resistance = name == "traps" ? Resistance::traps : Resistance::longest;
  };
  limit_to(
      *command.add_option_function<std::string>(
          "--resistance", resist, "What level 10 does when it cannot win; the default is traps"),
      {"traps", "longest"});
  command.add_flag("--vary", move.vary, "Level 10 picks by seed among moves that keep the result");
}

MoveOptions OpponentOptions::starting_now() const {
  MoveOptions timed = move;
  timed.limits = limits.starting_now();
  return timed;
}

}  // namespace claimeven::cli
