#include "io/files/entry.hpp"

#include <filesystem>

#include "claimeven/error.hpp"
#include "io/files/complaints.hpp"
#include "io/files/input_file.hpp"
#include "io/files/line_reader.hpp"
#include "io/files/strings.hpp"
#include "io/text/text.hpp"

namespace claimeven::cli {
namespace {

/// Stops just past the most that the reader takes.
std::string text_of_file(const std::string& path) {
  const InputFile file(path);
  LineReader lines(file.buffer());
  std::string text;
  while (text.size() <= max_text_bytes) {
    const std::optional<Line> line = lines.next(/*wait=*/true);
    if (!line) break;
    text += line->text + '\n';
  }
  if (path != "-" && trim(detail::plain_text(text), " \t\n").empty())
    refuse("the file is empty; write start for the empty board");
  return text;
}

bool names_file(const std::string& word, const ReadOptions& options) {
  std::error_code ignored;
  if (!std::filesystem::exists(word, ignored)) return false;
  try {
    read_position(word, options);
    return false;
  } catch (const Error&) {
    return true;
  }
}

std::string text_of(const std::vector<std::string>& words, const ReadOptions& options) {
  if (words.size() == 1 && (words[0] == "-" || names_file(words[0], options))) {
    return text_of_file(words[0]);
  }
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
  return text;
}

}  // namespace

Entry read_entry(std::string_view text, const ReadOptions& options) {
  Reading reading = read_position(text, options);
  const bool is_game = reading.moves.has_value();
  const std::vector<int> moves = is_game ? *std::move(reading.moves) : reading.board.find_moves();
  return {reading.board,
          moves.empty() ? "start" : to_string(moves, options.rules, options.numbering),
          std::move(reading.first), is_game};
}

bool takes_captions(const ReadOptions& options) {
  const Layout layout = options.layout.value_or(Layout::grid);
  return layout == Layout::grid || layout == Layout::signed_grid || layout == Layout::kaggle;
}

Entry read_one_position(const std::vector<std::string>& words, const ReadOptions& options) {
  if (words.empty()) return read_entry("start", {.rules = options.rules});
  return read_entry(text_of(words, options), options);
}

std::vector<int> read_one_game(const std::vector<std::string>& words, const ReadOptions& options) {
  return parse_game(text_of(words, options), options.rules, options.numbering);
}

}  // namespace claimeven::cli
