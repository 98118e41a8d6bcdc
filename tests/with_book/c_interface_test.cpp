#include <gmock/gmock.h>

#include <cstdlib>
#include <memory>
#include <set>
#include <utility>

#include "claimeven.h"
#include "claimeven/claimeven.hpp"

namespace {

/// While it is not negative, this many more allocations on this thread succeed.
thread_local int allocations_left = -1;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  if (allocations_left == 0) throw std::bad_alloc();
  if (allocations_left > 0) --allocations_left;
  void* const block = std::malloc(std::max<std::size_t>(size, 1));
  if (block == nullptr) throw std::bad_alloc();
  return block;
}
// The address sanitizer has its own, whose blocks are not for free().
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return allocations_left == 0 ? nullptr : std::malloc(std::max<std::size_t>(size, 1));
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}

namespace claimeven::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class CInterface : public ::testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(claimeven_solver_new(nullptr, &solver, nullptr), CLAIMEVEN_OK);
    load("226744515337");
  }
  void TearDown() override {
    claimeven_review_free(review);
    claimeven_position_free(position);
    claimeven_solver_free(solver);
  }

  claimeven_status load(const char* text) {
    claimeven_position_free(position);
    return claimeven_position_from_text(text, &position, &error);
  }
  claimeven_status remake(const claimeven_solver_options& chosen) {
    claimeven_solver_free(solver);
    return claimeven_solver_new(&chosen, &solver, &error);
  }

  claimeven_solver* solver = nullptr;
  claimeven_position* position = nullptr;
  claimeven_review* review = nullptr;
  claimeven_error error{};
  claimeven_position_info info = CLAIMEVEN_INIT(claimeven_position_info);
  claimeven_solution solution = CLAIMEVEN_INIT(claimeven_solution);
  claimeven_analysis analysis = CLAIMEVEN_INIT(claimeven_analysis);
  claimeven_move move = CLAIMEVEN_INIT(claimeven_move);
  claimeven_reason reason = CLAIMEVEN_INIT(claimeven_reason);
  claimeven_limits limits = CLAIMEVEN_INIT(claimeven_limits);
  claimeven_solver_options options = CLAIMEVEN_INIT(claimeven_solver_options);
  std::array<int32_t, 7> game{3, 3, 4, 4, 2, 1, 5};
};

TEST_F(CInterface, SolvesAnalysesAndMoves) {
  ASSERT_EQ(claimeven_solve(solver, position, nullptr, &solution, &error), CLAIMEVEN_OK);
  EXPECT_THAT((std::array{solution.complete, solution.lower, solution.upper}),
              ElementsAre(1, 7, 7));
  ASSERT_EQ(claimeven_analyze(solver, position, nullptr, &analysis, &error), CLAIMEVEN_OK);
  EXPECT_THAT(analysis.scores, ElementsAre(-1, 0, -1, 7, 6, -2, 0));
  EXPECT_EQ(analysis.best_moves, 0b1000U);
  EXPECT_EQ(analysis.result_keeping_moves, 0b11000U);
  EXPECT_EQ(analysis.best_line.length, 2 * analysis.moves_to_end[3] - 1);
  ASSERT_EQ(claimeven_choose_move(solver, position, nullptr, nullptr, &move, &error), CLAIMEVEN_OK);
  EXPECT_THAT((std::array{move.column, move.proven, move.move_lower}), ElementsAre(3, 1, 7));
  EXPECT_EQ(claimeven_version(), version());
}

TEST_F(CInterface, AGridGoesInAndComesBack) {
  load("4343434");
  ASSERT_EQ(claimeven_position_get_info(position, &info, &error), CLAIMEVEN_OK);
  EXPECT_EQ(info.result, CLAIMEVEN_FIRST_PLAYER_WON);
  EXPECT_THAT(std::span(info.grid).last(7), ElementsAre(0, 0, 2, 1, 0, 0, 0));
  EXPECT_THAT(std::span(info.winning).last(7), ElementsAre(0, 0, 0, 1, 0, 0, 0));
  claimeven_position_free(position);
  ASSERT_EQ(claimeven_position_from_grid(info.grid, &position, &error), CLAIMEVEN_OK);
  ASSERT_EQ(claimeven_analyze(solver, position, nullptr, &analysis, &error), CLAIMEVEN_OK);
  EXPECT_EQ(analysis.score, -18);
  EXPECT_EQ(analysis.scores[0], CLAIMEVEN_NO_SCORE);
  EXPECT_EQ(claimeven_choose_move(solver, position, nullptr, nullptr, &move, &error),
            CLAIMEVEN_GAME_OVER);
  EXPECT_EQ(claimeven_position_play(position, 0, &error), CLAIMEVEN_GAME_OVER);
}

TEST_F(CInterface, ReviewsAndExplains) {
  ASSERT_EQ(claimeven_review_game(solver, game.data(), game.size(), nullptr, &review, &error),
            CLAIMEVEN_OK);
  claimeven_review_summary summary = CLAIMEVEN_INIT(claimeven_review_summary);
  claimeven_move_review graded = CLAIMEVEN_INIT(claimeven_move_review);
  ASSERT_EQ(claimeven_review_get_summary(review, &summary, &error), CLAIMEVEN_OK);
  ASSERT_EQ(summary.turning_point, 3);
  ASSERT_EQ(claimeven_review_get_move(review, 3, &graded, &error), CLAIMEVEN_OK);
  EXPECT_EQ(graded.verdict, CLAIMEVEN_BLUNDER);
  EXPECT_EQ(graded.refutation.length, 3);
  EXPECT_EQ(claimeven_review_get_move(review, 7, &graded, &error), CLAIMEVEN_NO_SUCH_INDEX);

  load("4455");
  ASSERT_EQ(claimeven_explain(position, 2, 0, &reason, &error), CLAIMEVEN_OK);
  EXPECT_EQ(reason.kind, CLAIMEVEN_DOUBLE_THREAT);
  EXPECT_THAT(std::span(reason.columns).first(reason.cell_count), ElementsAre(1, 5));
  EXPECT_EQ(claimeven_explain(position, 2, 1, &reason, &error), CLAIMEVEN_NO_SUCH_INDEX);
}

TEST_F(CInterface, BadInputNamesItsCauseAndPlace) {
  for (const int32_t column : {-1, 7, INT32_MAX, INT32_MIN}) {
    EXPECT_EQ(claimeven_position_play(position, column, &error), CLAIMEVEN_NO_SUCH_COLUMN);
  }
  claimeven_move_options level = CLAIMEVEN_INIT(claimeven_move_options);
  level.level = 11;
  EXPECT_EQ(claimeven_choose_move(solver, position, &level, nullptr, &move, &error),
            CLAIMEVEN_BAD_OPTION);
  EXPECT_EQ(load("43434343"), CLAIMEVEN_GAME_OVER);
  EXPECT_EQ(load("4444444"), CLAIMEVEN_COLUMN_FULL);
  EXPECT_EQ(position, nullptr);
  EXPECT_EQ(error.move, 7);
  EXPECT_THAT(error.message, HasSubstr("column 4 is full"));
  const std::vector<int32_t> endless(1000, 0);
  EXPECT_EQ(claimeven_position_from_columns(endless.data(), endless.size(), &position, &error),
            CLAIMEVEN_COLUMN_FULL);

  std::set<std::string> messages;
  for (claimeven_status status = -1; status < 110; ++status)
    messages.insert(claimeven_status_message(status));
  EXPECT_EQ(messages.size(), 1 + static_cast<int>(ErrorCode::board_undecided) + 7 + 1);
}

TEST_F(CInterface, NullPointersAreErrors) {
  claimeven_position* made = nullptr;
  claimeven_line line{};
  for (const claimeven_status status : {
           claimeven_position_from_text(nullptr, &made, nullptr),
           claimeven_position_from_text("", nullptr, nullptr),
           claimeven_position_from_columns(nullptr, 1, &made, nullptr),
           claimeven_position_from_grid(nullptr, &made, nullptr),
           claimeven_position_copy(nullptr, &made, nullptr),
           claimeven_position_play(nullptr, 0, nullptr),
           claimeven_position_get_info(nullptr, &info, nullptr),
           claimeven_position_get_info(position, nullptr, nullptr),
           claimeven_parse_moves(nullptr, &line, nullptr),
           claimeven_parse_moves("", nullptr, nullptr),
           claimeven_cancel_new(nullptr, nullptr),
           claimeven_solver_new(nullptr, nullptr, nullptr),
           claimeven_solver_clear(nullptr, nullptr),
           claimeven_solve(nullptr, position, nullptr, &solution, nullptr),
           claimeven_solve(solver, nullptr, nullptr, &solution, nullptr),
           claimeven_solve(solver, position, nullptr, nullptr, nullptr),
           claimeven_analyze(nullptr, position, nullptr, &analysis, nullptr),
           claimeven_analyze(solver, nullptr, nullptr, &analysis, nullptr),
           claimeven_analyze(solver, position, nullptr, nullptr, nullptr),
           claimeven_choose_move(nullptr, position, nullptr, nullptr, &move, nullptr),
           claimeven_choose_move(solver, nullptr, nullptr, nullptr, &move, nullptr),
           claimeven_choose_move(solver, position, nullptr, nullptr, nullptr, nullptr),
           claimeven_explain(nullptr, 0, 0, &reason, nullptr),
           claimeven_explain(position, 0, 0, nullptr, nullptr),
           claimeven_review_game(nullptr, nullptr, 0, nullptr, &review, nullptr),
           claimeven_review_game(solver, nullptr, 1, nullptr, &review, nullptr),
           claimeven_review_game(solver, nullptr, 0, nullptr, nullptr, nullptr),
           claimeven_review_get_summary(nullptr, nullptr, nullptr),
           claimeven_review_get_move(nullptr, 0, nullptr, &error),
       }) {
    EXPECT_EQ(status, CLAIMEVEN_NULL_ARGUMENT);
  }
  EXPECT_STREQ(error.message, "move: the pointer is null");
  claimeven_cancel_set(nullptr);
  claimeven_cancel_reset(nullptr);
  claimeven_cancel_free(nullptr);
}

TEST_F(CInterface, StructsFromALaterReleaseWorkWhileTheirNewFieldsAreUnset) {
  struct {
    claimeven_limits known;
    uint64_t added;
  } later{};
  EXPECT_EQ(claimeven_solve(solver, position, &later.known, &solution, &error),
            CLAIMEVEN_BAD_STRUCT_SIZE);
  later.known.size = sizeof later;
  EXPECT_EQ(claimeven_solve(solver, position, &later.known, &solution, &error), CLAIMEVEN_OK);
  later.added = 1;
  EXPECT_EQ(claimeven_solve(solver, position, &later.known, &solution, &error),
            CLAIMEVEN_BAD_STRUCT_SIZE);
  solution.size = 4;
  EXPECT_EQ(claimeven_solve(solver, position, nullptr, &solution, &error),
            CLAIMEVEN_BAD_STRUCT_SIZE);
}

TEST_F(CInterface, StructsFromAnEarlierReleaseAreNotReadOrWrittenPastTheirEnd) {
  struct {
    uint32_t size = 24;
    int32_t level = 0;
    uint64_t seed = 0;
    int32_t resistance = 0;
    int32_t reserved = 0;
    std::array<int32_t, 4> beyond{1, 1, 1, 1};
  } earlier;
  const auto* const old_options = reinterpret_cast<const claimeven_move_options*>(&earlier);
  for (; earlier.seed < 20; ++earlier.seed) {
    ASSERT_EQ(claimeven_choose_move(solver, position, old_options, nullptr, &move, &error),
              CLAIMEVEN_OK);
    EXPECT_EQ(move.column, 3) << "with `vary`, column 4 would come up too";
  }
  earlier.size = 28;
  EXPECT_EQ(claimeven_choose_move(solver, position, old_options, nullptr, &move, &error),
            CLAIMEVEN_BAD_STRUCT_SIZE);

  ASSERT_EQ(claimeven_review_game(solver, game.data(), game.size(), nullptr, &review, &error),
            CLAIMEVEN_OK);
  std::vector<int32_t> words(40, 77);
  words[0] = 44;
  auto* const old_summary = reinterpret_cast<claimeven_review_summary*>(words.data());
  ASSERT_EQ(claimeven_review_get_summary(review, old_summary, &error), CLAIMEVEN_OK);
  EXPECT_THAT(std::span(words).first(3), ElementsAre(44, 7, 3));
  EXPECT_THAT(std::span(words).subspan(3, 8), ::testing::Each(::testing::Le(4)));
  EXPECT_THAT(std::span(words).subspan(11), ::testing::Each(77));
}

TEST_F(CInterface, TakesABookFromBytesOrNoneAndHeedsLimits) {
  load("");
  claimeven_cancel* cancel = nullptr;
  ASSERT_EQ(claimeven_cancel_new(&cancel, &error), CLAIMEVEN_OK);
  const std::unique_ptr<claimeven_cancel, void (*)(claimeven_cancel*)> owner(cancel,
                                                                             claimeven_cancel_free);
  claimeven_cancel_set(cancel);
  options.no_book = 1;
  ASSERT_EQ(remake(options), CLAIMEVEN_OK);
  for (const claimeven_limits& one : {claimeven_limits{limits.size, 1, 0, nullptr},
                                      {limits.size, 0, 9, nullptr},
                                      {limits.size, 0, 0, cancel}}) {
    ASSERT_EQ(claimeven_solve(solver, position, &one, &solution, &error), CLAIMEVEN_OK);
    EXPECT_EQ(solution.complete, 0);
    EXPECT_EQ(claimeven_analyze(solver, position, &one, &analysis, &error), CLAIMEVEN_STOPPED);
    EXPECT_EQ(claimeven_review_game(solver, game.data(), 2, &one, &review, &error),
              CLAIMEVEN_STOPPED);
    EXPECT_EQ(claimeven_choose_move(solver, position, nullptr, &one, &move, &error), CLAIMEVEN_OK);
  }

  std::vector<std::byte> bytes(Book::embedded().bytes().begin(), Book::embedded().bytes().end());
  options.book = bytes.data();
  options.book_size = bytes.size();
  ASSERT_EQ(remake(options), CLAIMEVEN_OK);
  std::ranges::fill(std::span(bytes).subspan(32), std::byte{});
  ASSERT_EQ(claimeven_solve(solver, position, nullptr, &solution, &error), CLAIMEVEN_OK);
  EXPECT_EQ(solution.lower, 1);
  EXPECT_EQ(solution.nodes, 0U);
  EXPECT_EQ(remake(options), CLAIMEVEN_BOOK_DAMAGED);
}

TEST_F(CInterface, EachFailedAllocationIsAnError) {
  options.threads = 2;
  options.no_book = 1;
  limits.nodes = 8000;
  const auto all_calls = [&] {
    claimeven_review_free(std::exchange(review, nullptr));
    claimeven_status status = load("1. d1 d2 2. e1 e2");
    if (status == CLAIMEVEN_OK) status = claimeven_explain(position, 2, 0, &reason, &error);
    if (status == CLAIMEVEN_OK) status = remake({options.size, 1, 1, 0, nullptr, 0});
    if (status == CLAIMEVEN_OK)
      status = claimeven_review_game(solver, game.data(), 1, nullptr, &review, &error);
    if (status == CLAIMEVEN_OK) status = load("");
    if (status == CLAIMEVEN_OK) status = remake(options);
    if (status == CLAIMEVEN_OK)
      status = claimeven_solve(solver, position, &limits, &solution, &error);
    if (status == CLAIMEVEN_OK)
      status = claimeven_choose_move(solver, position, nullptr, &limits, &move, &error);
    return status;
  };
  int allowed = 0;
  for (;; ++allowed) {
    allocations_left = allowed;
    const claimeven_status status = all_calls();
    const bool had_enough = std::exchange(allocations_left, -1) > 0;
    if (had_enough && status == CLAIMEVEN_OK) break;
    ASSERT_THAT(status, ::testing::AnyOf(CLAIMEVEN_OUT_OF_MEMORY, CLAIMEVEN_OK)) << allowed;
    ASSERT_FALSE(had_enough);
  }
  EXPECT_GT(allowed, 20);
}

}  // namespace
}  // namespace claimeven::testing
