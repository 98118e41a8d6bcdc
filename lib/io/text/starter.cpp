#include "io/text/starter.hpp"

#include <array>

#include "io/text/captions.hpp"
#include "io/text/entry.hpp"

namespace claimeven::detail {
namespace {

Remedy check_first() { return {"check", Remedy::Option::first}; }

/// Side 0 is X, 1, or the earlier of two colours.
using Sides = std::array<Mark, 2>;

Sides sides_of(const std::vector<Mark>& cells) {
  const Mark high = std::ranges::max(cells);
  Mark low = high;
  for (const Mark mark : cells) low = mark == Mark::empty ? low : std::min(low, mark);
  const auto is_third = [&](Mark mark) { return low < mark && mark < high; };
  if (std::ranges::any_of(cells, is_third) || family_of(low) != family_of(high) ||
      (low != high && same_side(low, high))) {
    refuse_text("the diagram must use X and O, or two colours, or 1 with either 2 or -1");
  }
  if (family_of(low) == Family::letters) return {Mark::x, Mark::o};
  if (family_of(low) == Family::numbers) return {Mark::one, std::max(high, Mark::two)};
  if (low != high) return {low, high};
  return {Mark::red, low == Mark::red ? Mark::yellow : low};
}

class Starter {
 public:
  Starter(const Diagram& diagram, const Rules& rules, Signs& signs)
      : diagram_(diagram), rules_(rules), signs_(signs), sides_(sides_of(diagram.cells)) {
    for (const int side : {0, 1}) counts_[side] = std::ranges::count(diagram.cells, sides_[side]);
    for (const Text& caption : diagram.captions) weigh(caption);
  }

  [[nodiscard]] Reading with_first(Mark first) const {
    if (family_of(first) != family_of(sides_[0]) ||
        (counts_[0] > 0 && counts_[1] > 0 && !same_side(first, sides_[0]) &&
         !same_side(first, sides_[1]))) {
      throw Error(ErrorCode::bad_option,
                  name_of(first) + " is said to have started, but the sides are " +
                      name_of(sides_[0]) + " and " + name_of(sides_[1]),
                  check_first());
    }
    if (is_even()) return checked(same_side(first, sides_[0]) ? 0 : 1);
    if (same_side(first, sides_[leader()])) return checked(leader());
    throw IllegalBoardError(ErrorCode::wrong_stone_count,
                            name_of(first) + " is said to have started, but " +
                                name_of(sides_[leader()]) + " has more stones",
                            check_first());
  }

  Reading without_first() {
    if (leader() == 1 || (is_even() && stated_[1])) signs_.show(Sign::other_starter);
    if (!is_even()) return checked(leader());
    if (stated_[0] && stated_[1]) refuse_doubt("the captions disagree");
    const int likely = stated_[1] ? 1 : 0;
    const bool colours = family_of(sides_[0]) == Family::colours;
    std::optional<Reading> reading;
    try {
      reading = started_by(likely);
    } catch (const IllegalBoardError& error) {
      const std::optional<Reading> other = try_started_by(1 - likely);
      if (!other) throw;
      signs_.show(Sign::other_starter);
      // Programs go on printing a turn when the game is over.
      if ((names_side_ && other->board.is_over()) || (!stated_[likely] && (colours || hinted_)))
        return *other;
      const std::string name = name_of(sides_[1 - likely]);
      throw IllegalBoardError(
          error.code(), error.cause(),
          Remedy{"if " + name + " started, use", Remedy::Option::first, {name}});
    }
    if (stated_[likely]) return *reading;
    if ((colours || hinted_ || !unclear_.empty()) && try_started_by(1)) {
      if (hinted_) refuse_doubt("a caption suggests that " + name_of(sides_[1]) + " started");
      if (!unclear_.empty())
        refuse_doubt("the caption " + in_quotes(unclear_) + " is not understood");
      refuse_doubt("nothing says which colour started");
    }
    if (!colours) signs_.assume(Assumption::usual_starter);
    return *reading;
  }

 private:
  [[nodiscard]] bool is_even() const { return counts_[0] == counts_[1]; }
  [[nodiscard]] int leader() const { return counts_[1] > counts_[0] ? 1 : 0; }

  void weigh(const Text& text) {
    const Caption caption = read_caption(text, family_of(sides_[0]));
    names_side_ = names_side_ || caption.names_side;
    bool understood = caption.understood;
    for (const auto [kind, mark] : caption.statements) {
      const int side = same_side(mark, sides_[0]) ? 0 : 1;
      if (!same_side(mark, sides_[side])) {
        // Whatever the symbols, player 1 is to move when the numbers are equal.
        understood = understood && mark == Mark::one && kind != Statement::Kind::moved_last;
      } else if (kind == Statement::Kind::moved_last) {
        hinted_ = hinted_ || side == 0;
      } else if (kind == Statement::Kind::started || is_even()) {
        stated_[side] = true;
      } else if (family_of(mark) != Family::numbers) {  // Some programs count players from 0.
        stated_[1 - side] = true;
      }
    }
    if (!understood) unclear_ = trimmed(text, U" \t\n,;");
  }

  [[nodiscard]] Reading started_by(int side) const {
    std::vector<int> cells;
    cells.reserve(diagram_.cells.size());
    for (const Mark mark : diagram_.cells) {
      const int stone = mark == sides_[side] ? 1 : 2;
      cells.push_back(mark == Mark::empty ? 0 : stone);
    }
    return {.board = Board::from_cells(cells, rules_), .first = name_of(sides_[side])};
  }

  [[nodiscard]] std::optional<Reading> try_started_by(int side) const {
    try {
      return started_by(side);
    } catch (const IllegalBoardError& error) {
      if (error.code() == ErrorCode::board_undecided) throw;
      return std::nullopt;
    }
  }

  /// For a side that must have started, whatever the captions say.
  [[nodiscard]] Reading checked(int side) const {
    Reading reading = started_by(side);
    if (stated_[1 - side] && !stated_[side] && !reading.board.is_over()) {
      const int mover = is_even() ? side : 1 - side;
      refuse_text(
          "the caption does not fit the board: " + name_of(sides_[side]) +
              (is_even() ? " is said to have started" : " started, by the numbers of stones") +
              ", so " + name_of(sides_[mover]) + " is to move",
          is_even() ? std::optional(check_first()) : std::nullopt);
    }
    return reading;
  }

  [[noreturn]] void refuse_doubt(const std::string& cause) const {
    refuse_text("the sides have equally many stones, and " + cause,
                Remedy{"use", Remedy::Option::first, {name_of(sides_[0]), name_of(sides_[1])}});
  }

  const Diagram& diagram_;
  const Rules& rules_;
  Signs& signs_;
  Sides sides_;
  std::array<std::ptrdiff_t, 2> counts_{};
  std::array<bool, 2> stated_{};  ///< Whether a caption says that the side started.
  bool hinted_ = false;           ///< Side 0 is said to have just moved.
  bool names_side_ = false;
  Text unclear_;
};

bool stands(const std::vector<Mark>& cells, std::size_t columns) {
  for (std::size_t at = columns; at < cells.size(); ++at) {
    if (cells[at] == Mark::empty && cells[at - columns] != Mark::empty) return false;
  }
  return true;
}

}  // namespace

Mark parse_first(std::string_view first) {
  if (first.empty()) return Mark::unknown;
  const Mark side = side_named(trimmed(lowered(plain_characters(first))));
  if (side == Mark::unknown) {
    throw Error(ErrorCode::bad_option,
                "the side that started is one of X, O, 1, 2, -1, red, yellow and blue",
                check_first());
  }
  return side;
}

Reading to_position(Diagram diagram, const Rules& rules, Mark first, std::optional<bool> flip,
                    Signs& signs) {
  if (std::ranges::max(diagram.cells) == Mark::empty) return {.board = Board(rules)};
  std::vector<Mark> flipped;
  flipped.reserve(diagram.cells.size());
  for (auto end = diagram.cells.end(); end != diagram.cells.begin(); end -= rules.columns()) {
    flipped.insert(flipped.end(), end - rules.columns(), end);
  }
  if (flip == true) std::swap(flipped, diagram.cells);
  const auto columns = static_cast<std::size_t>(rules.columns());
  const bool upright = stands(diagram.cells, columns);
  const bool stands_flipped = stands(flipped, columns);
  if (upright != stands_flipped) signs.show(upright ? Sign::upright : Sign::upside_down);
  if (upright && stands_flipped && !flip) signs.assume(Assumption::top_first);
  try {
    Starter starter(diagram, rules, signs);
    return first == Mark::unknown ? starter.without_first() : starter.with_first(first);
  } catch (const IllegalBoardError& error) {
    if (upright || !stands_flipped) throw;
    throw IllegalBoardError(error.code(), error.cause(),
                            Remedy{"if so, use", Remedy::Option::bottom_first, {flip != true}});
  }
}

}  // namespace claimeven::detail
