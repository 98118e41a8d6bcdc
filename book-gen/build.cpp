// claimeven-book build

#include <chrono>
#include <iostream>
#include <limits>

#include "commands.hpp"
#include "encode.hpp"
#include "files.hpp"
#include "journal.hpp"
#include "progress.hpp"
#include "solver/batch.hpp"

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

  /// Indices come in rising order.
  void record(std::size_t index, int score) {
    if (index != last_) {
      close_run();
      first_ = index;
    }
    journal_.scores[index] = static_cast<std::int8_t>(score);
    last_ = index + 1;
    if (Clock::now() - saved_ >= save_interval) save();
  }

  void save() {
    close_run();
    file_.write(unsaved_);
    unsaved_.clear();
    saved_ = Clock::now();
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

  void close_run() {
    detail::append(unsaved_, journal_.runs(first_, last_));
    first_ = last_;
  }

  File file_;
  Journal& journal_;
  detail::Bytes unsaved_;
  std::size_t first_ = 0;  ///< The run that is not yet among the unsaved bytes.
  std::size_t last_ = 0;
  Clock::time_point saved_ = Clock::now();
};

void solve_the_rest(std::span<const Key> work, const Journal& journal, Checkpoint& checkpoint,
                    const SolverOptions& options) {
  std::vector<std::uint32_t> rest;
  for (std::uint32_t index = 0; index < work.size(); ++index) {
    if (journal.scores[index] == Journal::unsolved) rest.push_back(index);
  }
  const std::size_t done = work.size() - rest.size();
  if (done > 0)
    std::cerr << "Resuming with " << done << " of " << work.size() << " positions solved.\n";

  Progress progress(done, work.size());
  Solver solver(options);
  const std::uint64_t nodes = detail::solve_related(
      solver, rest.size(),
      [&](std::size_t i) { return board_of(work[rest[i]], journal.job.rules()); },
      [&](std::size_t i, Score score) {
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
