#include "position_reader.hpp"

#include <algorithm>
#include <utility>

#include "claimeven/detail/text/text.hpp"
#include "score_column.hpp"

namespace claimeven::cli {
namespace {

using DiagramLine = detail::DiagramLine::Part;

bool is_digit(char character) { return '0' <= character && character <= '9'; }

bool is_letter(char character) {
  return ('a' <= (character | 0x20) && (character | 0x20) <= 'z') || (character & 0x80) != 0;
}

/// Words, and not a slip in a list of moves: it does not begin with a digit, and it has a run of
/// three letters, and a letter that names no column.
bool looks_like_heading(std::string_view text) {
  const auto is_plain_text = [](char character) {
    return static_cast<unsigned char>(character) >= ' ' || character == '\t';
  };
  const auto is_no_column = [](char character) {
    return is_letter(character) && ((character | 0x20) > 'h' || (character & 0x80) != 0);
  };
  const auto* const first = std::ranges::find_if(
      text, [](char character) { return is_digit(character) || is_letter(character); });
  const auto both_letters = [](char character, char letter) {
    return is_letter(character) && is_letter(letter);
  };
  const bool has_word = std::search_n(text.begin(), text.end(), 3, 'a', both_letters) != text.end();
  return first != text.end() && !is_digit(*first) && text.find("://") == std::string_view::npos &&
         text.find("pos=") == std::string_view::npos && has_word &&
         std::ranges::any_of(text, is_no_column) && std::ranges::all_of(text, is_plain_text);
}

DiagramLine classify(std::string_view text) {
  // A slash joins the rows of a whole diagram on one line.
  const bool whole = std::ranges::count(text, '/') >= Position::rows - 1;
  // The usual line, of moves and perhaps a score, has more digits in a row than any label.
  const auto run = std::ranges::find_if_not(text, is_digit) - text.begin();
  const bool all_digits = run > 0 && run == std::ssize(text);
  if (whole || run > Position::columns || (all_digits && run != Position::columns)) {
    return DiagramLine::other;
  }
  const DiagramLine part = detail::classify_diagram_line(text, Rules()).part;
  return part == DiagramLine::dashes ? DiagramLine::frame : part;
}

}  // namespace

std::optional<Entry> PositionReader::next(bool wait) {
  while (const auto line = peeked_ ? std::exchange(peeked_, {}) : lines_.next(wait)) {
    try {
      if (std::optional<Entry> entry = take(*line)) {
        headings_left_ = 0;
        latest_line_ = line->number;
        return entry;
      }
    } catch (const Error& error) {
      if (error.code() == ErrorCode::malformed_text && headings_left_ > 0 &&
          looks_like_heading(tidy_line(line->text))) {
        --headings_left_;
        say(line->number, "skipped as a heading");
      } else {
        headings_left_ = 0;
        ++bad_lines_;
        say(line->number, error.what());
      }
    }
  }
  if (wait) abandon_diagram();
  return std::nullopt;
}

void PositionReader::reject(std::string_view cause) {
  ++bad_lines_;
  say(latest_line_, cause);
}

std::optional<Entry> PositionReader::take(const Line& line) {
  // An overlong line stays whole, so that the parser refuses it, unless it is a comment.
  std::string text = tidy_line(line.text);
  if (line.text.size() > max_text_bytes && !line.text.starts_with('#')) text = line.text;

  const DiagramLine part = classify(text);
  if (part == DiagramLine::row) return take_row(line, text);
  if (part == DiagramLine::frame && !text.empty()) return std::nullopt;
  abandon_diagram();
  const bool skip = text.empty() || (part == DiagramLine::labels && labels_a_diagram(text));
  under_diagram_ = false;
  if (skip) return std::nullopt;
  return take_moves(line, text);
}

std::optional<Entry> PositionReader::take_row(const Line& line, const std::string& text) {
  if (diagram_rows_ == 0) diagram_line_ = line.number;
  diagram_ += text + '\n';
  if (++diagram_rows_ < Position::rows) return std::nullopt;
  diagram_rows_ = 0;
  under_diagram_ = true;
  headings_left_ = 0;
  return read_entry(std::exchange(diagram_, {}), options_);
}

Entry PositionReader::take_moves(const Line& line, const std::string& text) {
  const auto [kind, moves] = split_off_score(text, options_.numbering);
  const bool as_two_moves = kind == SplitLine::Kind::either && form_ != Form::moves_and_score;
  Entry entry = read_entry(as_two_moves ? text : moves, options_);
  if (as_two_moves && form_ == Form::unknown) {
    say(line.number, "read as two moves; for a move and its score, write the score with its sign");
  }
  if (kind == SplitLine::Kind::moves_and_score) form_ = Form::moves_and_score;
  if (kind == SplitLine::Kind::moves) {
    form_ =
        moves.find_first_of(" ,;\t") == std::string_view::npos ? Form::unknown : Form::moves_apart;
  }
  return entry;
}

/// "1 2 3 4 5 6 7" is also a game, so it counts as labels only next to a diagram.
bool PositionReader::labels_a_diagram(std::string_view text) {
  const auto labels = std::ranges::count_if(text, [](char character) {
    return is_digit(character) || (is_letter(character) && (character & 0x80) == 0);
  });
  if (labels != Position::columns) return false;
  if (under_diagram_) return true;
  peeked_ = lines_.next(false);
  if (!peeked_ || peeked_->text.size() > max_text_bytes) return false;
  const std::string below = tidy_line(peeked_->text);
  const DiagramLine part = classify(below);
  return !below.empty() && (part == DiagramLine::row || part == DiagramLine::frame);
}

void PositionReader::abandon_diagram() {
  if (diagram_rows_ == 0) return;
  ++bad_lines_;
  say(diagram_line_, "the diagram that begins here has " + std::to_string(diagram_rows_) +
                         " rows, not " + std::to_string(Position::rows));
  diagram_.clear();
  diagram_rows_ = 0;
  under_diagram_ = true;
}

void PositionReader::say(std::size_t line, std::string_view message) {
  messages_ << "claimeven: line " + std::to_string(line) + ": " + std::string(message) + '\n';
}

}  // namespace claimeven::cli
