// The whole public interface.
#pragma once

#include "claimeven/all_positions.hpp"
#include "claimeven/core.hpp"
#include "claimeven/layout.hpp"
#include "claimeven/proofs.hpp"
#include "claimeven/puzzles.hpp"
#include "claimeven/reader.hpp"
#include "claimeven/reasons.hpp"
#include "claimeven/review.hpp"
