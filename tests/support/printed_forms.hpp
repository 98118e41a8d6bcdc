// A position in each of the ways that people and programs print one, written without the reader.
#pragma once

#include <array>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "claimeven/reader.hpp"

namespace claimeven::testing {

struct Printed {
  std::string text;
  ReadOptions options;
  bool may_be_refused = false;
};

class Printer {
 public:
  explicit Printer(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t limit) { return random_() % limit; }

  Rules any_rules() {
    return pick<Rules>({{},
                        {},
                        {},
                        {},
                        {4, 4},
                        {5, 4, 3},
                        {6, 7},
                        {7, 7},
                        {8, 8},
                        {9, 6, 5},
                        {10, 6},
                        {10, 10},
                        {12, 4},
                        {7, 15},
                        {16, 7, 6}});
  }

  /// Long games are likelier than by chance, as no move wins while another can be played.
  std::vector<int> any_game(const Rules& rules) {
    Board board(rules);
    std::vector<int> moves;
    const bool spare = below(3) != 0;
    const std::size_t longest = std::min(rules.cells(), 48);
    for (std::size_t left = below(below(2) == 0 ? longest + 1 : 9); left > 0 && !board.is_over();
         --left) {
      std::vector<int> choices;
      for (const int column : board.legal_moves()) {
        if (!spare || !board.winning_moves().contains(column)) choices.push_back(column);
      }
      moves.push_back(choices.empty() ? *board.legal_moves().begin() : pick(choices));
      board.play(moves.back());
    }
    return moves;
  }

  Printed as_moves(const std::vector<int>& moves, const Rules& rules) {
    const bool zero = below(4) == 0;
    Printed printed{"", {rules, zero ? Numbering::zero_based : Numbering::one_based}};
    const bool digits = rules.columns() <= (zero ? 10 : 9);
    const std::size_t form = below(4);
    const auto gap = form == 0 && !digits ? pick<std::string>({" ", ",", "-"})
                                          : pick<std::string>({"", "", " ", ",", ", ", "\t"});
    Board board(rules);
    for (const int column : moves) {
      if (board.ply() > 0) printed.text += form == 3 ? " " : gap;
      if (form == 3 && board.ply() % 2 == 0)
        printed.text += std::to_string(board.ply() / 2 + 1) + ". ";
      board.play(column);
      printed.text += form == 0 ? std::to_string(column + (zero ? 0 : 1))
                                : std::string(1, static_cast<char>('a' + column));
      if (form >= 2) printed.text += std::to_string(board.height(column));
    }
    printed.may_be_refused =
        form == 0 && moves.size() == 2 && !gap.empty();  // Or a move and its score.
    if (moves.empty()) printed.text = "start";
    if (gap != "-" && below(4) == 0)
      printed.text += pick<std::string>({" 1-0", " 0-1", " 1/2-1/2", " *", ",draw"});
    return printed;
  }

  Printed as_board(const Board& board) {
    const auto symbols = pick<Symbols>({{{".", "X", "O"}, {"X", "O"}},
                                        {{"_", "x", "o"}, {"x", "o"}, board.ply() == 0},
                                        {{"0", "X", "O"}, {"X", "O"}},
                                        {{".", "R", "Y"}, {"Red", "Yellow"}},
                                        {{"⚪", "🔴", "🟡"}, {"🔴", "🟡"}},
                                        {{"0", "1", "2"}, {"Player 1", "Player 2"}},
                                        {{".", "1", "2"}, {"Player 1", "Player 2"}},
                                        {{"0", "1", "-1"}, {"Player 1", "Player -1"}},
                                        {{"0.", "1.", "-1."}, {"Player 1", "Player -1"}, true},
                                        {{"0.0", "1.0", "2.0"}, {"P1", "P2"}, true},
                                        {{"' '", "'X'", "'O'"}, {"X", "O"}, true},
                                        {{"None", "'red'", "'yellow'"}, {"red", "yellow"}, true}});
    const std::size_t starter = below(2);
    Grid grid(static_cast<std::size_t>(board.rules().rows()));
    for (int index = 0; const int cell : board.to_cells()) {
      grid[index++ / board.rules().columns()].push_back(
          symbols.cells[cell == 0 ? 0 : 1 + (cell - 1 + starter) % 2]);
    }
    Printed printed{arrange(grid, symbols), {.rules = board.rules()}};
    const std::size_t mover = (starter + board.ply()) % 2;
    const bool colours = symbols.names[0].size() > 2 && !symbols.names[0].starts_with('P');
    const bool needs_telling = (starter == 1 || colours) && board.ply() % 2 == 0;
    const std::size_t telling = below(needs_telling ? 3 : 5);
    if (telling == 0) {
      const std::string& name = symbols.names[starter];
      printed.options.first = name.substr(name.starts_with('P') ? name.find_first_of("-12") : 0);
    } else if (telling == 1) {
      add_caption(printed, symbols.names[mover],
                  {"% to move", "Next: %", "It is %'s turn.", "Current player: %", "Your move, %!",
                   "Move 12: % to play"});
    } else if (telling == 2) {
      add_caption(printed, symbols.names[1 - mover], {"% played column 2", "Last move: %"});
      printed.may_be_refused = needs_telling;
    } else if (telling == 3) {
      add_caption(printed, "", {"Current board:", "Game 3/10", "Connect Four"});
      printed.may_be_refused = board.rules().columns() >= 12;  // Words are nearly games there.
    }
    return printed;
  }

  Printed as_array(const Board& board) {
    const Layout layout = layouts()[below(layouts().size())];
    const std::vector<int> shape = array_shape(layout, board.rules());
    const auto gap = pick<std::string>({" ", ",", ", "});
    const bool nested = below(2) == 0;
    const bool letters = layout == Layout::uci && below(2) == 0;
    std::vector<std::string> items;
    for (const std::int8_t number : to_array(board, layout)) {
      items.push_back(letters ? std::string(1, "box"[number]) : std::to_string(number));
    }
    for (auto size = shape.rbegin(); nested && size != shape.rend(); ++size) {
      std::vector<std::string> lists;
      for (auto item = items.begin(); item != items.end(); item += *size) {
        lists.push_back('[' + join({item, item + *size}, gap) + ']');
      }
      items = lists;
    }
    return {join(items, gap), {.rules = board.rules(), .layout = layout}};
  }

 private:
  using Grid = std::vector<std::vector<std::string>>;

  struct Symbols {
    std::array<std::string, 3> cells;
    std::array<std::string, 2> names;
    bool need_gaps = false;
  };

  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

  static std::string join(const std::vector<std::string>& items, const std::string& gap) {
    std::string text;
    for (const std::string& item : items) text += (&item == items.data() ? "" : gap) + item;
    return text;
  }

  static std::string run_lengths(const std::vector<std::string>& row, const std::string& empty) {
    std::string text;
    int run = 0;
    for (const std::string& cell : row) {
      if (cell != empty) text += (run > 0 ? std::to_string(run) : "") + cell;
      run = cell == empty ? run + 1 : 0;
    }
    return run > 0 ? text + std::to_string(run) : text;
  }

  std::string arrange(const Grid& grid, const Symbols& symbols) {
    auto gap = pick<std::string>({"", "", " ", "  ", ",", ", ", "\t", ";", " | "});
    if (gap.empty() && symbols.need_gaps) gap = " ";
    const auto rows = [&](const std::function<std::string(const std::string&, std::size_t)>& wrap,
                          const std::string& end) {
      std::vector<std::string> lines;
      for (const auto& row : grid) lines.push_back(wrap(join(row, gap), lines.size()));
      return join(lines, end);
    };
    const auto bare = [](const std::string& row, std::size_t) { return row; };
    const auto list = [](const std::string& row, std::size_t) { return '[' + row + ']'; };
    std::string rule = "+";
    std::vector<std::string> labels;
    for (std::size_t column = 0; column < grid[0].size(); ++column) {
      rule += "---+";
      labels.push_back(std::to_string(column + 1));
    }
    switch (below(10)) {
      case 0:
        return rows(bare, "/");
      case 1:
        return rows(bare, gap);
      case 2:
        return '[' + rows(bare, gap) + ']';
      case 3:
        return '[' + rows(list, pick<std::string>({", ", "\n ", ",\n "})) + ']';
      case 4:
        return "array([" + rows(list, ",\n       ") + "], dtype=int8)";
      case 5:
        gap = " | ";
        return rule + '\n' +
               rows([](auto& row, auto) { return "| " + row + " |"; }, '\n' + rule + '\n') + '\n' +
               rule;
      case 6:
        return rows([&](auto& row,
                        auto index) { return std::to_string(grid.size() - index) + " | " + row; },
                    "\n") +
               "\n    " + join(labels, " ");
      case 7:
        if (symbols.cells[1] == "X" || symbols.cells[1] == "R") {
          std::vector<std::string> lines;
          for (const auto& row : grid) lines.push_back(run_lengths(row, symbols.cells[0]));
          return join(lines, "/");
        }
        [[fallthrough]];
      default:
        return rows(bare, pick<std::string>({"\n", "\r\n"}));
    }
  }

  void add_caption(Printed& printed, const std::string& name,
                   const std::vector<std::string>& forms) {
    std::string caption = pick(forms);
    if (caption.find('%') != std::string::npos) caption.replace(caption.find('%'), 1, name);
    const auto gap = pick<std::string>({"\n", "\n\n"});
    printed.text = below(2) == 0 ? caption + gap + printed.text : printed.text + gap + caption;
  }

  std::mt19937 random_;
};

}  // namespace claimeven::testing
