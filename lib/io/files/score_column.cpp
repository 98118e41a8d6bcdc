#include "io/files/score_column.hpp"

#include <charconv>
#include <optional>
#include <vector>

#include "claimeven/error.hpp"
#include "io/files/strings.hpp"

namespace claimeven::cli {
namespace {

using Kind = SplitLine::Kind;

constexpr std::string_view delimiters = " \t,;|";
constexpr std::string_view filler = " \t,;|\"'";

/// On the usual board no position after one move scores beyond this, so "4 5" is two moves.
constexpr int largest_first_score = 2;

/// The size of the number that a field spells, if that has one or two digits.
std::optional<int> small_size(std::string_view field) {
  if (field.starts_with('-') || field.starts_with('+')) field.remove_prefix(1);
  if (field.ends_with(".0")) field.remove_suffix(2);
  if (field.size() > 2 || !is_digits(field)) return std::nullopt;
  int size = 0;
  std::from_chars(field.data(), field.data() + field.size(), size);
  return size;
}

/// Whether `text` has a comma, semicolon, tab or bar of a kind that `other` lacks.
bool has_own_delimiter(std::string_view text, std::string_view other) {
  return std::ranges::any_of(delimiters.substr(1), [&](char delimiter) {
    return text.find(delimiter) != npos && other.find(delimiter) == npos;
  });
}

/// Whether the moves could go on with `field`, after a first group of them.
bool continues(std::string_view first, std::string_view field, const ReadOptions& options) {
  const bool zero_based = options.numbering == Numbering::zero_based;
  if (!is_digits(first) || !is_digits(field) || first.size() > 2) return false;
  const int last_column = options.rules.columns() - (zero_based ? 1 : 0);
  if (last_column > 9) return small_size(field) <= last_column && (zero_based || field != "0");
  return field.size() == first.size() && (zero_based || field.find('0') == npos);
}

/// The lines of --all and --stats.
std::optional<SplitLine> split_off_many(std::string_view line, const ReadOptions& options) {
  const auto columns = static_cast<std::size_t>(options.rules.columns());
  const std::string_view moves = line.substr(0, line.find_first_of(filler));
  std::vector<std::string_view> fields;
  for (std::string_view rest = trim(line.substr(moves.size()), filler); !rest.empty();) {
    if (fields.size() == columns + 2) return std::nullopt;
    fields.push_back(rest.substr(0, rest.find_first_of(filler)));
    rest = trim(rest.substr(fields.back().size()), filler);
  }
  const bool stats = fields.size() == 3 || fields.size() == columns + 2;
  if ((!stats && fields.size() != columns) || moves.ends_with('.')) return std::nullopt;
  const auto counts = fields.end() - (stats ? 2 : 0);
  const auto is_move_score = [&](std::string_view field) {
    return field == "-1000" || is_score(field, options.rules);
  };
  if (!std::all_of(fields.begin(), counts, is_move_score) ||
      !std::all_of(counts, fields.end(), is_digits)) {
    return std::nullopt;
  }
  const auto goes_on = [&](std::string_view field) { return continues(moves, field, options); };
  if (std::ranges::all_of(fields, goes_on)) return SplitLine{Kind::either, moves, fields.size()};
  // "3 3 4 0" is more likely to count from 0, and "44 53 12 1" is moves in pairs.
  const auto is_short = [&](std::string_view field) {
    return is_digits(field) && field.size() <= 2;
  };
  const bool regroups = fields.size() >= columns && moves.size() == 2 && fields[0].size() == 1;
  if (is_short(moves) && std::ranges::all_of(fields, is_short) && !regroups) {
    return SplitLine{Kind::either, moves, fields.size()};
  }
  // "4 4 5 -2" is three moves and a score.
  if (goes_on(fields[0]) && std::all_of(fields.begin(), fields.end() - 1, goes_on))
    return std::nullopt;
  return SplitLine{Kind::moves_and_scores, moves, fields.size()};
}

}  // namespace

bool is_score(std::string_view field, const Rules& rules) {
  const auto is_bound = [&](std::string_view bound) {
    const std::optional<int> size = small_size(bound);
    return size && *size <= (rules.cells() + 1) / 2;
  };
  const std::size_t dots = field.find("..");
  return is_bound(field.substr(0, dots)) && (dots == npos || is_bound(field.substr(dots + 2)));
}

SplitLine split_off_scores(std::string_view line, const ReadOptions& options) {
  if (is_digits(line)) return {Kind::moves, line};
  const std::string_view fields = trim(line, filler);
  if (fields.empty()) return {Kind::moves, line};
  const std::size_t last = fields.find_last_of(delimiters);
  const std::string_view score = trim(fields.substr(last + 1), filler);
  if (last == npos) {
    if (is_score(score, options.rules) && trim(line, " \"'").find_first_of(",;") == 0) {
      throw ParseError(ErrorCode::malformed_text,
                       "the first field is empty; write start for the empty board");
    }
    return {Kind::moves, fields.starts_with("=\"") ? line : fields};
  }

  const std::string_view moves = trim(fields.substr(0, last), filler);
  const bool moves_apart = moves.find_first_of(delimiters) != npos;
  const std::string_view gap = fields.substr(moves.size(), last + 1 - moves.size());
  const bool quoted = gap.find('"') != npos && moves.find('"') == npos;
  const bool set_off = quoted || has_own_delimiter(gap, moves);
  if (moves_apart && !set_off) {
    if (const std::optional<SplitLine> many = split_off_many(fields, options)) return *many;
  }
  if (!is_score(score, options.rules)) return {Kind::moves, fields};

  if (moves_apart) {
    if (set_off || !is_digits(score) || std::ranges::none_of(moves, is_digit)) {
      return {Kind::moves_and_scores, moves, 1};
    }
    if (has_own_delimiter(moves, gap) && moves.find(' ') == npos) {
      throw ParseError(ErrorCode::malformed_text,
                       "the last number may be a move or a score; write the moves together");
    }
    return {Kind::moves, fields};
  }

  if (moves.ends_with('.') && moves.size() <= 2) return {Kind::moves, fields};
  if (!continues(moves, score, options)) return {Kind::moves_and_scores, moves, 1};
  if (options.rules == Rules() && small_size(score) > largest_first_score)
    return {Kind::moves, fields};
  return {Kind::either, moves, 1};
}

}  // namespace claimeven::cli
