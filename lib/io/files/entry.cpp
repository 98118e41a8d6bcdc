#include "io/files/entry.hpp"

#include <filesystem>

#include "io/files/input_file.hpp"
#include "io/files/piece.hpp"
#include "io/text/entry.hpp"

namespace claimeven::cli {
namespace {

/// Stops just past the most that the reader takes.
std::string text_of_file(const std::string& path) {
  const InputFile file(path);
  Lines lines(file.buffer());
  std::string text;
  for (; text.size() <= max_text_bytes && lines.peek(0) != nullptr; lines.skip(1)) {
    text += lines.peek(0)->text + '\n';
  }
  if (path != "-" && trim(detail::plain_text(text), " \t\n").empty())
    refuse_text("the file is empty; write start for the empty board");
  return text;
}

std::string text_of(const std::vector<std::string>& words, const ReadOptions& options) {
  std::error_code ignored;
  if (words.size() == 1 && (words[0] == "-" || (std::filesystem::exists(words[0], ignored) &&
                                                !detail::is_position(words[0], options)))) {
    return text_of_file(words[0]);
  }
  std::string text;
  for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
  return text;
}

}  // namespace

Entry to_entry(Reading reading, const ReadOptions& options) {
  const std::vector<int> moves =
      reading.moves ? *std::move(reading.moves) : reading.board.find_moves();
  return {reading.board,
          moves.empty() ? "start" : to_string(moves, options.rules, options.numbering),
          std::move(reading.first)};
}

Entry read_one_position(const std::vector<std::string>& words, const ReadOptions& options) {
  if (words.empty()) return to_entry({Board(options.rules)}, options);
  return to_entry(read_position(text_of(words, options), options), options);
}

std::vector<int> read_one_game(const std::vector<std::string>& words, const ReadOptions& options) {
  return parse_game(text_of(words, options), options.rules, options.numbering);
}

}  // namespace claimeven::cli
