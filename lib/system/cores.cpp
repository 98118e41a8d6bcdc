#include "system/cores.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <thread>

#include "system/linux_limits.hpp"

#if defined(__linux__)
#include <dlfcn.h>
#include <sched.h>
#endif

namespace claimeven::detail {

std::optional<int> threads_in_setting(std::string_view setting) {
  constexpr std::string_view blanks = " \t\r\n";
  setting = setting.substr(0, setting.find(','));
  setting.remove_prefix(std::min(setting.size(), setting.find_first_not_of(blanks)));
  setting = setting.substr(0, setting.find_last_not_of(blanks) + 1);
  int threads = 0;
  const char* const end = setting.data() + setting.size();
  if (std::from_chars(setting.data(), end, threads).ptr != end || threads < 1) return std::nullopt;
  return threads;
}

#if defined(__linux__)

namespace {

/// Null unless the host has loaded it.
template <class Function>
Function* function_of_host(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
}

}  // namespace

int allowed_cores() {
  auto cores = static_cast<int>(cores_of_openmp().size());
  if (cpu_set_t allowed; cores == 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = CPU_COUNT(&allowed);
  }
  if (cores == 0) cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  static const std::optional<std::uint64_t> quota = LinuxLimits().cores();
  return quota ? static_cast<int>(std::min<std::uint64_t>(*quota, cores)) : cores;
}

std::vector<int> cores_of_openmp() {
  // A call may start the runtime up, so it is left alone unless it was told to bind.
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the library never writes the environment.
  const auto is_set = [](const char* name) { return std::getenv(name) != nullptr; };
  if (!is_set("OMP_PROC_BIND") && !is_set("OMP_PLACES") && !is_set("GOMP_CPU_AFFINITY")) return {};
  auto* const count_places = function_of_host<int()>("omp_get_num_places");
  auto* const count_cores = function_of_host<int(int)>("omp_get_place_num_procs");
  auto* const list_cores = function_of_host<void(int, int*)>("omp_get_place_proc_ids");
  if (count_places == nullptr || count_cores == nullptr || list_cores == nullptr) return {};

  std::vector<int> cores;
  for (int place = 0; place < count_places(); ++place) {
    const std::size_t before = cores.size();
    cores.resize(before + static_cast<std::size_t>(count_cores(place)));
    list_cores(place, cores.data() + before);
  }
  std::ranges::sort(cores);
  cores.erase(std::unique(cores.begin(), cores.end()), cores.end());
  return cores;
}

void run_on_any_of(const std::vector<int>& cores) {
  if (cores.empty()) return;
  cpu_set_t allowed;
  CPU_ZERO(&allowed);
  for (const int core : cores) CPU_SET(core, &allowed);
  sched_setaffinity(0, sizeof allowed, &allowed);
}

#else

int allowed_cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }
std::vector<int> cores_of_openmp() { return {}; }
void run_on_any_of(const std::vector<int>& /*cores*/) {}

#endif

}  // namespace claimeven::detail
