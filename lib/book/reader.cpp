#include "book/reader.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "claimeven/detail/rules/scores.hpp"

namespace claimeven::detail {
namespace {

[[noreturn]] void refuse_as_damaged(const std::string& cause) {
  throw BookError(ErrorCode::book_damaged, "the book is damaged: " + cause);
}

}  // namespace

BookReader::BookReader(ByteView bytes, Checksum checksum, Bytes owned)
    : owned_(std::move(owned)), bytes_(bytes) {
  read_header(checksum);
  weights_ = section(book::weights_tag);
  if (weights_.size() != book::weight_count) refuse_as_damaged("the weights have the wrong size");
  read_codes();
  offsets_ = section(book::offsets_tag);
  bits_ = section(book::bits_tag);
  check_blocks();
}

Book BookReader::open(ByteView bytes, Checksum checksum, Bytes owned) {
  Book book;
  book.reader_ = std::make_shared<const BookReader>(bytes, checksum, std::move(owned));
  return book;
}

void BookReader::read_header(Checksum checksum) {
  const std::size_t present = std::min(bytes_.size(), book::magic.size());
  if (present == 0 ||
      !std::ranges::equal(bytes_.first(present), bytes_of(book::magic).first(present))) {
    throw BookError(ErrorCode::not_a_book, "this is not a claimeven book");
  }
  if (bytes_.size() < book::header_bytes + 4)
    refuse_as_damaged("it is truncated within its header");
  const auto version = load<std::uint32_t>(&bytes_[8]);
  if (version > book::version) {
    throw BookError(ErrorCode::book_too_new,
                    "the book has format version " + std::to_string(version) +
                        ", and needs a newer claimeven; this one reads up to version " +
                        std::to_string(book::version));
  }
  const auto size = load<std::uint64_t>(&bytes_[24]);
  if (size != bytes_.size()) {
    refuse_as_damaged(std::string(size > bytes_.size() ? "it is truncated, with " : "it has ") +
                      std::to_string(bytes_.size()) + " bytes where its header says " +
                      std::to_string(size));
  }
  if (checksum == Checksum::check && !is_sealed(bytes_))
    refuse_as_damaged("its checksum does not match");

  const int columns = load<std::uint8_t>(&bytes_[12]);
  const int rows = load<std::uint8_t>(&bytes_[13]);
  if (columns != Standard::columns || rows != Standard::rows) {
    throw BookError(ErrorCode::not_a_book, "the book is for a board of " + std::to_string(columns) +
                                               "x" + std::to_string(rows) + ", not 7x6");
  }
  depth_ = load<std::uint16_t>(&bytes_[14]);
  const std::optional<Position> root = book::position_with_key(load<std::uint64_t>(&bytes_[16]));
  if (version == 0 || !root || depth_ < root->ply() || depth_ > Standard::cells) {
    refuse_as_damaged("its version, root or depth is impossible");
  }
  root_ = *root;
}

ByteView BookReader::section(std::string_view tag) const {
  ByteView rest = bytes_.first(bytes_.size() - 4).subspan(book::header_bytes);
  while (rest.size() >= 8) {
    const std::size_t size = load<std::uint32_t>(&rest[4]);
    if (size > rest.size() - 8) break;
    if (std::ranges::equal(rest.first(4), bytes_of(tag))) return rest.subspan(8, size);
    rest = rest.subspan(8 + size);
  }
  refuse_as_damaged("it has no section " + std::string(tag));
}

void BookReader::read_codes() {
  const ByteView lengths = section(book::codes_tag);
  if (lengths.size() != codes_.size() * book::symbols ||
      std::ranges::max(lengths) >= std::byte{book::symbols}) {
    refuse_as_damaged("its codes are impossible");
  }
  for (std::size_t context = 0; context < codes_.size(); ++context) {
    codes_[context] = book::PrefixCode(lengths.subspan(context * book::symbols, book::symbols));
  }
}

void BookReader::check_blocks() const {
  bool sound = offsets_.size() >= 8 && offsets_.size() % 4 == 0 && offset(blocks()) == bits_.size();
  for (std::size_t block = 0; sound && block < blocks(); ++block) {
    sound = offset(block) < offset(block + 1) &&
            offset(block + 1) - offset(block) >= book::least_block_bytes &&
            offset(block + 1) - offset(block) <= book::most_block_bytes;
  }
  if (!sound) refuse_as_damaged("its blocks do not fit together");
}

std::optional<int> BookReader::find(const Position& position) const {
  if (position.ply() > depth_ ||
      !(book::can_follow(root_, position) || book::can_follow(root_, position.mirrored()))) {
    return std::nullopt;
  }
  return score_within(position);
}

std::optional<int> BookReader::score_within(const Position& position) const {
  if (const std::optional<int> score = book::quick_score(position)) return score;
  if (book::is_stored_ply(position.ply(), depth_)) return stored_score(canonical(position));
  int best = -infinity;
  for (const int column : position.legal_moves()) {
    const std::optional<int> score = score_within(position.after(column));
    if (!score) return std::nullopt;
    best = std::max(best, -*score);
  }
  return best;
}

std::optional<int> BookReader::stored_score(const Position& position) const {
  const std::uint64_t key = position.key();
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

  // Only a file that was altered and given a new checksum has a score that the ply rules out.
  const int score = *symbol - book::top_score;
  const int ply = position.ply();
  const bool possible =
      -win_at(Standard::cells, ply + 3) <= score && score <= win_at(Standard::cells, ply + 2);
  return possible ? std::optional(score) : std::nullopt;
}

}  // namespace claimeven::detail
