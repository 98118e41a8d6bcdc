// Finds scores in a book's bytes.
#pragma once

#include <array>
#include <optional>

#include "claimeven/book.hpp"
#include "claimeven/detail/book/deep_scores.hpp"
#include "claimeven/detail/book/prefix_code.hpp"

namespace claimeven::detail {

class BookReader {
 public:
  /// The checksum takes milliseconds, so the embedded book skips it; the tests check that one.
  enum class Checksum { check, skip };

  /// `owned`, if it is not empty, holds `bytes`. Throws BookError.
  BookReader(ByteView bytes, Checksum checksum, Bytes owned = {});

  static Book open(ByteView bytes, Checksum checksum, Bytes owned = {});

  /// The book is not empty.
  static const BookReader& of(const Book& book) { return *book.reader_; }

  [[nodiscard]] ByteView bytes() const { return bytes_; }
  [[nodiscard]] const book::Scope& scope() const { return scope_; }
  [[nodiscard]] const Rules& rules() const { return scope_.root.rules(); }
  [[nodiscard]] const book::DeepScores& deep_scores() const { return deep_scores_; }

  /// A section's content; none if the book lacks it.
  [[nodiscard]] std::optional<ByteView> find_section(std::string_view tag) const;

  [[nodiscard]] std::optional<int> find(const Board& position) const;

 private:
  void read_header(Checksum checksum);
  [[nodiscard]] ByteView section(std::string_view tag) const;
  void read_codes();
  void check_blocks() const;
  void read_deep_scores();

  [[nodiscard]] std::optional<int> score_within(const Board& position) const;
  [[nodiscard]] std::optional<int> stored_score(const Board& position) const;
  [[nodiscard]] std::optional<int> if_possible(int score, int ply) const;
  [[nodiscard]] std::size_t blocks() const { return offsets_.size() / 4 - 1; }
  [[nodiscard]] std::size_t offset(std::size_t block) const {
    return load<std::uint32_t>(&offsets_[4 * block]);
  }

  Bytes owned_;
  ByteView bytes_;
  book::Scope scope_;
  ByteView weights_;
  std::array<book::PrefixCode, book::contexts> codes_;
  ByteView offsets_;
  ByteView bits_;
  book::DeepScores deep_scores_;
};

}  // namespace claimeven::detail
