#include "checkpoints.hpp"

#include <iostream>

#include "interrupt.hpp"
#include "io/terminal/progress.hpp"

namespace claimeven::cli {
namespace {

using detail::LongSolveOptions;

std::string status_of(const detail::ProofTree& tree) {
  return score_text(tree.range()) + ", " + std::to_string(tree.jobs_done()) + " jobs done";
}

}  // namespace

std::optional<Entry> read_only_position(PositionReader& reader) {
  std::optional<Entry> entry = reader.next(/*wait=*/true);
  if (entry && reader.next(/*wait=*/true)) {
    throw std::runtime_error("--checkpoint is for one position, and the input has more");
  }
  if (reader.bad_lines() != 0) return std::nullopt;
  if (!entry)
    throw std::runtime_error("the input has no position; write start for the empty board");
  return entry;
}

BoardSearchResult solve_with_checkpoint(Solver& solver, const Board& board, bool weak,
                                        const CheckpointOptions& options) {
  const auto start = std::chrono::steady_clock::now();
  const std::string& path = options.path.value();
  detail::Journal journal = detail::open_checkpoint(path, board);
  io::ProgressBar progress(ctrl_c_hint);
  std::optional<detail::LongSolve> solve;
  const auto keep = [&](std::string_view records) {
    journal.append(detail::bytes_of(records));
    progress.update(status_of(solve->tree()), solve->tree().nodes());
  };
  solve.emplace(solver, board,
                LongSolveOptions{options.job_nodes.value_or(LongSolveOptions::default_job_nodes),
                                 stopping_at_ctrl_c({}).cancel, keep});
  const detail::ProofTree& tree = solve->tree();
  report_damage(path, solve->absorb(journal.take_records()));
  if (tree.nodes() > 0) std::cerr << "resuming " + path + ": " + status_of(tree) + '\n';

  BoardSearchResult result;
  result.complete = solve->solve(weak);
  journal.sync();
  progress.erase();
  if (!result.complete) std::cerr << "stopped: " + status_of(tree) + "; the same command resumes\n";
  end_if_interrupted();
  result.score = {Score(tree.range().lower), Score(tree.range().upper)};
  result.nodes = solve->own_nodes();
  result.elapsed = std::chrono::steady_clock::now() - start;
  return result;
}

std::string score_text(detail::Range range) {
  return "score " + std::to_string(range.lower) +
         (range.is_exact() ? "" : " to " + std::to_string(range.upper));
}

std::string proof_status(detail::Range range, std::uint64_t bytes) {
  return score_text(range) +
         (bytes == 0 ? "" : ", " + std::to_string(bytes / 1000) + " kB of proof");
}

void report_damage(const std::string& path, std::size_t bytes) {
  if (bytes > 0) std::cerr << path + ": damaged bytes skipped: " + std::to_string(bytes) + '\n';
}

}  // namespace claimeven::cli
