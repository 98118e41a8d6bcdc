// The subcommands. Each throws if it fails.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "claimeven/detail/system/bytes.hpp"
#include "claimeven/solver.hpp"
#include "plan.hpp"
#include "strategy.hpp"

namespace claimeven::book_gen {

/// `plan` needs its scope and shards. With a `number`, the output is that shard, not a book.
void build(Plan plan, std::optional<std::uint32_t> number, const SolverOptions& options,
           const std::filesystem::path& out);

void merge(const std::vector<std::string>& shards, const std::filesystem::path& out);

/// Throws unless the file is a whole shard.
void check(const std::string& path);

/// Writes what build() would for a `depth` that is at most the book's.
void cut(const Book& book, int depth, const std::filesystem::path& out);

/// Adds the scores of the positions in the file `list`.
void extend(const std::filesystem::path& path, const std::filesystem::path& list,
            const SolverOptions& options, const std::filesystem::path& out);

/// It ends where level 10 proves the claim within `nodes`.
void cut_strategy(const Claim& claim, std::uint64_t nodes, const SolverOptions& options,
                  const std::filesystem::path& out);

/// These two take a book, or strategies.
void verify(const std::filesystem::path& path, std::size_t samples, std::uint64_t seed,
            const SolverOptions& options);

void info(const std::filesystem::path& path);

/// The file appears whole or not at all, and standard error hears of it.
void write_output(const std::filesystem::path& out, detail::ByteView bytes);

}  // namespace claimeven::book_gen
