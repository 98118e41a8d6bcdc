// Every position with a given number of stones.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "claimeven/board.hpp"
#include "claimeven/export.h"

namespace claimeven {

struct ListOptions {
  /// Whether games that end on that ply are listed.
  bool finished = true;

  /// Whether both of two mirror images are listed, or only the one with the smaller key.
  bool mirrors = true;

  /// Called every few thousand steps. An exception from it reaches the caller of next(), who may
  /// then go on.
  std::function<void()> on_progress{};
};

/// Lists each position of a ply once, in a fixed order, and keeps only one game in memory.
class AllPositions {
 public:
  /// Throws Error unless the ply is 0 to the number of cells.
  CLAIMEVEN_API explicit AllPositions(int ply, const Rules& rules = {}, ListOptions options = {});

  /// None after the last. Late on a large board, it may throw as Board::find_moves() does.
  CLAIMEVEN_API std::optional<Board> next();

 private:
  struct Step {
    Board board;
    int next_column = 0;
  };

  int ply_;
  ListOptions options_;
  std::vector<Step> path_;
  unsigned steps_ = 0;
};

}  // namespace claimeven
