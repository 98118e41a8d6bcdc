#include "io/files/position_reader.hpp"

#include <utility>

#include "io/files/single_precision.hpp"
#include "io/files/tidy_line.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::cli {
namespace {

constexpr std::size_t most_headings = 4;

}  // namespace

PositionReader::PositionReader(std::streambuf& input, FileOptions options, std::ostream& messages)
    : options_(std::move(options)),
      lines_(input),
      complaints_(messages),
      moves_(options_.read, complaints_),
      diagrams_(lines_, options_.read, moves_, complaints_),
      records_(lines_, options_, complaints_) {}

std::optional<Entry> PositionReader::next(bool wait) {
  lines_.allow_waiting(wait);
  while (true) {
    const QueuedLine* line = lines_.arrived(0);
    if (line == nullptr) {
      if (!wait) return std::nullopt;
      complaints_.pause();
      line = lines_.needed(0);
      if (line == nullptr) break;
    }
    const std::size_t number = line->number;
    const std::string saved = single_precision_ ? line->text : std::string();
    try {
      if (std::optional<Entry> entry = take()) {
        if (single_precision_ && may_be_rounded(saved, entry->moves)) {
          detail::refuse_rounded("float32");
        }
        if (at_top_) end_headings();
        complaints_.good_line();
        latest_line_ = number;
        return entry;
      }
    } catch (const Error& error) {
      end_headings();
      complaints_.bad_line(number, error);
    } catch (const NotYet&) {
      return std::nullopt;
    }
  }
  finish();
  return std::nullopt;
}

std::optional<Entry> PositionReader::take() {
  if (!looked_for_table_) {
    const std::optional<TableTop> top = find_table(lines_, options_, moves_, diagrams_.finder());
    looked_for_table_ = true;
    single_precision_ = has_single_precision(lines_);
    if (top) table_.emplace(lines_, *top, options_, complaints_);
    if (top) end_headings();
    return std::nullopt;
  }
  if (const QueuedLine& line = *lines_.arrived(0);
      line.text.size() > max_line_bytes && !line.tidy.empty()) {
    lines_.drop(1);
    throw ParseError(ErrorCode::text_too_long,
                     "the line is longer than " + std::to_string(max_line_bytes) + " bytes");
  }
  if (table_ && table_->is_row(*lines_.arrived(0))) {
    diagrams_.interrupt();
    return table_->take_row();
  }
  if (records_.take_surroundings()) return std::nullopt;
  if (const std::size_t count = records_.count_lines()) {
    diagrams_.interrupt();
    return records_.take_record(count);
  }
  if (const std::size_t count = diagrams_.finder().count_lines())
    return diagrams_.take_diagram(count);
  if (diagrams_.take_surroundings()) return std::nullopt;
  diagrams_.interrupt();
  return take_line();
}

std::optional<Entry> PositionReader::take_line() {
  const QueuedLine line = std::move(*lines_.arrived(0));
  lines_.drop(1);
  if (line.is_blank()) return std::nullopt;
  if (at_top_ && headings_.size() < most_headings &&
      looks_like_heading(line.tidy, options_.read.rules) && moves_.is_malformed(line.tidy)) {
    headings_.push_back(line.number);
    return std::nullopt;
  }
  Entry entry = moves_.read(line.number, line.tidy);
  if (line.drawn && line.drawn->part == Part::labels && line.drawn->fits &&
      lines_.arrived(0) == nullptr) {
    complaints_.note(
        line.number,
        "read as a game; if it labels the columns of a diagram, send it together with the rows");
  }
  return entry;
}

void PositionReader::end_headings() {
  for (const std::size_t line : headings_) complaints_.note(line, "skipped as a heading");
  headings_.clear();
  at_top_ = false;
}

void PositionReader::finish() {
  for (const std::size_t line : std::exchange(headings_, {})) {
    complaints_.bad_line(line, ParseError(ErrorCode::malformed_text,
                                          "these are words, and no position follows them"));
  }
  complaints_.finish();
}

}  // namespace claimeven::cli
