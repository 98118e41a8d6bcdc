// The book inside a program.
#pragma once

#include <span>

#include "claimeven/book.hpp"

namespace claimeven::detail {

/// Book::from_bytes() without the checksum, which takes milliseconds. The tests check that one.
Book open_embedded(std::span<const unsigned char> bytes);

}  // namespace claimeven::detail
