// Decides which of a diagram's two symbols started, and so makes it a position.
#pragma once

#include "claimeven/reader.hpp"
#include "io/text/diagram_text.hpp"

namespace claimeven::detail {

/// `first` is the side that the caller says started, or Mark::unknown. Throws Error.
Reading assign_players(const Diagram& diagram, const Rules& rules, Mark first);

}  // namespace claimeven::detail
