// claimeven-book build

#include <algorithm>
#include <chrono>
#include <iostream>
#include <system_error>
#include <utility>

#include "commands.hpp"
#include "encode.hpp"
#include "jobs/journal.hpp"
#include "shard.hpp"
#include "solve.hpp"

namespace claimeven::book_gen {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds save_interval{2};

std::string objection_to(std::string_view header) {
  const std::string advice = "; remove it, or choose another --out";
  try {
    const Shard other = Shard::from_header(detail::bytes_of(header));
    return "it is from another job (shard " + std::to_string(other.number) + " of " +
           other.plan.describe() + ")" + advice;
  } catch (const std::runtime_error& error) {
    return error.what() + advice;
  }
}

/// Threads finish out of order, so the scores at `indices` may take several runs.
detail::Bytes runs_of(const Shard& shard, std::vector<std::size_t> indices) {
  std::sort(indices.begin(), indices.end());
  detail::Bytes runs;
  for (std::size_t first = 0, last = 0; last < indices.size(); first = ++last) {
    while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) ++last;
    detail::append(runs, shard.runs(indices[first], indices[last] + 1));
  }
  return runs;
}

void solve_the_rest(std::span<const Key> work, Shard& shard, detail::Journal& journal,
                    const SolverOptions& options) {
  std::vector<std::uint32_t> rest;
  std::vector<Key> keys;
  for (std::uint32_t index = 0; index < work.size(); ++index) {
    if (shard.scores[index] != Shard::unsolved) continue;
    rest.push_back(index);
    keys.push_back(work[index]);
  }
  const std::size_t done = work.size() - rest.size();
  if (done > 0)
    std::cerr << "Resuming with " << done << " of " << work.size() << " positions solved.\n";

  std::vector<std::size_t> unsaved;
  Clock::time_point saved = Clock::now();
  const auto record = [&](std::size_t i, Score score) {
    shard.scores[unsaved.emplace_back(rest[i])] = static_cast<std::int8_t>(score.value());
    if (Clock::now() - saved < save_interval) return;
    saved = Clock::now();
    journal.append(runs_of(shard, std::exchange(unsaved, {})));
  };
  const std::uint64_t nodes = solve_each(keys, done, shard.plan.rules(), options, record);
  journal.append(runs_of(shard, unsaved));
  journal.sync();
  if (!rest.empty()) std::cerr << "Searched " << nodes << " nodes.\n";
}

}  // namespace

void build(Plan plan, std::optional<std::uint32_t> number, const SolverOptions& options,
           const std::filesystem::path& out) {
  const std::filesystem::path path = detail::plain_file(out).string() + ".checkpoint";
  const std::vector<Key> work = plan.list_positions();
  Shard shard(plan, number.value_or(1));
  detail::Journal journal(path, shard.header(), objection_to);
  if (const std::size_t skipped = shard.add_runs(detail::bytes_of(journal.take_records())))
    std::cerr << "Skipped " << skipped << " damaged bytes of " << path.string() << ".\n";
  try {
    solve_the_rest(std::span(work).subspan(plan.first_of(shard.number), shard.scores.size()), shard,
                   journal, options);
    detail::Bytes bytes = number ? shard.header() : encode_book(plan, shard.scores);
    if (number) detail::append(bytes, shard.runs(0, shard.scores.size()));
    write_output(out, bytes);
  } catch (const std::system_error& error) {
    throw std::runtime_error(error.what() + ("; the same command resumes from " + path.string()));
  }
  std::filesystem::remove(path);
}

void write_output(const std::filesystem::path& out, detail::ByteView bytes) {
  detail::write_atomically(out, bytes);
  std::cerr << "Wrote " << out.string() << ", " << bytes.size() << " bytes.\n";
}

}  // namespace claimeven::book_gen
