// Asserts. They state what the library's own code owes itself; bad input gets an Error instead.
#pragma once

#include "claimeven/export.h"

namespace claimeven::detail {

/// Names the condition on standard error, and aborts.
[[noreturn]] CLAIMEVEN_API void contract_broken(const char* condition, const char* file, int line);

}  // namespace claimeven::detail

// Not `assert`: a game's debug build should neither slow the search nor let it end the game.
#if defined(CLAIMEVEN_ASSERTS)
#define CLAIMEVEN_ASSERT(condition) \
  ((condition) ? void() : ::claimeven::detail::contract_broken(#condition, __FILE__, __LINE__))
#else
#define CLAIMEVEN_ASSERT(condition) static_cast<void>(false && (condition))
#endif
