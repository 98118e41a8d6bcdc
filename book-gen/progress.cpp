#include "progress.hpp"

#include <unistd.h>

#include <cstdio>
#include <string>

namespace claimeven::book_gen {

using namespace std::chrono_literals;

Progress::Progress(std::size_t done, std::size_t total)
    : done_at_start_(done), done_(done), total_(total), terminal_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (terminal_ && drawn_ != start_) std::fputc('\n', stderr);
}

void Progress::step() {
  ++done_;
  if (done_ == total_ || Clock::now() - drawn_ >= (terminal_ ? 200ms : 60s)) draw();
}

void Progress::draw() {
  drawn_ = Clock::now();
  const double share = static_cast<double>(done_) / static_cast<double>(total_);
  const double seconds_each = std::chrono::duration<double>(drawn_ - start_).count() /
                              static_cast<double>(done_ - done_at_start_);
  const auto left = static_cast<long>(seconds_each * static_cast<double>(total_ - done_));
  const std::string bar(static_cast<std::size_t>(share * 24), '#');
  std::fprintf(stderr, "%s[%-24s] %5.1f%%  %zu of %zu  %ld:%02ld:%02ld left%s",
               terminal_ ? "\r" : "", bar.c_str(), 100 * share, done_, total_, left / 3600,
               left / 60 % 60, left % 60, terminal_ ? "  " : "\n");
}

}  // namespace claimeven::book_gen
