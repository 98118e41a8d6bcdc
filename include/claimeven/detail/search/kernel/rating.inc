// The learned model, which predicts the move that reaches the target with the least work.

/// The lines in one direction within `open` that hold two of `stones` or more.
CLAIMEVEN_INLINE Lanes half_built(Lanes stones, Lanes open, int step) {
  const auto& g = standard_geometry;
  const Lanes either = stones | (stones >> step);
  const Lanes both = stones & (stones >> step);
  const Lanes two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
  return whole_lines(g, line_starts(g, open, step) & two, step);
}

/// The inputs of the learned model for each child, as the rows that they select.
class Features {
 public:
  using G = StandardGeometry;

  CLAIMEVEN_INLINE Features(const Children<StandardGeometry>& children,
                            const ChildKeys<StandardGeometry>& keys)
      : children_(children) {
    // Zugzwang gives the first player the odd cells and the second the even ones.
    const Bitboard ours = children.parent().ply % 2 == 0 ? ~g.even_cells : g.even_cells;
    CLAIMEVEN_FOR_EACH_GROUP(first, children.size()) {
      const FollowUp<StandardGeometry, Lanes> positions = children.follow_up_lanes(first);
      describe(0, first, keys.follower, positions.follower, positions.empty,
               positions.playable | ours);
      describe(1, first, keys.attacker, positions.attacker, positions.empty,
               positions.playable | ~ours);
    }
  }

  /// Calls `sink.add(row)` for each row that depends on the child.
  template <class Sink>
  CLAIMEVEN_INLINE void select_rows(int child, Sink& sink) const {
    CLAIMEVEN_PRAGMA(GCC unroll 16)
    for (int plane = 0; plane < model::planes; ++plane) {
      const Bitboard cells = planes_[plane][child];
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
  static constexpr const StandardGeometry& g = standard_geometry;

  /// One side's planes: its live stones, its threats, the lines that it would complete with its
  /// `likely` cells, and its half-built lines.
  CLAIMEVEN_INLINE void describe(int side, int first, const LiveCells<StandardGeometry>& live,
                                 Lanes stones, Lanes empty, Lanes likely) {
    const Lanes lines = live.lines.load(first);
    const Lanes threats = live.threats.load(first);
    planes_[side].store(first, live.stones.load(first));
    planes_[2 + side].store(first, threats);
    planes_[4 + side].store(
        first, empty & cells_in_lines(g, stones | ((lines | threats) & empty & likely)));
    planes_[6 + side].store(
        first, empty & (half_built(stones, lines, vertical) | half_built(stones, lines, g.stride) |
                        half_built(stones, lines, g.stride - 1) |
                        half_built(stones, lines, g.stride + 1)));
  }

  const Children<StandardGeometry>& children_;
  std::array<ChildWords<StandardGeometry>, model::planes> planes_;
};

/// The hidden layer: a sum of rows. They go by turns into two halves, which are small enough to add
/// in bytes. A half seldom wraps round, and one that does only misplaces a move.
class RowSum {
 public:
  CLAIMEVEN_INLINE RowSum(const unsigned char* weights, int ply)
      : rows_(weights + std::size_t{model::rows_per_player} * model::width * (ply % 2)) {}

  CLAIMEVEN_INLINE void add(std::size_t first_row, std::size_t offset) {
    HiddenUnits sum = next_;
    sum += load_units(rows_ + first_row * model::width + offset * model::width);
    next_ = other_;
    other_ = sum;
  }

  /// The output layer, over the units above zero.
  [[nodiscard]] CLAIMEVEN_INLINE int output(std::size_t output_row) const {
    return weigh_positive(next_, other_, load_units(rows_ + output_row * model::width));
  }

 private:
  const unsigned char* rows_;
  HiddenUnits next_{};
  HiddenUnits other_{};
};

/// One for each child. The higher, the sooner it is searched.
using Ratings = std::array<int, StandardGeometry::max_columns>;

/// Adds the outputs of the model with these weights to `ratings`.
CLAIMEVEN_NOINLINE inline void rate_by_model(const unsigned char* weights,
                                             const Children<StandardGeometry>& children,
                                             const ChildKeys<StandardGeometry>& keys, int target,
                                             Ratings& ratings) {
  const Features features(children, keys);
  const int ply = children.parent().ply;
  RowSum shared(weights, ply);
  shared.add(model::goal_row(ply, target), 0);
  shared.add(model::target_row(target), 0);
  for (int child = 0; child < children.size(); ++child) {
    RowSum sum = shared;
    features.select_rows(child, sum);
    ratings[child] +=
        sum.output(model::first_output_row + model::goal_of(target)) * tuning::model_weight / 16;
  }
}
