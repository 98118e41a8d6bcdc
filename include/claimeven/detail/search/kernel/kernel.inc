// The whole search, for inclusion in one instruction set's namespace after its lane operations.

#include "claimeven/detail/search/kernel/lanes.inc"

#include "claimeven/detail/search/kernel/follow_up.inc"

#include "claimeven/detail/search/kernel/claims.inc"

#include "claimeven/detail/search/kernel/children.inc"

#include "claimeven/detail/search/kernel/sure_move.inc"

#include "claimeven/detail/search/kernel/keys.inc"

#include "claimeven/detail/search/kernel/features.inc"

#include "claimeven/detail/search/kernel/rating.inc"

#include "claimeven/detail/search/kernel/foresight.inc"

#include "claimeven/detail/search/kernel/order.inc"

#include "claimeven/detail/search/kernel/negamax.inc"
