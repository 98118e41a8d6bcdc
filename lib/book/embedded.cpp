// For a build with a book.

#include "claimeven/detail/book/embedded.hpp"

namespace claimeven::detail {
namespace book {

extern const unsigned char embedded[];  // NOLINT(*-avoid-c-arrays)
extern const std::size_t embedded_size;

}  // namespace book

std::span<const unsigned char> embedded_book() { return {book::embedded, book::embedded_size}; }

}  // namespace claimeven::detail
