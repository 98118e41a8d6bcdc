// Finds the lines that make one diagram.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "io/files/line_queue.hpp"
#include "io/files/move_lines.hpp"

namespace claimeven::cli {

using Part = detail::DiagramLine::Part;

/// Looks at the lines of a queue, and drops none. Any call may throw NotYet.
class DiagramFinder {
 public:
  DiagramFinder(LineQueue& lines, const ReadOptions& options, const MoveLines& moves,
                Complaints& complaints)
      : lines_(lines), options_(options), moves_(moves), complaints_(complaints) {}

  detail::DiagramLine look(QueuedLine& line) const;

  /// How many lines at the front are the rows of one diagram, sound or not. 0 if they are none.
  std::size_t count_lines();

  /// The first `count` lines as one text.
  [[nodiscard]] std::string text_of(std::size_t count) const;

  /// Whether this line begins the rows of a diagram, as far as it shows by itself.
  bool begins_rows(QueuedLine& line) const;

  /// "1 2 3 4 5 6 7" is also a game, so it counts as labels only just above a diagram, or under
  /// one.
  bool labels_lead(std::size_t index);

  /// Whether a line is words, which next to a diagram are its caption.
  bool is_words(QueuedLine& line) const;

 private:
  struct Rows {
    std::size_t lines = 0;  ///< Up to the last row.
    int count = 0;
    int games = 0;  ///< Rows that are also games.
  };

  bool holds_only_words(QueuedLine& line) const;
  std::size_t count_list_lines();
  std::size_t count_dashed_lines();
  std::size_t count_digit_lines();
  Rows gather(std::size_t from, int wanted, bool sure);
  std::size_t with_extra_rows(const Rows& rows);
  [[nodiscard]] bool is_board(std::size_t count) const;

  LineQueue& lines_;
  const ReadOptions& options_;
  const MoveLines& moves_;
  Complaints& complaints_;
};

}  // namespace claimeven::cli
