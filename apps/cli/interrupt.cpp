#include "interrupt.hpp"

#include <atomic>
#include <csignal>

namespace claimeven::cli {
namespace {

std::atomic<bool> interrupted;

void take_note(int signal) {
  std::signal(signal, SIG_DFL);
  interrupted = true;
}

}  // namespace

Limits stopping_at_ctrl_c(Limits limits) {
  // A shell makes its background jobs deaf to Ctrl-C, and they should stay so.
  if (std::signal(SIGINT, take_note) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
  limits.cancel = &interrupted;
  return limits;
}

void end_if_interrupted() {
  if (interrupted) std::raise(SIGINT);
}

}  // namespace claimeven::cli
