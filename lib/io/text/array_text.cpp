#include "io/text/array_text.hpp"

#include <functional>
#include <numeric>

#include "io/text/cells.hpp"
#include "notation/move_text.hpp"

namespace claimeven::detail {

std::vector<std::int8_t> read_numbers(TextView text, Layout layout, const Rules& rules) {
  const std::vector<int> shape = array_shape(layout, rules);
  const int size = std::accumulate(shape.begin(), shape.end(), 1, std::multiplies());
  const Text lower = lowered(text);
  TextView list = without_result(lower);
  const std::size_t open = list.find(U'[');
  const std::size_t close = list.rfind(U']');
  if (open < close && close != npos) list = list.substr(open, close - open);

  const Cells cells = cells_of(list, static_cast<std::size_t>(size));
  const std::string name = "the layout " + std::string(to_string(layout));
  if (std::ssize(cells) != size) {
    refuse_text(name + " has " + std::to_string(size) + " values, and this text has " +
                    std::to_string(cells.size()),
                Remedy{"check the size of the board, and", Remedy::Option::layout});
  }
  if (!is_grouped_by(cells, closing_bracket, static_cast<std::size_t>(shape.back()))) {
    refuse_text("the innermost lists of " + name + " have " + std::to_string(shape.back()) +
                    " values, and these do not",
                Remedy{"check", Remedy::Option::layout});
  }
  const bool letters = layout == Layout::uci && is_letter(cells[0].symbol);
  const TextView symbols = letters ? U"box" : U"012";
  std::vector<std::int8_t> numbers;
  numbers.reserve(cells.size());
  for (const WrittenCell& cell : cells) {
    numbers.push_back(
        static_cast<std::int8_t>(std::min(symbols.find(cell.symbol), symbols.size())));
  }
  return numbers;
}

}  // namespace claimeven::detail
