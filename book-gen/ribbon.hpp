// Solves the equations of one block of a book.
#pragma once

#include <cstdint>
#include <span>

#include "claimeven/detail/book/prefix_code.hpp"

namespace claimeven::book_gen {

struct KeyedCodeword {
  std::uint64_t key;
  detail::book::PrefixCode::Codeword codeword;
};

/// A block, little larger than the codewords, from which each key, all distinct, reads back its
/// codeword.
detail::Bytes solve_ribbon(std::span<const KeyedCodeword> entries);

}  // namespace claimeven::book_gen
