#include "jobs/proofs.hpp"

#include <ostream>

#include "claimeven/detail/solver/driver.hpp"
#include "jobs/journal.hpp"

namespace claimeven {
namespace detail {
namespace {

/// The widest bounds that tell the outcome, as those have the shortest proof.
Range outcome_of(const Board& board, Range score) {
  if (range_without_search(board).is_exact()) return score;
  const int cells = board.rules().cells();
  if (score.lower > 0) return {1, win_at(cells, board.ply())};
  return score.upper < 0 ? Range{-win_at(cells, board.ply() + 1), -1} : score;
}

}  // namespace

Prover prover_for_walk(Solver& solver, const Rules& rules, const Limits& limits) {
  return Prover(engine_for(solver, rules),
                {.limits = limits, .threads = solver.options().threads, .as_subtree = true});
}

ProofResult write_proof(Solver& solver, const Board& board, const ByteSink& sink,
                        const ProofOptions& options) {
  const std::vector<int> moves = options.moves.empty() ? board.find_moves() : options.moves;
  if (Board::from_columns(moves, board.rules()) != board)
    throw Error(ErrorCode::bad_option, "the moves do not lead to the position");

  Prover prover = prover_for_walk(solver, board.rules(), options.limits);
  Driver driver(prover, board);
  ProofResult result;
  const bool solved = driver.reported().solve(options.weak);
  result.score = to_bounds(driver.range());
  if (solved) {
    const Range bounds = options.weak ? outcome_of(board, driver.range()) : driver.range();
    ProofWriter writer(board.rules(), moves, bounds, [&](ByteView bytes) {
      sink(bytes);
      result.bytes += bytes.size();
    });
    result.complete =
        walk_proof(prover, board, bounds, {solver.options().memory_mib << 20}, writer);
    if (result.complete) {
      writer.finish();
      result.score = to_bounds(bounds);
    }
  }
  result.nodes = prover.nodes();
  return result;
}

}  // namespace detail

ProofResult prove(Solver& solver, const Board& board, std::ostream& out,
                  const ProofOptions& options) {
  const auto write = [&](detail::ByteView bytes) {
    if (!out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush())
      throw std::system_error(std::io_errc::stream, "cannot write the proof");
  };
  return detail::write_proof(solver, board, write, options);
}

ProofResult prove(Solver& solver, const Board& board, const std::filesystem::path& path,
                  const ProofOptions& options) {
  detail::DraftFile file(path);
  const ProofResult result = detail::write_proof(
      solver, board, [&](detail::ByteView bytes) { file.write(bytes); }, options);
  if (result.complete) file.publish();
  return result;
}

}  // namespace claimeven
