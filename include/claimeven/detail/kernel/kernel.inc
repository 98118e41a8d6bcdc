// The whole search, for inclusion in one instruction set's namespace after its lane operations.

#include "claimeven/detail/kernel/lines.inc"

#include "claimeven/detail/kernel/follow_up.inc"

#include "claimeven/detail/kernel/children.inc"

#include "claimeven/detail/kernel/sure_move.inc"

#include "claimeven/detail/kernel/keys.inc"

#include "claimeven/detail/kernel/rating.inc"

#include "claimeven/detail/kernel/order.inc"

#include "claimeven/detail/kernel/negamax.inc"
