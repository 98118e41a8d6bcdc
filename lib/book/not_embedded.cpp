// For a build without a book.

#include "claimeven/detail/book/embedded.hpp"

namespace claimeven::detail {

std::span<const unsigned char> embedded_book() { return {}; }
std::span<const unsigned char> embedded_strategies() { return {}; }

}  // namespace claimeven::detail
