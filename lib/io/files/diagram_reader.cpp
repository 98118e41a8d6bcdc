#include "io/files/diagram_reader.hpp"

#include <utility>

#include "io/files/strings.hpp"

namespace claimeven::cli {
namespace {

using detail::Clue;

constexpr std::size_t most_in_gap = 24;

}  // namespace

void DiagramReader::Captions::add(const std::string& caption, Clue clue) {
  constexpr std::size_t most_bytes = max_text_bytes / 4;
  if (clue == Clue::none) return;
  if (sure.size() > most_bytes) sure.clear();
  sure += '\n' + caption;
  state_turn = state_turn || clue == Clue::turn;
}

Entry DiagramReader::take_diagram(std::size_t count) {
  const Gap gap = scan_gap(count, true, false);
  const std::string text = finder_.text_of(count);
  Captions own = std::exchange(lead_, {});
  share_captions(count, gap, own, lead_);
  latest_ = {text, std::nullopt, gap.taken > count};
  lines_.drop(gap.taken);

  if (!takes_captions(options_)) return read_entry(text, options_);
  Entry entry = read_entry(text + own.sure, options_);
  if (own.state_turn) return entry;
  if (!own.doubtful.empty() && changes(entry.board, text + own.doubtful)) {
    refuse("a caption between two diagrams may say whose turn it is in either",
           Remedy{"set it next to its own with a blank line, or use", Remedy::Option::first});
  }
  latest_->board = entry.board;
  return entry;
}

bool DiagramReader::take_surroundings() {
  QueuedLine& line = *lines_.arrived(0);
  const auto [part, fits] = finder_.look(line);
  if (line.tidy.empty()) {
    if (latest_) latest_->labelled = true;
  } else if (part == Part::labels) {
    const bool under = latest_ && fits && !latest_->labelled;
    if (!under && !finder_.labels_lead(0)) return false;
    if (under) latest_->labelled = true;
  } else if (part != Part::frame && part != Part::dashes) {
    if (!finder_.is_words(line)) return false;
    const Clue clue = detail::clue_of(line.tidy);
    if (latest_) {
      take_late_caption(line);
    } else if (scan_gap(0, false, !complaints_.any_good() || clue != Clue::none).diagram_follows) {
      lead_.add(line.tidy, clue);
    } else {
      return false;
    }
  }
  lines_.drop(1);
  return true;
}

DiagramReader::Gap DiagramReader::scan_gap(std::size_t from, bool under_diagram, bool sure) {
  Gap gap{from, from};
  for (; gap.end < from + most_in_gap; ++gap.end) {
    QueuedLine* const line = sure ? lines_.needed(gap.end) : lines_.hoped_for(gap.end);
    if (line == nullptr) break;
    const auto [part, fits] = finder_.look(*line);
    if (line->tidy.empty()) {
      under_diagram = false;
    } else if (part == Part::labels) {
      if (under_diagram && (fits || !finder_.look(*lines_.arrived(0)).fits)) {
        gap.taken = gap.end + 1;
        under_diagram = false;
      } else if (!finder_.labels_lead(gap.end)) {
        break;
      }
    } else if (finder_.is_words(*line)) {
      gap.taken = gap.end + 1;
      under_diagram = false;
    } else if (part != Part::frame && (part != Part::dashes || !under_diagram)) {
      gap.diagram_follows = finder_.begins_rows(*line);
      break;
    }
  }
  return gap;
}

void DiagramReader::share_captions(std::size_t from, const Gap& gap, Captions& own,
                                   Captions& next) {
  const auto unbroken = [&](std::size_t begin, std::size_t end) {
    while (begin < end && !lines_.arrived(begin)->tidy.empty()) ++begin;
    return begin == end;
  };
  const bool captions_lead = own.state_turn;
  for (std::size_t index = from; index < gap.taken; ++index) {
    QueuedLine& line = *lines_.arrived(index);
    const Clue clue =
        finder_.look(line).part == Part::other ? detail::clue_of(line.tidy) : Clue::none;
    if (clue == Clue::none) continue;
    const bool under_own = unbroken(from, index);
    const bool over_next = gap.diagram_follows && unbroken(index, gap.end);
    const bool only_own = under_own && !over_next && gap.diagram_follows;
    if (captions_lead && !only_own) {
      next.add(line.tidy, clue);
      continue;
    }
    if (over_next && !under_own) {
      own.doubtful += '\n' + line.tidy;
    } else if (!captions_lead) {
      own.add(line.tidy, clue);
    }
    if (captions_lead || over_next || (gap.diagram_follows && !under_own))
      next.doubtful += '\n' + line.tidy;
  }
}

void DiagramReader::take_late_caption(const QueuedLine& line) {
  const Clue clue = detail::clue_of(line.tidy);
  if (clue == Clue::none) return;
  if (!latest_->board) return lead_.add(line.tidy, clue);
  lines_.regain_hope();
  lead_.doubtful = '\n' + line.tidy;
  if (changes(*latest_->board, latest_->text + lead_.doubtful)) {
    complaints_.bad_line(line.number,
                         ParseError(ErrorCode::malformed_text,
                                    "this caption came after the diagram above it was answered, "
                                    "and gives the turn to the other side",
                                    Remedy{"put it first, or use", Remedy::Option::first}));
  }
}

bool DiagramReader::changes(const Board& board, const std::string& text) const {
  if (!options_.first.empty()) return false;
  try {
    return read_position(text, options_).board != board;
  } catch (const Error& error) {
    return error.remedy() && error.remedy()->option == Remedy::Option::first;
  }
}

void DiagramReader::forget() {
  latest_.reset();
  lead_ = {};
}

}  // namespace claimeven::cli
