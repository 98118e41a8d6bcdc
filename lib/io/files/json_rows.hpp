// The objects of JSON Lines, or the items of one JSON array.
#pragma once

#include <optional>
#include <string>

#include "io/files/piece.hpp"

namespace claimeven::cli {

inline constexpr std::size_t max_json_values = 4096;
inline constexpr std::size_t max_json_depth = 32;

/// A copy keeps the place, so that a part of the input can be cut again.
class JsonRows {
 public:
  /// From the first lines of a file, of which it takes none. Throws ParseError if an array may be
  /// one position or several.
  static std::optional<JsonRows> find(Lines& lines, const FileOptions& options);

  /// None at the end of the part.
  std::optional<Piece> next(Lines& lines);

  /// The keys so far. Those of inner objects are joined by dots, and end in [] if they hold a list
  /// of objects.
  [[nodiscard]] const Fields& names() const { return names_; }

 private:
  explicit JsonRows(std::size_t first_line) : first_line_(first_line) {}

  Piece take_value(Lines& lines);
  void skip_value(Lines& lines);

  std::size_t first_line_;  ///< Those above are titles.
  std::size_t at_ = 0;      ///< In the first line.
  bool in_array_ = false;
  char item_ = 0;  ///< How the first value began: {, [, " or a digit.
  Fields names_;
};

}  // namespace claimeven::cli
