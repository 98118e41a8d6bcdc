#include "io/files/blocks.hpp"

#include <utility>

#include "io/files/fields.hpp"
#include "io/text/captions.hpp"

namespace claimeven::cli {
namespace {

using Role = Blocks::Role;

Remedy lines_or_diagrams() { return {"use", Remedy::Option::form, {"lines", "diagrams"}}; }

detail::Caption caption_of(std::string_view text) {
  return detail::read_caption(detail::plain_characters(text.substr(0, max_text_bytes)),
                              detail::Family::none);
}

Role role_of(const Line& line, const std::string& tidy, const ReadOptions& options) {
  if (line.is_long()) return Role::position;
  if (tidy.empty()) return contains(line.text, "#") ? Role::comment : Role::blank;
  const Part part = scan_tidy(tidy, options.rules).part;
  if (part == Part::frame || part == Part::dashes) return Role::frame;
  if (part == Part::labels) return Role::labels;
  if (part != Part::words || std::ranges::count(tidy, '[') > std::ranges::count(tidy, ']'))
    return Role::position;
  const std::string_view bare = trim(tidy);
  if (is_digits(bare) || bare == "-1" || bare == "+1") return Role::number;
  const bool tells_turn = !is_digits(bare.substr(0, 2)) && !caption_of(tidy).statements.empty();
  return tells_turn || is_prose(tidy, options) ? Role::words : Role::position;
}

bool may_be_game(Role role) { return role == Role::number || role == Role::labels; }

/// As a score or a side is.
bool is_short(std::string_view number) { return trim(number).size() <= 2; }

}  // namespace

bool Blocks::take_plain(Lines& lines, Piece& piece) {
  const Rules& rules = options_->read.rules;
  if (above_ || !ready_.empty() || !lines.in_part()) return false;
  const Line& line = *lines.peek(0);
  if ((plain_line_ != line.number && !is_plain_game(&line, rules)) ||
      !is_plain_game(lines.peek(1, Wait::no), rules))
    return false;
  piece.line = line.number;
  piece.text = line.text;
  if (!is_tidy(piece.text)) piece.text = tidy_line(line.text);
  plain_line_ = line.number + 1;
  at_top_ = false;
  lines.skip(1);
  return true;
}

std::optional<Piece> Blocks::next(Lines& lines) {
  while (ready_.empty()) {
    if (!lines.in_part()) return std::nullopt;
    if (Gap gap = scan_gap(lines); gap.lines.empty()) {
      take_line(lines);
    } else {
      take_gap(lines, std::move(gap));
    }
  }
  Piece piece = std::move(ready_.front());
  ready_.pop_front();
  return piece;
}

void Blocks::take_line(Lines& lines) {
  const Line& line = *lines.peek(0);
  const Extent board = board_at(lines, 0);
  const std::size_t count = std::max(board.lines, count_wrapped(lines, 0, options_->read.rules));
  Piece piece{.kind = board.lines > 0 || count > 1 ? Piece::Kind::position : Piece::Kind::line,
              .line = line.number,
              .text = join_lines(lines, 0, count),
              .captions = std::exchange(lead_, {})};
  if (line.is_cut) piece = overlong(line.number);
  if (board.may_be_games) {
    piece = bad_piece(line.number, "these lines may be games, or the rows of one board",
                      lines_or_diagrams());
  }
  if (board.lines > 1 && labels_line_ + 1 == line.number && labels_line_ > 0) {
    ready_.push_back(bad_piece(labels_line_, "this was no game, but the labels of a diagram"));
    ready_.back().kind = Piece::Kind::amendment;
  }
  if (!line.is_rest) ready_.push_back(piece);
  under_line_ = line.number + count;
  above_ = board.lines > 0 ? std::optional(std::move(piece)) : std::nullopt;
  at_top_ = false;
  lines.skip(count);
  // The captions under a board are known before it is given out.
  if (above_) take_gap(lines, scan_gap(lines));
}

Extent Blocks::board_at(Lines& lines, std::size_t ahead) {
  const std::size_t number = lines.peek(ahead)->number;
  if (found_.first != number) found_ = {number, find_board(lines, ahead, *options_)};
  return found_.second;
}

Blocks::Gap Blocks::scan_gap(Lines& lines) {
  constexpr std::size_t most_lines = 64;
  constexpr int most_numbers = 3;
  Gap gap;
  Wait wait = Wait::briefly;
  int numbers = 0;
  const Line* line = nullptr;
  while (gap.lines.size() < most_lines && (line = lines.peek(gap.lines.size(), wait)) != nullptr) {
    std::string text = tidy_line(line->text);
    const Role role = role_of(*line, text, options_->read);
    if (!text.empty() && role != Role::labels)
      gap.board_lines = board_at(lines, gap.lines.size()).lines;
    if (may_be_game(role)) ++numbers;
    if (gap.board_lines > 0 || role == Role::position || numbers > most_numbers) break;
    // In a dialogue, a title or a caption has no answer to wait for.
    if (role == Role::words && !above_ && (at_top_ || caption_of(text).understood))
      wait = Wait::yes;
    if (numbers > 0) wait = Wait::briefly;
    if (role == Role::comment) text = detail::plain_text(line->text);
    gap.lines.push_back({role, line->number, std::move(text)});
  }
  gap.position_follows = line != nullptr || numbers > 0;
  gap.end_known = lines.is_last_part();
  gap.is_open = line == nullptr && !gap.end_known;
  return gap;
}

void Blocks::take_gap(Lines& lines, Gap gap) {
  for (auto line = gap.lines.rbegin(); line != gap.lines.rend() && line->role != Role::blank;
       ++line)
    line->over = gap.board_lines > 0;
  for (GapLine& line : gap.lines) {
    line.under = above_ && line.number == under_line_ && line.role != Role::blank;
    if (line.under) ++under_line_;
    const bool is_words = line.role == Role::words;
    // Words over numbers that may be games say what those are, unless they speak of a side.
    const bool heads_games = is_words && !caption_of(line.text).names_side &&
                             std::ranges::any_of(gap.lines, [&](const GapLine& later) {
                               return later.number > line.number && later.role == Role::number &&
                                      !later.over && !is_short(later.text);
                             });
    if (may_be_game(line.role)) {
      take_number(line, gap);
    } else if ((above_ || gap.board_lines > 0) &&
               ((is_words && !heads_games) ||
                (line.role == Role::comment && caption_of(line.text).names_side))) {
      take_caption(line, gap);
    } else if (is_words &&
               ((at_top_ && gap.position_follows) || meaning_of(line.text) == Meaning::position)) {
      ready_.push_back({.kind = Piece::Kind::title, .line = line.number, .text = line.text});
    } else if (is_words) {
      ready_.push_back(bad_piece(line.number, "these are words, and no position"));
    }
  }
  lines.skip(gap.lines.size());
}

/// Beside a board, a number may be its score, its id, or the side to move.
void Blocks::take_number(const GapLine& line, const Gap& gap) {
  const bool touches =
      (line.under && contains(above_->text, "\n")) || (line.over && gap.board_lines > 1);
  if (line.role == Role::labels && touches &&
      std::ssize(line.text) >= options_->read.rules.columns())
    return;
  at_top_ = false;
  const bool is_near = touches || ((above_ || gap.board_lines > 0) && is_short(line.text));
  if (!is_near || options_->kind == FileKind::lines) {
    ready_.push_back({.line = line.number, .text = line.text});
    if (line.role == Role::labels) labels_line_ = line.number;
    above_.reset();
    return;
  }
  take_caption(line, gap);
  if (options_->kind != FileKind::diagrams) {
    ready_.push_back(bad_piece(line.number, "a number beside a board may be a game or a caption",
                               lines_or_diagrams()));
  }
}

void Blocks::take_caption(const GapLine& line, const Gap& gap) {
  const detail::Caption caption = caption_of(line.text);
  bool to_above = above_.has_value();
  bool to_below = gap.board_lines > 0 || (gap.is_open && habit_->above);
  if (to_above && to_below) {
    // The ends of the file show where its captions stand. Else blank lines do.
    const bool has_habit = habit_->above != habit_->below;
    const bool set_apart = line.under != line.over && (has_habit || gap.end_known);
    to_above = (has_habit && habit_->below) || (set_apart && line.under && gap.board_lines > 0);
    to_below = (has_habit && habit_->above) || (set_apart && line.over);
    if (to_above == to_below) to_above = to_below = true;
  } else if (!caption.statements.empty()) {
    (to_above ? habit_->below : habit_->above) = true;
  }
  // With these words before it, no caption is understood.
  const std::string text =
      (to_above && to_below && caption.names_side ? "between two boards: " : "") + line.text + '\n';
  if (to_below && lead_.size() < max_text_bytes) lead_ += text;
  if (!to_above || above_->captions.size() >= max_text_bytes) return;
  above_->captions += text;
  if (const auto held = std::ranges::find(ready_, above_->line, &Piece::line);
      held != ready_.end()) {
    held->captions = above_->captions;
  } else {
    ready_.push_back(*above_);
    ready_.back().kind = Piece::Kind::amendment;
  }
}

}  // namespace claimeven::cli
