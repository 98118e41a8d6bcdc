// The opening book.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

#include "claimeven/export.h"
#include "claimeven/position.hpp"
#include "claimeven/score.hpp"

namespace claimeven {

namespace detail {
class BookReader;
struct Strategies;
}  // namespace detail

/// The exact score of every position up to some ply, and of some deeper ones; or strategies for
/// level
/// 10. It is read-only, cheap to copy, and safe to use from any number of threads. docs/book.md
/// gives the formats.
class Book {
 public:
  /// Longer files are refused unread.
  static constexpr std::size_t max_bytes = std::size_t{1} << 30;

  /// No book: it holds no position.
  Book() = default;

  /// The book inside the library, with its strategies. It is empty in a build without one.
  CLAIMEVEN_API static Book embedded();

  /// A view of `bytes`, which must outlive it and its copies, unchanged. Throws BookError.
  CLAIMEVEN_API static Book from_bytes(std::span<const std::byte> bytes);

  /// Reads the whole file into memory. Throws BookError.
  CLAIMEVEN_API static Book from_file(const std::filesystem::path& path);

  /// Whether it holds no score.
  [[nodiscard]] bool empty() const { return reader_ == nullptr; }

  /// The board that the book is for; the usual one if it is empty.
  [[nodiscard]] CLAIMEVEN_API Rules rules() const;

  /// The last ply that the book holds in full; -1 if it is empty.
  [[nodiscard]] CLAIMEVEN_API int depth() const;

  /// The book holds what can follow this position, and the mirror images of that. For a whole book
  /// it is the empty board.
  [[nodiscard]] CLAIMEVEN_API Board root_board() const;

  /// The same for a book of the usual rules. Throws Error for any other.
  [[nodiscard]] CLAIMEVEN_API Position root() const;

  /// The book as it is stored in a file.
  [[nodiscard]] CLAIMEVEN_API std::span<const std::byte> bytes() const;

  /// The score of a position, finished or not; none if it is outside the book or has other rules.
  [[nodiscard]] CLAIMEVEN_API std::optional<Score> find(const Position& position) const;
  [[nodiscard]] CLAIMEVEN_API std::optional<Score> find(const Board& board) const;

 private:
  friend detail::BookReader;
  friend detail::Strategies;
  std::shared_ptr<const detail::BookReader> reader_;
  std::shared_ptr<const detail::Strategies> strategies_;
};

}  // namespace claimeven
