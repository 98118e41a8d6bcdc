// What Linux and its control groups, of version 1 or 2, allow this process.
#pragma once

#if defined(__linux__)

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace claimeven::detail {

/// A limit may be on the process's own group or on any above it, and the tightest counts. A file
/// that is missing or makes no sense sets no limit.
class LinuxLimits {
 public:
  /// `root` goes before each path, such as /proc/self/cgroup.
  explicit LinuxLimits(std::string root = "") : root_(std::move(root)) {}

  /// The quota of processor time, in cores, rounded up.
  [[nodiscard]] std::optional<std::uint64_t> cores() const;

  /// In bytes. Cached files count as available, as the kernel drops them when it needs to.
  [[nodiscard]] std::optional<std::uint64_t> available_memory() const;

 private:
  /// The folders of the groups that hold this process, each with a slash at its end.
  [[nodiscard]] std::vector<std::string> groups(const std::string& controller) const;

  std::string root_;
};

}  // namespace claimeven::detail

#endif
