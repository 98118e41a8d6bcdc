// Files that survive a kill, a full disk and a power cut. What fails throws std::system_error, and
// what is refused throws Error. Both name the path.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "claimeven/detail/system/bytes.hpp"

namespace claimeven::detail {

class File {
 public:
  enum class Mode {
    read,
    append,  ///< It also reads. One File at a time has a path in this mode, in any process.
  };

  /// To append, it makes the file if need be.
  File(std::filesystem::path path, Mode mode);

  /// The next `most` bytes, or all that is left if that is less.
  std::string read(std::size_t most = std::numeric_limits<std::size_t>::max());

  /// Returns once the system has the bytes, so that they outlive this process.
  void write(ByteView bytes);

  /// Returns once the disk has them.
  void sync();

 private:
  struct Close {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
  };

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, Close> stream_;
};

/// The path, unless it is a folder or a device.
const std::filesystem::path& plain_file(const std::filesystem::path& path);

/// A file that appears whole or not at all. Until then it is PATH.part, which is locked.
class DraftFile {
 public:
  explicit DraftFile(const std::filesystem::path& path);

  /// Removes a draft that was not published.
  ~DraftFile();
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;

  void write(ByteView bytes) { file_->write(bytes); }

  /// The last call.
  void publish();

 private:
  std::filesystem::path path_;
  std::filesystem::path draft_;  ///< Empty once it is published.
  std::optional<File> file_;
};

/// Through a DraftFile.
void write_atomically(const std::filesystem::path& path, ByteView bytes);

/// The checkpoint of a book or a long solve: a header that ends in its checksum, and then records.
/// It only grows, and has one writer at a time.
class Journal {
 public:
  /// Says why a file that starts with these bytes is of no use.
  using Objection = std::function<std::string(std::string_view)>;

  /// Makes the file if need be. One that is in use, or has another header, is refused and left as
  /// it is.
  Journal(const std::filesystem::path& path, ByteView header, const Objection& objection);

  /// What followed the header when it was opened. Only the first call gets it.
  std::string take_records() { return std::move(records_); }

  /// The records outlive this process at once. Now and then it also calls sync().
  void append(ByteView records);

  /// All records so far outlive a power cut.
  void sync();

 private:
  using Clock = std::chrono::steady_clock;

  File file_;
  std::string records_;
  Clock::time_point next_sync_;
};

/// Appends the checksum of all that is there.
inline void seal(Bytes& bytes) { append<std::uint32_t>(bytes, crc32(bytes)); }

/// What ends a record. It also covers the header, so that a record of another journal never passes.
inline std::uint32_t record_checksum(ByteView fields, ByteView header) {
  return crc32(fields) ^ load<std::uint32_t>(header.last(4).data());
}

/// `take` gives the size of the intact record at the start of its bytes, or 0 if there is none.
/// This gives the number of bytes that belong to no record.
std::size_t scan_records(ByteView records, const std::function<std::size_t(ByteView)>& take);

}  // namespace claimeven::detail
