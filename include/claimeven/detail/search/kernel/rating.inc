// The learned models. The order predicts the move that reaches the target with the least work, and
// the judge of 7x6 the move that wins.

/// The hidden layer: a sum of rows. They go by turns into two halves, which are small enough to add
/// in bytes. A half seldom wraps round, and one that does only misplaces a move.
class RowSum {
 public:
  CLAIMEVEN_INLINE explicit RowSum(const unsigned char* rows) : rows_(rows) {}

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

/// The same without wrapping round, for twice the work. The many empty columns of a wide board
/// select the same rows, so it is in its opening that bytes overflow, where a wrong move costs
/// most.
class ExactRowSum {
 public:
  CLAIMEVEN_INLINE explicit ExactRowSum(const unsigned char* rows) : rows_(rows) {}

  CLAIMEVEN_INLINE void add(std::size_t first_row, std::size_t offset) {
    for (int unit = 0; unit < model::width; ++unit) {
      units_[unit] = static_cast<std::int16_t>(units_[unit] + weight(first_row + offset, unit));
    }
  }

  [[nodiscard]] CLAIMEVEN_INLINE int output(std::size_t output_row) const {
    int total = 0;
    for (int unit = 0; unit < model::width; ++unit) {
      total += std::max<std::int16_t>(units_[unit], 0) * weight(output_row, unit);
    }
    return total;
  }

 private:
  [[nodiscard]] CLAIMEVEN_INLINE std::int8_t weight(std::size_t row, int unit) const {
    return static_cast<std::int8_t>(rows_[row * model::width + unit]);
  }

  const unsigned char* rows_;
  std::array<std::int16_t, model::width> units_{};
};

/// One for each child. The higher, the sooner it is searched.
template <class G>
using Ratings = std::array<int, G::max_columns>;

template <class G>
inline constexpr const unsigned char* order_weights =
    is_standard<G> ? model::weights : general_model::order_weights;

/// Adds the outputs of the model with these weights to `ratings`.
template <class Sum = RowSum, class G>
CLAIMEVEN_NOINLINE void rate_by_model(const unsigned char* weights, const Children<G>& children,
                                      const ChildKeys<G>& keys, int target, Ratings<G>& ratings) {
  const Features<G> features(children, keys);
  const std::size_t parity = (children.geometry().cells - children.parent().ply) & 1;
  Sum shared(weights + parity * Features<G>::rows_per_parity * model::width);
  features.select_shared_rows(target, shared);
  for (int child = 0; child < children.size(); ++child) {
    Sum sum = shared;
    features.select_rows(child, sum);
    ratings[child] += sum.output(Features<G>::first_output_row + model::goal_of(target)) *
                      tuning::model_weight / 16;
  }
}
