#include "claimeven/book.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "claimeven/detail/book/embedded.hpp"
#include "claimeven/detail/book/reader.hpp"
#include "claimeven/detail/book/strategy.hpp"
#include "claimeven/detail/book/strategy_move.hpp"

namespace claimeven {
namespace {

using detail::BookReader, detail::Strategies, detail::StoredStrategy;

/// Reads pipes as well as files. It stops early at what is plainly no book, or past the limit.
detail::Bytes read_file(const std::filesystem::path& path) {
  const auto refuse = [](const std::string& cause) {
    throw BookError(ErrorCode::book_unreadable, "cannot read the book: " + cause);
  };
  const std::string too_long =
      "it is longer than " + std::to_string(Book::max_bytes >> 20) + " MiB";
  std::error_code unknown;
  if (std::filesystem::is_directory(path, unknown)) refuse("it is a folder");
  const std::uintmax_t size = std::filesystem::file_size(path, unknown);
  if (!unknown && size > Book::max_bytes) refuse(too_long);
  std::ifstream file(path, std::ios::binary);
  if (!file) refuse(std::generic_category().message(errno));

  constexpr std::size_t piece = 1 << 16;
  const detail::ByteView magic = detail::bytes_of(detail::book::magic);
  detail::Bytes bytes;
  do {
    const std::size_t before = bytes.size();
    bytes.resize(before + piece);
    file.read(reinterpret_cast<char*>(&bytes[before]), piece);
    bytes.resize(before + static_cast<std::size_t>(file.gcount()));
    if (file.bad()) refuse(std::generic_category().message(errno));
    if (bytes.size() > Book::max_bytes) refuse(too_long);
  } while (file && (std::equal(magic.begin(), magic.end(), bytes.begin()) ||
                    StoredStrategy::starts(bytes)));
  return bytes;
}

Book open_book(detail::ByteView bytes, detail::Bytes owned = {}) {
  if (StoredStrategy::starts(bytes)) return Strategies::added_to({}, bytes, std::move(owned));
  return BookReader::open(bytes, BookReader::Checksum::check, std::move(owned));
}

}  // namespace

Book Book::embedded() {
  // The checksum takes milliseconds, so it is left to the tests.
  static const Book book =
      detail::embedded_book().empty()
          ? Book()
          : Strategies::added_to(BookReader::open(std::as_bytes(detail::embedded_book()),
                                                  BookReader::Checksum::skip),
                                 std::as_bytes(detail::embedded_strategies()));
  return book;
}

Book Book::from_bytes(std::span<const std::byte> bytes) { return open_book(bytes); }

Book Book::from_file(const std::filesystem::path& path) {
  try {
    detail::Bytes bytes = read_file(path);
    const detail::ByteView view = bytes;
    return open_book(view, std::move(bytes));
  } catch (const BookError& error) {
    throw BookError(error.code(), path.string() + ": " + error.what());
  }
}

Rules Book::rules() const { return empty() ? Rules() : reader_->rules(); }

int Book::depth() const { return empty() ? -1 : reader_->scope().depth; }

Position Book::root() const { return root_board().to_position(); }

Board Book::root_board() const { return empty() ? Board(Rules()) : reader_->scope().root; }

std::span<const std::byte> Book::bytes() const {
  if (!empty()) return reader_->bytes();
  return strategies_ ? strategies_->bytes : detail::ByteView();
}

std::optional<Score> Book::find(const Position& position) const { return find(Board(position)); }

std::optional<Score> Book::find(const Board& board) const {
  const std::optional<int> score = empty() ? std::nullopt : reader_->find(board);
  return score ? std::optional(Score(*score)) : std::nullopt;
}

std::optional<detail::StrategyMove> detail::strategy_move(const Book& book, const Board& board) {
  for (const StoredStrategy& strategy : Strategies::of(book)) {
    if (const auto column = strategy.move_in(board))
      return StrategyMove{*column, strategy.target()};
  }
  return std::nullopt;
}

}  // namespace claimeven
