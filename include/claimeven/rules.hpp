// The size of the board and the length of a winning line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "claimeven/export.h"

namespace claimeven {

class Rules {
 public:
  static constexpr int min_columns = 4;
  static constexpr int max_columns = 16;
  static constexpr int min_rows = 4;
  static constexpr int max_rows = 15;
  static constexpr int min_connect = 3;
  static constexpr int max_connect = 6;

  /// The most that columns x (rows + 1) may be.
  static constexpr int max_bits = 128;

  /// The most cells that these limits allow, on 8x15.
  static constexpr int max_cells = 120;

  /// The usual game: 7 columns, 6 rows, four in a line.
  constexpr Rules() = default;

  /// Throws Error outside the limits above.
  constexpr Rules(int columns, int rows, int connect = 4)
      : columns_(static_cast<std::uint8_t>(columns)),
        rows_(static_cast<std::uint8_t>(rows)),
        connect_(static_cast<std::uint8_t>(connect)) {
    if (columns < min_columns || columns > max_columns || rows < min_rows || rows > max_rows ||
        columns * (rows + 1) > max_bits || connect < min_connect || connect > max_connect) {
      refuse(columns, rows, connect);
    }
  }

  /// From columns by rows, such as "9x7". Throws Error.
  CLAIMEVEN_API static Rules parse(std::string_view size, int connect = 4);

  [[nodiscard]] constexpr int columns() const { return columns_; }
  [[nodiscard]] constexpr int rows() const { return rows_; }
  [[nodiscard]] constexpr int cells() const { return columns_ * rows_; }

  /// So many stones in a line win, and so do more.
  [[nodiscard]] constexpr int connect() const { return connect_; }

  constexpr bool operator==(const Rules&) const = default;

 private:
  [[noreturn]] CLAIMEVEN_API static void refuse(int columns, int rows, int connect);

  std::uint8_t columns_ = 7;
  std::uint8_t rows_ = 6;
  std::uint8_t connect_ = 4;
};

/// "9x7", or "9x6, 5 in a line" where that is not four.
CLAIMEVEN_API std::string to_string(const Rules& rules);

}  // namespace claimeven
