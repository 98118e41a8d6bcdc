#include <gtest/gtest.h>

#include "../tools/waste_count.hpp"

namespace claimeven::tools {
namespace {

detail::Cutoff cutoff_at(int ply, std::uint64_t start, std::uint64_t failed_nodes) {
  return {{(std::uint64_t{1} << ply) - 1, 0}, 1, start, failed_nodes + 20, failed_nodes};
}

TEST(Waste, AFailedMoveInsideAnotherCountsOnce) {
  FailedMoves failed;
  failed.add(cutoff_at(20, 2, 3));    // Before the outer node.
  failed.add(cutoff_at(12, 31, 5));   // Inside its failed move.
  failed.add(cutoff_at(12, 71, 10));  // Inside the move that held.
  failed.add(cutoff_at(12, 85, 0));
  failed.add(cutoff_at(4, 30, 40));
  const Waste waste = failed.waste(2, 100);
  EXPECT_EQ(waste.failed_moves, (std::array<std::uint64_t, 3>{40, 10, 3}));
  EXPECT_EQ(waste.proof, 47U);
}

}  // namespace
}  // namespace claimeven::tools
