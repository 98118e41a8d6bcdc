// Leaving the GIL and taking it back.
//
// Python ends a daemon thread that asks for the GIL while the interpreter exits. With pybind11's
// guards that unwinds through a destructor, and aborts the process. Here the thread waits for the
// exit instead.
#pragma once

namespace claimeven::python {

/// While it lives, this thread holds the GIL, or does not. It then goes back to how it was.
class GilScope {
 public:
  explicit GilScope(bool hold);
  ~GilScope();
  GilScope(const GilScope&) = delete;
  GilScope& operator=(const GilScope&) = delete;

 private:
  bool held_;
};

}  // namespace claimeven::python
