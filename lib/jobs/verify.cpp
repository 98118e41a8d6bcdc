#include "jobs/verify.hpp"

#include <algorithm>
#include <random>
#include <unordered_set>
#include <vector>

#include "claimeven/detail/search/prover.hpp"
#include "claimeven/detail/solver/quick_range.hpp"
#include "jobs/proof_tree.hpp"
#include "jobs/proofs.hpp"

namespace claimeven::detail {
namespace {

/// That the score of a board is within bounds.
struct Statement {
  Board board;
  Range bounds;
};

/// The statement that the score does or does not reach a target. Its other bound needs no proof.
Statement statement_of(const Board& board, int target, bool reached) {
  const int cells = board.rules().cells();
  return {board, reached ? Range{target, win_at(cells, board.ply())}
                         : Range{-win_at(cells, board.ply() + 1), target - 1}};
}

/// A move that reaches the target, by the tree's word.
std::optional<int> move_in_tree(const ProofTree& tree, const Board& board, int target) {
  if (tree.range(board).lower < target) return std::nullopt;
  for (const int column : board.legal_moves()) {
    if (-tree.range(board.after(column)).upper >= target) return column;
  }
  return std::nullopt;
}

/// Adds the leaves of one proof that the score does or does not reach `target`, as the tree says.
void collect_leaves(const ProofTree& tree, const Board& board, int target,
                    std::unordered_set<Board>& seen, std::vector<Statement>& leaves) {
  if (range_without_search(board).decides(target) || !seen.insert(canonical(board)).second) return;
  const bool reached = tree.range(board).lower >= target;
  std::vector<Board> children;
  if (const std::optional<int> column = move_in_tree(tree, board, target)) {
    children.push_back(board.after(*column));
  } else if (!reached) {
    for (const int each : board.legal_moves()) children.push_back(board.after(each));
  }
  const auto is_open = [&](const Board& child) { return !tree.range(child).decides(1 - target); };
  if (children.empty() || std::ranges::any_of(children, is_open)) {
    leaves.push_back(statement_of(board, target, reached));
    return;
  }
  for (const Board& child : children) collect_leaves(tree, child, 1 - target, seen, leaves);
}

std::vector<Statement> leaves_of(const ProofTree& tree, const Board& root) {
  std::vector<Statement> leaves;
  for (const int target : {tree.range().lower, tree.range().upper + 1}) {
    std::unordered_set<Board> seen;
    collect_leaves(tree, root, target, seen, leaves);
  }
  return leaves;
}

class Verifier {
 public:
  Verifier(Solver& solver, const ProofTree& tree, const VerifyOptions& options, Findings& findings)
      : solver_(solver), tree_(tree), options_(options), findings_(findings) {}

  /// Proves the statement and has that checked. False at a limit.
  bool confirm(const Statement& statement) {
    const auto& [board, bounds] = statement;
    const std::uint64_t nodes_before = findings_.nodes;
    Limits limits = options_.limits;
    limits.on_progress = [&](const SearchResult& now) {
      findings_.nodes = nodes_before + now.nodes;
      if (options_.on_progress) options_.on_progress(findings_);
    };
    Prover prover = prover_for_walk(solver_, board.rules(), limits);
    const WalkOptions walk{solver_.options().memory_mib << 20, [&](const Board& at, int target) {
                             return move_in_tree(tree_, at, target);
                           }};
    const std::unique_ptr<ProofChecker> checker = options_.start_checker();
    ProofWriter writer(board.rules(), board.find_moves(), bounds, [&](ByteView bytes) {
      checker->write(bytes);
      findings_.proof_bytes += bytes.size();
    });
    const bool whole = walk_proof(prover, board, bounds, walk, writer);
    findings_.nodes = nodes_before + prover.nodes();
    if (whole) {
      writer.finish();
      checker->finish();
    }
    return whole;
  }

  void confirm_sample(std::vector<Statement> statements, std::uint64_t size, Tally& tally) {
    // std::sample differs between standard libraries.
    std::mt19937_64 random(options_.seed);
    for (std::size_t i = 0; i < statements.size() && i < size; ++i) {
      std::swap(statements[i], statements[i + random() % (statements.size() - i)]);
      ++(confirm(statements[i]) ? tally.confirmed : tally.unfinished);
      if (options_.on_progress) options_.on_progress(findings_);
    }
  }

 private:
  Solver& solver_;
  const ProofTree& tree_;
  const VerifyOptions& options_;
  Findings& findings_;
};

}  // namespace

Findings verify(Solver& solver, const Checkpoint& checkpoint, const VerifyOptions& options) {
  const Board& root = checkpoint.format.root();
  ProofTree tree(root);
  std::vector<Statement> lemmas;
  Findings findings;
  findings.damaged_bytes = checkpoint.format.read(checkpoint.records, [&](const Record& record) {
    tree.add(record);
    if (record.kind == Record::Kind::lemma)
      lemmas.push_back(statement_of(record.board, record.value, /*reached=*/true));
  });
  for (const auto& [board, bounds] : lemmas) {
    if (tree.range(board).upper < bounds.lower) refuse_contradiction(board);
  }
  findings.score = tree.range();
  if (!findings.score.is_exact() && findings.score == range_without_search(root)) {
    throw Error(ErrorCode::bad_option,
                "nothing to verify: the checkpoint holds no result for " + describe(root));
  }

  std::vector<Statement> leaves = leaves_of(tree, root);
  findings.leaves.population = leaves.size();
  findings.lemmas.population = lemmas.size();
  Verifier verifier(solver, tree, options, findings);
  try {
    if (options.sample) {
      verifier.confirm_sample(std::move(leaves), *options.sample, findings.leaves);
      verifier.confirm_sample(std::move(lemmas), *options.sample, findings.lemmas);
    } else {
      findings.verified = verifier.confirm({root, findings.score});
    }
  } catch (const FalseClaim& error) {
    throw Error(ErrorCode::bad_option,
                "the checkpoint is wrong: it has " + error.claim() + ", and that is false");
  }
  return findings;
}

}  // namespace claimeven::detail
