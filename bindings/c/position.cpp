#include "boundary.hpp"

using namespace claimeven;
using namespace claimeven::c;

namespace {

ReadOptions reading_options(const claimeven_rules* rules, const claimeven_read_options* options) {
  const claimeven_read_options given = read_options(options, "options");
  ReadOptions chosen{.rules = read_rules(rules)};
  if (given.zero_based != 0 && given.one_based != 0)
    throw Refusal{CLAIMEVEN_BAD_OPTION, "one_based"};
  if (given.zero_based != 0) chosen.numbering = Numbering::zero_based;
  if (given.one_based != 0) chosen.numbering = Numbering::one_based;
  if (given.bottom_first != 0) chosen.bottom_first = true;
  if (given.first != nullptr) chosen.first = given.first;
  if (given.layout != nullptr) chosen.layout = parse_layout(given.layout);
  if (given.observer < 0 || given.observer > 2) throw Refusal{CLAIMEVEN_BAD_OPTION, "observer"};
  if (given.observer != 0) chosen.observer = static_cast<Player>(given.observer);
  return chosen;
}

std::vector<int> moves_in(const char* text, const ReadOptions& options) {
  const Reading reading = read_position(&need(text, "text"), options);
  return reading.moves ? *reading.moves : reading.board.find_moves();
}

template <class Struct>
Struct info_as(const Board& board) {
  const int columns = board.rules().columns();
  Struct made{};
  made.ply = board.ply();
  made.to_move = static_cast<int32_t>(board.to_move());
  made.result = static_cast<int32_t>(board.result());
  made.legal_moves = board.legal_moves().bits();
  for (int column = 0; column < columns; ++column) made.heights[column] = board.height(column);
  std::ranges::copy(board.to_cells(), made.grid);
  for (const Cell cell : board.winning_cells()) {
    made.winning[columns * (board.rules().rows() - 1 - cell.row) + cell.column] = 1;
  }
  return made;
}

claimeven_text to_text(std::string_view text) {
  claimeven_text made{};
  copy_text(made.text, text);
  return made;
}

}  // namespace

claimeven_status claimeven_rules_from_text(const char* text, int32_t connect,
                                           claimeven_rules* rules, claimeven_error* error) {
  return fill(rules, "rules", error, [&] {
    const Rules read =
        Rules::parse(&need(text, "text"), connect == 0 ? Rules().connect() : connect);
    return claimeven_rules{0, read.columns(), read.rows(), read.connect()};
  });
}

claimeven_status claimeven_board_from_text(const claimeven_rules* rules, const char* text,
                                           const claimeven_read_options* options,
                                           claimeven_position** position, claimeven_error* error) {
  return create(position, error, [&] {
    const Reading reading = read_position(&need(text, "text"), reading_options(rules, options));
    return claimeven_position{reading.board, reading.first};
  });
}

claimeven_status claimeven_board_from_columns(const claimeven_rules* rules, const int32_t* columns,
                                              size_t count, claimeven_position** position,
                                              claimeven_error* error) {
  return create(position, error, [&] {
    return claimeven_position{Board::from_columns(read_columns(columns, count), read_rules(rules))};
  });
}

claimeven_status claimeven_board_from_array(const claimeven_rules* rules, const int32_t* numbers,
                                            size_t count, const claimeven_read_options* options,
                                            claimeven_position** position, claimeven_error* error) {
  return create(position, error, [&] {
    if (count > max_text_bytes) throw Refusal{CLAIMEVEN_BAD_OPTION, "count"};
    const std::span given(&need(numbers, "numbers"), count);
    const std::vector<double> cells(given.begin(), given.end());
    return claimeven_position{read_array(cells, reading_options(rules, options))};
  });
}

claimeven_status claimeven_position_from_text(const char* text, claimeven_position** position,
                                              claimeven_error* error) {
  return claimeven_board_from_text(nullptr, text, nullptr, position, error);
}

claimeven_status claimeven_position_from_columns(const int32_t* columns, size_t count,
                                                 claimeven_position** position,
                                                 claimeven_error* error) {
  return claimeven_board_from_columns(nullptr, columns, count, position, error);
}

claimeven_status claimeven_position_from_grid(const int32_t* cells, claimeven_position** position,
                                              claimeven_error* error) {
  return create(position, error, [&] {
    const std::vector<int> grid = read_columns(&need(cells, "cells"), CLAIMEVEN_CELLS);
    return claimeven_position{Board::from_cells(grid, Rules())};
  });
}

claimeven_status claimeven_position_copy(const claimeven_position* position,
                                         claimeven_position** copy, claimeven_error* error) {
  return create(copy, error, [&] { return need(position, "position"); });
}

void claimeven_position_free(claimeven_position* position) { delete position; }

claimeven_status claimeven_position_play(claimeven_position* position, int32_t column,
                                         claimeven_error* error) {
  return guard(error, [&] { need(position, "position").board.play(column); });
}

claimeven_status claimeven_position_get_info(const claimeven_position* position,
                                             claimeven_position_info* info,
                                             claimeven_error* error) {
  return fill(info, "info", error, [&] {
    require_usual_size(board_of(position).rules(), "use claimeven_board_get_info");
    return info_as<claimeven_position_info>(board_of(position));
  });
}

claimeven_status claimeven_board_get_info(const claimeven_position* position,
                                          claimeven_board_info* info, claimeven_error* error) {
  return fill(info, "info", error, [&] {
    const Board& board = board_of(position);
    auto made = info_as<claimeven_board_info>(board);
    made.columns = board.rules().columns();
    made.rows = board.rules().rows();
    made.connect = board.rules().connect();
    copy_text(made.first, position->first);
    return made;
  });
}

claimeven_status claimeven_board_get_diagram(const claimeven_position* position,
                                             claimeven_text* diagram, claimeven_error* error) {
  return fill(diagram, "diagram", error, [&] { return to_text(board_of(position).to_diagram()); });
}

claimeven_status claimeven_board_find_moves(const claimeven_position* position,
                                            claimeven_board_line* moves, claimeven_error* error) {
  return guard(error, [&] {
    need(moves, "moves") = to_line<claimeven_board_line>(board_of(position).find_moves());
  });
}

claimeven_status claimeven_parse_moves(const char* text, claimeven_line* moves,
                                       claimeven_error* error) {
  return guard(error, [&] { need(moves, "moves") = to_line<claimeven_line>(moves_in(text, {})); });
}

claimeven_status claimeven_board_parse_moves(const claimeven_rules* rules, const char* text,
                                             const claimeven_read_options* options,
                                             claimeven_board_line* moves, claimeven_error* error) {
  return guard(error, [&] {
    need(moves, "moves") =
        to_line<claimeven_board_line>(moves_in(text, reading_options(rules, options)));
  });
}

claimeven_status claimeven_board_format_moves(const claimeven_rules* rules, const int32_t* columns,
                                              size_t count, claimeven_text* text,
                                              claimeven_error* error) {
  return fill(text, "text", error, [&] {
    const std::vector<int> moves = read_columns(columns, count);
    const Board checked = Board::from_columns(moves, read_rules(rules));
    return to_text(to_string(moves, checked.rules()));
  });
}
