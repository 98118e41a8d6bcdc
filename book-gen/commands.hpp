// The subcommands. Each throws if it fails.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "claimeven/solver.hpp"
#include "job.hpp"

namespace claimeven::book_gen {

/// `job` needs its scope and shards. With a `shard`, the output is that shard, not a book.
void build(Job job, std::optional<std::uint32_t> shard, const SolverOptions& options,
           const std::filesystem::path& out);

void merge(const std::vector<std::string>& shards, const std::filesystem::path& out);

/// Adds the scores of the positions in the file `list`.
void extend(const std::filesystem::path& path, const std::filesystem::path& list,
            const SolverOptions& options, const std::filesystem::path& out);

void verify(const std::filesystem::path& path, std::size_t samples, std::uint64_t seed,
            const SolverOptions& options);

void info(const std::filesystem::path& path);

}  // namespace claimeven::book_gen
