#include "claimeven/detail/play/choose.hpp"

namespace claimeven {

MoveChoice choose_move(Solver& solver, const Board& board, const MoveOptions& options) {
  return detail::choose_move(solver, board, options, 0);
}

}  // namespace claimeven
