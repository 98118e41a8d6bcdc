// For a build with a book.

#include "claimeven/detail/book/embedded.hpp"

namespace claimeven::detail {
namespace book {

extern const unsigned char embedded[];  // NOLINT(*-avoid-c-arrays)
extern const std::size_t embedded_size;
extern const unsigned char strategies[];  // NOLINT(*-avoid-c-arrays)
extern const std::size_t strategies_size;

}  // namespace book

std::span<const unsigned char> embedded_book() { return {book::embedded, book::embedded_size}; }
std::span<const unsigned char> embedded_strategies() {
  return {book::strategies, book::strategies_size};
}

}  // namespace claimeven::detail
