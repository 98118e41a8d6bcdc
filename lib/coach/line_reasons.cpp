#include "coach/line_reasons.hpp"

#include <algorithm>
#include <string>

#include "coach/threats.hpp"

namespace claimeven::detail {
namespace {

/// A line that the side to move wins, with more than its first stone. As the loser plays perfectly,
/// its last move faces either a double threat or a zugzwang.
class WonLine {
 public:
  WonLine(const Board& board, std::span<const int> line)
      : g_(geometry_of(board.rules())), winner_(board.to_move()), boards_{board} {
    for (const int column : line) {
      stones_.push_back(landing(boards_.back(), column));
      boards_.push_back(boards_.back().after(column));
    }
  }

  [[nodiscard]] Reason ending() const {
    const int decided = static_cast<int>(stones_.size()) - 2;
    if (const WideBitboard above = zugzwang_threats(boards_[decided]); above != 0) {
      return zugzwang(decided, above);
    }
    int start = decided - 1;
    while (start >= 2 && playable_threats(boards_[start - 1], winner_) != 0) start -= 2;
    return start == decided - 1 ? two_threats(decided) : forcing_sequence(start);
  }

 private:
  [[nodiscard]] std::vector<Cell> first_stones(int plies) const {
    return {stones_.begin(), stones_.begin() + plies};
  }

  /// "3 moves later", counting the winner's stones after its first.
  static std::string later(int plies) {
    const int moves = (plies - 1) / 2;
    return moves == 1 ? " one move later"
                      : std::string(" ").append(std::to_string(moves)) + " moves later";
  }

  /// The number of plies after which `cell` is a threat of the winner's.
  [[nodiscard]] int threatened_after(Cell cell) const {
    const auto has_threat = [&](const Board& board) {
      return (threats(board, winner_) & g_.cell_mask(cell.column, cell.row)) != 0;
    };
    return static_cast<int>(std::ranges::find_if(boards_, has_threat) - boards_.begin());
  }

  /// How the oldest of the final threats comes about, if it stands before `plies` are played.
  [[nodiscard]] std::string deciding_threat(const std::vector<Cell>& cells, int plies) const {
    const Cell oldest =
        std::ranges::min(cells, {}, [&](Cell cell) { return threatened_after(cell); });
    const int made = threatened_after(oldest);
    if (made > plies) return "";
    const std::string threat = "the threat at " + to_string(oldest);
    if (made == 0) return "keeps " + threat;
    if (made == 1) return "makes " + threat;
    return "prepares " + threat + ", which " + to_string(stones_[made - 1]) + " makes";
  }

  static std::string with_best_play(const std::string& threat, const std::string& ending) {
    return (threat.empty() ? "with best play " : threat + ", and with best play ") + ending;
  }

  [[nodiscard]] Reason zugzwang(int plies, WideBitboard above) const {
    const std::vector<Cell> cells = cells_of(g_, above);
    const std::string when = plies == 1 ? "" : later(plies);
    return {ReasonKind::leads_to_zugzwang, cells,
            with_best_play(deciding_threat(cells, plies), "leaves the opponent no waiting move" +
                                                              when + ": it must play under " +
                                                              list_cells(cells, " or ")),
            first_stones(plies)};
  }

  [[nodiscard]] Reason two_threats(int plies) const {
    const std::vector<Cell> cells = cells_of(g_, double_threat(boards_[plies]));
    return {ReasonKind::leads_to_double_threat, cells,
            with_best_play(deciding_threat(cells, plies - 1),
                           "leads to two threats at once" + later(plies) + ", at " +
                               list_cells(cells) + ", after " + to_string(stones_[plies - 1])),
            first_stones(plies)};
  }

  [[nodiscard]] Reason forcing_sequence(int plies) const {
    // The line's last two stones are replaced, as a loser who cannot block need not try.
    const std::vector<Cell> last = cells_of(g_, double_threat(boards_[stones_.size() - 2]));
    std::vector<Cell> cells(stones_.begin() + plies, stones_.end() - 2);
    cells.insert(cells.end(), last.begin(), last.begin() + 2);
    if (plies == 0) return forcing_reason(cells);
    return {ReasonKind::leads_to_forcing_sequence, cells,
            with_best_play(
                deciding_threat(last, plies),
                "leads to a forcing sequence" + later(plies + 1) + ": " + list_cells(cells, ", ")),
            first_stones(plies)};
  }

  const AnyGeometry& g_;
  Player winner_;
  std::vector<Board> boards_;  ///< After each number of plies.
  std::vector<Cell> stones_;
};

bool ends_in_a_win(Board board, std::span<const int> line) {
  for (const int column : line) board.play(column);
  return line.size() % 2 == 1 && board.result() != GameResult::draw;
}

}  // namespace

std::vector<Reason> explain_line(const Board& board, std::span<const int> line) {
  if (line.empty()) return {};
  std::vector<Reason> reasons = explain(board, line[0]);
  const auto shows_the_win = [](const Reason& reason) {
    return reason.kind == ReasonKind::wins_at_once || reason.kind == ReasonKind::double_threat ||
           reason.kind == ReasonKind::forcing_sequence;
  };
  if (ends_in_a_win(board, line) && std::ranges::none_of(reasons, shows_the_win)) {
    reasons.push_back(WonLine(board, line).ending());
  }
  return reasons;
}

}  // namespace claimeven::detail
