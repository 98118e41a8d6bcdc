// Diagrams in a file, each with the captions that belong to it.
#pragma once

#include <optional>
#include <string>

#include "io/files/diagram_finder.hpp"

namespace claimeven::cli {

/// A caption between two diagrams may belong to either. Where that matters and the blank lines do
/// not show it, the diagram is refused. Any call may throw NotYet, and has then changed nothing.
class DiagramReader {
 public:
  DiagramReader(LineQueue& lines, const ReadOptions& options, const MoveLines& moves,
                Complaints& complaints)
      : lines_(lines),
        options_(options),
        complaints_(complaints),
        finder_(lines, options, moves, complaints) {}

  [[nodiscard]] DiagramFinder& finder() { return finder_; }

  /// Takes the first `count` lines, and what stands under them. Throws Error.
  Entry take_diagram(std::size_t count);

  /// Takes the first line if it is blank, or a frame, labels or a caption.
  bool take_surroundings();

  /// Something else has come, so what follows is not about an earlier diagram.
  void interrupt() {
    if (latest_ || !lead_.sure.empty() || !lead_.doubtful.empty()) forget();
  }

 private:
  struct Captions {
    std::string sure;
    std::string doubtful;
    bool state_turn = false;  ///< Whether one of the sure ones does.

    void add(const std::string& caption, detail::Clue clue);
  };

  /// The lines between a diagram and whatever comes next.
  struct Gap {
    std::size_t end;
    std::size_t taken;  ///< Up to here, they cannot be anything else.
    bool diagram_follows = false;
  };

  struct Latest {
    std::string text;
    std::optional<Board> board;  ///< If a late caption could have changed it.
    bool labelled = false;
  };

  Gap scan_gap(std::size_t from, bool under_diagram, bool sure);
  void share_captions(std::size_t from, const Gap& gap, Captions& own, Captions& next);
  void take_late_caption(const QueuedLine& line);
  [[nodiscard]] bool changes(const Board& board, const std::string& text) const;
  void forget();

  LineQueue& lines_;
  const ReadOptions& options_;
  Complaints& complaints_;
  DiagramFinder finder_;
  Captions lead_;
  std::optional<Latest> latest_;
};

}  // namespace claimeven::cli
