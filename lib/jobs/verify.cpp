#include "jobs/verify.hpp"

#include <algorithm>
#include <mutex>
#include <random>
#include <unordered_map>
#include <vector>

#include "claimeven/detail/search/prover.hpp"
#include "claimeven/detail/solver/quick_range.hpp"
#include "claimeven/detail/system/threads.hpp"
#include "jobs/plain_search.hpp"

namespace claimeven::detail {
namespace {

/// That a score does or does not reach a target.
struct Claim {
  Board board;
  int target;
  bool reached;
};

class Minimax {
 public:
  void add(const Record& record) {
    Entry& entry = entries_[canonical(record.board)];
    entry.split |= record.kind == Record::Kind::split;
    entry.stated = both(record.board, entry.stated, record.range());
  }

  /// All records have been added.
  Range range(const Board& board) {
    const Range plain = range_without_search(board);
    const auto found = entries_.find(canonical(board));
    if (found == entries_.end()) return plain;
    Entry& entry = found->second;
    if (entry.derived) return *entry.derived;
    Range proven = both(board, plain, entry.stated);
    if (entry.split) {
      Range best{-infinity, -infinity};
      for (const int column : board.legal_moves()) {
        const Range move = -range(board.after(column));
        best = {std::max(best.lower, move.lower), std::max(best.upper, move.upper)};
      }
      proven = both(board, proven, best);
    }
    entry.derived = proven;
    return proven;
  }

  /// Adds the leaves of one proof that the score does or does not reach `target`, as range() says.
  void collect(const Board& board, int target, std::vector<Claim>& leaves) {
    if (range_without_search(board).decides(target)) return;
    Entry& entry = entries_.at(canonical(board));
    if (std::ranges::count(entry.collected, target) != 0) return;
    entry.collected.push_back(target);
    const bool reached = range(board).lower >= target;
    if (entry.stated.decides(target)) {
      leaves.push_back({board, target, reached});
      return;
    }
    for (const int column : board.legal_moves()) {
      const Board child = board.after(column);
      if (reached && -range(child).upper < target) continue;
      collect(child, 1 - target, leaves);
      if (reached) break;
    }
  }

 private:
  struct Entry {
    Range stated;
    bool split = false;
    std::optional<Range> derived;
    std::vector<int> collected;
  };

  static Range both(const Board& board, Range one, Range other) {
    if (one.lower > other.upper || other.lower > one.upper) refuse_contradiction(board);
    return one & other;
  }

  std::unordered_map<Board, Entry> entries_;
};

/// std::sample differs between standard libraries.
void keep_sample(std::vector<Claim>& claims, const VerifyOptions& options) {
  std::mt19937_64 random(options.seed);
  std::size_t kept = 0;
  for (; kept < claims.size() && kept < options.sample; ++kept) {
    std::swap(claims[kept], claims[kept + random() % (claims.size() - kept)]);
  }
  claims.erase(claims.begin() + static_cast<std::ptrdiff_t>(kept), claims.end());
}

[[noreturn]] void refuse_claim(const Claim& claim) {
  throw Error(ErrorCode::bad_option, "the checkpoint is wrong: it has the score of " +
                                         describe(claim.board) +
                                         (claim.reached ? " at or above " : " below ") +
                                         std::to_string(claim.target) + ", and that is false");
}

void check_sample(Solver& solver, std::vector<Claim> claims, const VerifyOptions& options,
                  Findings& findings, SampleTally& tally) {
  tally.population = claims.size();
  keep_sample(claims, options);
  tally.sampled = claims.size();
  if (claims.empty()) return;

  const std::shared_ptr<Engine> engine = engine_for(solver, claims.front().board.rules());
  const std::size_t threads = std::min<std::size_t>(solver.options().threads, claims.size());
  std::mutex mutex;
  std::size_t next = 0;
  run_on_threads(static_cast<int>(threads), [&](int /*member*/) {
    PlainSearch search((solver.options().memory_mib << 20) / threads);
    std::unique_lock lock(mutex);
    while (next < claims.size()) {
      const Claim& claim = claims[next++];
      lock.unlock();
      Prover prover(engine, {.limits = {.nodes = options.nodes}});
      const std::optional<bool> plain = search.reaches(claim.board, claim.target, options.nodes);
      const auto usual = plain ? std::nullopt : prover.prove(claim.board, claim.target);
      lock.lock();
      if (plain == !claim.reached || (usual && (usual->bound >= claim.target) != claim.reached)) {
        next = claims.size();
        refuse_claim(claim);
      }
      ++(plain ? tally.confirmed : (usual ? tally.repeated : tally.unfinished));
      findings.nodes += search.nodes() + prover.nodes();
      if (options.on_progress) options.on_progress(findings);
    }
  });
}

}  // namespace

Findings verify(Solver& solver, const Checkpoint& checkpoint, const VerifyOptions& options) {
  const Board& root = checkpoint.format.root();
  Minimax tree;
  std::vector<Claim> lemmas;
  Findings findings;
  findings.damaged_bytes = checkpoint.format.read(checkpoint.records, [&](const Record& record) {
    if (record.kind == Record::Kind::lemma) {
      lemmas.push_back({record.board, record.value, true});
    } else {
      tree.add(record);
    }
  });
  findings.score = tree.range(root);

  std::vector<Claim> leaves;
  tree.collect(root, findings.score.lower, leaves);
  tree.collect(root, findings.score.upper + 1, leaves);
  check_sample(solver, std::move(leaves), options, findings, findings.leaves);
  check_sample(solver, std::move(lemmas), options, findings, findings.lemmas);
  return findings;
}

}  // namespace claimeven::detail
