// Lines, threats and gravity. `g` is a geometry, and `B` is its word or a vector of those.
//
// Included once for the rules and once inside each instruction set's namespace, because a function
// is compiled for the instruction set in force where it is defined.

/// The first cell of each line in one direction that lies wholly in `cells`.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B line_starts(const G& g, B cells, int step) {
  B starts = cells & (cells >> step);
  if constexpr (G::lines_of_four) return starts & (starts >> (2 * step));
  for (int length = 2; length < g.connect; ++length) starts &= starts >> step;
  return starts;
}

/// All cells of the lines that begin at `starts`.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B whole_lines(const G& g, B starts, int step) {
  B cells = starts | (starts << step);
  if constexpr (G::lines_of_four) return cells | (cells << (2 * step));
  for (int length = 2; length < g.connect; ++length) cells |= cells << step;
  return cells;
}

/// Not empty if `cells` holds a horizontal or diagonal line.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B any_crossing_line(const G& g, B cells) {
  return line_starts(g, cells, g.stride) | line_starts(g, cells, g.stride - 1) |
         line_starts(g, cells, g.stride + 1);
}

/// Not empty if `cells` holds a line.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B any_line(const G& g, B cells) {
  return any_crossing_line(g, cells) | line_starts(g, cells, vertical);
}

template <class G, class B>
CLAIMEVEN_INLINE constexpr B cells_in_lines(const G& g, B cells, int step) {
  return whole_lines(g, line_starts(g, cells, step), step);
}

/// The members of `cells` that are part of a line within `cells`.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B cells_in_lines(const G& g, B cells) {
  return cells_in_lines(g, cells, vertical) | cells_in_lines(g, cells, g.stride) |
         cells_in_lines(g, cells, g.stride - 1) | cells_in_lines(g, cells, g.stride + 1);
}

/// The bits, on the board or not, that would complete a line in one direction.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B completing_cells(const G& g, B stones, int step) {
  const B before = stones << step;
  const B after = stones >> step;
  if constexpr (G::lines_of_four) {
    const B pairs = stones & before;
    return ((pairs << step) & ((stones << (3 * step)) | after)) |
           ((pairs >> (2 * step)) & ((stones >> (3 * step)) | before));
  } else {
    // runs_before[n] has a run of n + 1 stones before it, and needs the rest of a line after it.
    std::array<B, Rules::max_connect - 1> runs_before{before};
    for (int n = 1; n < g.connect - 1; ++n) runs_before[n] = before & (runs_before[n - 1] << step);
    B cells = runs_before[g.connect - 2];
    B run_after = after;
    for (int n = g.connect - 3; n >= 0; --n, run_after = after & (run_after >> step)) {
      cells |= runs_before[n] & run_after;
    }
    return cells | run_after;
  }
}

/// The members of `empty` that would complete a line for the owner of `stones`.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B threats_of(const G& g, B stones, B empty) {
  B towers = (stones << 1) & (stones << 2);
  for (int beneath = 3; beneath < (G::lines_of_four ? 4 : g.connect); ++beneath) {
    towers &= stones << beneath;
  }
  return empty &
         (towers | completing_cells(g, stones, g.stride) |
          completing_cells(g, stones, g.stride - 1) | completing_cells(g, stones, g.stride + 1));
}

/// The lowest empty cell of each column.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B playable_cells(const G& g, B stones) {
  return (stones + g.bottom_row) & g.board;
}

/// The playable cells after which an opponent with these `threats` cannot win at once.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B safe_moves(const G& g, B stones, B threats) {
  const B playable = playable_cells(g, stones);
  const B blocks = playable & threats;
  const B moves = (blocks | keep_if_empty(playable, blocks)) & ~(threats >> 1);
  return keep_if_empty(moves, blocks & (blocks - 1));
}

/// In each column, the cells from the bottom up to and including the lowest of `stops`; the whole
/// column where it has none.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B up_to(const G& g, B stops) {
  const B capped = stops | g.guards;
  return (capped ^ (capped - g.bottom_row)) & g.board;
}

/// The whole of each column that holds one of `cells`, which are on the board.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B whole_columns(const G& g, B cells) {
  const auto lower_rows = g.board ^ g.top_row;
  const B tops = (((cells & lower_rows) + lower_rows) | cells) & g.top_row;
  return tops | (tops - (tops >> (g.rows - 1)));
}

/// `cells` and every cell beneath one of them.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B with_cells_beneath(const G& g, B cells) {
  for (std::size_t i = 0; i < g.kept_by_shift.size(); ++i) {
    cells |= (cells >> (1 << i)) & g.kept_by_shift[i];
  }
  return cells;
}
