// Book::embedded() in a build with a book.

#include "claimeven/detail/book/reader.hpp"

namespace claimeven {
namespace detail::book {

extern const unsigned char embedded[];  // NOLINT(*-avoid-c-arrays)
extern const std::size_t embedded_size;

}  // namespace detail::book

Book Book::embedded() {
  static const Book book = detail::BookReader::open(
      std::as_bytes(std::span(detail::book::embedded, detail::book::embedded_size)),
      detail::BookReader::Checksum::skip);
  return book;
}

}  // namespace claimeven
