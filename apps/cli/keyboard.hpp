// Single keys from standard input.
#pragma once

namespace claimeven::cli {

/// While it lives, a terminal gives each key as it is pressed, unechoed. The terminal's settings
/// come back after a Ctrl-C too. From a pipe or a file, each character is a key.
class Keyboard {
 public:
  /// Keys that are no character.
  enum : int { end = -1, left = -2, right = -3, down = -4, up = -5, unknown = -6 };

  Keyboard();
  ~Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  [[nodiscard]] bool is_live() const { return live_; }

  /// A character, or one of the values above.
  [[nodiscard]] int next() const;

 private:
  bool live_;
};

}  // namespace claimeven::cli
