// Finds scores in a book's bytes.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <string>

#include "claimeven/book.hpp"
#include "claimeven/detail/book/deep_scores.hpp"
#include "claimeven/detail/book/prefix_code.hpp"
#include "claimeven/detail/rules/scores.hpp"

namespace claimeven::detail {

class BookReader {
 public:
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

static_assert(Book::max_bytes <= UINT32_MAX, "lengths and offsets take four bytes");

[[noreturn]] inline void refuse_as_damaged(const std::string& cause) {
  throw BookError(ErrorCode::book_damaged, "the book is damaged: " + cause);
}

[[noreturn]] inline void refuse_as_too_new(std::uint32_t version, const std::string& feature) {
  throw BookError(ErrorCode::book_too_new,
                  "the book has format version " + std::to_string(version) + feature +
                      ", and needs a newer claimeven; this one reads up to version " +
                      std::to_string(book::newest_version));
}

inline BookReader::BookReader(ByteView bytes, Checksum checksum, Bytes owned)
    : owned_(std::move(owned)), bytes_(bytes) {
  read_header(checksum);
  weights_ = section(book::weights_tag);
  if (weights_.size() != book::weight_count(rules()))
    refuse_as_damaged("the weights have the wrong size");
  read_codes();
  offsets_ = section(book::offsets_tag);
  bits_ = section(book::bits_tag);
  check_blocks();
  read_deep_scores();
}

inline Book BookReader::open(ByteView bytes, Checksum checksum, Bytes owned) {
  Book book;
  book.reader_ = std::make_shared<const BookReader>(bytes, checksum, std::move(owned));
  return book;
}

inline void BookReader::read_header(Checksum checksum) {
  const std::size_t present = std::min(bytes_.size(), book::magic.size());
  if (present == 0 ||
      !std::ranges::equal(bytes_.first(present), bytes_of(book::magic).first(present))) {
    throw BookError(ErrorCode::not_a_book, "this is not a claimeven book");
  }
  if (bytes_.size() < book::header_bytes + 4)
    refuse_as_damaged("it is truncated within its header");
  const auto version = load<std::uint32_t>(&bytes_[8]);
  if (version > book::newest_version) refuse_as_too_new(version, "");
  const auto size = load<std::uint64_t>(&bytes_[24]);
  if (size != bytes_.size()) {
    refuse_as_damaged(std::string(size > bytes_.size() ? "it is truncated, with " : "it has ") +
                      std::to_string(bytes_.size()) + " bytes where its header says " +
                      std::to_string(size));
  }
  if (checksum == Checksum::check && !is_sealed(bytes_))
    refuse_as_damaged("its checksum does not match");

  if (version != 0 && !book::Scope::rules_in(bytes_)) {
    if (version > 1) refuse_as_too_new(version, " with unknown rules");
    throw BookError(
        ErrorCode::not_a_book,
        "the book is for a board of " + std::to_string(load<std::uint8_t>(&bytes_[12])) + "x" +
            std::to_string(load<std::uint8_t>(&bytes_[13])) + ", but its format is only for 7x6");
  }
  const std::optional<book::Scope> scope = book::Scope::read(bytes_);
  if (!scope) refuse_as_damaged("its version, root or depth is impossible");
  scope_ = *scope;
}

inline std::optional<ByteView> BookReader::find_section(std::string_view tag) const {
  ByteView rest = bytes_.first(bytes_.size() - 4).subspan(book::header_bytes);
  while (rest.size() >= 8) {
    const std::size_t size = load<std::uint32_t>(&rest[4]);
    if (size > rest.size() - 8) break;
    if (std::ranges::equal(rest.first(4), bytes_of(tag))) return rest.subspan(8, size);
    rest = rest.subspan(8 + size);
  }
  return std::nullopt;
}

inline ByteView BookReader::section(std::string_view tag) const {
  const std::optional<ByteView> content = find_section(tag);
  if (!content) refuse_as_damaged("it has no section " + std::string(tag));
  return *content;
}

inline void BookReader::read_codes() {
  const ByteView lengths = section(book::codes_tag);
  const std::size_t symbols = book::symbols(rules());
  if (lengths.size() != codes_.size() * symbols ||
      std::ranges::max(lengths) >= static_cast<std::byte>(symbols)) {
    refuse_as_damaged("its codes are impossible");
  }
  for (std::size_t context = 0; context < codes_.size(); ++context) {
    codes_[context] = book::PrefixCode(lengths.subspan(context * symbols, symbols));
  }
}

inline void BookReader::check_blocks() const {
  bool sound = offsets_.size() >= 8 && offsets_.size() % 4 == 0 && offset(blocks()) == bits_.size();
  for (std::size_t block = 0; sound && block < blocks(); ++block) {
    sound = offset(block) < offset(block + 1) &&
            offset(block + 1) - offset(block) >= book::least_block_bytes &&
            offset(block + 1) - offset(block) <= book::most_block_bytes;
  }
  if (!sound) refuse_as_damaged("its blocks do not fit together");
}

inline void BookReader::read_deep_scores() {
  const std::optional<ByteView> content = find_section(book::deep_tag);
  if (!content) return;
  const std::optional<book::DeepScores> scores = book::DeepScores::read(*content);
  if (!scores) refuse_as_damaged("its deeper positions have the wrong size");
  deep_scores_ = *scores;
}

inline std::optional<int> BookReader::find(const Board& position) const {
  const auto& [root, depth] = scope_;
  if (position.rules() != rules()) return std::nullopt;
  if (position.ply() <= depth &&
      (book::can_follow(root, position) || book::can_follow(root, position.mirrored()))) {
    return score_within(position);
  }
  const std::optional<int> score = deep_scores_.find(position);
  if (!score || book::settled_score(position)) return std::nullopt;
  return if_possible(*score, position.ply());
}

inline std::optional<int> BookReader::score_within(const Board& position) const {
  if (const std::optional<int> score = book::quick_score(position)) return score;
  if (book::is_stored_ply(position.ply(), scope_.depth)) return stored_score(canonical(position));
  int best = -infinity;
  for (const int column : position.legal_moves()) {
    const std::optional<int> score = score_within(position.after(column));
    if (!score) return std::nullopt;
    best = std::max(best, -*score);
  }
  return best;
}

inline std::optional<int> BookReader::stored_score(const Board& position) const {
  const book::Key key = book::key_of(position);
  const std::size_t block = book::block_of(key, blocks());
  const ByteView bits = bits_.subspan(offset(block), offset(block + 1) - offset(block));

  const std::optional<int> symbol =
      codes_[book::context_of(position, weights_)].decode([&](int index) {
        const book::Equation equation(key, index, bits.size());
        const std::uint64_t window =
            load<std::uint64_t>(&bits[equation.first_bit / 8]) >> (equation.first_bit % 8);
        return static_cast<unsigned>(std::popcount(window & equation.mask)) % 2;
      });
  if (!symbol) return std::nullopt;
  return if_possible(*symbol - book::top_score(rules()), position.ply());
}

/// Only a file that was altered and given a new checksum has a score that the ply rules out.
inline std::optional<int> BookReader::if_possible(int score, int ply) const {
  const bool possible =
      -win_at(rules().cells(), ply + 3) <= score && score <= win_at(rules().cells(), ply + 2);
  return possible ? std::optional(score) : std::nullopt;
}

}  // namespace claimeven::detail
