// The learned model, which predicts the move that reaches the target with the least work.

/// The lines in one direction within `open` that hold two of `stones` or more.
CLAIMEVEN_INLINE Lanes half_built(Lanes stones, Lanes open, int step) {
  const Lanes either = stones | (stones >> step);
  const Lanes both = stones & (stones >> step);
  const Lanes two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
  return whole_lines(line_starts(open, step) & two, step);
}

/// The inputs of the learned model for each child, as the rows that they select.
class Features {
 public:
  CLAIMEVEN_INLINE Features(const Children<Standard>& children, const Outlook<Standard>& outlook)
      : children_(children) {
    // Zugzwang gives the first player the odd cells and the second the even ones.
    const Bitboard ours =
        children.parent().ply % 2 == 0 ? ~even_cells<Standard> : even_cells<Standard>;
    CLAIMEVEN_FOR_EACH_GROUP(first, children.size()) {
      const Stand<Standard, Lanes> stands = children.stand_lanes(first);
      describe(0, first, outlook.follower, stands.follower, stands.empty, stands.playable | ours);
      describe(1, first, outlook.attacker, stands.attacker, stands.empty, stands.playable | ~ours);
    }
  }

  /// Calls `sink.add(row)` for each row that depends on the child.
  template <class Sink>
  CLAIMEVEN_INLINE void select_rows(int child, Sink& sink) const {
    CLAIMEVEN_PRAGMA(GCC unroll 16)
    for (int plane = 0; plane < model::planes; ++plane) {
      const Bitboard cells = planes_[plane].at[child];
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
  /// One side's planes: its live stones, its threats, the lines that it would complete with its
  /// `likely` cells, and its half-built lines.
  CLAIMEVEN_INLINE void describe(int side, int first, const Prospects& prospects, Lanes stones,
                                 Lanes empty, Lanes likely) {
    const Lanes lines = prospects.lines.load(first);
    const Lanes threats = prospects.threats.load(first);
    planes_[side].store(first, prospects.stones.load(first));
    planes_[2 + side].store(first, threats);
    planes_[4 + side].store(first,
                            empty & cells_in_lines(stones | ((lines | threats) & empty & likely)));
    planes_[6 + side].store(
        first,
        empty & (half_built(stones, lines, vertical) | half_built(stones, lines, horizontal) |
                 half_built(stones, lines, falling) | half_built(stones, lines, rising)));
  }

  const Children<Standard>& children_;
  std::array<Words, model::planes> planes_;
};

/// The hidden layer: a sum of rows. They go by turns into two halves, which are small enough to add
/// in bytes. A half seldom wraps round, and one that does only misplaces a move.
class RowSum {
 public:
  CLAIMEVEN_INLINE RowSum(const unsigned char* weights, int ply)
      : rows_(weights + std::size_t{model::rows_per_player} * model::width * (ply % 2)) {}

  CLAIMEVEN_INLINE void add(std::size_t first_row, std::size_t offset) {
    Units sum = next_;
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
  Units next_{};
  Units other_{};
};

/// One for each child. The higher, the sooner it is searched.
using Ratings = std::array<int, 8>;

/// Adds the outputs of the model with these weights to `ratings`.
CLAIMEVEN_NOINLINE inline void rate_by_model(const unsigned char* weights,
                                             const Children<Standard>& children,
                                             const Outlook<Standard>& outlook, int target,
                                             Ratings& ratings) {
  const Features features(children, outlook);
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
