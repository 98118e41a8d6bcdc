// The inputs of the learned models for each child, as the rows of weights that they select.

/// The lines in one direction within `open` that lack two of `stones` or fewer.
template <class G, class B>
CLAIMEVEN_INLINE B half_built(const G& g, B stones, B open, int step) {
  B lacks_two = ~B{};
  if constexpr (G::lines_of_four) {
    const B either = stones | (stones >> step);
    const B both = stones & (stones >> step);
    lacks_two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
  } else {
    B lacks_one = ~B{};
    B lacks_none = ~B{};
    for (int length = 0; length < g.connect; ++length, stones = stones >> step) {
      lacks_two = (lacks_two & stones) | lacks_one;
      lacks_one = (lacks_one & stones) | lacks_none;
      lacks_none &= stones;
    }
  }
  return whole_lines(g, line_starts(g, open, step) & lacks_two, step);
}

/// Sets of empty cells that describe each child. For the follower and then the attacker: its
/// threats, the lines that it would complete with its likely cells, and its half-built lines.
template <class G>
class Planes {
 public:
  CLAIMEVEN_INLINE Planes(const Children<G>& children, const ChildKeys<G>& keys) {
    const G& g = children.geometry();
    // Zugzwang gives the odd cells to the side that moves with an even number of cells empty.
    const WordOf<G> ours =
        (g.cells - children.parent().ply) % 2 == 0 ? ~g.even_cells : g.even_cells;
    CLAIMEVEN_FOR_EACH_GROUP(first, children.size()) {
      const FollowUp<G, LanesOf<G>> positions = children.follow_up_lanes(first);
      describe(g, 0, first, keys.follower, positions.follower, positions.empty,
               positions.playable | ours);
      describe(g, 1, first, keys.attacker, positions.attacker, positions.empty,
               positions.playable | ~ours);
    }
  }

  CLAIMEVEN_INLINE const ChildWindows<G>& operator[](int plane) const { return planes_[plane]; }

 private:
  CLAIMEVEN_INLINE void describe(const G& g, int side, int first, const LiveCells<G>& live,
                                 LanesOf<G> stones, LanesOf<G> empty, LanesOf<G> likely) {
    const LanesOf<G> lines = live.lines.load(first);
    const LanesOf<G> threats = live.threats.load(first);
    planes_[side].store(first, threats);
    planes_[2 + side].store(
        first, empty & cells_in_lines(g, stones | ((lines | threats) & empty & likely)));
    planes_[4 + side].store(first, empty & (half_built(g, stones, lines, vertical) |
                                            half_built(g, stones, lines, g.stride) |
                                            half_built(g, stones, lines, g.stride - 1) |
                                            half_built(g, stones, lines, g.stride + 1)));
  }

  std::array<ChildWindows<G>, 6> planes_;
};

/// For the general model. Both `select` functions call `sink.add(first_row, offset)` for each row.
template <class G>
class Features {
 public:
  static constexpr int rows_per_parity = general_model::rows_per_parity;
  static constexpr int first_output_row = general_model::first_output_row;

  CLAIMEVEN_INLINE Features(const Children<G>& children, const ChildKeys<G>& keys)
      : g(children.geometry()), children_(children), planes_(children, keys) {
    // Each column has one mark: on its lowest empty cell, or on its guard.
    WordOf<G> marks = (children.parent().mover | children.parent().other) + g.bottom_row;
    for (int column = 0; column < g.columns; ++column, marks = without_first(marks)) {
      const int bit = bit_of(marks);
      const int empty = g.rows - (bit - g.stride * column);
      // A full column reads no cell. Its guard may be bit 64, by which no word may be shifted.
      columns_[column] = {empty == 0 ? 0 : bit, empty,
                          (1U << std::min(empty, general_model::pattern_cells)) - 1};
    }
  }

  /// The rows that all children have.
  template <class Sink>
  CLAIMEVEN_INLINE void select_shared_rows(int target, Sink& sink) const {
    sink.add(general_model::goal_row(g.cells, children_.parent().ply, target), 0);
    sink.add(general_model::targets.row(target), 0);
    sink.add(general_model::columns.row(g.columns), 0);
    sink.add(general_model::rows.row(general_model::keeping_parity(g.rows, 9)), 0);
    sink.add(general_model::connect.row(g.connect), 0);
  }

  template <class Sink>
  CLAIMEVEN_INLINE void select_rows(int child, Sink& sink) const {
    using general_model::near_columns;
    const int move = column_of(g, children_.move(child));
    const int room = columns_[move].empty;
    const int to_edge = std::min(move, g.columns - 1 - move);
    const int inwards = to_edge == move ? 1 : -1;
    const int first_near = std::max(0, move - near_columns);
    const int near_size = std::min(g.columns - 1, move + near_columns) + 1 - first_near;
    for (int column = first_near; column < first_near + near_size; ++column) {
      const int place = near_columns + inwards * (column - move);
      select_column<general_model::planes>(child, columns_[column], place, sink);
      const int empty = columns_[column].empty;
      sink.add(general_model::first_row_of(place, general_model::planes),
               general_model::shape_of(empty, room - empty));
    }
    for (int far = 0; far < g.columns - near_size; ++far) {
      select_column<general_model::far_planes>(child,
                                               columns_[far < first_near ? far : far + near_size],
                                               general_model::far_place, sink);
    }
    const Node<G> node = children_.node(child);
    sink.add(general_model::move_row(to_edge, g.rows - room, room - 1), 0);
    sink.add(general_model::replies.row(count(node.moves)), 0);
    sink.add(general_model::threats.row(count(node.threats)), 0);
  }

 private:
  /// As it is in the parent.
  struct Column {
    int first_bit;  ///< Of its pattern.
    int empty;
    unsigned mask;
  };

  template <int Planes, class Sink>
  CLAIMEVEN_INLINE void select_column(int child, Column column, int place, Sink& sink) const {
    const std::size_t first_row = general_model::first_row_of(place, 0) +
                                  ((column.empty & 1) << general_model::pattern_cells);
    CLAIMEVEN_PRAGMA(GCC unroll 8)
    for (int plane = 0; plane < Planes; ++plane) {
      sink.add(first_row + general_model::first_row_of(0, plane),
               planes_[plane].bits_from(child, column.first_bit) & column.mask);
    }
  }

  const G& g;
  const Children<G>& children_;
  Planes<G> planes_;
  std::array<Column, G::max_columns> columns_;
};

/// The same for the model of 7x6, which sees each column whole and in its own place, and has the
/// two sides' live stones as its first planes.
template <>
class Features<StandardGeometry> {
 public:
  using G = StandardGeometry;
  static constexpr int rows_per_parity = model::rows_per_player;
  static constexpr int first_output_row = model::first_output_row;

  CLAIMEVEN_INLINE Features(const Children<G>& children, const ChildKeys<G>& keys)
      : children_(children), keys_(keys), planes_(children, keys) {}

  template <class Sink>
  CLAIMEVEN_INLINE void select_shared_rows(int target, Sink& sink) const {
    sink.add(model::goal_row(children_.parent().ply, target), 0);
    sink.add(model::target_row(target), 0);
  }

  template <class Sink>
  CLAIMEVEN_INLINE void select_rows(int child, Sink& sink) const {
    CLAIMEVEN_PRAGMA(GCC unroll 16)
    for (int plane = 0; plane < model::planes; ++plane) {
      const Bitboard cells = plane >= 2   ? planes_[plane - 2].bits_from(child, 0)
                             : plane == 0 ? keys_.follower.stones[child]
                                          : keys_.attacker.stones[child];
      const int bits = model::plane_bits(plane);
      CLAIMEVEN_PRAGMA(GCC unroll 8)
      for (int column = 0; column < Standard::columns; ++column) {
        sink.add(model::first_row_of_plane(plane) + (column << bits),
                 (cells >> (8 * column)) & ((1U << bits) - 1));
      }
    }
    sink.add(model::first_move_row, std::countr_zero(children_.move(child)));
    sink.add(model::first_replies_row, count(children_.node(child).moves));
  }

 private:
  const Children<G>& children_;
  const ChildKeys<G>& keys_;
  Planes<G> planes_;
};
