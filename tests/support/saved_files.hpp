// Files of random positions as programs and people save them, written without the reader.
#pragma once

#include <algorithm>
#include <utility>

#include "io/files/piece.hpp"
#include "support/printed_forms.hpp"

namespace claimeven::testing {

struct SavedFile {
  std::vector<Board> boards;
  std::string text{};
  cli::FileOptions options{};
  bool is_ambiguous = false;  ///< It could hold other positions, so it may be refused.
};

/// A file that breaks a convention either has the option that says so, or shows it in some line.
class FileSaver {
 public:
  explicit FileSaver(unsigned seed) : printer_(seed) {
    if (chance(4)) rules_ = pick<Rules>({{6, 7}, {8, 8}, {9, 6, 5}, {5, 4}});
    file_.options.read.rules = rules_;
    for (std::size_t left = 1 + below(chance(3) ? 30 : 5); left > 0; --left) {
      games_.push_back(printer_.any_game(rules_));
      file_.boards.push_back(Board::from_columns(games_.back(), rules_));
    }
  }

  SavedFile as_lines() && {
    const auto gap = pick<std::string>({"", "", "", " ", ","});
    const auto separator = pick<std::string>({" ", ",", "\t", ";"});
    std::vector<Column> columns{moves(gap)};
    if (chance(2)) columns.push_back(value());
    // An id and one move could not be told from a game and its score.
    const bool has_game = any_game([](const auto& game) { return game.size() > 2; });
    if (has_game && chance(4)) columns.insert(columns.begin(), ids());
    const bool is_scored =
        columns.size() == 2 && columns[1].name == "score" && columns[0].name.empty();
    const bool has_long = any_game([](const auto& game) { return game.size() >= 8; });
    // Moves apart and a value without a sign make a line that no reader can tell from a game.
    if (!gap.empty() && columns.size() > 1) {
      for (std::string& cell : columns[columns[0].name.empty() ? 0 : 1].cells) put_in_quotes(cell);
    }
    file_.is_ambiguous |= columns.size() > 1
                              ? !(is_scored && gap.empty() && has_long)
                              : !gap.empty() && (!has_long || rules_.rows() <= std::ssize(games_));
    if (chance(5)) file_.text = pick<std::string>({"My best games\n\n", "# saved in 2024\n"});
    write_rows(columns, separator);
    return std::move(file_);
  }

  SavedFile as_table() && {
    const auto separator = pick<std::string>({",", ",", "\t", ";", "|"});
    std::vector<Column> columns = named_columns(/*json=*/false);
    for (Column& column : columns) {
      for (std::string& cell : column.cells) {
        if (cell.find_first_of(separator + '\n') != std::string::npos) put_in_quotes(cell);
      }
      column.cells.insert(column.cells.begin(), column.name);
    }
    if (chance(5)) file_.text = "Games of the club" + separator + separator + "\n\n";
    write_rows(columns, separator);
    return std::move(file_);
  }

  SavedFile as_json() && {
    const std::vector<Column> columns = named_columns(/*json=*/true);
    const bool in_array = chance(3);
    const std::string between = in_array ? pick<std::string>({", ", ",\n"}) : "\n";
    for (std::size_t row = 0; row < games_.size(); ++row) {
      file_.text += row == 0 ? "" : between;
      for (const char* gap = "{"; const Column& column : columns) {
        const std::string& cell = column.cells[row];
        const bool is_bare = cell[0] == '[' || column.name == "score" || column.name == "id";
        std::string escaped;
        for (const char byte : cell) escaped += byte == '\n' ? "\\n" : std::string(1, byte);
        file_.text += std::exchange(gap, ", ") + ('"' + column.name) +
                      "\": " + (is_bare ? cell : '"' + escaped + '"');
      }
      file_.text += '}';
    }
    file_.text = in_array ? '[' + file_.text + ']' : file_.text + '\n';
    return std::move(file_);
  }

  SavedFile as_diagrams() && {
    const auto caption =
        pick<std::string>({"", "", "% to move", "Next: %", "It is %'s turn", "% am Zug", "Game 7"});
    const bool tells = caption.find('%') != std::string::npos && !caption.ends_with("Zug");
    const Column boards = drawn(pick<std::string>({"", " ", ","}), "\n", tells);
    // Each row of a full board may be a game.
    file_.is_ambiguous |= caption.ends_with("Zug") || any_game([&](const auto& game) {
                            return std::ssize(game) == rules_.cells();
                          });
    const bool above = chance(2);
    for (std::size_t row = 0; row < games_.size(); ++row) {
      std::string words = caption.empty() ? "" : caption + '\n';
      if (words.find('%') != std::string::npos) words.replace(words.find('%'), 1, movers_[row]);
      file_.text += (above ? words : "") + boards.cells[row] + '\n' + (above ? "" : words) + '\n';
    }
    return std::move(file_);
  }

 private:
  struct Column {
    std::string name;
    std::vector<std::string> cells{};
  };

  static void put_in_quotes(std::string& cell) { cell.insert(0, 1, '"') += '"'; }

  std::size_t below(std::size_t limit) { return printer_.below(limit); }
  bool chance(std::size_t one_in) { return below(one_in) == 0; }

  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

  template <class Holds>
  [[nodiscard]] bool any_game(const Holds& holds) const {
    return std::ranges::any_of(games_, holds);
  }

  [[nodiscard]] bool has_column(int column) const {
    return any_game([&](const auto& game) { return std::ranges::count(game, column) > 0; });
  }

  /// Whether to leave out the option for a broken convention, which the file must then show.
  bool leaves_unsaid(bool is_shown) {
    const bool unsaid = is_shown && chance(2);
    file_.is_ambiguous |= unsaid;
    return unsaid;
  }

  Column moves(const std::string& gap, bool in_brackets = false) {
    const bool from_zero = chance(4);
    if (from_zero && !leaves_unsaid(has_column(0)))
      file_.options.read.numbering = Numbering::zero_based;
    file_.is_ambiguous |= in_brackets && !from_zero && !has_column(rules_.columns() - 1);
    Column column;
    for (const std::vector<int>& game : games_) {
      std::string text;
      for (const int move : game)
        text += (text.empty() ? "" : gap) + std::to_string(move + (from_zero ? 0 : 1));
      column.cells.push_back(game.empty() ? "start" : in_brackets ? '[' + text + ']' : text);
    }
    return column;
  }

  Column drawn(const std::string& gap, const std::string& row_end, bool turn_is_told) {
    using Symbols = std::array<std::string, 5>;
    const auto symbols = pick<Symbols>({{".", "X", "O", "X", "O"},
                                        {"0", "1", "2", "player 1", "player 2"},
                                        {".", "R", "Y", "Red", "Yellow"}});
    const std::size_t starter = chance(3) ? 1 : 0;
    const bool colours = symbols[1] == "R";
    const bool has_odd = any_game([](const auto& game) { return game.size() % 2 == 1; });
    if (!turn_is_told && (starter == 1 || colours) && !leaves_unsaid(colours || has_odd))
      file_.options.read.first = symbols[1 + starter];
    const bool bottom_first = chance(5);
    const auto is_lopsided = [&](const Board& board) {
      for (int column = 0; column < rules_.columns(); ++column) {
        if (board.height(column) % rules_.rows() != 0) return true;
      }
      return false;
    };
    if (bottom_first && !leaves_unsaid(std::ranges::any_of(file_.boards, is_lopsided)))
      file_.options.read.bottom_first = true;
    Column column;
    for (const Board& board : file_.boards) {
      const std::vector<int> cells = board.to_cells();
      std::string text;
      for (int row = 0; row < rules_.rows(); ++row) {
        for (int at = 0; at < rules_.columns(); ++at) {
          const int cell =
              cells[(bottom_first ? rules_.rows() - 1 - row : row) * rules_.columns() + at];
          text += (at > 0    ? gap
                   : row > 0 ? row_end
                             : "") +
                  symbols[cell == 0 ? 0 : 1 + (cell - 1 + starter) % 2];
        }
      }
      column.cells.push_back(text);
      movers_.push_back(symbols[3 + (starter + board.ply()) % 2]);
    }
    return column;
  }

  Column ids() {
    Column column{pick<std::string>({"id", "game_id", "key", "index"})};
    const auto first = pick<std::size_t>({0, 1, 11, 1234, 4453112233});
    for (std::size_t row = 0; row < games_.size(); ++row)
      column.cells.push_back(std::to_string(first + row));
    return column;
  }

  Column value() {
    struct Range {
      std::string name;
      int low;
      std::size_t size;
    };
    const auto range =
        pick<Range>({{"score", -9, 19}, {"score", -1, 3}, {"best", 1, 5}, {"nodes", 1, 7777}});
    Column column{range.name};
    for (std::size_t row = 0; row < games_.size(); ++row)
      column.cells.push_back(std::to_string(range.low + static_cast<int>(below(range.size))));
    return column;
  }

  /// In any order. Columns whose names mean nothing leave the choice to their values.
  std::vector<Column> named_columns(bool json) {
    const std::size_t form = below(4);
    const bool has_turn = form == 3 && chance(2);
    std::vector<Column> columns{form < 2    ? moves(pick<std::string>({"", "", " "}))
                                : form == 2 ? moves(", ", /*in_brackets=*/true)
                                            : drawn(pick<std::string>({"", " "}),
                                                    pick<std::string>({"/", "\n"}), has_turn)};
    columns[0].name = pick<std::string>({form == 3 ? "board" : "moves", "Position", "text"});
    if (columns[0].name == "text" && chance(2)) file_.options.column = "text";
    file_.is_ambiguous |= columns[0].name == "text" && file_.options.column.empty();
    if (has_turn) columns.push_back({"to_move", movers_});
    if (chance(2) || (!json && columns.size() == 1)) columns.push_back(ids());
    if (chance(2)) columns.push_back(value());
    if (chance(3))
      columns.push_back(
          {"name", std::vector(games_.size(), pick<std::string>({"Ann", "Bo, the 2nd", "abe"}))});
    for (std::size_t at = 1; at < columns.size(); ++at)
      std::swap(columns[at], columns[below(at + 1)]);
    return columns;
  }

  void write_rows(const std::vector<Column>& columns, const std::string& separator) {
    const auto end = pick<std::string>({"\n", "\r\n"});
    for (std::size_t row = 0; row < columns[0].cells.size(); ++row) {
      for (const Column& column : columns)
        file_.text += column.cells[row] + (&column == &columns.back() ? end : separator);
    }
  }

  Printer printer_;
  Rules rules_;
  std::vector<std::vector<int>> games_;
  std::vector<std::string> movers_;
  SavedFile file_;
};

}  // namespace claimeven::testing
