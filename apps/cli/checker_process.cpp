#include "checker_process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <system_error>
#include <utility>

#if !defined(_WIN32)
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#if !defined(_WIN32)
extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.
#endif

namespace claimeven::cli {
namespace {

std::filesystem::path own_program() {
#if defined(_WIN32)
  char* path = nullptr;
  return _get_pgmptr(&path) == 0 && path != nullptr ? path : "";
#else
  std::array<char, 4096> path{"/proc/self/exe"};
#if defined(__APPLE__)
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
#endif
  std::error_code unknown;
  return std::filesystem::canonical(path.data(), unknown);
#endif
}

std::string checker_program() {
  const std::string name = "claimeven-check";
  const std::filesystem::path own = own_program();
  const std::filesystem::path beside = own.parent_path() / (name + own.extension().string());
  return !own.empty() && std::filesystem::exists(beside) ? beside.string() : name;
}

[[noreturn]] void fail_to_start(int error) {
  throw std::system_error(error, std::generic_category(),
                          "cannot start claimeven-check, which belongs beside this program");
}

#if defined(_WIN32)

class PipedChild {
 public:
  explicit PipedChild(const std::string& program)
      : input_(_popen(("\"\"" + program + "\" - >NUL\"").c_str(), "wb")) {
    if (input_ == nullptr) fail_to_start(errno);
  }
  ~PipedChild() { succeeds(); }

  [[nodiscard]] std::FILE* input() const { return input_; }
  bool succeeds() { return input_ != nullptr && _pclose(std::exchange(input_, nullptr)) == 0; }

 private:
  std::FILE* input_;
};

#else

/// `program -`, without its standard output.
class PipedChild {
 public:
  explicit PipedChild(std::string program) {
    // A child that has refused a proof reads no more of it.
    std::signal(SIGPIPE, SIG_IGN);
    // A parent that ignores this signal would pass that on, and the child's status would be lost.
    std::signal(SIGCHLD, SIG_DFL);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail_to_start(errno);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addclose(&actions, ends[1]);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    std::string dash = "-";
    const std::array<char*, 3> arguments{program.data(), dash.data(), nullptr};
    const int error =
        posix_spawnp(&id_, program.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    input_ = error == 0 ? fdopen(ends[1], "wb") : nullptr;
    if (input_ == nullptr) {
      close(ends[1]);
      fail_to_start(error != 0 ? error : ENOMEM);
    }
  }

  /// Left to itself, the child would complain of a proof that breaks off.
  ~PipedChild() {
    if (input_ != nullptr) kill(id_, SIGKILL);
    succeeds();
  }

  [[nodiscard]] std::FILE* input() const { return input_; }

  /// Ends the input, and waits for the child.
  bool succeeds() {
    if (input_ == nullptr) return false;
    std::fclose(std::exchange(input_, nullptr));
    int status = 0;
    return waitpid(id_, &status, 0) == id_ && status == 0;
  }

 private:
  pid_t id_ = 0;
  std::FILE* input_ = nullptr;
};

#endif

class CheckerProcess final : public detail::ProofChecker {
 public:
  void write(detail::ByteView bytes) override {
    if (std::fwrite(bytes.data(), 1, bytes.size(), child_.input()) != bytes.size()) refuse();
  }
  void finish() override {
    if (!child_.succeeds()) refuse();
  }

 private:
  [[noreturn]] static void refuse() {
    throw std::runtime_error("not verified: claimeven-check did not accept the proof");
  }

  PipedChild child_{checker_program()};
};

}  // namespace

std::unique_ptr<detail::ProofChecker> start_checker() { return std::make_unique<CheckerProcess>(); }

}  // namespace claimeven::cli
