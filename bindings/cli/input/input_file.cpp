#include "input_file.hpp"

#include <cerrno>
#include <filesystem>
#include <iostream>
#include <system_error>

#include "claimeven/notation.hpp"
#include "line_reader.hpp"

namespace claimeven::cli {

InputFile::InputFile(const std::string& path) {
  if (path == "-") return;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    errno = EISDIR;
  } else {
    file_.open(path, std::ios::binary);
  }
  if (!file_.is_open())
    throw std::system_error(errno, std::generic_category(), "cannot read " + path);
}

std::streambuf& InputFile::buffer() const {
  return file_.is_open() ? *file_.rdbuf() : *std::cin.rdbuf();
}

std::string position_text(const std::vector<std::string>& words) {
  std::string text;
  if (words.size() == 1 && words.front() == "-") {
    LineReader lines(*std::cin.rdbuf());
    while (text.size() <= max_text_bytes) {
      const std::optional<Line> line = lines.next(/*wait=*/true);
      if (!line) break;
      text += line->text + '\n';
    }
  } else {
    for (const std::string& word : words) text += word + ' ';
  }
  return text;
}

}  // namespace claimeven::cli
