#include "claimeven/moves.hpp"

#include <stdexcept>
#include <string>

namespace claimeven::detail {

void refuse_column_of_set(int columns) {
  throw std::out_of_range("a ColumnSet holds columns 0 to " + std::to_string(columns - 1));
}

void refuse_longer_list() {
  throw std::length_error("a MoveList holds at most " + std::to_string(MoveList::capacity) +
                          " moves");
}

}  // namespace claimeven::detail
