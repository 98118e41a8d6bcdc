// The whole public interface.
#pragma once

#include "claimeven/board.hpp"
#include "claimeven/book.hpp"
#include "claimeven/error.hpp"
#include "claimeven/game.hpp"
#include "claimeven/geometry.hpp"
#include "claimeven/moves.hpp"
#include "claimeven/notation.hpp"
#include "claimeven/play.hpp"
#include "claimeven/position.hpp"
#include "claimeven/reasons.hpp"
#include "claimeven/review.hpp"
#include "claimeven/rules.hpp"
#include "claimeven/score.hpp"
#include "claimeven/solver.hpp"
#include "claimeven/version.hpp"
