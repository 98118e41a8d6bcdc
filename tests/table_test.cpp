#include "claimeven/detail/search/table.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <random>

#include "claimeven/detail/search/general_model.hpp"
#include "claimeven/detail/search/late_table.hpp"
#include "claimeven/detail/search/model.hpp"
#include "claimeven/detail/system/threads.hpp"

namespace claimeven::detail {
namespace {

template <class G>
class Tables : public ::testing::Test {
 protected:
  using Word = typename G::Word;

  /// Keys that share a word, or both words, with many others. Each has a score of its own. Wide
  /// ones differ in one half or in the other.
  static Key<Word> key_of(int number) {
    const auto word = [](unsigned value) {
      return moved_up(Word(value), sizeof(Word) > 8 ? 62 : 0);
    };
    return {word(1U + number % 7U), word(1U + number / 7U % 1000U), number / 7000 * 3};
  }
  static Range range_of(int number) { return {number % 121 - 60, number % 121 - 60}; }

  template <class AnyTable>
  static Range find(const AnyTable& table, int number) {
    return table.find(key_of(number), AnyTable::hash(key_of(number)));
  }
  template <class AnyTable>
  static void store(AnyTable& table, int number, Range range, std::uint64_t nodes = 1) {
    table.store(key_of(number), AnyTable::hash(key_of(number)), range, nodes);
  }
  static void make_room(Table<Word>& table, std::uint64_t nodes) {
    table.begin_to_make_room(nodes);
    while (table.move_some_entries()) {
    }
  }

  template <class AnyTable>
  static void expect_a_faithful_table(AnyTable& table) {
    EXPECT_EQ(find(table, 5), Range{});
    store(table, 5, Range::from(-2, -3));
    store(table, 5, Range::from(4, 6));
    EXPECT_EQ(find(table, 5), (Range{-2, 4}));
    table.clear();
    EXPECT_EQ(find(table, 5), Range{});

    for (int number = 0; number < 280'000; ++number) {
      ASSERT_EQ(find(table, number), Range{});
      store(table, number, range_of(number));
      ASSERT_EQ(find(table, number), range_of(number));
    }
  }
};
using Families = ::testing::Types<StandardGeometry, NarrowGeometry, WideGeometry>;
TYPED_TEST_SUITE(Tables, Families, );

TYPED_TEST(Tables, NeverMatchesAnotherKey) {
  for (const std::size_t bytes : {64, 1 << 20}) {
    Table<typename TypeParam::Word> table(bytes);
    this->expect_a_faithful_table(table);
  }
  this->expect_a_faithful_table(*std::make_unique<LateTable<TypeParam>>());
}

TYPED_TEST(Tables, KeepsTheEntriesWithTheMostWork) {
  Table<typename TypeParam::Word> table(64);
  this->store(table, 0, this->range_of(0), 1000);
  for (int number = 1; number < 50; ++number) this->store(table, number, this->range_of(number));
  EXPECT_EQ(this->find(table, 0), this->range_of(0));
  EXPECT_EQ(this->find(table, 25), Range{});
}

TYPED_TEST(Tables, GrowsToItsLimitAndKeepsItsEntries) {
  Table<typename TypeParam::Word> table(7 << 20);
  EXPECT_LT(table.bytes_in_use(), 7U << 20);
  for (int number = 0; number < 500; ++number) this->store(table, number, this->range_of(number));
  this->make_room(table, 1'000'000'000);
  EXPECT_EQ(table.bytes_in_use(), 7U << 20);
  for (int number = 0; number < 500; ++number)
    ASSERT_EQ(this->find(table, number), this->range_of(number));
  table.clear();
  this->make_room(table, 1'000'000'000);
  for (int number = 0; number < 500; ++number) ASSERT_EQ(this->find(table, number), Range{});
}

TYPED_TEST(Tables, AGrowthCanBeLeftAndTakenUpAgain) {
  Table<typename TypeParam::Word> table(64 << 20);
  for (int number = 0; number < 500; ++number) this->store(table, number, this->range_of(number));
  for (const std::uint64_t nodes : {200'000, 1'000'000, 20'000'000}) {
    const std::size_t before = table.bytes_in_use();
    table.begin_to_make_room(nodes);
    EXPECT_GT(table.bytes_in_use(), before);
    EXPECT_TRUE(table.move_some_entries());
  }
  int steps = 0;
  while (table.move_some_entries()) ++steps;
  EXPECT_GT(steps, 10);
  for (int number = 0; number < 500; ++number)
    ASSERT_EQ(this->find(table, number), this->range_of(number));
}

TYPED_TEST(Tables, TheLateTableGrowsWithUse) {
  const auto table = std::make_unique<LateTable<TypeParam>>();
  std::mt19937 random(1);
  int hits = 0;
  for (int i = 0; i < 50'000; ++i) {
    const auto number = static_cast<int>(random() % 50 + 7000 * (random() % 40));
    const Range found = this->find(*table, number);
    ASSERT_TRUE(found == Range{} || found == this->range_of(number));
    hits += found == Range{} ? 0 : 1;
    this->store(*table, number, this->range_of(number));
  }
  EXPECT_GT(hits, 25'000);
}

TYPED_TEST(Tables, IsNeverReadTorn) {
  for (const std::size_t bytes : {64, 16 << 20}) {
    Table<typename TypeParam::Word> table(bytes);
    std::atomic<int> hits = 0;
    run_on_threads(8, [&](int member) {
      std::mt19937 random(member);
      for (int i = 0; i < 200'000; ++i) {
        const auto number = static_cast<int>(random() % 20);
        const Range found = this->find(table, number);
        ASSERT_TRUE(found == Range{} || found == this->range_of(number));
        hits += found == Range{} ? 0 : 1;
        this->store(table, number, this->range_of(number));
        if (i % 1000 == 0) this->make_room(table, std::uint64_t{50} * i);
      }
    });
    EXPECT_GT(hits, 1000);
  }
}

TEST(Model, TheEmbeddedWeightsFitTheLayout) {
  EXPECT_EQ(model::weights_size, model::bytes);
  EXPECT_EQ(model::judge_weights_size, model::bytes);
  EXPECT_EQ(general_model::order_weights_size, general_model::bytes);
}

}  // namespace
}  // namespace claimeven::detail
