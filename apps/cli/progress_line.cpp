#include "progress_line.hpp"

#include <algorithm>
#include <iostream>

namespace claimeven::cli {

void ProgressLine::update(const std::string& status, const SearchResult& result) {
  using namespace std::chrono_literals;
  if (result.elapsed < next_) return;
  next_ = result.elapsed + (in_place_ ? 0s : 5s);
  std::string text = "searching: " + status + ", " + std::to_string(result.nodes / 1'000'000) +
                     " M nodes, " + std::to_string(result.elapsed / 1s) + " s";
  if (tell_of_ctrl_c_ && in_place_ && width_ == 0)
    std::cerr << "Ctrl-C shows what is proven so far.\n";
  width_ = std::max(width_, text.size());
  if (in_place_) text.resize(width_, ' ');
  std::cerr << text + (in_place_ ? '\r' : '\n');
}

void ProgressLine::erase() const {
  if (in_place_ && width_ > 0) std::cerr << '\r' + std::string(width_, ' ') + '\r';
}

}  // namespace claimeven::cli
