#include "keyboard.hpp"

#include <csignal>
#include <cstdio>
#include <string_view>

#include "terminal.hpp"

#if defined(_WIN32)
#include <conio.h>
#else
#include <poll.h>
#include <termios.h>
#include <unistd.h>
#endif

namespace claimeven::cli {
namespace {

constexpr int control_c = 3;
constexpr int control_d = 4;

/// `codes` has the characters for left, right, down and up.
int arrow(std::string_view codes, int code) {
  const std::size_t index = codes.find(static_cast<char>(code));
  return index == std::string_view::npos ? Keyboard::unknown
                                         : Keyboard::left - static_cast<int>(index);
}

#if defined(_WIN32)

void take_terminal() {}
void restore_terminal() {}

int read_key() {
  const int key = _getch();
  return key == 0 || key == 0xe0 ? arrow("KMPH", _getch()) : key;
}

#else

termios original;  // Signal handlers need it.

void restore_terminal() { tcsetattr(STDIN_FILENO, TCSANOW, &original); }

void restore_and_end(int signal) {
  restore_terminal();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void read_single_keys(int /*signal*/ = 0) {
  termios raw = original;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void take_terminal() {
  tcgetattr(STDIN_FILENO, &original);
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) std::signal(signal, restore_and_end);
  std::signal(SIGCONT, read_single_keys);
  read_single_keys();
}

int read_byte() {
  unsigned char byte = 0;
  return read(STDIN_FILENO, &byte, 1) == 1 ? int{byte} : int{Keyboard::end};
}

/// An arrow key is Escape, `[` or `O`, perhaps numbers, and a letter.
int read_key() {
  int key = read_byte();
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (key != '\x1b' || poll(&input, 1, 50) != 1) return key;
  key = read_byte();
  if (key != '[' && key != 'O') return key;
  do key = read_byte();
  while (key >= '0' && key <= ';');
  return arrow("DCBA", key);
}

#endif

}  // namespace

Keyboard::Keyboard() : live_(is_terminal(stdin)) {
  if (live_) take_terminal();
}

Keyboard::~Keyboard() {
  if (live_) restore_terminal();
}

int Keyboard::next() const {
  const int key = live_ ? read_key() : std::getchar();
  return key == EOF || key == control_c || key == control_d ? end : key;
}

}  // namespace claimeven::cli
