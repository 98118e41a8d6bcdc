#include "boundary.hpp"

using namespace claimeven;
using namespace claimeven::c;

claimeven_status claimeven_position_from_text(const char* text, claimeven_position** position,
                                              claimeven_error* error) {
  return create(position, error,
                [&] { return claimeven_position{Position::parse(&need(text, "text"))}; });
}

claimeven_status claimeven_position_from_columns(const int32_t* columns, size_t count,
                                                 claimeven_position** position,
                                                 claimeven_error* error) {
  return create(position, error, [&] {
    return claimeven_position{Position::from_columns(read_columns(columns, count))};
  });
}

claimeven_status claimeven_position_from_grid(const int32_t* cells, claimeven_position** position,
                                              claimeven_error* error) {
  return create(position, error, [&] {
    const int32_t* next = &need(cells, "cells");
    Position::Grid grid{};
    for (auto& row : grid) {
      for (int& cell : row) cell = *next++;
    }
    return claimeven_position{Position::from_grid(grid)};
  });
}

claimeven_status claimeven_position_copy(const claimeven_position* position,
                                         claimeven_position** copy, claimeven_error* error) {
  return create(copy, error, [&] { return need(position, "position"); });
}

void claimeven_position_free(claimeven_position* position) { delete position; }

claimeven_status claimeven_position_play(claimeven_position* position, int32_t column,
                                         claimeven_error* error) {
  return guard(error, [&] { need(position, "position").position.play(column); });
}

claimeven_status claimeven_position_get_info(const claimeven_position* position,
                                             claimeven_position_info* info,
                                             claimeven_error* error) {
  return fill(info, "info", error, [&] {
    const Position& board = need(position, "position").position;
    claimeven_position_info made{};
    made.ply = board.ply();
    made.to_move = static_cast<int32_t>(board.to_move());
    made.result = static_cast<int32_t>(board.result());
    made.legal_moves = board.legal_moves().bits();
    const Position::Grid grid = board.to_grid();
    for (int column = 0; column < Position::columns; ++column) {
      made.heights[column] = board.height(column);
      for (int line = 0; line < Position::rows; ++line) {
        const Bitboard cell = Standard::cell_mask(column, Position::rows - 1 - line);
        made.grid[Position::columns * line + column] = grid[line][column];
        made.winning[Position::columns * line + column] =
            (board.winning_cells() & cell) != 0 ? 1 : 0;
      }
    }
    return made;
  });
}

claimeven_status claimeven_parse_moves(const char* text, claimeven_line* moves,
                                       claimeven_error* error) {
  return guard(error, [&] { need(moves, "moves") = to_line(parse_moves(&need(text, "text"))); });
}
