#include "jobs/dispatcher.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_set>
#include <utility>

namespace claimeven::detail {
namespace {

using Path = std::vector<Board>;

/// Once this many moves of a position have failed, all will probably be needed.
constexpr int failures_that_convince = 2;

/// Looks along the paths of the other workers for the best job that branches off them.
class BranchFinder {
 public:
  BranchFinder(const ProofTree& tree, std::unordered_set<Board> taken, Path previous)
      : tree_(tree), taken_(std::move(taken)), previous_(std::move(previous)) {}

  /// `need` tells how sure it is that the job's parent needs it, up to `failures_that_convince`.
  void visit(const Job& job, int need) {
    const Board board = canonical(job.board);
    path_.push_back(board);
    if (!taken_.contains(board)) {
      consider(job, need);
    } else if (tree_.is_split(job) && visited_.insert(board).second) {
      std::vector<Job> parts = tree_.parts(job);
      const auto failed =
          std::erase_if(parts, [&](const Job& part) { return !tree_.is_open(part); });
      int part_need = failures_that_convince;
      for (const Job& part : parts) {
        visit(part, part_need);
        part_need = std::min(static_cast<int>(failed), failures_that_convince);
      }
    }
    path_.pop_back();
  }

  std::optional<Job> best;
  Path best_path;

 private:
  /// A needed job should be large, so that its worker stays away from the others. A guess should
  /// be small, so that little is lost by it.
  void consider(const Job& job, int need) {
    const bool stays = need > 0 && std::ranges::count(previous_, path_.back()) != 0;
    const std::tuple merit{need, stays, need > 0 ? -job.board.ply() : job.board.ply()};
    if (best && merit <= best_merit_) return;
    best = job;
    best_path = path_;
    best_merit_ = merit;
  }

  const ProofTree& tree_;
  std::unordered_set<Board> taken_;
  Path previous_;
  std::unordered_set<Board> visited_;
  Path path_;
  std::tuple<int, bool, int> best_merit_;
};

}  // namespace

std::size_t Dispatcher::absorb(std::string_view records) {
  return format_.read(records, [&](const Record& record) { tree_.add(record); });
}

std::optional<Job> Dispatcher::assign(const std::string& worker) {
  const std::optional<Job> root = tree_.root_job(weak_);
  if (!root) return std::nullopt;
  Path previous = std::exchange(paths_[worker], {});
  std::unordered_set<Board> taken;
  for (const auto& [name, path] : paths_) taken.insert(path.begin(), path.end());

  BranchFinder finder(tree_, std::move(taken), std::move(previous));
  finder.visit(*root, failures_that_convince);
  if (!finder.best) return std::nullopt;

  Path& path = paths_[worker] = std::move(finder.best_path);
  for (Job job = *finder.best; tree_.is_split(job);) {
    const std::vector<Job> parts = tree_.parts(job);
    job = *std::ranges::find_if(parts, [&](const Job& part) { return tree_.is_open(part); });
    path.push_back(canonical(job.board));
  }
  return finder.best;
}

}  // namespace claimeven::detail
