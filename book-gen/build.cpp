// claimeven-book build

#include <algorithm>
#include <chrono>
#include <iostream>
#include <limits>

#include "commands.hpp"
#include "encode.hpp"
#include "files.hpp"
#include "journal.hpp"
#include "progress.hpp"
#include "solve.hpp"

namespace claimeven::book_gen {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds save_interval{2};

/// A journal that is kept on disk as it fills.
class Checkpoint {
 public:
  /// Takes over what the file holds.
  Checkpoint(const std::filesystem::path& path, Journal& journal)
      : file_(path, File::Mode::append), journal_(journal) {
    if (!file_.try_lock()) throw std::runtime_error("another run is using " + path.string());
    const detail::Bytes header = journal.header();
    const detail::Bytes found = file_.read(header.size());
    if (std::equal(found.begin(), found.end(), header.begin())) {
      file_.write(std::span(header).subspan(found.size()));
    } else {
      throw std::runtime_error("cannot resume from " + path.string() + ": " + what_is_wrong(found) +
                               "; remove it, or choose another --out");
    }
    const std::size_t skipped =
        journal.add_runs(file_.read(std::numeric_limits<std::size_t>::max()));
    if (skipped > 0)
      std::cerr << "Skipped " << skipped << " damaged bytes of " << path.string() << ".\n";
  }

  void record(std::size_t index, int score) {
    journal_.scores[index] = static_cast<std::int8_t>(score);
    unsaved_.push_back(index);
    if (Clock::now() - saved_ >= save_interval) save();
  }

  void save() {
    std::sort(unsaved_.begin(), unsaved_.end());
    detail::Bytes runs;
    for (std::size_t first = 0, last = 0; last < unsaved_.size(); first = ++last) {
      while (last + 1 < unsaved_.size() && unsaved_[last + 1] == unsaved_[last] + 1) ++last;
      detail::append(runs, journal_.runs(unsaved_[first], unsaved_[last] + 1));
    }
    unsaved_.clear();
    saved_ = Clock::now();
    file_.write(runs);
  }

 private:
  static std::string what_is_wrong(detail::ByteView header) {
    try {
      const Journal other = Journal::from_header(header);
      return "it is from another job (shard " + std::to_string(other.shard) + " of " +
             other.job.describe() + ")";
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  }

  File file_;
  Journal& journal_;
  std::vector<std::size_t> unsaved_;
  Clock::time_point saved_ = Clock::now();
};

void solve_the_rest(std::span<const Key> work, const Journal& journal, Checkpoint& checkpoint,
                    const SolverOptions& options) {
  std::vector<std::uint32_t> rest;
  std::vector<Key> keys;
  for (std::uint32_t index = 0; index < work.size(); ++index) {
    if (journal.scores[index] != Journal::unsolved) continue;
    rest.push_back(index);
    keys.push_back(work[index]);
  }
  const std::size_t done = work.size() - rest.size();
  if (done > 0)
    std::cerr << "Resuming with " << done << " of " << work.size() << " positions solved.\n";

  Progress progress(done, work.size());
  const std::uint64_t nodes =
      solve_each(keys, journal.job.rules(), options, [&](std::size_t i, Score score) {
        checkpoint.record(rest[i], score.value());
        progress.step();
      });
  checkpoint.save();
  if (!rest.empty()) std::cerr << "Searched " << nodes << " nodes.\n";
}

}  // namespace

void build(Job job, std::optional<std::uint32_t> shard, const SolverOptions& options,
           const std::filesystem::path& out) {
  refuse_unless_plain(out);
  const std::vector<Key> work = list_work(list_plies(job.scope).back(), job.rules());
  job.positions = static_cast<std::uint32_t>(work.size());
  job.fingerprint = fingerprint_of(work);

  Journal journal(job, shard.value_or(1));
  const std::filesystem::path path = out.string() + ".checkpoint";
  Checkpoint checkpoint(path, journal);
  try {
    solve_the_rest(std::span(work).subspan(job.first_of(journal.shard), journal.scores.size()),
                   journal, checkpoint, options);
    detail::Bytes bytes = shard ? journal.header() : encode_book(job, journal.scores);
    if (shard) detail::append(bytes, journal.runs(0, journal.scores.size()));
    write_atomically(out, bytes);
    std::cerr << "Wrote " << out.string() << ", " << bytes.size() << " bytes.\n";
  } catch (const std::system_error& error) {
    throw std::runtime_error(error.what() + ("; the same command resumes from " + path.string()));
  }
  std::filesystem::remove(path);
}

}  // namespace claimeven::book_gen
