#include "io/text/starter.hpp"

#include <array>
#include <set>

#include "claimeven/error.hpp"
#include "io/text/captions.hpp"

namespace claimeven::detail {
namespace {

using Kind = Statement::Kind;

/// Side 0 is the one that starts by custom: X, 1, red against any colour, and yellow against blue.
using Sides = std::array<Mark, 2>;

Sides sides_of(const std::set<Mark>& stones) {
  const Mark low = *stones.begin();
  const Mark high = *stones.rbegin();
  if (stones.size() > 2 || family_of(low) != family_of(high) ||
      (low != high && same_side(low, high))) {
    refuse_text("the diagram must use X and O, or two colours, or 1 with either 2 or -1");
  }
  if (family_of(low) == Family::letters) return {Mark::x, Mark::o};
  if (family_of(low) == Family::numbers) return {Mark::one, std::max(high, Mark::two)};
  if (low != high) return {low, high};
  return {Mark::red, low == Mark::red ? Mark::yellow : low};
}

/// For each side, what the captions have to say for its having started.
struct Evidence {
  std::array<bool, 2> stated{};
  std::array<bool, 2> hinted{};
  std::array<bool, 2> won{};
};

class Assigner {
 public:
  Assigner(const Diagram& diagram, const Rules& rules, const Sides& sides)
      : diagram_(diagram), rules_(rules), sides_(sides) {
    for (const int side : {0, 1}) counts_[side] = std::ranges::count(diagram.cells, sides[side]);
    weigh_captions();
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
    const int leader = counts_[1] > counts_[0] ? 1 : 0;
    if (counts_[0] == counts_[1]) return checked(same_side(first, sides_[0]) ? 0 : 1);
    if (same_side(first, sides_[leader])) return checked(leader);
    throw IllegalBoardError(ErrorCode::wrong_stone_count,
                            name_of(first) + " is said to have started, but " +
                                name_of(sides_[leader]) + " has more stones",
                            check_first());
  }

  [[nodiscard]] Reading without_first() const {
    if (counts_[0] != counts_[1]) return checked(counts_[1] > counts_[0] ? 1 : 0);
    if (evidence_.stated[0] && evidence_.stated[1]) refuse_doubt("the captions disagree");
    const int likely = evidence_.stated[1] ? 1 : 0;
    const int other = 1 - likely;
    const bool stated = evidence_.stated[likely];
    std::optional<Reading> reading;
    try {
      reading = started_by(likely);
    } catch (const IllegalBoardError& error) {
      const std::optional<Reading> fallback = try_started_by(other);
      if (!fallback) throw;
      // Programs go on printing a turn when the game is over.
      const bool supported = stated ? fallback->board.is_over()
                                    : family_of(sides_[0]) == Family::colours ||
                                          evidence_.hinted[other] || evidence_.won[other];
      if (supported) return *fallback;
      const std::string name = name_of(sides_[other]);
      throw IllegalBoardError(
          error.code(), error.cause(),
          Remedy{"if " + name + " started, use", Remedy::Option::first, {name}});
    }
    if (!stated && evidence_.hinted[other] && try_started_by(other)) {
      refuse_doubt("a caption suggests that " + name_of(sides_[other]) + " may have started");
    }
    return *reading;
  }

 private:
  void weigh_captions() {
    const bool even = (counts_[0] + counts_[1]) % 2 == 0;
    std::array<bool, 2> mentioned{};
    for (const Text& caption : diagram_.captions) {
      for (const auto [kind, mark] : read_caption(caption, family_of(sides_[0]))) {
        const bool own = same_side(mark, sides_[0]) || same_side(mark, sides_[1]);
        const bool leads = own ? same_side(mark, sides_[0])
                               : mark == Mark::x || mark == Mark::one || mark == Mark::red;
        const int side = leads ? 0 : 1;
        const int if_to_move = even ? side : 1 - side;
        // Some programs count their players from 0, so stones outweigh a player's number.
        const bool firm = own && (even || family_of(mark) != Family::numbers);
        auto& claims = firm ? evidence_.stated : evidence_.hinted;
        if (kind == Kind::to_move) claims[if_to_move] = true;
        if (kind == Kind::started) claims[side] = true;
        if (kind == Kind::moved_last) evidence_.hinted[1 - if_to_move] = true;
        if (kind == Kind::won) evidence_.won[1 - if_to_move] = true;
        if (kind == Kind::mentioned) mentioned[if_to_move] = true;
      }
    }
    // Words that name both sides say who is who.
    if (mentioned[0] != mentioned[1]) evidence_.hinted[mentioned[1] ? 1 : 0] = true;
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
    if (evidence_.stated[1 - side] && !evidence_.stated[side] && !reading.board.is_over()) {
      const int mover = reading.board.to_move() == Player::first ? side : 1 - side;
      const bool told = counts_[0] == counts_[1];
      refuse_text("the caption does not fit the board: " + name_of(sides_[side]) +
                      (told ? " is said to have started" : " started, by the numbers of stones") +
                      ", so " + name_of(sides_[mover]) + " is to move",
                  told ? std::optional(check_first()) : std::nullopt);
    }
    return reading;
  }

  [[noreturn]] void refuse_doubt(const std::string& cause) const {
    refuse_text("the sides have equally many stones, and " + cause,
                Remedy{"use", Remedy::Option::first, {name_of(sides_[0]), name_of(sides_[1])}});
  }

  const Diagram& diagram_;
  const Rules& rules_;
  Sides sides_;
  std::array<std::ptrdiff_t, 2> counts_{};
  Evidence evidence_;
};

}  // namespace

Reading assign_players(const Diagram& diagram, const Rules& rules, Mark first) {
  std::set<Mark> stones(diagram.cells.begin(), diagram.cells.end());
  stones.erase(Mark::empty);
  if (stones.empty()) return {.board = Board(rules)};
  const Assigner assigner(diagram, rules, sides_of(stones));
  return first == Mark::unknown ? assigner.without_first() : assigner.with_first(first);
}

}  // namespace claimeven::detail
