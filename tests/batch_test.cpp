// How a batch shares its work out, and hands its results on.

#include <gtest/gtest.h>

#include <stdexcept>
#include <thread>

#include "claimeven/detail/system/in_order.hpp"
#include "claimeven/solver.hpp"

namespace claimeven::detail {
namespace {

using namespace std::chrono_literals;

struct Done {
  std::size_t index = 0;
  std::chrono::nanoseconds elapsed{};
};

/// False if it has not come about after far longer than it should take.
template <class Condition>
bool comes_about(const Condition& condition) {
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  while (!condition() && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(1ms);
  return condition();
}

TEST(InOrder, HandsEachResultOnOnceAndInOrder) {
  for (const int threads : {1, 2, 7}) {
    for (const std::size_t size : {0, 1, 2, 63, 64, 65, 20'000}) {
      for (const std::size_t slow_every : {1, 37, 100'000}) {
        std::size_t next = 0;
        std::atomic<std::size_t> calls = 0;
        InOrder<Done> results(size, [&](std::size_t index, const Done& done) {
          ASSERT_EQ(index, next++);
          ASSERT_EQ(done.index, index);
        });
        results.run(threads, [&](std::size_t index) {
          ++calls;
          if (index % 1000 == 5) std::this_thread::yield();
          if (index % 300 == 7) results.hand_on();
          return Done{index, index % slow_every == 0 ? 1s : 0s};
        });
        EXPECT_EQ(next, size);
        EXPECT_EQ(calls, size);
      }
    }
  }
}

TEST(InOrder, SharesSlowNeighboursAmongQuickWork) {
  std::atomic<int> at_work = 0;
  InOrder<Done>(1000, [](std::size_t, const Done&) {}).run(3, [&](std::size_t index) {
    if (index >= 500 && index < 503) {
      ++at_work;
      EXPECT_TRUE(comes_about([&] { return at_work == 3; }));
    }
    return Done{index};
  });
}

TEST(InOrder, AnExceptionEndsIt) {
  for (const bool from_sink : {false, true}) {
    std::size_t handed_on = 0;
    InOrder<Done> results(std::size_t{1} << 30, [&](std::size_t index, const Done&) {
      if (from_sink && index == 200) throw std::range_error("sink");
      ++handed_on;
    });
    const auto work = [&](std::size_t index) {
      if (!from_sink && index == 200) throw std::range_error("work");
      if (index > 1000) std::this_thread::sleep_for(1ms);
      return Done{index};
    };
    EXPECT_THROW(results.run(4, work), std::range_error);
    EXPECT_LE(handed_on, 200U);
    EXPECT_TRUE(!from_sink || handed_on == 200);
  }
}

TEST(Batches, QuickResultsDoNotWaitForEndlessSearchesAfterThem) {
  const Board endless(Rules(9, 7));
  Board won_at_once = endless;
  for (const int column : {0, 1, 0, 1, 0, 1}) won_at_once.play(column);
  std::vector<Board> boards(10, won_at_once);
  boards.resize(14, endless);

  std::atomic<bool> cancel = false;
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  std::size_t results = 0;
  Solver({.memory_mib = 1, .threads = 2})
      .search_many(boards, {.limits = {.deadline = deadline, .cancel = &cancel}},
                   [&](std::size_t index, const BoardSearchResult& result) {
                     EXPECT_EQ(result.complete, index < 10);
                     if (++results == 10) cancel = true;
                   });
  EXPECT_EQ(results, boards.size());
  EXPECT_LT(std::chrono::steady_clock::now(), deadline);
}

}  // namespace
}  // namespace claimeven::detail
