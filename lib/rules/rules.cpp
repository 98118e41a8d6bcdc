#include "claimeven/rules.hpp"

#include <algorithm>
#include <charconv>

#include "claimeven/error.hpp"

namespace claimeven {
namespace {

static_assert([] {
  int most = 0;
  for (int rows = Rules::min_rows; rows <= Rules::max_rows; ++rows) {
    most = std::max(most, rows * std::min(Rules::max_columns, Rules::max_bits / (rows + 1)));
  }
  return most;
}() == Rules::max_cells);

[[noreturn]] void refuse_with_limits(const std::string& cause) {
  const auto range = [](int least, int most) {
    return std::to_string(least) + " to " + std::to_string(most);
  };
  throw Error(ErrorCode::bad_rules, cause + "; a board has " +
                                        range(Rules::min_columns, Rules::max_columns) +
                                        " columns and " + range(Rules::min_rows, Rules::max_rows) +
                                        " rows, where columns x (rows + 1) is at most " +
                                        std::to_string(Rules::max_bits) + ", and lines of " +
                                        range(Rules::min_connect, Rules::max_connect));
}

std::string describe(int columns, int rows, int connect) {
  return std::to_string(columns) + 'x' + std::to_string(rows) +
         (connect == 4 ? "" : ", " + std::to_string(connect) + " in a line");
}

bool read_number(std::string_view text, int& number) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && stop == text.data() + text.size();
}

}  // namespace

void Rules::refuse(int columns, int rows, int connect) {
  refuse_with_limits("the board " + describe(columns, rows, connect) + (connect == 4 ? "" : ",") +
                     " is outside the limits");
}

Rules Rules::parse(std::string_view size, int connect) {
  for (const std::string_view times : {"x", "X", "\xC3\x97", "*", "by"}) {
    const std::size_t at = size.find(times);
    int columns = 0;
    int rows = 0;
    if (at != std::string_view::npos && read_number(size.substr(0, at), columns) &&
        read_number(size.substr(at + times.size()), rows)) {
      return {columns, rows, connect};
    }
  }
  refuse_with_limits("a size is written as columns by rows, such as 9x7");
}

std::string to_string(const Rules& rules) {
  return describe(rules.columns(), rules.rows(), rules.connect());
}

}  // namespace claimeven
