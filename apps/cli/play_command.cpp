// claimeven play: a game in the terminal.

#include <cctype>
#include <random>

#include "commands.hpp"
#include "drawing.hpp"
#include "io/files/entry.hpp"
#include "io/reports/phrases.hpp"
#include "keyboard.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

using reports::in_words;

struct PlayArguments {
  std::vector<std::string> words;
  OpponentOptions opponent{{.level = 5, .seed = std::random_device()()}};
  bool second = false;
  bool two_players = false;
};

enum class Action { none, aim_left, aim_right, drop, undo, hint, new_game };

/// Where the columns have letters, those drop stones, and other keys take over their work.
bool has_letters(const Rules& rules) { return column_name(0, rules) == "a"; }

Action action_of(int key, bool letters) {
  if (key == Keyboard::left || key == (letters ? '<' : 'a')) return Action::aim_left;
  if (key == Keyboard::right || key == (letters ? '>' : 'd')) return Action::aim_right;
  if (key == Keyboard::down || key == 's') return Action::drop;
  if (key == 'u') return Action::undo;
  if (key == (letters ? '?' : 'h')) return Action::hint;
  return key == (letters ? 'r' : 'n') ? Action::new_game : Action::none;
}

std::string doubt_about(const MoveChoice& choice) { return choice.proven ? "" : " (unproven)"; }

class Game {
 public:
  Game(const CommonOptions& common, const Entry& start, const PlayArguments& arguments)
      : arguments_(arguments),
        solver_(common.solver),
        palette_(wants_colour(stdout), start.first),
        rules_(start.board.rules()),
        moves_(parse_moves(start.moves, rules_, common.read.numbering)),
        given_(moves_.size()) {}

  void run() {
    const Keyboard keyboard;
    live_ = keyboard.is_live();
    in_place_ = live_ && can_move_cursor(stdout);
    for (bool changed = true;;) {
      if (is_computers_turn()) {
        if (in_place_) show();
        reply();
      }
      if (changed) show();
      const int key = keyboard.next();
      if (key == Keyboard::end || key == 'q' || key == 'Q') break;
      changed = press(key > 0 ? std::tolower(key) : key);
    }
    print("Moves: " + (moves_.empty() ? "start" : to_string(moves_, rules_)) + '\n');
  }

 private:
  [[nodiscard]] Board board() const { return Board::from_columns(moves_, rules_); }
  [[nodiscard]] std::string name(int column) const { return column_name(column, rules_); }

  [[nodiscard]] bool is_computers_turn() const {
    return !arguments_.two_players && !board().is_over() &&
           (board().to_move() == palette_.player_of_x()) == arguments_.second;
  }

  /// Whether the key meant anything. In a pipe, blanks and line ends only separate the others.
  bool press(int key) {
    if (live_ && (key == ' ' || key == '\n' || key == '\r')) key = Keyboard::down;
    if (key >= '0' && key <= '9') {
      drop(key - '1');
    } else if (letters_ && key >= 'a' && key < 'a' + Rules::max_columns) {
      drop(key - 'a');
    } else {
      return perform(action_of(key, letters_));
    }
    return true;
  }

  bool perform(Action action) {
    switch (action) {
      case Action::aim_left:
        cursor_ = std::max(0, cursor_ - 1);
        break;
      case Action::aim_right:
        cursor_ = std::min(rules_.columns() - 1, cursor_ + 1);
        break;
      case Action::drop:
        drop(cursor_);
        break;
      case Action::undo:
        undo();
        break;
      case Action::hint:
        hint();
        break;
      case Action::new_game:
        moves_.resize(given_);
        ++games_;
        news_ = "A new game.";
        break;
      case Action::none:
        return false;
    }
    return true;
  }

  void drop(int column) {
    if (board().can_play(column)) {
      moves_.push_back(cursor_ = column);
      news_.clear();
    } else if (board().is_over()) {
      news_ = letters_ ? "Press r for a new game." : "Press n for a new game.";
    } else if (board().height(column) == 0) {
      news_ = "Columns are " + name(0) + " to " + name(rules_.columns() - 1) + '.';
    } else {
      news_ = "Column " + name(column) + " is full.";
    }
  }

  void reply() {
    MoveOptions options = arguments_.opponent.starting_now();
    options.seed += games_;
    const MoveChoice choice = choose_move(solver_, board(), options);
    moves_.push_back(choice.column);
    news_ = "The computer plays " + name(choice.column) + doubt_about(choice) + '.';
  }

  /// Back to the latest turn of a person.
  void undo() {
    const std::vector<int> before = moves_;
    if (!moves_.empty()) moves_.pop_back();
    if (!moves_.empty() && is_computers_turn()) moves_.pop_back();
    if (moves_.size() < given_ || is_computers_turn()) moves_ = before;
    news_ = moves_ == before ? "There is no move to undo." : "Undone.";
  }

  void hint() {
    const Board now = board();
    if (now.is_over()) return;
    MoveOptions options = arguments_.opponent.starting_now();
    options.level = MoveOptions::max_level;
    options.resistance = Resistance::longest;
    options.vary = false;
    const MoveChoice choice = choose_move(solver_, now, options);
    cursor_ = choice.column;
    news_ = "Hint: column " + name(cursor_) + ' ' +
            (choice.move_score.outcome() ? in_words(choice.move_score, now) + doubt_about(choice)
                                         : "looks best (unproven" + guess_at(now, cursor_) + ')');
    const std::vector<Reason> reasons = explain(now, cursor_);
    news_ += reasons.empty() ? "." : ". It " + in_words(reasons) + '.';
  }

  /// ", guess 63%"
  std::string guess_at(const Board& now, int column) {
    const SearchOptions options{.limits = {.nodes = 200'000}, .estimate = true};
    const std::optional<double> estimate = solver_.search(now, options).estimates[column];
    return estimate ? ", guess " + reports::percent(*estimate) : "";
  }

  [[nodiscard]] std::string help() const {
    const std::string goal = rules_.connect() == Rules().connect()
                                 ? ""
                                 : std::to_string(rules_.connect()) + " in a line win. ";
    return goal + name(0) + '-' + name(rules_.columns() - 1) + " or arrows drop, u undo, " +
           (letters_ ? "? hint, r new game" : "h hint, n new game") + ", q quit";
  }

  void show() {
    const Board now = board();
    const std::string stone = palette_.stone(now.to_move());
    std::string status = stone + (is_computers_turn() ? " is thinking." : " to move.");
    std::string text = '\n' + std::string(2 * static_cast<std::size_t>(cursor_), ' ');
    if (now.is_over()) status = ending(now, palette_);
    text += (now.is_over() || is_computers_turn() ? "" : stone) + '\n' + draw(now, palette_) +
            '\n' + news_ + '\n' + status + '\n' + palette_.paint(help(), Palette::dim) + '\n';
    // Clearing the screen, unlike moving up, is right however the lines have wrapped.
    print((in_place_ ? "\x1b[H\x1b[J" : "") + text);
  }

  const PlayArguments& arguments_;
  Solver solver_;
  Palette palette_;
  Rules rules_;
  bool letters_ = has_letters(rules_);
  std::vector<int> moves_;
  std::size_t given_;  ///< The moves of the starting position.
  std::uint64_t games_ = 0;
  int cursor_ = rules_.columns() / 2;
  std::string news_;
  bool live_ = false;
  bool in_place_ = false;
};

class PlayCommand final : public SolvingCommand {
 public:
  int run() override {
    Game(common(), read_one_position(arguments_.words, common().read), arguments_).run();
    return 0;
  }

 private:
  void add_own_options(CLI::App& command) override {
    command.add_option("POSITION", arguments_.words,
                       "Where to start; the default is the empty board");
    arguments_.opponent.add_to(command, "Repeats a game; the default is a new one each time");
    command.add_flag("--second", arguments_.second, "Play O, and let the computer play X");
    command.add_flag("--two-players", arguments_.two_players, "Two people, and no computer")
        ->excludes("--second");
  }

  PlayArguments arguments_;
};

}  // namespace

std::unique_ptr<Command> play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace claimeven::cli
