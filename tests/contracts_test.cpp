// Each of the search's contracts, broken on purpose.

#include <gtest/gtest.h>

#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/search/prover.hpp"
#include "claimeven/detail/solver/engines.hpp"

namespace claimeven::testing {
namespace {

using namespace detail;

class ContractDeathTest : public ::testing::Test {
  void SetUp() override {
#if !defined(CLAIMEVEN_ASSERTS)
    GTEST_SKIP() << "this build has no asserts";
#endif
    GTEST_FLAG_SET(death_test_style, "threadsafe");
  }
};

BoardStones stones_after(const char* moves) {
  return Unchecked::stones(Position::from_moves(moves));
}

TEST_F(ContractDeathTest, BoundsNeverCross) {
  EXPECT_DEATH(static_cast<void>(Range{2, 5} & Range{-3, 1}), "broken contract");
  EXPECT_DEATH(static_cast<void>(Range{2, 1}.is_exact()), "lower <= upper");

  Table<Bitboard> table(4096);
  const Key<Bitboard> key{1, 2, 3};
  table.store(key, key.hash(), {3, infinity}, 1);
  EXPECT_DEATH(table.store(key, key.hash(), {-infinity, 2}, 1), "broken contract");
}

TEST_F(ContractDeathTest, TheSearchTakesNoPositionThatTwoPliesSettle) {
  const auto engine = make_engine(Rules(), 4096);
  for (const char* moves : {"121212", "44553", "4343434"}) {
    EXPECT_DEATH(Prover(*engine).prove(Position::from_moves(moves), 1), "is_sound") << moves;
  }
}

TEST_F(ContractDeathTest, APairingNeedsAnEvenNumberOfBasesAndNoWinAtOnce) {
  const auto bound = [](const char* moves) {
    const Node node = make_node(standard_geometry, stones_after(moves));
    const portable::FollowUp position(standard_geometry, node.other, node.mover, node.threats);
    return portable::pairing_bound(position, 0);
  };
  EXPECT_DEATH(bound("4"), "pairing.base");
  EXPECT_DEATH(bound("121212"), "threats_of");
}

TEST_F(ContractDeathTest, AnEngineAndABookServeOnlyTheirOwnBoard) {
  const auto engine = make_engine(Rules(7, 7), 4096);
  EXPECT_DEATH(Prover(*engine).prove(Position(), 1), "engine_->rules");
  EXPECT_DEATH(NarrowGeometry(Rules(9, 7)), "fits");
  EXPECT_DEATH(WideGeometry(Rules(9, 7, 5)), "fits");

  const Book book = Book::from_file(CLAIMEVEN_DATA_DIR "/opening.book");
  EXPECT_FALSE(BookProbe(book, Rules(7, 7)).reaches(0));
  EXPECT_DEATH(static_cast<void>(BookProbe(book, Rules()).find(Rules(7, 7), stones_after("4"))),
               "book_->rules");
}

}  // namespace
}  // namespace claimeven::testing
