// Settles a file's form from what its pieces hold.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "io/files/form.hpp"

namespace claimeven::cli {

/// What the columns of a table hold.
class ColumnSurvey {
 public:
  void add(const Fields& row, const ReadOptions& options);

  /// Without `names`, the first column is the position if scores follow it. Throws ParseError,
  /// which names the option that settles it, unless there is just one choice.
  [[nodiscard]] Form choose(const Fields& names, const FileOptions& options) const;

  [[nodiscard]] std::size_t rows() const { return rows_; }

 private:
  struct Column {
    std::size_t values = 0;
    std::size_t positions = 0;
    std::size_t numbers = 0;
    std::size_t cells = 0;
    std::size_t scores = 0;
    int longest = 0;  ///< In moves, or in digits if they are no game.
    bool has_sign = false;
  };

  [[nodiscard]] std::vector<std::size_t> where_cells_begin(const Fields& names,
                                                           const FileOptions& options) const;
  [[nodiscard]] std::vector<std::size_t> by_values(const Fields& names, const Rules& rules) const;

  std::vector<Column> columns_;
  std::vector<Fields> sample_;
  std::size_t rows_ = 0;
};

class Survey {
 public:
  explicit Survey(const FileOptions& options) : options_(options) {}

  void add(const Piece& piece);

  /// The first rows or lines are enough, as each later one must fit them.
  [[nodiscard]] bool is_complete() const;

  [[nodiscard]] Form settle(const Fields& names) const;

 private:
  [[nodiscard]] bool is_whole(const std::string& line, Shape shape) const;
  void add_fields(const std::string& line, bool may_be_row);
  [[nodiscard]] Form settle_lines() const;

  const FileOptions& options_;
  ColumnSurvey named_;

  // For a file without a header.
  std::map<char, ColumnSurvey> by_separator_;
  std::map<std::pair<char, std::size_t>, std::size_t> widths_;  ///< Of lines that can only be rows.
  std::size_t whole_ = 0;                     ///< Lines that can only be one position.
  std::map<std::size_t, std::size_t> apart_;  ///< Those of them with the moves apart, by length.
  std::size_t rows_ = 0;                      ///< Lines that can only be rows.
  std::size_t scored_ = 0;                    ///< Those of them that solve may have printed.
  bool has_boards_ = false;
  bool has_long_ = false;  ///< Whether some line could be no id or count.
  Piece title_;            ///< The last one above the first position.
  bool title_touches_ = false;
};

}  // namespace claimeven::cli
