#include "io/files/input_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace claimeven::cli {
namespace {

constexpr int standard_input = 0;

/// Whether a read would return at once, be it with the end of the input.
bool is_ready(int descriptor) {
#ifdef _WIN32
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
  if (GetFileType(handle) != FILE_TYPE_PIPE) return GetFileType(handle) == FILE_TYPE_DISK;
  DWORD waiting = 0;
  return !PeekNamedPipe(handle, nullptr, 0, nullptr, &waiting, nullptr) || waiting > 0;
#else
  pollfd request{descriptor, POLLIN, 0};
  // macOS cannot poll a terminal, and says POLLNVAL.
  return poll(&request, 1, 0) > 0 && (request.revents & POLLNVAL) == 0;
#endif
}

class FileBuffer final : public std::streambuf {
 public:
  explicit FileBuffer(const std::string& path) : name_(path == "-" ? "standard input" : path) {
    if (path == "-") return;
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) fail(EISDIR);
    descriptor_ = open(path.c_str(), O_RDONLY);
    if (descriptor_ < 0) fail(errno);
  }
  FileBuffer(const FileBuffer&) = delete;
  FileBuffer& operator=(const FileBuffer&) = delete;
  ~FileBuffer() override {
    if (descriptor_ != standard_input) close(descriptor_);
  }

 private:
  std::streamsize showmanyc() override {
    if (!ended_ && !is_ready(descriptor_)) return 0;
    return underflow() == traits_type::eof() ? -1 : egptr() - gptr();
  }

  /// Only a regular file seeks: a terminal may claim to, and would not give its lines again.
  pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode /*mode*/) override {
    struct stat status {};
    if (fstat(descriptor_, &status) != 0 || (status.st_mode & S_IFMT) != S_IFREG) return -1;
    if (from == std::ios::cur) offset -= egptr() - gptr();
    setg(nullptr, nullptr, nullptr);
    ended_ = false;
    return lseek(descriptor_, offset, from == std::ios::cur ? SEEK_CUR : SEEK_SET);
  }

  pos_type seekpos(pos_type place, std::ios::openmode mode) override {
    return seekoff(place, std::ios::beg, mode);
  }

  int_type underflow() override {
#ifdef _WIN32
    if (!_isatty(descriptor_)) _setmode(descriptor_, _O_BINARY);
#endif
    while (!ended_) {
      const auto size = read(descriptor_, bytes_.data(), capacity);
      if (size > 0) {
        setg(bytes_.data(), bytes_.data(), bytes_.data() + size);
        return traits_type::to_int_type(bytes_[0]);
      }
      ended_ = size == 0;
      if (!ended_ && errno != EINTR) fail(errno);
    }
    return traits_type::eof();
  }

  [[noreturn]] void fail(int code) const {
    throw std::system_error(code, std::generic_category(), "cannot read " + name_);
  }

  static constexpr unsigned capacity = 1U << 16;

  std::string name_;
  int descriptor_ = standard_input;
  std::array<char, capacity> bytes_{};
  bool ended_ = false;
};

}  // namespace

InputFile::InputFile(const std::string& path) : buffer_(std::make_unique<FileBuffer>(path)) {}

}  // namespace claimeven::cli
