// Lines that hold one position each, and perhaps scores.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "io/files/complaints.hpp"
#include "io/files/entry.hpp"

namespace claimeven::cli {

/// A line such as "1 2" is read in the way of the lines before it.
class MoveLines {
 public:
  MoveLines(const ReadOptions& options, Complaints& complaints)
      : options_(options), complaints_(complaints) {}

  /// Takes a tidy line. Throws Error.
  Entry read(std::size_t number, std::string_view line);

  /// Whether read() would give a position.
  [[nodiscard]] bool can_read(std::string_view line) const;

  /// Whether the line is not even an attempt at a position.
  [[nodiscard]] bool is_malformed(std::string_view line) const;

 private:
  [[nodiscard]] std::optional<ErrorCode> fault_of(std::string_view line) const;

  const ReadOptions& options_;
  Complaints& complaints_;

  /// How many numbers followed the moves on the latest line that left no doubt. 0 if that had its
  /// moves apart.
  std::optional<std::size_t> numbers_;
};

}  // namespace claimeven::cli
