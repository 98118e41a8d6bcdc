#include "jobs/proof_tree.hpp"

#include <algorithm>

#include "claimeven/detail/solver/quick_range.hpp"
#include "claimeven/detail/solver/targets.hpp"
#include "jobs/engine_access.hpp"

namespace claimeven::detail {

void ProofTree::add(const Record& record) {
  if (record.kind == Record::Kind::lemma) return;
  nodes_ += record.nodes;
  if (record.kind == Record::Kind::split) {
    split(entry(record.board), record.value);
  } else {
    ++jobs_done_;
    narrow(entry(record.board), record.range());
  }
}

Range ProofTree::range(const Board& board) const {
  const auto found = entries_.find(canonical(board));
  return found != entries_.end() ? found->second.range : range_without_search(board);
}

std::optional<Job> ProofTree::root_job(bool weak) const {
  if (is_settled(range(), weak)) return std::nullopt;
  for (int target = range().lower + 1; target <= range().upper; ++target) {
    if ((!weak || target == 0 || target == 1) && is_split({root_, target})) {
      return Job{root_, target};
    }
  }
  return Job{root_, Targets(own_network(), root_).next(range(), weak)};
}

bool ProofTree::is_split(const Job& job) const {
  const auto found = entries_.find(canonical(job.board));
  return found != entries_.end() && found->second.split_targets[job.target + infinity];
}

std::vector<Job> ProofTree::parts(const Job& job, const Prover* prover) const {
  std::vector<Job> jobs;
  for (MoveQueue columns = search_order(job.board, job.target, job.last_column, prover);
       !columns.empty();) {
    const int column = columns.pop();
    const Board child = job.board.after(column);
    if (std::ranges::count(jobs, child.mirrored(), &Job::board) == 0) {
      jobs.push_back({child, 1 - job.target, column});
    }
  }
  std::stable_partition(jobs.begin(), jobs.end(), [&](const Job& part) { return is_split(part); });
  return jobs;
}

ProofTree::Entry& ProofTree::entry(const Board& board) {
  return entries_.try_emplace(canonical(board), Entry{board, range_without_search(board)})
      .first->second;
}

void ProofTree::split(Entry& parent, int target) {
  parent.split_targets[target + infinity] = true;
  if (!parent.children.empty()) return;
  for (const int column : parent.board.legal_moves()) {
    Entry& child = entry(parent.board.after(column));
    child.parents.push_back(&parent);
    parent.children.push_back(&child);
  }
  back_up(parent);
}

void ProofTree::narrow(Entry& entry, Range proven) {
  if (proven.lower > entry.range.upper || proven.upper < entry.range.lower) {
    refuse_contradiction(entry.board);
  }
  if ((entry.range & proven) == entry.range) return;
  entry.range = entry.range & proven;
  if (listener_) listener_(entry.board, entry.range);
  for (Entry* parent : entry.parents) back_up(*parent);
}

void ProofTree::back_up(Entry& parent) {
  Range best{-infinity, -infinity};
  for (const Entry* child : parent.children) {
    best = {std::max(best.lower, -child->range.upper), std::max(best.upper, -child->range.lower)};
  }
  narrow(parent, best);
}

}  // namespace claimeven::detail
