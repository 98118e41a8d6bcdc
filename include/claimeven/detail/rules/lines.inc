// Lines, threats and gravity. `B` is a Bitboard or a vector of them.
//
// Included once for the rules and once inside each instruction set's namespace, because a function
// is compiled for the instruction set in force where it is defined.

/// The first cell of each line in one direction that lies wholly in `cells`.
template <class B>
CLAIMEVEN_INLINE constexpr B line_starts(B cells, int step) {
  const B pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

/// All four cells of the lines that begin at `starts`.
template <class B>
CLAIMEVEN_INLINE constexpr B whole_lines(B starts, int step) {
  const B pairs = starts | (starts << step);
  return pairs | (pairs << (2 * step));
}

/// Not empty if `cells` holds a horizontal or diagonal line.
template <class B>
CLAIMEVEN_INLINE constexpr B any_crossing_line(B cells) {
  return line_starts(cells, horizontal) | line_starts(cells, falling) | line_starts(cells, rising);
}

/// Not empty if `cells` holds a line.
template <class B>
CLAIMEVEN_INLINE constexpr B any_line(B cells) {
  return any_crossing_line(cells) | line_starts(cells, vertical);
}

/// The members of `cells` that are part of a line within `cells`.
template <class B>
CLAIMEVEN_INLINE constexpr B cells_in_lines(B cells) {
  return whole_lines(line_starts(cells, vertical), vertical) |
         whole_lines(line_starts(cells, horizontal), horizontal) |
         whole_lines(line_starts(cells, falling), falling) |
         whole_lines(line_starts(cells, rising), rising);
}

template <class B>
CLAIMEVEN_INLINE constexpr B completing_cells(B stones, int step) {
  const B before = stones << step;
  const B after = stones >> step;
  const B pairs = stones & before;
  return ((pairs << step) & ((stones << (3 * step)) | after)) |
         ((pairs >> (2 * step)) & ((stones >> (3 * step)) | before));
}

/// The members of `empty` that would complete a line for the owner of `stones`.
template <class B>
CLAIMEVEN_INLINE constexpr B threats_of(B stones, B empty) {
  return empty &
         (((stones << 1) & (stones << 2) & (stones << 3)) | completing_cells(stones, horizontal) |
          completing_cells(stones, falling) | completing_cells(stones, rising));
}

/// The lowest empty cell of each column.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B playable_cells(B stones) {
  return (stones + G::bottom_row) & G::board;
}

/// In each column, the cells from the bottom up to and including the lowest of `stops`; the whole
/// column where it has none.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B up_to(B stops) {
  const B capped = stops | (G::bottom_row << 7);
  return (capped ^ (capped - G::bottom_row)) & G::board;
}

/// The whole of each column that holds one of `cells`.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B whole_columns(B cells) {
  const B flags = (cells + G::bottom_row * 0x7f) & (G::bottom_row << 7);
  return (flags - (flags >> 7)) & G::board;
}

/// `cells` and every cell beneath one of them.
template <class G, class B>
CLAIMEVEN_INLINE constexpr B with_cells_beneath(B cells) {
  cells |= (cells >> 1) & (G::bottom_row * 0x7f);
  cells |= (cells >> 2) & (G::bottom_row * 0x3f);
  return cells | ((cells >> 4) & (G::bottom_row * 0x0f));
}
