#include "gil.hpp"

#include <Python.h>

#include <chrono>
#include <thread>
#include <utility>

namespace claimeven::python {
namespace {

/// Null while the thread holds the GIL.
thread_local PyThreadState* parked = nullptr;

void set_held(bool hold) {
  if (hold == (parked == nullptr)) return;
  if (!hold) {
    parked = PyEval_SaveThread();
    return;
  }
  try {
    PyEval_RestoreThread(std::exchange(parked, nullptr));
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

}  // namespace

GilScope::GilScope(bool hold) : held_(parked == nullptr) { set_held(hold); }

GilScope::~GilScope() { set_held(held_); }

}  // namespace claimeven::python
