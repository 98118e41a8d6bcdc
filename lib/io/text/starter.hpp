// Decides which way up a diagram is and which of its symbols started, and so makes it a position.
#pragma once

#include "claimeven/reader.hpp"
#include "io/text/diagram.hpp"
#include "io/text/evidence.hpp"

namespace claimeven::detail {

/// The side that ReadOptions::first names, or Mark::unknown if it is empty. Throws Error.
Mark parse_first(std::string_view first);

/// `first` is the side that is known to have started, or Mark::unknown. `flip` says whether the
/// rows run from the bottom, if that is known. Throws Error.
Reading to_position(Diagram diagram, const Rules& rules, Mark first, std::optional<bool> flip,
                    Signs& signs);

}  // namespace claimeven::detail
