#include "strategy.hpp"

#include <algorithm>
#include <unordered_set>

#include "claimeven/detail/play/deliberation.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "jobs/journal.hpp"
#include "openings.hpp"

namespace claimeven::book_gen {

std::string Claim::describe() const {
  return std::string(player == Player::first ? "the first" : "the second") + " player " +
         (target > 0 ? "wins" : "does not lose") + " on " + to_string(rules);
}

Finding deliberate(const Board& board, int target, std::uint64_t nodes) {
  detail::Prover prover(detail::make_engine(board.rules(), SolverOptions().memory_mib << 20),
                        {.limits = {.nodes = nodes}});
  detail::Driver driver(prover, board);
  detail::Deliberation deliberation(prover, driver);
  deliberation.run(target);
  Finding finding{.nodes = prover.nodes() + deliberation.guessing_nodes()};
  if (deliberation.assured() >= target) {
    finding.status = Finding::Status::reached;
    return finding;
  }
  const bool symmetric = board == board.mirrored();
  for (const int column : board.legal_moves()) {
    if (driver.move_range(column).upper < target) continue;
    if (symmetric && 2 * column >= board.rules().columns()) continue;
    finding.moves.push_back({column, deliberation.result(column) * 100 / detail::certain});
  }
  std::ranges::stable_sort(finding.moves, std::greater(),
                           [&](Finding::Move move) { return deliberation.trust(move.column); });
  if (finding.moves.empty()) finding.status = Finding::Status::missed;
  return finding;
}

std::vector<Board> successors(const Board& board) {
  std::vector<Board> boards;
  for (const int column : board.legal_moves()) {
    const Board next = detail::canonical(board.after(column));
    if (std::ranges::count(boards, next) == 0) boards.push_back(next);
  }
  return boards;
}

StrategyTree::StrategyTree(const Claim& claim, const MoveIn& move_in) {
  std::unordered_set<Board> seen;
  for (std::vector<Board> rest{Board(claim.rules)}; !rest.empty();) {
    const Board board = rest.back();
    rest.pop_back();
    if (!seen.insert(board).second) continue;
    const bool own_turn = board.to_move() == claim.player;
    if (board.is_over()) {
      if (board.result() == GameResult::draw ? claim.target > 0 : own_turn) {
        throw std::runtime_error("the strategy falls short in " + name_of(board));
      }
    } else if (!own_turn) {
      std::ranges::copy(successors(board), std::back_inserter(rest));
    } else if (const std::optional<int> column = move_in(board)) {
      moves[detail::book::key_of(board)] = *column;
      rest.push_back(detail::canonical(board.after(*column)));
    } else {
      leaves.push_back(board);
    }
  }
}

detail::Bytes StrategyTree::encode(const Claim& claim) const {
  using detail::append;
  detail::Bytes bytes;
  append(bytes, detail::bytes_of(detail::StoredStrategy::magic));
  append<std::uint32_t>(bytes, detail::StoredStrategy::version);
  for (const int field : {claim.rules.columns(), claim.rules.rows(), claim.rules.connect(),
                          static_cast<int>(claim.player), claim.target, 0, 0, 0}) {
    append<std::uint8_t>(bytes, field);
  }
  append<std::uint32_t>(bytes, moves.size());
  for (const auto& [key, column] : moves) {
    append<detail::book::Key>(bytes, key);
    append<std::uint8_t>(bytes, column);
  }
  detail::seal(bytes);
  return bytes;
}

}  // namespace claimeven::book_gen
