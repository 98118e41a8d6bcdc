// Results as text. Columns and rows count from 1.
#pragma once

#include <string>

#include "claimeven/review.hpp"
#include "io/files/entry.hpp"
#include "io/reports/proven_analysis.hpp"

namespace claimeven::cli {

std::string text_report(const Entry& entry, const reports::ProvenAnalysis& analysis, bool colour);
std::string text_report(const BoardReview& review, bool colour);

}  // namespace claimeven::cli
