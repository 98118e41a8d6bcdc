#include "files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace claimeven::book_gen {
namespace {

int flags_for(File::Mode mode) {
  if (mode == File::Mode::read) return O_RDONLY;
  return O_CREAT | (mode == File::Mode::append ? O_RDWR | O_APPEND : O_WRONLY | O_TRUNC);
}

}  // namespace

File::File(std::filesystem::path path, Mode mode)
    : path_(std::move(path)),
      descriptor_(::open(path_.c_str(), flags_for(mode) | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) fail(mode == Mode::read ? "read" : "write");
}

File::~File() { ::close(descriptor_); }

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file.
bool File::try_lock() {
  // Some network file systems have no locks. The run goes on without one there.
  return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

detail::Bytes File::read(std::size_t most) {
  detail::Bytes bytes;
  while (bytes.size() < most) {
    const std::size_t before = bytes.size();
    bytes.resize(before + std::min<std::size_t>(most - before, 1 << 16));
    const ssize_t got = ::read(descriptor_, &bytes[before], bytes.size() - before);
    if (got < 0 && errno != EINTR) fail("read");
    bytes.resize(before + static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
    if (got == 0) break;
  }
  return bytes;
}

void File::write(detail::ByteView bytes) {
  while (!bytes.empty()) {
    const ssize_t done = ::write(descriptor_, bytes.data(), bytes.size());
    if (done < 0 && errno != EINTR) fail("write");
    bytes = bytes.subspan(static_cast<std::size_t>(std::max<ssize_t>(done, 0)));
  }
  if (::fsync(descriptor_) != 0) fail("write");
}

void File::fail(const char* verb) const {
  throw std::system_error(errno, std::generic_category(),
                          std::string("cannot ") + verb + " " + path_.string());
}

void refuse_unless_plain(const std::filesystem::path& path) {
  if (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path)) {
    throw std::runtime_error("cannot write " + path.string() + ": it is not a plain file");
  }
}

void write_atomically(const std::filesystem::path& path, detail::ByteView bytes) {
  const std::filesystem::path draft = path.string() + ".part";
  try {
    File(draft, File::Mode::replace).write(bytes);
    std::filesystem::rename(draft, path);
  } catch (const std::system_error&) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw;
  }
}

}  // namespace claimeven::book_gen
