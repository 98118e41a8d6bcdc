// What a long solve writes down. docs/book.md gives the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "claimeven/board.hpp"
#include "claimeven/detail/rules/scores.hpp"
#include "jobs/journal.hpp"

namespace claimeven::detail {

/// One fact about a position whose score the next two plies do not settle.
struct Record {
  enum class Kind : std::uint8_t {
    at_least = 1,  ///< A job proved that the score is at least `value`.
    at_most = 2,   ///< A job proved that it is at most `value`.
    split = 3,     ///< The job for the target `value` ran out of nodes.
    lemma = 4,     ///< A job found on its way that the score is at least `value`.
  };

  Board board;
  Kind kind;
  int value;
  std::uint32_t nodes;

  [[nodiscard]] Range range() const {
    if (kind == Kind::split) return {};
    return kind == Kind::at_most ? Range{-infinity, value} : Range{value, infinity};
  }
  bool operator==(const Record&) const = default;
};

/// The bytes of the checkpoints of one position: a header, and then records in any order.
class CheckpointFormat {
 public:
  static constexpr std::size_t header_bytes = 36;
  static constexpr std::size_t record_bytes = 26;

  explicit CheckpointFormat(const Board& root);

  /// From the first bytes of a file. Throws Error.
  static CheckpointFormat from_header(std::string_view bytes);

  [[nodiscard]] const Board& root() const { return root_; }
  [[nodiscard]] const std::string& header() const { return header_; }

  [[nodiscard]] std::string bytes_of(const Record& record) const;

  /// Visits each intact record. Gives the number of bytes that belong to none.
  std::size_t read(std::string_view records, const std::function<void(const Record&)>& visit) const;

 private:
  Board root_;
  std::string header_;
};

struct Checkpoint {
  CheckpointFormat format;
  std::string records;
};

/// Throws Error or std::system_error, with the path.
Checkpoint read_checkpoint(const std::filesystem::path& path);

/// The journal of a solve of `root`. It throws as read_checkpoint() does.
Journal open_checkpoint(const std::filesystem::path& path, const Board& root);

/// "4453 on 7x6", for messages.
std::string describe(const Board& board);

/// Throws the Error for records that cannot all be true of `board`.
[[noreturn]] void refuse_contradiction(const Board& board);

}  // namespace claimeven::detail
