// Text inside a script or a man page.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace claimeven::cli {

/// With a backslash before each of the characters in `special`.
inline std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

inline std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

}  // namespace claimeven::cli
