// Ctrl-C for a command that has something to show of unfinished work.
#pragma once

#include "claimeven/solver.hpp"

namespace claimeven::cli {

inline constexpr const char* ctrl_c_hint = "Ctrl-C shows what is proven so far.";

/// From now on, Ctrl-C counts as one of these limits. A second one ends the program at once.
Limits stopping_at_ctrl_c(Limits limits);

/// After a Ctrl-C, ends the program by that signal, so that a shell's loop stops too.
void end_if_interrupted();

}  // namespace claimeven::cli
