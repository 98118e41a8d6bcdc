// The book inside a program.
#pragma once

#include <span>

namespace claimeven::detail {

/// Empty in a build without one.
std::span<const unsigned char> embedded_book();

}  // namespace claimeven::detail
