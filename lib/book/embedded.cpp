// Book::embedded() in a build with a book.

#include "claimeven/detail/book/embedded.hpp"

namespace claimeven {
namespace detail::book {

extern const unsigned char embedded[];  // NOLINT(*-avoid-c-arrays)
extern const std::size_t embedded_size;

}  // namespace detail::book

Book Book::embedded() {
  static const Book book =
      detail::open_embedded({detail::book::embedded, detail::book::embedded_size});
  return book;
}

}  // namespace claimeven
