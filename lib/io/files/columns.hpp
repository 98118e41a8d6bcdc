// Which of a table's columns hold the position.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "io/files/entry.hpp"
#include "io/files/fields.hpp"

namespace claimeven::cli {

struct FileOptions {
  ReadOptions read{};

  /// Of a table: a name in its header, or a number from 1. Left empty, the reader looks for it.
  std::string column{};
};

/// The top of a table.
struct Sample {
  Fields names;  ///< None without a header.
  std::vector<Fields> rows;
};

inline constexpr std::size_t most_in_sample = 32;

struct Columns {
  std::size_t first = 0;
  std::size_t count = 1;  ///< More where each cell has a column.
  bool guessed = false;   ///< Whether only the values showed it.
};

/// Throws ParseError, which names the flag that settles it, unless there is just one choice.
Columns choose_columns(const Sample& sample, const FileOptions& options);

/// A column that says whose turn it is serves as a board's caption. Throws Error.
Entry read_columns(const Fields& names, const Fields& row, const Columns& columns,
                   const ReadOptions& options);

/// The number of stones in the position that a field holds, if it holds one.
std::optional<int> stones_in(const std::string& field, const ReadOptions& options);

/// How many numbers a board has in the options' layout.
std::size_t numbers_in_board(const ReadOptions& options);

/// The number that --column gives, if it gives one.
std::optional<std::size_t> column_number(const FileOptions& options);

/// For a message: the column's name, or its number.
std::string describe_column(const Fields& names, std::size_t column);

}  // namespace claimeven::cli
