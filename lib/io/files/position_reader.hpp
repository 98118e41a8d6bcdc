// A file's positions. docs/notation.md has the rules.
#pragma once

#include <map>
#include <optional>
#include <ostream>
#include <variant>

#include "io/files/blocks.hpp"
#include "io/files/complaints.hpp"
#include "io/files/entry.hpp"
#include "io/files/json_rows.hpp"
#include "io/files/survey.hpp"
#include "io/files/table.hpp"
#include "io/text/evidence.hpp"

namespace claimeven::cli {

/// Each part of the input is gone through three times: for where its positions are, for what they
/// show of the way they were written, and for the answers. A bad line gets a message, and reading
/// goes on, unless it puts earlier answers in doubt.
class PositionReader {
 public:
  PositionReader(std::streambuf& input, FileOptions options, std::ostream& messages);
  PositionReader(const PositionReader&) = delete;
  PositionReader& operator=(const PositionReader&) = delete;

  /// The next position. None at the end, or, unless `wait`, if none has arrived. Throws ParseError
  /// for a file that cannot be read at all.
  std::optional<Entry> next(bool wait);

  /// Counts the latest position as a bad line.
  void reject(const Error& error) { complaints_.bad_line(latest_line_, error); }

  [[nodiscard]] std::size_t bad_lines() const { return complaints_.bad_lines(); }

 private:
  using Cutter = std::variant<Blocks, TableRows, JsonRows>;

  Cutter choose_cutter();
  Piece* next_piece();  ///< Null at the end of the part.
  void settle_part();
  std::optional<Entry> answer(Piece& piece);
  void stop(std::size_t line, const Error& error);

  FileOptions options_;
  Lines lines_;
  Complaints complaints_;
  CaptionHabit habit_;
  std::optional<Cutter> cutter_;
  std::optional<Piece> piece_;
  Piece plain_;
  Survey survey_;
  Form form_;
  detail::Evidence evidence_;
  bool in_part_ = false;
  bool stopped_ = false;

  // What the answers so far rest on.
  unsigned assumed_ = 0;
  std::map<Shape, std::pair<Piece, std::string>> witnesses_;  ///< Pieces, and the text taken.
  std::optional<Board> latest_;
  std::size_t latest_line_ = 0;
};

}  // namespace claimeven::cli
