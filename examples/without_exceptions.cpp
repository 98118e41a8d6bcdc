// A host that is built with -fno-exceptions. It asks first, so the library has no cause to throw.

#include <claimeven.h>

#include <claimeven/core.hpp>
#include <cstdio>
#include <optional>

namespace {

/// The C interface gives a status where C++ throws.
std::optional<claimeven::Position> read_position(const char* text) {
  claimeven_position* checked = nullptr;
  claimeven_error error;
  if (claimeven_position_from_text(text, &checked, &error) != CLAIMEVEN_OK) {
    std::puts(error.message);
    return std::nullopt;
  }
  claimeven_position_free(checked);
  return claimeven::Position::parse(text);
}

}  // namespace

int main() {
  claimeven::Solver solver;
  for (const char* text : {"4444444", "445"}) {
    std::optional<claimeven::Position> position = read_position(text);
    if (!position) continue;
    if (position->can_play(4)) position->play(4);
    if (!position->is_over()) std::printf("score %d\n", solver.solve(*position).value());
  }
}
