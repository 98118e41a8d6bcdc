// Files that survive a crash. Everything here throws std::system_error, with the path.
#pragma once

#include <filesystem>

#include "claimeven/detail/system/bytes.hpp"

namespace claimeven::book_gen {

class File {
 public:
  enum class Mode { read, append, replace };

  /// The modes that write create the file if need be.
  File(std::filesystem::path path, Mode mode);
  ~File();
  File(const File&) = delete;
  File& operator=(const File&) = delete;

  /// False if another process holds the lock. It ends with the process, however that ends.
  bool try_lock();

  /// The next `most` bytes, or all that is left if that is less.
  detail::Bytes read(std::size_t most);

  /// Returns once the bytes are on the disk.
  void write(detail::ByteView bytes);

 private:
  [[noreturn]] void fail(const char* verb) const;

  std::filesystem::path path_;
  int descriptor_;
};

/// Throws std::runtime_error if the path is a folder or a device, which a new file must not
/// replace.
void refuse_unless_plain(const std::filesystem::path& path);

/// The file appears whole or not at all.
void write_atomically(const std::filesystem::path& path, detail::ByteView bytes);

}  // namespace claimeven::book_gen
