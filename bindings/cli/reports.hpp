// An analysis or a review as text or JSON. Columns and rows count from 1.
#pragma once

#include <string>

#include "claimeven/review.hpp"
#include "claimeven/solver.hpp"
#include "position_reader.hpp"

namespace claimeven::cli {

std::string text_report(const Position& position, const Analysis& analysis, bool colour);

std::string json_report(const Entry& entry, const Analysis& analysis);

std::string text_report(const Review& review, bool colour);

std::string json_report(const Review& review);

}  // namespace claimeven::cli
