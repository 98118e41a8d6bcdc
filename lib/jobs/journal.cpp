#include "jobs/journal.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "claimeven/error.hpp"

#if defined(_WIN32)
#include <io.h>
#include <share.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace claimeven::detail {
namespace {

[[noreturn]] void fail_to(const char* verb, const std::filesystem::path& path) {
  throw std::system_error(errno != 0 ? errno : EIO, std::generic_category(),
                          std::string("cannot ") + verb + " " + path.string());
}

[[noreturn]] void refuse_as_in_use(const std::filesystem::path& path) {
  throw Error(ErrorCode::bad_option, "another run is using " + path.string());
}

// No child process inherits a stream, or it would keep the lock. That ends with the stream, however
// the process ends.
#if defined(_WIN32)

std::FILE* open_stream(const std::filesystem::path& path, File::Mode mode) {
  constexpr unsigned long sharing_violation = 32;
  const bool append = mode == File::Mode::append;
  std::FILE* const stream =
      _wfsopen(path.c_str(), append ? L"a+bN" : L"rbN", append ? _SH_DENYWR : _SH_DENYNO);
  if (stream == nullptr && _doserrno == sharing_violation) refuse_as_in_use(path);
  return stream;
}

bool sync_stream(std::FILE* stream) { return _commit(_fileno(stream)) == 0; }

void sync_name(const std::filesystem::path& /*path*/) {}

#else

std::FILE* open_stream(const std::filesystem::path& path, File::Mode mode) {
  const bool append = mode == File::Mode::append;
  std::FILE* const stream = std::fopen(path.c_str(), append ? "a+be" : "rbe");
  // Some network file systems have no locks. The run goes on without one there.
  if (stream != nullptr && append && flock(fileno(stream), LOCK_EX | LOCK_NB) != 0 &&
      errno == EWOULDBLOCK) {
    std::fclose(stream);
    refuse_as_in_use(path);
  }
  return stream;
}

bool sync_stream(std::FILE* stream) { return fsync(fileno(stream)) == 0; }

/// A file's name is part of its folder. Not every folder can be read or synced.
void sync_name(const std::filesystem::path& path) {
  const std::filesystem::path folder = path.parent_path() / ".";
  if (const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
}

#endif

}  // namespace

File::File(std::filesystem::path path, Mode mode)
    : path_(std::move(path)), stream_(open_stream(path_, mode)) {
  if (!stream_) fail_to(mode == Mode::read ? "read" : "write", path_);
  std::setvbuf(stream_.get(), nullptr, _IONBF, 0);
  // Some systems start to read at the end of a file that is appended to.
  if (mode == Mode::append) std::fseek(stream_.get(), 0, SEEK_SET);
}

std::string File::read(std::size_t most) {
  std::string bytes;
  while (bytes.size() < most && std::feof(stream_.get()) == 0) {
    const std::size_t before = bytes.size();
    bytes.resize(before + std::min<std::size_t>(most - before, 1 << 16));
    bytes.resize(before + std::fread(&bytes[before], 1, bytes.size() - before, stream_.get()));
    if (std::ferror(stream_.get()) != 0) fail_to("read", path_);
  }
  return bytes;
}

void File::write(ByteView bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_.get()) != bytes.size())
    fail_to("write", path_);
}

void File::sync() {
  if (!sync_stream(stream_.get())) fail_to("write", path_);
}

const std::filesystem::path& plain_file(const std::filesystem::path& path) {
  if (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path)) {
    throw Error(ErrorCode::bad_option, path.string() + " must be a plain file");
  }
  return path;
}

DraftFile::DraftFile(const std::filesystem::path& path) : path_(plain_file(path)), draft_(path) {
  draft_ += ".part";
  file_.emplace(draft_, File::Mode::append);
  if (file_->read(1).empty()) return;
  // Nobody has its lock, so it is left from a run that was killed.
  file_.reset();
  std::filesystem::remove(draft_);
  file_.emplace(draft_, File::Mode::append);
}

DraftFile::~DraftFile() {
  file_.reset();
  std::error_code ignored;
  if (!draft_.empty()) std::filesystem::remove(draft_, ignored);
}

void DraftFile::publish() {
  file_->sync();
  file_.reset();
  std::filesystem::rename(draft_, path_);
  draft_.clear();
  sync_name(path_);
}

void write_atomically(const std::filesystem::path& path, ByteView bytes) {
  DraftFile file(path);
  file.write(bytes);
  file.publish();
}

Journal::Journal(const std::filesystem::path& path, ByteView header, const Objection& objection)
    : file_(plain_file(path), File::Mode::append) {
  const std::string found = file_.read(header.size());
  if (!std::ranges::equal(bytes_of(found), header.first(found.size()))) {
    throw Error(ErrorCode::bad_option,
                "cannot resume from " + path.string() + ": " + objection(found));
  }
  records_ = file_.read();
  // A new file has none of the header, and one whose writing was cut short has its start.
  file_.write(header.subspan(found.size()));
  sync();
  sync_name(path);
}

void Journal::append(ByteView records) {
  file_.write(records);
  if (Clock::now() >= next_sync_) sync();
}

void Journal::sync() {
  const Clock::time_point start = Clock::now();
  file_.sync();
  // However slow the disk is, syncing takes at most a hundredth of the time.
  next_sync_ =
      start + std::max<Clock::duration>(std::chrono::seconds(1), 100 * (Clock::now() - start));
}

std::size_t scan_records(ByteView records, const std::function<std::size_t(ByteView)>& take) {
  std::size_t skipped = 0;
  while (!records.empty()) {
    // A write that was cut short leaves rubbish, and the next run's records follow that.
    const std::size_t size = take(records);
    skipped += size == 0 ? 1 : 0;
    records = records.subspan(std::max<std::size_t>(size, 1));
  }
  return skipped;
}

}  // namespace claimeven::detail
