#include "jobs/dispatcher.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_set>
#include <utility>

namespace claimeven::detail {
namespace {

using Path = std::vector<Board>;

// A move is needed only if those before it fail. The evidence is counted in failed moves: a
// position that has some will probably fail as a whole, so that its parent and the child at work
// will probably hold, and so on along the path.

/// So much evidence makes a job as good as sure to be needed. No position gives more.
constexpr double convincing = 3;

/// What is left of the evidence one ply away.
constexpr double fading = 0.75;

/// How far a split job has come.
struct Progress {
  Progress(const ProofTree& tree, const Job& job) : open(tree.parts(job)) {
    const auto failed = std::erase_if(open, [&](const Job& part) { return !tree.is_open(part); });
    evidence = std::min(static_cast<double>(failed), convincing);
  }

  std::vector<Job> open;
  double evidence;
};

/// That an open job will fail, from itself and the line of its first open moves.
double evidence_below(const ProofTree& tree, const Job& job) {
  if (!tree.is_split(job)) return 0;
  const Progress progress(tree, job);
  return progress.evidence - fading * evidence_below(tree, progress.open.front());
}

/// Looks along the paths of the other workers for the best job that branches off them.
class BranchFinder {
 public:
  BranchFinder(const ProofTree& tree, std::unordered_set<Board> taken, Path previous)
      : tree_(tree), taken_(std::move(taken)), previous_(std::move(previous)) {}

  /// `need` is the evidence that the job is needed, and `above` its ancestors' that it will fail.
  void visit(const Job& job, double need = convincing, double above = 0) {
    const Board board = canonical(job.board);
    path_.push_back(board);
    if (!taken_.contains(board)) {
      consider(job, need);
    } else if (tree_.is_split(job) && visited_.insert(board).second) {
      const Progress progress(tree_, job);
      const double evidence = above + progress.evidence;
      for (const Job& part : progress.open) {
        visit(part, need, -fading * evidence);
        need = std::min(need, evidence - fading * evidence_below(tree_, part));
      }
    }
    path_.pop_back();
  }

  std::optional<Job> best;
  Path best_path;

 private:
  /// A needed job should be large, so that its worker stays away from the others. A guess should
  /// be small, so that little is lost by it.
  void consider(const Job& job, double need) {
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
  std::tuple<double, bool, int> best_merit_;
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
  finder.visit(*root);
  if (!finder.best) return std::nullopt;

  Path& path = paths_[worker] = std::move(finder.best_path);
  for (Job job = *finder.best; tree_.is_split(job);) {
    job = Progress(tree_, job).open.front();
    path.push_back(canonical(job.board));
  }
  return finder.best;
}

}  // namespace claimeven::detail
