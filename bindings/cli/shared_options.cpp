#include "shared_options.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace claimeven::cli {
namespace {

constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

}  // namespace

void add_instruction_set(OptionList& options, SolverOptions& solver) {
  static constexpr std::array sets{InstructionSet::automatic, InstructionSet::portable,
                                   InstructionSet::avx2, InstructionSet::avx512};
  std::vector<std::string> names;
  names.reserve(sets.size());
  for (const InstructionSet set : sets) names.emplace_back(to_string(set));
  options.add_choice(
      "--instruction-set", names,
      [&solver, names](const std::string& name) {
        solver.instruction_set = sets.at(std::ranges::find(names, name) - names.begin());
      },
      "The build of the search; the default is the fastest that runs here");
}

void CommonOptions::add_to(OptionList& options) {
  options.add_resources(solver);
  options.add_flag(
      "--no-book", [this] { solver.book = {}; }, "Use no opening book");
  options.add_text(
      "--book", "FILE", [this](const std::string& path) { solver.book = Book::from_file(path); },
      "Use this opening book, from claimeven-book");
  options.forbid_together("--book", "--no-book");
  options.add_flag(
      "--zero-based", [this] { numbering = Numbering::zero_based; },
      "Positions give columns as 0 to 6");
  add_instruction_set(options, solver);
}

void OpponentOptions::add_to(OptionList& options, const std::string& seed_help) {
  options.add_number(
      "--level", "N", MoveOptions::min_level, MoveOptions::max_level,
      [this](std::uint64_t level) { move.level = static_cast<int>(level); },
      "From 1, for a child, to 10, which is perfect; the default is " + std::to_string(move.level));
  options.add_number(
      "--seed", "N", 0, any_number, [this](std::uint64_t seed) { move.seed = seed; }, seed_help);
  options.add_number(
      "--deadline-ms", "MS", 0, std::numeric_limits<std::uint32_t>::max(),
      [this](std::uint64_t time) { deadline_ms = static_cast<std::uint32_t>(time); },
      "The most time for a move");
  options.add_number(
      "--nodes", "N", 0, any_number, [this](std::uint64_t nodes) { move.limits.nodes = nodes; },
      "The most nodes for a move");
  options.add_choice(
      "--resistance", {"traps", "longest"},
      [this](const std::string& name) {
        move.resistance = name == "traps" ? Resistance::traps : Resistance::longest;
      },
      "What level 10 does when it cannot win; the default is traps");
}

MoveOptions OpponentOptions::starting_now() const {
  MoveOptions timed = move;
  if (deadline_ms) {
    timed.limits.deadline =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(*deadline_ms);
  }
  return timed;
}

}  // namespace claimeven::cli
