// claimeven solve --checkpoint, and what prove and verify share with it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "io/files/position_reader.hpp"
#include "jobs/long_solve.hpp"

namespace claimeven::cli {

struct CheckpointOptions {
  std::optional<std::string> path;
  std::optional<std::uint64_t> job_nodes;
};

/// The input's only position. None after a bad line. Throws if there are more or none.
std::optional<Entry> read_only_position(PositionReader& reader);

/// Shows progress. The result's nodes are those of this run. Ctrl-C ends the program.
BoardSearchResult solve_with_checkpoint(Solver& solver, const Board& board, bool weak,
                                        const CheckpointOptions& options);

/// "score 3", or "score -2 to 7".
std::string score_text(detail::Range range);

/// The same for a progress line, with the size of the proof so far.
std::string proof_status(detail::Range range, std::uint64_t bytes);

/// Says so on standard error, unless there are none.
void report_damage(const std::string& path, std::size_t bytes);

}  // namespace claimeven::cli
