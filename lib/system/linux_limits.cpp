#include "system/linux_limits.hpp"

#if defined(__linux__)

#include <algorithm>
#include <charconv>
#include <fstream>
#include <string_view>

namespace claimeven::detail {
namespace {

using Amount = std::optional<std::uint64_t>;
using Fields = std::vector<std::string>;

/// The lines of a file, each split into at most `most` fields.
std::vector<Fields> read_table(const std::string& path, char separator = ' ',
                               std::size_t most = 64) {
  std::vector<Fields> table;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    Fields& fields = table.emplace_back(1);
    for (const char character : line) {
      if (character != separator || fields.size() == most) {
        fields.back() += character;
      } else if (separator != ' ' || !fields.back().empty()) {
        fields.emplace_back();
      }
    }
  }
  return table;
}

/// None for "max" and "-1", which mean no limit.
Amount to_number(std::string_view text) {
  std::uint64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  return result.ec == std::errc() && result.ptr == end ? Amount(number) : std::nullopt;
}

Amount read_number(const std::string& path, std::size_t field = 0) {
  const std::vector<Fields> table = read_table(path);
  return !table.empty() && field < table[0].size() ? to_number(table[0][field]) : std::nullopt;
}

Amount look_up(const std::vector<Fields>& table, std::string_view key) {
  for (const Fields& fields : table) {
    if (fields.size() >= 2 && fields[0] == key) return to_number(fields[1]);
  }
  return std::nullopt;
}

Amount least(Amount one, Amount other) {
  if (one && other) return std::min(one, other);
  return one ? one : other;
}

bool lists(const std::string& names, const std::string& name) {
  return (',' + names + ',').find(',' + name + ',') != std::string::npos;
}

/// A path from mountinfo, which writes a space as \040, without a slash at its end.
std::string mount_path(std::string path) {
  for (std::size_t at = 0; at + 3 < path.size(); ++at) {
    int code = 0;
    if (path[at] == '\\' &&
        std::from_chars(&path[at + 1], &path[at + 4], code, 8).ec == std::errc())
      path.replace(at, 4, 1, static_cast<char>(code));
  }
  return path == "/" ? "" : path;
}

Amount cores_of(Amount quota, Amount period) {
  if (!quota || !period || *quota == 0 || *period == 0) return std::nullopt;
  return (*quota - 1) / *period + 1;
}

Amount memory_left_in(const std::string& group) {
  // Version 2 throttles a group that is past memory.high, and kills one that is past memory.max.
  const Amount limit2 =
      least(read_number(group + "memory.max"), read_number(group + "memory.high"));
  const Amount limit = limit2 ? limit2 : read_number(group + "memory.limit_in_bytes");
  // Version 1 writes no limit as nearly 2^63.
  if (!limit || *limit >> 62 != 0) return std::nullopt;

  const std::vector<Fields> statistics = read_table(group + "memory.stat");
  const std::string with_children = limit2 ? "" : "total_";
  std::uint64_t used =
      read_number(group + (limit2 ? "memory.current" : "memory.usage_in_bytes")).value_or(0);
  for (const char* const cache : {"active_file", "inactive_file"}) {
    used -= std::min(used, look_up(statistics, with_children + cache).value_or(0));
  }
  return *limit - std::min(*limit, used);
}

}  // namespace

std::optional<std::uint64_t> LinuxLimits::cores() const {
  Amount found;
  for (const std::string& group : groups("cpu")) {
    found =
        least(found, cores_of(read_number(group + "cpu.max"), read_number(group + "cpu.max", 1)));
    found = least(found, cores_of(read_number(group + "cpu.cfs_quota_us"),
                                  read_number(group + "cpu.cfs_period_us")));
  }
  return found;
}

std::optional<std::uint64_t> LinuxLimits::available_memory() const {
  Amount found = look_up(read_table(root_ + "/proc/meminfo"), "MemAvailable:");
  if (found) *found *= 1024;
  for (const std::string& group : groups("memory")) found = least(found, memory_left_in(group));
  return found;
}

// /proc/self/cgroup:     4:cpu,cpuacct:/docker/1f       in version 1
//                        0::/docker/1f                  in version 2
// /proc/self/mountinfo:  37 36 0:33 /docker /sys/fs/cgroup/cpu rw ... - cgroup cgroup
// rw,cpu,cpuacct
//                                   ^ the group that is seen here ^
std::vector<std::string> LinuxLimits::groups(const std::string& controller) const {
  const std::vector<Fields> mounts = read_table(root_ + "/proc/self/mountinfo");
  std::vector<std::string> folders;
  for (const Fields& own : read_table(root_ + "/proc/self/cgroup", ':', 3)) {
    // A group outside the process's namespace starts with /.., and no mount shows it.
    if (own.size() < 3 || (own[2] + '/').starts_with("/../")) continue;
    const bool version_2 = own[1].empty();
    if (!version_2 && !lists(own[1], controller)) continue;

    for (const Fields& mount : mounts) {
      if (mount.size() < 10) continue;
      const std::string& type = mount[mount.size() - 3];
      if (version_2 ? type != "cgroup2" : type != "cgroup" || !lists(mount.back(), controller))
        continue;
      const std::string top = mount_path(mount[3]);
      const std::string path = own[2] == "/" ? "/" : own[2] + '/';
      if (!path.starts_with(top + '/')) continue;
      for (std::size_t end = top.size(); end != std::string::npos; end = path.find('/', end + 1)) {
        folders.push_back(root_ + mount_path(mount[4]) +
                          path.substr(top.size(), end + 1 - top.size()));
      }
    }
  }
  return folders;
}

}  // namespace claimeven::detail

#endif
