// The book inside a program.
#pragma once

#include <span>

namespace claimeven::detail {

/// Both are empty in a build without one.
std::span<const unsigned char> embedded_book();
std::span<const unsigned char> embedded_strategies();

}  // namespace claimeven::detail
