// What a game needs: positions, the solver, the book and the levels.
#pragma once

#include "claimeven/board.hpp"
#include "claimeven/book.hpp"
#include "claimeven/error.hpp"
#include "claimeven/game.hpp"
#include "claimeven/geometry.hpp"
#include "claimeven/limits.hpp"
#include "claimeven/moves.hpp"
#include "claimeven/notation.hpp"
#include "claimeven/play.hpp"
#include "claimeven/position.hpp"
#include "claimeven/results.hpp"
#include "claimeven/rules.hpp"
#include "claimeven/score.hpp"
#include "claimeven/solver.hpp"
#include "claimeven/version.hpp"
