// Where a command's positions come from.
#pragma once

#include <fstream>
#include <string>
#include <vector>

namespace claimeven::cli {

/// A file, or standard input for "-".
class InputFile {
 public:
  /// Throws std::system_error.
  explicit InputFile(const std::string& path);

  [[nodiscard]] std::streambuf& buffer() const;

 private:
  std::ifstream file_;
};

/// The words of one position joined, or standard input for "-".
std::string position_text(const std::vector<std::string>& words);

}  // namespace claimeven::cli
