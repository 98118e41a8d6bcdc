#include "io/files/move_lines.hpp"

#include <ostream>

#include "io/files/score_column.hpp"
#include "io/files/strings.hpp"
#include "notation/move_text.hpp"

namespace claimeven::cli {
namespace {

using Kind = SplitLine::Kind;

/// In a file, a fault on many lines is more often that of a missing flag than of each line.
Entry read_with_remedy(std::string_view text, const ReadOptions& options) {
  try {
    return read_entry(text, options);
  } catch (const detail::TrailingDigitsError& error) {
    refuse(error.cause(), Remedy{"for a table, use", Remedy::Option::column});
  } catch (const ParseError& error) {
    if (error.code() != ErrorCode::no_such_column || error.remedy()) throw;
    throw ParseError(error.code(), error.cause(),
                     Remedy{"for a wider board, use", Remedy::Option::rules});
  }
}

}  // namespace

Entry MoveLines::read(std::size_t number, std::string_view line) {
  if (options_.layout || line.size() > max_text_bytes) return read_entry(line, options_);
  const auto [kind, moves, numbers] = split_off_scores(line, options_);
  const bool all_moves = kind == Kind::either && numbers_ != numbers;
  Entry entry = read_with_remedy(all_moves ? line : moves, options_);
  if (all_moves && numbers == 1 && !numbers_) {
    complaints_.note(number,
                     "read as two moves; for a move and its score, write the score with its sign");
  }
  if (kind == Kind::moves_and_scores) numbers_ = numbers;
  if (kind == Kind::moves || (all_moves && numbers > 1)) {
    const bool apart = all_moves || (!is_digits(moves) && moves.find_first_of(" ,;\t") != npos);
    numbers_ = apart ? std::optional<std::size_t>(0) : std::nullopt;
  }
  return entry;
}

bool MoveLines::can_read(std::string_view line) const { return !fault_of(line); }

bool MoveLines::is_malformed(std::string_view line) const {
  return fault_of(line) == ErrorCode::malformed_text;
}

std::optional<ErrorCode> MoveLines::fault_of(std::string_view line) const {
  std::ostream nowhere(nullptr);
  Complaints unheard(nowhere);
  MoveLines trial(options_, unheard);
  trial.numbers_ = numbers_;
  try {
    trial.read(0, line);
    return std::nullopt;
  } catch (const Error& error) {
    return error.code();
  }
}

}  // namespace claimeven::cli
