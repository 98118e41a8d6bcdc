// claimeven play: a game in the terminal.

#include <cctype>
#include <random>

#include "commands.hpp"
#include "drawing.hpp"
#include "input_file.hpp"
#include "keyboard.hpp"
#include "phrases.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

struct PlayArguments {
  std::vector<std::string> words;
  OpponentOptions opponent{{.level = 5, .seed = std::random_device()()}, {}};
  bool second = false;
  bool two_players = false;
};

class Game {
 public:
  Game(const CommonOptions& common, const PlayArguments& arguments)
      : arguments_(arguments), solver_(common.solver) {
    for (const int column : parse_moves(position_text(arguments.words), common.numbering)) {
      moves_.push_back(column);
    }
    given_ = moves_.size();
  }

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
      changed = press(key);
    }
    print("Moves: " + (moves_.empty() ? "start" : to_string(moves_)) + '\n');
  }

 private:
  [[nodiscard]] Position position() const { return Position::from_columns(moves_); }

  [[nodiscard]] bool is_computers_turn() const {
    return !arguments_.two_players && !position().is_over() &&
           position().to_move() == (arguments_.second ? Player::first : Player::second);
  }

  /// Whether the key meant anything. In a pipe, blanks and line ends only separate the others.
  bool press(int key) {
    if (live_ && (key == ' ' || key == '\n' || key == '\r')) key = Keyboard::down;
    if (key >= '0' && key <= '9') {
      drop(key - '1');
      return true;
    }
    switch (key > 0 ? std::tolower(key) : key) {
      case Keyboard::left:
      case 'a':
        cursor_ = std::max(0, cursor_ - 1);
        return true;
      case Keyboard::right:
      case 'd':
        cursor_ = std::min(Position::columns - 1, cursor_ + 1);
        return true;
      case Keyboard::down:
      case 's':
        drop(cursor_);
        return true;
      case 'u':
        undo();
        return true;
      case 'h':
        hint();
        return true;
      case 'n':
        moves_.resize(given_);
        ++games_;
        news_ = "A new game.";
        return true;
      default:
        return false;
    }
  }

  void drop(int column) {
    if (position().can_play(column)) {
      moves_.push_back(cursor_ = column);
      news_.clear();
    } else if (position().is_over()) {
      news_ = "Press n for a new game.";
    } else {
      news_ = position().height(column) == 0 ? "Columns are 1 to 7."
                                             : "Column " + std::to_string(column + 1) + " is full.";
    }
  }

  void reply() {
    MoveOptions options = arguments_.opponent.starting_now();
    options.seed += games_;
    moves_.push_back(choose_move(solver_, position(), options).column);
    news_ = "The computer plays " + std::to_string(moves_.back() + 1) + '.';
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
    if (position().is_over()) return;
    MoveOptions options = arguments_.opponent.starting_now();
    options.level = MoveOptions::max_level;
    options.resistance = Resistance::longest;
    const MoveChoice choice = choose_move(solver_, position(), options);
    cursor_ = choice.column;
    news_ = "Hint: column " + std::to_string(cursor_ + 1);
    const std::optional<Score> score = choice.move_score.exact();
    news_ += score ? ' ' + in_words(*score, position()) : " looks best";
    const std::vector<Reason> reasons = explain(position(), cursor_);
    news_ += reasons.empty() ? "." : ". It " + in_words(reasons) + '.';
  }

  void show() {
    const Position board = position();
    const std::string stone = palette_.stone(board.to_move());
    std::string status = stone + (is_computers_turn() ? " is thinking." : " to move.");
    std::string text = '\n' + std::string(2 * static_cast<std::size_t>(cursor_), ' ');
    if (board.is_over()) status = ending(board, palette_);
    text += (board.is_over() || is_computers_turn() ? "" : stone) + '\n' + draw(board, palette_) +
            '\n' + news_ + '\n' + status + '\n' +
            palette_.paint("1-7 or arrows drop, u undo, h hint, n new game, q quit", Palette::dim) +
            '\n';
    // Clearing the screen, unlike moving up, is right however the lines have wrapped.
    print((in_place_ ? "\x1b[H\x1b[J" : "") + text);
  }

  const PlayArguments& arguments_;
  Solver solver_;
  Palette palette_{wants_colour(stdout)};
  std::vector<int> moves_;
  std::size_t given_;  ///< The moves of the starting position.
  std::uint64_t games_ = 0;
  int cursor_ = Position::columns / 2;
  std::string news_;
  bool live_ = false;
  bool in_place_ = false;
};

class PlayCommand final : public SolvingCommand {
 public:
  int run() override {
    Game(common(), arguments_).run();
    return 0;
  }

 private:
  void add_own_options(OptionList& options) override {
    options.add_words("POSITION", arguments_.words,
                      "Where to start; the default is the empty board");
    arguments_.opponent.add_to(options, "Repeats a game; the default is a new one each time");
    options.add_flag("--second", arguments_.second, "Play O, and let the computer play X");
    options.add_flag("--two-players", arguments_.two_players, "Two people, and no computer");
    options.forbid_together("--two-players", "--second");
  }

  PlayArguments arguments_;
};

}  // namespace

std::unique_ptr<Command> play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace claimeven::cli
