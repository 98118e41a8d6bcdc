// Any bytes get a printable refusal, or a statement that brute force confirms.
#define main checker_main
#include "../../apps/check/check.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

#include <sstream>

#include "../support/reference.hpp"
#include "fuzz.hpp"

namespace {

/// Only where that is quick.
void confirm(const Statement& statement) {
  const auto [columns, rows, line] = statement.rules;
  claimeven::testing::PlainBoard board({}, claimeven::Rules(columns, rows, line));
  if (statement.moves != "start") {
    for (const char move : statement.moves) {
      const int column = move - (columns <= 9 ? '1' : 'a');
      claimeven::fuzz::require(board.can_play(column));
      board = board.after(column);
    }
  }
  if (columns * rows - board.ply() > 12 && !board.over()) return;
  const int score = claimeven::testing::PlainSolver().solve(board);
  claimeven::fuzz::require(statement.lower <= score && score <= statement.upper);
}

/// With many empty cells, one play-out may reach the format's limit. That takes a second, and a
/// minute under the sanitizers.
bool starts_early(const std::uint8_t* data, std::size_t size) {
  if (size <= 16) return false;
  const int cells = data[8] * data[9];
  return cells <= 128 && cells - data[11] > 24;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (starts_early(data, size)) return -1;
  std::istringstream stream{std::string(claimeven::fuzz::as_text(data, size))};
  Input input{stream};
  try {
    // The statement must be true whatever the checksum, which a fuzzer would seldom get right.
    confirm(check_claims(input));
    input.finish();
  } catch (const std::runtime_error& error) {
    claimeven::fuzz::require_printable(error.what());
  }
  return 0;
}
