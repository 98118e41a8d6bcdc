// Strategies: the moves that keep a board's result until the search can. docs/book.md describes the
// format. Stored strategies depend on it, and on book::key_of.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "claimeven/book.hpp"
#include "claimeven/detail/book/format.hpp"
#include "claimeven/error.hpp"

namespace claimeven::detail {

/// One side's strategy on one board, as a view of its bytes.
class StoredStrategy {
 public:
  static constexpr std::string_view magic = "CLMVSTRA";
  static constexpr std::uint32_t version = 1;
  static constexpr std::size_t header_bytes = 24;
  static constexpr std::size_t move_bytes = sizeof(book::Key) + 1;

  static bool starts(ByteView bytes) {
    return bytes.size() >= magic.size() &&
           std::ranges::equal(bytes.first(magic.size()), bytes_of(magic));
  }

  /// The strategies that follow each other in a file. Throws BookError.
  static std::vector<StoredStrategy> all_in(ByteView bytes) {
    std::vector<StoredStrategy> all;
    for (; !bytes.empty(); bytes = bytes.subspan(all.back().bytes_.size())) {
      all.push_back(StoredStrategy(bytes));
    }
    return all;
  }

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Player player() const { return static_cast<Player>(byte(15)); }

  /// The least score that it keeps: 1 for a win, and 0 for a draw.
  [[nodiscard]] int target() const { return byte(16); }

  [[nodiscard]] std::size_t size() const { return load<std::uint32_t>(&bytes_[20]); }
  [[nodiscard]] ByteView bytes() const { return bytes_; }

  /// Its move, if it has one here. Throws BookError if that cannot be played.
  [[nodiscard]] std::optional<int> move_in(const Board& board) const {
    if (board.rules() != rules_ || board.to_move() != player()) return std::nullopt;
    const Board stored = canonical(board);
    const book::Key key = book::key_of(stored);
    std::size_t first = 0;
    for (std::size_t end = size(); first < end;) {
      const std::size_t middle = (first + end) / 2;
      if (key_at(middle) < key) {
        first = middle + 1;
      } else {
        end = middle;
      }
    }
    if (first == size() || key_at(first) != key) return std::nullopt;
    const int column = byte(header_bytes + first * move_bytes + sizeof key);
    if (!stored.can_play(column)) damaged("it holds a move that cannot be played");
    return stored == board ? column : rules_.columns() - 1 - column;
  }

 private:
  [[noreturn]] static void damaged(const std::string& cause) {
    throw BookError(ErrorCode::book_damaged, "the strategy is damaged: " + cause);
  }

  explicit StoredStrategy(ByteView bytes) : bytes_(bytes) {
    if (!starts(bytes)) damaged("other bytes follow it");
    if (bytes.size() < header_bytes + 4) damaged("it is cut short");
    if (const auto given = load<std::uint32_t>(&bytes[8]); given > version) {
      throw BookError(ErrorCode::book_too_new, "the strategy has format version " +
                                                   std::to_string(given) +
                                                   ", which needs a later release");
    }
    if (size() > (bytes.size() - header_bytes - 4) / move_bytes) damaged("it is cut short");
    bytes_ = bytes.first(header_bytes + size() * move_bytes + 4);
    if (!is_sealed(bytes_)) damaged("its checksum is wrong");
    try {
      rules_ = Rules(byte(12), byte(13), byte(14));
    } catch (const Error& error) {
      damaged(error.what());
    }
    if (book::key_bits_of(rules_) > book::key_bits || byte(15) < 1 || byte(15) > 2 ||
        target() > 1) {
      damaged("its header is impossible");
    }
  }

  [[nodiscard]] int byte(std::size_t offset) const { return load<std::uint8_t>(&bytes_[offset]); }
  [[nodiscard]] book::Key key_at(std::size_t index) const {
    return load<book::Key>(&bytes_[header_bytes + index * move_bytes]);
  }

  ByteView bytes_;
  Rules rules_;
};

/// What a Book holds of them.
struct Strategies {
  Bytes owned;  ///< Empty unless the book was read from a file.
  ByteView bytes;
  std::vector<StoredStrategy> all;

  /// Gives `book` the strategies in `bytes`, which `owned` holds or which outlive it.
  static Book added_to(Book book, ByteView bytes, Bytes owned = {}) {
    book.strategies_ = std::make_shared<Strategies>(
        Strategies{std::move(owned), bytes, StoredStrategy::all_in(bytes)});
    return book;
  }

  static std::span<const StoredStrategy> of(const Book& book) {
    return book.strategies_ ? book.strategies_->all : std::span<const StoredStrategy>();
  }
};

}  // namespace claimeven::detail
