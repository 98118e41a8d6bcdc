// Cuts a file that has no header into lines, and boards with their captions.
#pragma once

#include <deque>

#include "io/files/extent.hpp"

namespace claimeven::cli {

/// Whether a turn is told above a file's first board, and below its last.
struct CaptionHabit {
  bool above = false;
  bool below = false;
};

/// A copy keeps the place, so that a part of the input can be cut again.
class Blocks {
 public:
  enum class Role { blank, comment, frame, labels, number, words, position };

  Blocks(const FileOptions& options, CaptionHabit& habit) : options_(&options), habit_(&habit) {}

  /// None at the end of the part.
  std::optional<Piece> next(Lines& lines);

  /// The same for a game among games, into a piece that is used again. False for any other line.
  bool take_plain(Lines& lines, Piece& piece);

 private:
  struct GapLine {
    Role role;
    std::size_t number;
    std::string text;
    bool under = false;  ///< No blank line parts it from a board above.
    bool over = false;   ///< None parts it from a board below.
  };

  /// The lines up to the next board or game.
  struct Gap {
    std::vector<GapLine> lines{};
    std::size_t board_lines = 0;  ///< Of the board that follows, if one does.
    bool position_follows = false;
    bool is_open = false;    ///< More of it may come through the pipe.
    bool end_known = false;  ///< The whole input has arrived.
  };

  Extent board_at(Lines& lines, std::size_t ahead);
  Gap scan_gap(Lines& lines);
  void take_line(Lines& lines);
  void take_gap(Lines& lines, Gap gap);
  void take_number(const GapLine& line, const Gap& gap);
  void take_caption(const GapLine& line, const Gap& gap);

  const FileOptions* options_;
  CaptionHabit* habit_;
  std::deque<Piece> ready_;
  std::optional<Piece> above_;   ///< The latest board, until a position follows it.
  std::size_t under_line_ = 0;   ///< The next line that would be under it.
  std::size_t labels_line_ = 0;  ///< Of the latest game that could be the labels of a diagram.
  std::size_t plain_line_ = 0;   ///< The latest that is known to be such a game.
  std::string lead_;             ///< The captions of the next board.
  std::pair<std::size_t, Extent> found_;  ///< At the latest line that was asked about.
  bool at_top_ = true;
};

}  // namespace claimeven::cli
