#include "jobs/long_solve.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "claimeven/detail/search/tuning.hpp"
#include "jobs/engine_access.hpp"

namespace claimeven::detail {
namespace {

/// A budget is at least this share of all nodes so far, so that the tree and the file grow only
/// with the logarithm of a very long solve.
constexpr std::uint64_t budgets_in_solve = 4096;

/// A cut-off with this share of a budget behind it becomes a lemma. Later jobs meet many positions
/// of earlier ones, so a table that starts with the lemmas is nearly as good as the lost one.
constexpr std::uint64_t lemmas_in_budget = 256;
constexpr std::uint64_t least_lemma_nodes = 16;

std::uint32_t stored_nodes(std::uint64_t nodes) {
  return static_cast<std::uint32_t>(
      std::min<std::uint64_t>(nodes, std::numeric_limits<std::uint32_t>::max()));
}

}  // namespace

LongSolve::LongSolve(Solver& solver, const Board& root, LongSolveOptions options)
    : options_(std::move(options)),
      threads_(static_cast<std::uint64_t>(solver.options().threads)),
      engine_(engine_for(solver, root.rules())),
      format_(root),
      // The kernel stores neither the root of a job nor anything above it.
      tree_(root, [this](const Board& board,
                         Range range) { remember(*engine_, board, range, budget()); }),
      observer_([this](const Cutoff& cutoff) { note_cutoff(cutoff); }),
      prover_(*engine_, {.limits = {.cancel = options_.cancel},
                         .threads = solver.options().threads,
                         .book = BookProbe(solver.options().book, root.rules()),
                         .observer = &observer_}) {
  CLAIMEVEN_ASSERT(1 <= options_.job_nodes && options_.job_nodes <= options_.most_job_nodes);
}

std::size_t LongSolve::absorb(std::string_view records) {
  return format_.read(records, [&](const Record& record) {
    // A record needs one entry, however many nodes it took elsewhere.
    engine_->make_room(++absorbed_ * tuning::nodes_per_uncached_bucket);
    if (record.kind != Record::Kind::lemma) {
      tree_.add(record);
    } else if (recall(*engine_, record.board).upper < record.value) {
      refuse_contradiction(record.board);
    } else {
      remember(*engine_, record.board, record.range(), record.nodes);
    }
  });
}

bool LongSolve::solve(bool weak) {
  while (const std::optional<Job> job = tree_.root_job(weak)) {
    if (!answer(*job, unlimited)) return false;
  }
  return true;
}

void LongSolve::work(const Job& job, std::uint64_t budgets) {
  answer(job, own_nodes() + budgets * budget());
}

std::uint64_t LongSolve::budget() const {
  return std::min(std::max(options_.job_nodes * threads_, tree_.nodes() / budgets_in_solve),
                  LongSolveOptions::most_job_nodes);
}

bool LongSolve::answer(const Job& job, std::uint64_t last_node) {
  if (tree_.is_open(job) && !tree_.is_split(job) && (own_nodes() >= last_node || !try_whole(job))) {
    return false;
  }
  if (!tree_.is_open(job)) return true;
  for (const Job& part : tree_.parts(job, &prover_)) {
    if (!answer(part, last_node)) return false;
    if (!tree_.is_open(job)) break;
  }
  CLAIMEVEN_ASSERT(!tree_.is_open(job));
  return true;
}

bool LongSolve::try_whole(const Job& job) {
  const std::uint64_t start = own_nodes();
  std::optional<int> bound;
  if (const Range known = recall(*engine_, job.board); known.decides(job.target)) {
    bound = known.bound_for(job.target);
  } else {
    lemma_nodes_ = std::max(least_lemma_nodes, budget() / lemmas_in_budget);
    prover_.limit_nodes(start + budget());
    if (const auto proof = prover_.prove(job.board, job.target, job.last_column))
      bound = proof->bound;
  }

  std::string records = std::exchange(lemmas_, {});
  const bool done = bound || !is_cancelled();
  if (done) {
    using enum Record::Kind;
    const Record::Kind kind = !bound ? split : (*bound >= job.target ? at_least : at_most);
    const Record record{job.board, kind, bound.value_or(job.target),
                        stored_nodes(own_nodes() - start)};
    tree_.add(record);
    records += format_.bytes_of(record);
  }
  if (options_.on_records) options_.on_records(records);
  return done;
}

void LongSolve::note_cutoff(const Cutoff& cutoff) {
  if (cutoff.nodes < lemma_nodes_) return;
  lemmas_ += format_.bytes_of({Unchecked::board(format_.root().rules(), cutoff.stones),
                               Record::Kind::lemma, cutoff.target, stored_nodes(cutoff.nodes)});
}

}  // namespace claimeven::detail
