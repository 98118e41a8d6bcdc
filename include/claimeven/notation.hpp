// Moves as text. docs/notation.md lists the forms that are read.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "claimeven/export.h"
#include "claimeven/rules.hpp"

namespace claimeven {

/// The digit that text uses for the leftmost column. Where it is `unstated`, that is 1, but a list
/// such as [3, 3, 4] is an error unless it names the last column: programs count from 0.
enum class Numbering { one_based, zero_based, unstated };

/// Longer text is refused unread.
inline constexpr std::size_t max_text_bytes = 8192;

/// Columns as digits: {3, 3, 4, 2} gives "4453".
CLAIMEVEN_API std::string to_string(std::span<const int> moves,
                                    Numbering numbering = Numbering::one_based);

/// The same on any board: digits while each column has one of its own, and else letters from `a`.
CLAIMEVEN_API std::string to_string(std::span<const int> moves, const Rules& rules,
                                    Numbering numbering = Numbering::one_based);

/// One column in that way.
CLAIMEVEN_API std::string column_name(int column, const Rules& rules,
                                      Numbering numbering = Numbering::one_based);

}  // namespace claimeven
