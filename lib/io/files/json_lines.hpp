// JSON Lines: an object for each position.
#pragma once

#include <cstddef>
#include <optional>

#include "io/files/columns.hpp"
#include "io/files/complaints.hpp"
#include "io/files/json_record.hpp"

namespace claimeven::cli {

/// The first records show which key holds the position, and the rest must use the same.
class JsonLines {
 public:
  JsonLines(LineQueue& lines, const FileOptions& options, Complaints& complaints)
      : lines_(lines), options_(options), complaints_(complaints) {}

  /// How many lines at the front are one object. 0 if they are none. Throws NotYet.
  std::size_t count_lines();

  /// Takes the first line if it is a bracket around the objects, or the rest of one that is too
  /// long.
  bool take_surroundings();

  /// Throws Error or NotYet.
  Entry take_record(std::size_t count);

 private:
  Sample sample_after(std::size_t index, const JsonRecord& first);

  LineQueue& lines_;
  const FileOptions& options_;
  Complaints& complaints_;
  Fields keys_;  ///< Several where each cell has one.
  std::optional<ParseError> failure_;
  Fields failed_names_;
  std::string awaited_;  ///< The end of an object that is too long.
  bool in_list_ = false;
};

}  // namespace claimeven::cli
