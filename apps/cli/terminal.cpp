#include "terminal.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace claimeven::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value == nullptr ? "" : value;
}

#if defined(_WIN32)

/// A console shows escape codes as text until it is told to obey them, and an old one refuses.
bool turn_on_escape_codes(std::FILE* stream) {
  auto* const console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 &&
         SetConsoleMode(console,
                        mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

#else

bool turn_on_escape_codes(std::FILE* /*stream*/) { return true; }

#endif

}  // namespace

bool is_terminal(std::FILE* stream) {
#if defined(_WIN32)
  return _isatty(_fileno(stream)) != 0;
#else
  return isatty(fileno(stream)) != 0;
#endif
}

bool can_move_cursor(std::FILE* stream) {
  return is_terminal(stream) && environment("TERM") != "dumb" && turn_on_escape_codes(stream);
}

bool wants_colour(std::FILE* stream) {
  return can_move_cursor(stream) && environment("NO_COLOR").empty();
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

}  // namespace claimeven::cli
