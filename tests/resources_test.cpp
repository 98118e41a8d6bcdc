// Memory, cores and a container's limits.

#include <gtest/gtest.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <limits>
#include <map>
#include <random>

#include "claimeven/detail/search/table.hpp"
#include "system/cores.hpp"
#include "system/linux_limits.hpp"
#include "system/memory.hpp"

#if defined(__linux__)
#include <unistd.h>
#endif

namespace claimeven::detail {
namespace {

constexpr std::size_t mib = 1 << 20;

TEST(Cores, TheSettingOfOpenMpIsItsFirstNumber) {
  for (const char* setting : {"3", " 3 ", "3\r", "3,2", "3 , 1", "03"}) {
    EXPECT_EQ(threads_in_setting(setting), 3) << setting;
  }
  for (const char* setting : {"", " ", "0", "-3", "all", "3x", "3 2", ",3", "99999999999"}) {
    EXPECT_EQ(threads_in_setting(setting), std::nullopt) << setting;
  }
}

TEST(Pages, AreZeroAgainAfterClear) {
  for (const std::size_t bytes : {std::size_t{64}, 2 * mib, 13 * mib + 64}) {
    Pages pages(bytes);
    auto* const data = static_cast<char*>(pages.data());
    for (int round = 0; round < 2; ++round) {
      ASSERT_EQ(pages.grow(bytes + mib), bytes);
      EXPECT_TRUE(data[0] == 0 && std::memcmp(data, data + 1, bytes - 1) == 0);
      std::memset(data, 1, bytes);
      pages.clear(bytes);
    }
  }
}

TEST(Pages, ATableThatCannotGrowStaysAsItIs) {
  constexpr std::uint64_t most = std::uint64_t{256} << 30;
  if (sizeof(std::size_t) < 8 || memory::available() > most / 2) {
    GTEST_SKIP() << "the largest table is not far past this machine's memory";
  }
  Table<Bitboard> table(static_cast<std::size_t>(most));
  const Key<Bitboard> key{1, 2, 2};
  table.store(key, key.hash(), {-1, 3}, 1);
  table.begin_to_make_room(std::numeric_limits<std::uint64_t>::max());
  ASSERT_LE(table.bytes_in_use(), Pages::first_bytes);
  while (table.move_some_entries()) {
  }
  EXPECT_EQ(table.find(key, key.hash()), (Range{-1, 3}));

  table.clear();
  table.begin_to_make_room(2'000'000);
  EXPECT_GT(table.bytes_in_use(), 4 * mib);
}

#if defined(__linux__)

// macOS and the BSDs run the same code.
TEST(Pages, ClearGivesTheMemoryBack) {
  const auto resident_pages = [] {
    std::int64_t mapped = 0;
    std::int64_t resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return resident;
  };
  Pages pages(64 * mib);
  ASSERT_EQ(pages.grow(64 * mib), 64 * mib);
  std::memset(pages.data(), 1, 64 * mib);
  const std::int64_t before = resident_pages();
  pages.clear(64 * mib);
  EXPECT_GT((before - resident_pages()) * sysconf(_SC_PAGESIZE), std::int64_t{56 * mib});
}

class Containers : public ::testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(root_); }

  /// Adds the files, or replaces them.
  LinuxLimits with(const std::map<std::string, std::string>& files) {
    for (const auto& [name, text] : files) {
      std::filesystem::create_directories((root_ / name).parent_path());
      std::ofstream(root_ / name) << text << '\n';
    }
    return LinuxLimits(root_.string());
  }

  static constexpr const char* unified =
      "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
      "30 22 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate";

 private:
  std::filesystem::path root_ = std::filesystem::temp_directory_path() /
                                ("claimeven-limits-" + std::to_string(std::random_device()()));
};

TEST_F(Containers, Version2InItsOwnNamespace) {
  const LinuxLimits limits = with({
      {"proc/self/cgroup", "0::/"},
      {"proc/self/mountinfo", unified},
      {"proc/meminfo", "MemTotal:       9000 kB\nMemAvailable:    8000 kB"},
      {"sys/fs/cgroup/cpu.max", "max 100000"},
      {"sys/fs/cgroup/memory.max", "max"},
      {"sys/fs/cgroup/memory.high", "max"},
      {"sys/fs/cgroup/memory.current", "5000"},
      {"sys/fs/cgroup/memory.stat", "anon 3000\nfile 2000\ninactive_file 1500\nactive_file 400"},
  });
  EXPECT_EQ(limits.cores(), std::nullopt);
  EXPECT_EQ(limits.available_memory(), 8000U * 1024);

  EXPECT_EQ(with({{"sys/fs/cgroup/cpu.max", "200000 100000"}}).cores(), 2U);
  EXPECT_EQ(with({{"sys/fs/cgroup/cpu.max", "250000 100000"}}).cores(), 3U);
  EXPECT_EQ(with({{"sys/fs/cgroup/cpu.max", "1000 100000"}}).cores(), 1U);
  EXPECT_EQ(with({{"sys/fs/cgroup/memory.max", "10000"}}).available_memory(), 6900U);
  EXPECT_EQ(with({{"sys/fs/cgroup/memory.high", "4000"}}).available_memory(), 900U);
  EXPECT_EQ(with({{"sys/fs/cgroup/memory.high", "2000"}}).available_memory(), 0U);
}

TEST_F(Containers, TheTightestGroupAboveCounts) {
  const LinuxLimits limits = with({
      {"proc/self/cgroup", "0::/jobs/job:7/step"},
      {"proc/self/mountinfo", unified},
      {"sys/fs/cgroup/jobs/cpu.max", "800000 100000"},
      {"sys/fs/cgroup/jobs/job:7/cpu.max", "200000 50000"},
      {"sys/fs/cgroup/jobs/job:7/step/cpu.max", "max 100000"},
      {"sys/fs/cgroup/jobs/other/cpu.max", "100000 100000"},
      {"sys/fs/cgroup/jobs/memory.max", "9000"},
      {"sys/fs/cgroup/jobs/memory.current", "8000"},
      {"sys/fs/cgroup/jobs/job:7/step/memory.max", "5000"},
  });
  EXPECT_EQ(limits.cores(), 4U);
  EXPECT_EQ(limits.available_memory(), 1000U);
}

TEST_F(Containers, Version1WithTheGroupMountedAsTheTop) {
  const LinuxLimits limits = with({
      {"proc/self/cgroup", "5:cpuset:/\n4:memory:/docker/1f\n3:cpu,cpuacct:/docker/1f\n0::/"},
      {"proc/self/mountinfo",
       "36 35 0:32 / /cg/cpuset ro - cgroup cgroup rw,cpuset\n"
       "37 35 0:33 /docker/1f /cg/cpu,cpuacct ro master:9 - cgroup cgroup rw,cpu,cpuacct\n"
       "38 35 0:33 /docker/1 /other ro - cgroup cgroup rw,cpu,cpuacct\n"
       "39 35 0:34 /docker/1f /cg/the\\040memory ro - cgroup cgroup rw,memory\n"
       "40 35 0:35 / /cg/unified ro - cgroup2 cgroup2 rw"},
      {"cg/cpu,cpuacct/cpu.cfs_quota_us", "-1"},
      {"cg/cpu,cpuacct/cpu.cfs_period_us", "100000"},
      {"other/cpu.cfs_quota_us", "100000"},
      {"other/cpu.cfs_period_us", "100000"},
      {"cg/the memory/memory.limit_in_bytes", "9223372036854771712"},
      {"cg/the memory/memory.usage_in_bytes", "5000"},
      {"cg/the memory/memory.stat",
       "inactive_file 1\ntotal_inactive_file 700\ntotal_active_file 300"},
  });
  EXPECT_EQ(limits.cores(), std::nullopt);
  EXPECT_EQ(limits.available_memory(), std::nullopt);

  EXPECT_EQ(with({{"cg/cpu,cpuacct/cpu.cfs_quota_us", "150000"}}).cores(), 2U);
  EXPECT_EQ(with({{"cg/the memory/memory.limit_in_bytes", "6000"}}).available_memory(), 2000U);
}

TEST_F(Containers, WhatMakesNoSenseSetsNoLimit) {
  EXPECT_EQ(with({}).cores(), std::nullopt);
  EXPECT_EQ(with({}).available_memory(), std::nullopt);
  with({{"proc/self/cgroup", "\n:\n0::/"},
        {"proc/self/mountinfo", std::string("\n- 1\n") + unified}});
  for (const char* text : {"", "100000", "100000 0", "0 100000", "1e5 100000"}) {
    EXPECT_EQ(with({{"sys/fs/cgroup/cpu.max", text}}).cores(), std::nullopt) << text;
  }
  EXPECT_EQ(with({{"sys/fs/cgroup/cpu.max", "1 1"}}).cores(), 1U);
  EXPECT_EQ(with({{"proc/self/cgroup", "0::/../outside"}}).cores(), std::nullopt);
}

#endif

}  // namespace
}  // namespace claimeven::detail
