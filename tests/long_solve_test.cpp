#include "jobs/long_solve.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "jobs/dispatcher.hpp"
#include "jobs/verify.hpp"
#include "support/proof_check.hpp"
#include "support/searched_board.hpp"

namespace claimeven::detail {
namespace {

constexpr std::uint64_t all = std::numeric_limits<std::uint64_t>::max();

/// A solve with a table of its own, and the records that it has made.
struct Member {
  Member(const Board& root, std::uint64_t job_nodes, int threads = 1)
      : solver({.memory_mib = 1, .threads = threads}),
        solve(solver, root,
              {job_nodes, &cancel, [this](std::string_view more) { records += more; }}) {}

  std::atomic<bool> cancel = false;
  std::string records;
  Solver solver;
  LongSolve solve;
};

Range exactly(int score) { return {score, score}; }

using testing::plain_score;
using testing::searched_board;

class CheckerInProcess final : public ProofChecker {
 public:
  void write(ByteView bytes) override {
    proof_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  }
  void finish() override {
    const std::string verdict = testing::check_proof(proof_);
    if (verdict.starts_with("refused")) throw std::runtime_error(verdict);
  }

 private:
  std::string proof_;
};

/// With a table that knows nothing yet.
Findings verified(const Board& root, const std::string& records,
                  std::optional<std::uint64_t> sample = {}) {
  Solver solver({.memory_mib = 1, .threads = 1});
  return verify(solver, {CheckpointFormat(root), records},
                {[] { return std::make_unique<CheckerInProcess>(); }, sample});
}

/// Of each family of boards.
std::vector<Board> small_problems() {
  std::mt19937 random(1);
  std::vector<Board> boards{Board(Rules(4, 4)), Board(Rules(5, 4, 3))};
  for (const Rules rules : {Rules(), Rules(5, 5), Rules(9, 4), Rules(10, 6), Rules(6, 5, 5)}) {
    for (int i = 0; i < 8; ++i) boards.push_back(searched_board(rules, 16, random));
  }
  return boards;
}

std::vector<Record> records_in(const CheckpointFormat& format, std::string_view bytes) {
  std::vector<Record> records;
  EXPECT_EQ(format.read(bytes, [&](const Record& record) { records.push_back(record); }), 0U);
  return records;
}

TEST(LongSolve, AgreesWithThePlainReferenceAtAnyBudget) {
  std::size_t confirmed = 0;
  for (const Board& board : small_problems()) {
    const int score = plain_score(board);
    for (const std::uint64_t job_nodes : {1, 7, 100}) {
      Member run(board, job_nodes, job_nodes == 7 ? 2 : 1);
      ASSERT_TRUE(run.solve.solve(/*weak=*/false));
      ASSERT_EQ(run.solve.tree().range(), exactly(score)) << board;
      EXPECT_TRUE(verified(board, run.records).verified) << board;
      const Findings findings = verified(board, run.records, all);
      EXPECT_EQ(findings.score, exactly(score)) << board;
      EXPECT_EQ(findings.leaves.confirmed, findings.leaves.population) << board;
      EXPECT_EQ(findings.lemmas.confirmed, findings.lemmas.population) << board;
      confirmed += findings.leaves.confirmed;
    }
  }
  EXPECT_GT(confirmed, 500U);
}

TEST(LongSolve, EveryRecordIsTrue) {
  const Board root(Rules(5, 4));
  Member run(root, 100);
  run.solve.solve(/*weak=*/false);
  testing::PlainSolver plain;
  std::map<Record::Kind, int> kinds;
  for (const Record& record : records_in(CheckpointFormat(root), run.records)) {
    ++kinds[record.kind];
    if (record.kind == Record::Kind::split) continue;
    const bool upper = record.kind == Record::Kind::at_most;
    const testing::PlainBoard board(record.board.find_moves(), root.rules());
    ASSERT_EQ(plain.scores_at_least(board, record.value + (upper ? 1 : 0)), !upper) << record.board;
  }
  EXPECT_EQ(kinds.size(), 4U);
}

TEST(LongSolve, ResumesFromAnyPartOfItsRecords) {
  std::mt19937 random(2);
  for (const Board& board : small_problems()) {
    Member first(board, 20);
    first.solve.solve(/*weak=*/false);
    std::string kept = first.records.substr(0, random() % (first.records.size() + 1));
    if (!kept.empty()) kept[random() % kept.size()] ^= 4;

    Member second(board, 5);
    EXPECT_EQ(second.solve.absorb(kept) > 0, !kept.empty());
    second.solve.solve(/*weak=*/false);
    EXPECT_EQ(second.solve.tree().range(), first.solve.tree().range()) << board;

    Member third(board, 5);
    third.solve.absorb(kept + second.records);
    third.solve.solve(/*weak=*/false);
    EXPECT_EQ(third.solve.tree().range(), first.solve.tree().range()) << board;
    EXPECT_EQ(third.records, "");
  }
}

TEST(LongSolve, LemmasSpareAResumedSolveNodes) {
  const Board root(Rules(6, 5));
  const CheckpointFormat format(root);
  Member first(root, 5000);
  first.solve.solve(/*weak=*/false);
  std::vector<Record> records = records_in(format, first.records);
  records.erase(records.begin() + std::ssize(records) * 3 / 5, records.end());
  const auto nodes_to_finish = [&](bool with_lemmas) {
    Member run(root, 5000);
    for (const Record& record : records) {
      if (with_lemmas || record.kind != Record::Kind::lemma)
        run.solve.absorb(format.bytes_of(record));
    }
    run.solve.solve(/*weak=*/false);
    return run.solve.own_nodes();
  };
  EXPECT_LT(nodes_to_finish(true), nodes_to_finish(false));
}

TEST(LongSolve, TheNodesOfOthersTakeNoRoomInItsTable) {
  const Board root(Rules(6, 5));
  Solver solver({.memory_mib = 64, .threads = 1});
  LongSolve solve(solver, root, {});
  const Engine& engine = *engine_for(solver, root.rules());
  const std::size_t bytes = engine.bytes_in_use();
  solve.absorb(CheckpointFormat(root).bytes_of({root, Record::Kind::split, 1, 1'000'000'000}));
  EXPECT_EQ(solve.tree().nodes(), 1'000'000'000U);
  EXPECT_EQ(engine.bytes_in_use(), bytes);
}

TEST(ProofTree, WorkUnderWayComesFirstWhateverTheOrder) {
  const Job job{Board::from_moves("12", Rules(6, 5)), 1};
  ProofTree tree(job.board);
  const Job last = tree.parts(job).back();
  ASSERT_NE(tree.parts(job).front().board, last.board);
  tree.add({last.board, Record::Kind::split, last.target, 1});
  EXPECT_EQ(tree.parts(job).front().board, last.board);
  EXPECT_EQ(job.board.after(last.last_column.value()), last.board);
}

TEST(LongSolve, ACancelledJobIsNotSplit) {
  Member run(Board(Rules(5, 5)), 100);
  run.cancel = true;
  EXPECT_FALSE(run.solve.solve(/*weak=*/false));
  EXPECT_EQ(run.records, "");
}

TEST(Dispatcher, WorkersThatComeAndGoFindTheScore) {
  std::mt19937 random(3);
  int turns_beside_others = 0;
  for (const Board& board : small_problems()) {
    Dispatcher dispatcher(board, /*weak=*/false);
    std::map<std::string, std::unique_ptr<Member>> members;
    std::map<std::string, Job> turns;
    std::string log;
    while (!dispatcher.is_done()) {
      for (const std::string name : {"a", "b", "c"}) {
        if (turns.contains(name)) continue;
        const std::optional<Job> job = dispatcher.assign(name);
        if (!job) continue;
        for (const auto& [other, own] : turns)
          ASSERT_NE(canonical(own.board), canonical(job->board));
        turns.emplace(name, *job);
        if (!members[name]) members[name] = std::make_unique<Member>(board, 5);
        members[name]->solve.absorb(log);
      }
      ASSERT_FALSE(turns.empty());
      turns_beside_others += turns.size() > 1 ? 1 : 0;
      const auto turn = turns.extract(std::next(turns.begin(), random() % turns.size()));
      if (random() % 10 == 0) {
        members.erase(turn.key());
        dispatcher.release(turn.key());
        continue;
      }
      Member& member = *members[turn.key()];
      member.solve.work(turn.mapped(), Dispatcher::turn_budgets);
      dispatcher.absorb(member.records);
      log += std::exchange(member.records, {});
    }
    EXPECT_EQ(dispatcher.tree().range(), exactly(plain_score(board))) << board;
  }
  EXPECT_GT(turns_beside_others, 50);
}

TEST(Dispatcher, BetsOnTheNextMoveOnlyIfTheOneAtWorkIsFailing) {
  const Board root{Rules()};
  const CheckpointFormat format(root);
  const auto second_job = [&](const std::vector<std::string>& split,
                              const std::vector<std::string>& reached) {
    Dispatcher dispatcher(root, /*weak=*/true);
    const auto add = [&](const std::string& moves, Record::Kind kind) {
      const int target = moves.size() % 2 == 0 ? 1 : 0;
      dispatcher.absorb(format.bytes_of({Board::from_moves(moves, Rules()), kind, target, 1}));
    };
    for (const std::string& moves : split) add(moves, Record::Kind::split);
    for (const std::string& moves : reached) add(moves, Record::Kind::at_least);
    EXPECT_EQ(dispatcher.assign("first").value().board, root);
    return dispatcher.assign("second").value().board;
  };

  // Two first moves have failed. So have three replies to 3, which will then probably hold.
  EXPECT_EQ(second_job({"", "3"}, {"1", "2", "31", "32", "37"}).ply(), 2);
  // Here the reply 34 seems to hold, so that the last first move will be needed.
  EXPECT_EQ(second_job({"", "3", "34"}, {"1", "2", "341", "342", "347"}),
            Board::from_moves("4", Rules()));
}

TEST(CheckpointFormat, KeepsPositionsOfEverySize) {
  std::mt19937 random(4);
  for (const Rules rules : {Rules(), Rules(8, 7), Rules(9, 6), Rules(16, 7), Rules(8, 15, 6)}) {
    for (int empty = rules.cells(); empty > rules.cells() / 2; empty -= 3) {
      const Record record{searched_board(rules, empty, random), Record::Kind::at_most, -3, 77};
      const CheckpointFormat format(record.board);
      EXPECT_EQ(CheckpointFormat::from_header(format.header()).root(), record.board);
      EXPECT_EQ(records_in(format, format.bytes_of(record)), std::vector{record});
    }
  }
}

TEST(CheckpointFormat, NoticesEachFlippedBitAndAnotherSolvesRecord) {
  const Board root = Board::from_moves("4453", Rules());
  const CheckpointFormat format(root);
  const Record record{root.after(0), Record::Kind::at_least, 1, 9};
  const auto flipped = [](std::string bytes, std::size_t bit) {
    bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ (1 << (bit % 8)));
    return bytes;
  };
  const auto unwanted = [](const Record& /*record*/) { ADD_FAILURE(); };
  for (std::size_t bit = 0; bit < 8 * CheckpointFormat::record_bytes; ++bit) {
    format.read(flipped(format.bytes_of(record), bit), unwanted);
  }
  format.read(CheckpointFormat(root.after(1)).bytes_of(record), unwanted);
  for (std::size_t bit = 0; bit < 8 * CheckpointFormat::header_bytes; ++bit) {
    EXPECT_THROW(CheckpointFormat::from_header(flipped(format.header(), bit)), Error);
  }
}

TEST(Verify, CatchesEachForgedLeafThatChangesTheScore) {
  const Board root(Rules(4, 4));
  const CheckpointFormat format(root);
  Member run(root, 20);
  run.solve.solve(/*weak=*/false);
  const std::vector<Record> records = records_in(format, run.records);
  int misleading = 0;
  for (std::size_t i = 0; i < records.size(); ++i) {
    Record forged = records[i];
    if (forged.kind != Record::Kind::at_least && forged.kind != Record::Kind::at_most) continue;
    const bool lower = forged.kind == Record::Kind::at_least;
    forged.kind = lower ? Record::Kind::at_most : Record::Kind::at_least;
    forged.value += lower ? -1 : 1;
    const std::string start =
        run.records.substr(0, i * CheckpointFormat::record_bytes) + format.bytes_of(forged);
    Dispatcher tree(root, /*weak=*/false);
    try {
      tree.absorb(start);
    } catch (const Error&) {
      continue;
    }
    const Range claimed = tree.tree().range();
    if (claimed.lower <= 0 && 0 <= claimed.upper) continue;
    ++misleading;
    EXPECT_THROW(verified(root, start), Error);
    EXPECT_THROW(verified(root, start, all), Error);
  }
  EXPECT_GT(misleading, 0);
}

TEST(Verify, TakesNoWordOfItsOwnForACheck) {
  struct Refusing final : ProofChecker {
    void write(ByteView /*bytes*/) override {}
    void finish() override { throw std::runtime_error("refused"); }
  };
  const Board root(Rules(4, 4));
  Member run(root, 20);
  run.solve.solve(/*weak=*/false);
  EXPECT_THROW(verify(run.solver, {CheckpointFormat(root), run.records},
                      {[] { return std::make_unique<Refusing>(); }}),
               std::runtime_error);
}

}  // namespace
}  // namespace claimeven::detail
