// claimeven-book merge

#include <algorithm>
#include <iostream>
#include <limits>
#include <map>

#include "commands.hpp"
#include "encode.hpp"
#include "files.hpp"
#include "journal.hpp"

namespace claimeven::book_gen {
namespace {

struct Shard {
  std::string path;
  Journal journal;
};

/// The job that most of the shards are from; of equals, the first.
Job commonest_job(const std::vector<Shard>& shards) {
  std::vector<std::pair<Job, int>> votes;
  for (const Shard& shard : shards) {
    const auto found = std::ranges::find(votes, shard.journal.job, &std::pair<Job, int>::first);
    ++(found == votes.end() ? votes.emplace_back(shard.journal.job, 0) : *found).second;
  }
  return std::ranges::max(votes, {}, &std::pair<Job, int>::second).first;
}

/// Collects every fault, so that one look tells what to run again.
class Merger {
 public:
  void read(const std::string& path) {
    try {
      File file(path, File::Mode::read);
      Journal journal = Journal::from_header(file.read(Journal::header_bytes));
      journal.add_runs(file.read(std::numeric_limits<std::size_t>::max()));
      shards_.push_back({path, std::move(journal)});
    } catch (const std::system_error& error) {
      fault(error.what());
    } catch (const std::runtime_error& error) {
      fault(path + ": " + error.what());
    }
  }

  /// Throws, naming each fault, unless the shards make one whole job.
  detail::Bytes book() {
    const Job job = shards_.empty() ? Job{.shards = 0} : commonest_job(shards_);
    std::map<std::uint32_t, const Shard*> by_number;
    for (const Shard& shard : shards_) {
      const Journal& journal = shard.journal;
      const std::string name = shard.path + " (shard " + std::to_string(journal.shard) + "/" +
                               std::to_string(journal.job.shards) + ")";
      if (journal.job != job) {
        fault(name + " is from another job: " + journal.job.describe() + ", not " + job.describe());
        continue;
      }
      const Shard& twin = *by_number.try_emplace(journal.shard, &shard).first->second;
      if (journal.unsolved_count() > 0) {
        fault(name + " is damaged or unfinished: " + std::to_string(journal.unsolved_count()) +
              " of its " + std::to_string(journal.scores.size()) + " scores are missing");
      } else if (twin.journal.unsolved_count() == 0 && twin.journal.scores != journal.scores) {
        fault(name + " disagrees with " + twin.path);
      }
    }

    std::vector<std::int8_t> scores;
    std::uint32_t expected = 1;
    for (const auto& [number, shard] : by_number) {
      name_missing(expected, number - 1, job);
      scores.insert(scores.end(), shard->journal.scores.begin(), shard->journal.scores.end());
      expected = number + 1;
    }
    name_missing(expected, job.shards, job);
    if (!faults_.empty()) throw std::runtime_error("cannot merge:" + faults_);
    return encode_book(job, scores);
  }

 private:
  void fault(const std::string& text) { faults_ += "\n  " + text; }

  void name_missing(std::uint32_t first, std::uint32_t last, const Job& job) {
    const auto name = [&](std::uint32_t number) {
      return std::to_string(number) + "/" + std::to_string(job.shards);
    };
    if (first == last) fault("shard " + name(first) + " is missing");
    if (first < last) fault("shards " + name(first) + " to " + name(last) + " are missing");
  }

  std::vector<Shard> shards_;
  std::string faults_;
};

}  // namespace

void merge(const std::vector<std::string>& shards, const std::filesystem::path& out) {
  Merger merger;
  for (const std::string& path : shards) merger.read(path);
  const detail::Bytes bytes = merger.book();
  write_atomically(out, bytes);
  std::cerr << "Wrote " << out.string() << ", " << bytes.size() << " bytes.\n";
}

}  // namespace claimeven::book_gen
