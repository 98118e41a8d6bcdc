// Where a command's positions come from.
#pragma once

#include <memory>
#include <streambuf>
#include <string>

namespace claimeven::cli {

/// A file, or standard input for "-".
class InputFile {
 public:
  /// Throws std::system_error.
  explicit InputFile(const std::string& path);

  /// Its in_avail() is 0 only if a read would wait, which the standard streams do not promise.
  /// Reading throws std::system_error.
  [[nodiscard]] std::streambuf& buffer() const { return *buffer_; }

 private:
  std::unique_ptr<std::streambuf> buffer_;
};

}  // namespace claimeven::cli
