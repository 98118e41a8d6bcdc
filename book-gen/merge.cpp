// claimeven-book merge, and claimeven-book check

#include <algorithm>
#include <iostream>
#include <map>

#include "commands.hpp"
#include "encode.hpp"
#include "jobs/journal.hpp"
#include "shard.hpp"

namespace claimeven::book_gen {
namespace {

struct ShardFile {
  std::string path;
  Shard shard;
};

/// Throws std::runtime_error, with the path.
Shard read_shard_file(const std::string& path) {
  detail::File file(path, detail::File::Mode::read);
  try {
    Shard shard = Shard::from_header(detail::bytes_of(file.read(Shard::header_bytes)));
    shard.add_runs(detail::bytes_of(file.read()));
    return shard;
  } catch (const std::system_error&) {
    throw;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ": " + error.what());
  }
}

std::string gaps_in(const Shard& shard) {
  return " is damaged or unfinished: " + std::to_string(shard.unsolved_count()) + " of its " +
         std::to_string(shard.scores.size()) + " scores are missing";
}

/// The plan that most of the shards are from; of equals, the first.
Plan commonest_plan(const std::vector<ShardFile>& files) {
  std::vector<std::pair<Plan, int>> votes;
  for (const ShardFile& file : files) {
    const auto found = std::ranges::find(votes, file.shard.plan, &std::pair<Plan, int>::first);
    ++(found == votes.end() ? votes.emplace_back(file.shard.plan, 0) : *found).second;
  }
  return std::ranges::max(votes, {}, &std::pair<Plan, int>::second).first;
}

/// Collects every fault, so that one look tells what to run again.
class Merger {
 public:
  void read(const std::string& path) {
    try {
      files_.push_back({path, read_shard_file(path)});
    } catch (const std::runtime_error& error) {
      fault(error.what());
    }
  }

  /// Throws, naming each fault, unless the shards make one whole job.
  detail::Bytes book() {
    const Plan plan = files_.empty() ? Plan{.shards = 0} : commonest_plan(files_);
    std::map<std::uint32_t, const ShardFile*> by_number;
    for (const ShardFile& file : files_) {
      const Shard& shard = file.shard;
      const std::string name = file.path + " (shard " + std::to_string(shard.number) + "/" +
                               std::to_string(shard.plan.shards) + ")";
      if (shard.plan != plan) {
        fault(name + " is from another job: " + shard.plan.describe() + ", not " + plan.describe());
        continue;
      }
      const ShardFile& twin = *by_number.try_emplace(shard.number, &file).first->second;
      if (shard.unsolved_count() > 0) {
        fault(name + gaps_in(shard));
      } else if (twin.shard.unsolved_count() == 0 && twin.shard.scores != shard.scores) {
        fault(name + " disagrees with " + twin.path);
      }
    }

    std::vector<std::int8_t> scores;
    std::uint32_t expected = 1;
    for (const auto& [number, file] : by_number) {
      name_missing(expected, number - 1, plan);
      scores.insert(scores.end(), file->shard.scores.begin(), file->shard.scores.end());
      expected = number + 1;
    }
    name_missing(expected, plan.shards, plan);
    if (!faults_.empty()) throw std::runtime_error("cannot merge:" + faults_);
    return encode_book(plan, scores);
  }

 private:
  void fault(const std::string& text) { faults_ += "\n  " + text; }

  void name_missing(std::uint32_t first, std::uint32_t last, const Plan& plan) {
    const auto name = [&](std::uint32_t number) {
      return std::to_string(number) + "/" + std::to_string(plan.shards);
    };
    if (first == last) fault("shard " + name(first) + " is missing");
    if (first < last) fault("shards " + name(first) + " to " + name(last) + " are missing");
  }

  std::vector<ShardFile> files_;
  std::string faults_;
};

}  // namespace

void merge(const std::vector<std::string>& shards, const std::filesystem::path& out) {
  Merger merger;
  for (const std::string& path : shards) merger.read(path);
  write_output(out, merger.book());
}

void check(const std::string& path) {
  const Shard shard = read_shard_file(path);
  if (shard.unsolved_count() > 0) throw std::runtime_error(path + gaps_in(shard));
  std::cout << "shard " << shard.number << " of " << shard.plan.describe() << ": ok\n";
}

}  // namespace claimeven::book_gen
