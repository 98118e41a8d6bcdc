#include "io/files/json_lines.hpp"

#include <utility>

#include "io/files/column_names.hpp"
#include "io/files/strings.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::cli {
namespace {

bool opens_record(std::string_view line) {
  line = trim(line, " \t[");
  return line.starts_with('{') && trim(line.substr(1)).starts_with('"') && contains(line, ":");
}

/// The values under `names`, in their order.
Fields values_of(const JsonRecord& record, const Fields& names) {
  if (record.names == names) return record.values;
  Fields values;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(record.names, name);
    values.push_back(found == record.names.end() ? ""
                                                 : record.values[found - record.names.begin()]);
  }
  return values;
}

}  // namespace

std::size_t JsonLines::count_lines() {
  const std::string& first = lines_.arrived(0)->text;
  if (opens_record(first)) return 1;
  if (trim(first, " \t[") != "{") return 0;
  // An indented object ends at the next brace with the same indent.
  const std::string closing = first.substr(0, first.find_first_of("[{")) + '}';
  std::size_t bytes = 0;
  for (std::size_t index = 1;; ++index) {
    const QueuedLine* const line = lines_.needed(index);
    if (index == 1 &&
        (line == nullptr || !trim(line->text).starts_with('"') || !contains(line->text, ":")))
      return 0;
    if (line == nullptr) return index;
    if (line->text.starts_with(closing)) return index + 1;
    bytes += line->text.size() + 1;
    if (index == max_json_values || bytes > max_line_bytes) {
      awaited_ = closing;
      return index;
    }
  }
}

bool JsonLines::take_surroundings() {
  const std::string& text = lines_.arrived(0)->text;
  if (awaited_.empty() && (text.empty() || is_digit(text[0]))) return false;
  if (!awaited_.empty()) {
    if (text.starts_with(awaited_)) awaited_.clear();
  } else if (trim(text) == "[") {
    const QueuedLine* const below = lines_.needed(1);
    in_list_ = below != nullptr && trim(below->text).starts_with('{');
    if (!in_list_) return false;
  } else if (trim(text) != "]" || !std::exchange(in_list_, false)) {
    return false;
  }
  lines_.drop(1);
  return true;
}

Entry JsonLines::take_record(std::size_t count) {
  if (!awaited_.empty()) {
    lines_.drop(count);
    refuse("the object is too long; give each position an object of its own, one a line");
  }
  const std::size_t number = lines_.arrived(0)->number;
  std::string text;
  for (std::size_t index = 0; index < count; ++index) text += lines_.arrived(index)->text;
  JsonRecord record;
  try {
    record = parse_record(text);
  } catch (const Error&) {
    lines_.drop(count);
    throw;
  }
  const bool choosing = keys_.empty() && record.names != failed_names_;
  const Sample sample = choosing ? sample_after(count, record) : Sample();
  lines_.drop(count);
  if (choosing) {
    try {
      const Columns columns = choose_columns(sample, options_);
      const auto chosen = std::span(record.names).subspan(columns.first, columns.count);
      keys_.assign(chosen.begin(), chosen.end());
      if (columns.guessed) {
        complaints_.note(number, "the positions are taken from " + in_quotes(keys_[0]) +
                                     "; for another key, use --column");
      }
    } catch (const ParseError& error) {
      failure_ = error;
      failed_names_ = record.names;
    }
  }
  if (keys_.empty())
    throw failure_.value_or(ParseError(ErrorCode::malformed_text, "the object is empty"));

  Fields names = keys_;
  std::ranges::copy_if(record.names, std::back_inserter(names),
                       [](const std::string& name) { return meaning_of(name) == Meaning::turn; });
  const auto at =
      static_cast<std::size_t>(std::ranges::find(record.names, keys_[0]) - record.names.begin());
  if (std::ranges::count(record.names, keys_[0]) != 1) {
    refuse("the object must have the key " + in_quotes(keys_[0]) + " once");
  }
  const bool zero_based = options_.read.numbering == Numbering::zero_based;
  if (zero_based && keys_.size() == 1 && record.numeric[at]) detail::refuse_lost_zeros();
  Entry entry = read_columns(names, values_of(record, names), {0, keys_.size()}, options_.read);
  const std::string& value = record.values[at];
  if (entry.is_game && !zero_based && value.starts_with('[') && is_digit(value[1])) {
    complaints_.note_once(
        number,
        "lists of moves are taken to count columns from 1; if they count from 0, use --zero-based");
  }
  return entry;
}

Sample JsonLines::sample_after(std::size_t index, const JsonRecord& first) {
  Sample sample{first.names, {first.values}};
  const bool named = std::ranges::count(first.names, Meaning::position, meaning_of) == 1;
  if (!options_.read.layout && (named || !options_.column.empty())) return sample;
  for (const std::size_t end = index + most_in_sample; index < end; ++index) {
    const QueuedLine* const line = lines_.hoped_for(index);
    if (line == nullptr) break;
    try {
      if (opens_record(line->text))
        sample.rows.push_back(values_of(parse_record(line->text), first.names));
    } catch (const Error&) {
      continue;  // It is reported in its turn.
    }
  }
  return sample;
}

}  // namespace claimeven::cli
