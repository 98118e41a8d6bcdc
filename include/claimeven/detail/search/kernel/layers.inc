// The network's layers, for inclusion in one instruction set's namespace after its operations.

using Units = std::array<std::uint8_t, width>;
using Totals = std::array<std::int32_t, width>;

/// Adds a matrix times each of `Columns` inputs, which are `size` long and `step` apart, to their
/// totals. A tile of sums stays in registers.
template <int Columns>
CLAIMEVEN_INLINE void add_tiles(const unsigned char* matrix, const std::uint8_t* in, int size,
                                std::ptrdiff_t step, Totals* totals) {
  for (int first = 0; first < width; first += tile_vectors * sum_lanes) {
    std::array<Sums, std::size_t{Columns} * tile_vectors> sums;
    CLAIMEVEN_PRAGMA(GCC unroll 32)
    for (int i = 0; i < Columns * tile_vectors; ++i) {
      Sums some;
      std::memcpy(&some, &totals[i / tile_vectors][first + i % tile_vectors * sum_lanes],
                  sizeof some);
      sums[i] = some;
    }
    for (std::ptrdiff_t input = 0; input < size; input += 4) {
      CLAIMEVEN_PRAGMA(GCC unroll 32)
      for (int i = 0; i < Columns * tile_vectors; ++i) {
        const std::ptrdiff_t unit = first + i % tile_vectors * sum_lanes;
        add_products(sums[i], in + i / tile_vectors * step + input,
                     matrix + input * width + 4 * unit);
      }
    }
    CLAIMEVEN_PRAGMA(GCC unroll 32)
    for (int i = 0; i < Columns * tile_vectors; ++i) {
      const Sums some = sums[i];
      std::memcpy(&totals[i / tile_vectors][first + i % tile_vectors * sum_lanes], &some,
                  sizeof some);
    }
  }
}

/// One pass through the weights, from first to last.
class Pass {
 public:
  CLAIMEVEN_INLINE explicit Pass(const unsigned char* weights)
      : matrix_(weights), vector_(weights + matrix_bytes) {}

  /// The next bias, and half of what activate() rounds away.
  CLAIMEVEN_INLINE Totals bias() {
    Totals totals;
    for (int i = 0; i < width; ++i) {
      totals[i] = static_cast<std::int8_t>(vector_[i]) * weight_one + weight_one / 2;
    }
    vector_ += width;
    return totals;
  }

  /// As add_tiles(), with the next matrix.
  CLAIMEVEN_NOINLINE void multiply(int columns, const std::uint8_t* in, int size,
                                   std::ptrdiff_t step, Totals* totals) {
    for (int tile = 0; columns > 0; columns -= tile, in += tile * step, totals += tile) {
      // A tile of one column waits for its weights, so nine go as three times three.
      tile = columns == 5 || columns == 6 || columns == 9 ? 3 : std::min(columns, 4);
      if (tile == 1) add_tiles<1>(matrix_, in, size, step, totals);
      if (tile == 2) add_tiles<2>(matrix_, in, size, step, totals);
      if (tile == 3) add_tiles<3>(matrix_, in, size, step, totals);
      if (tile == 4) add_tiles<4>(matrix_, in, size, step, totals);
    }
    matrix_ += std::ptrdiff_t{size} * width;
  }

  /// The next bias, and the next matrix times a quarter of the sum of all columns.
  CLAIMEVEN_INLINE Totals from_whole_board(int columns, const std::uint8_t* units) {
    std::array<std::int16_t, width> sums{};
    for (int column = 0; column < columns; ++column, units += width) {
      for (int i = 0; i < width; ++i) sums[i] = static_cast<std::int16_t>(sums[i] + units[i]);
    }
    alignas(64) Units whole;
    for (int i = 0; i < width; ++i) {
      whole[i] = static_cast<std::uint8_t>(std::min((sums[i] + 2) >> 2, 127));
    }
    alignas(64) Totals totals = bias();
    multiply(1, whole.data(), width, 0, &totals);
    return totals;
  }

  /// By the first or the second of the last two vectors.
  [[nodiscard]] CLAIMEVEN_INLINE int output(int which, const std::uint8_t* units) const {
    int total = 0;
    for (int i = 0; i < width; ++i) {
      total += units[i] * static_cast<std::int8_t>(vector_[which * width + i]);
    }
    return total;
  }

 private:
  const unsigned char* matrix_;
  const unsigned char* vector_;
};

CLAIMEVEN_INLINE void activate(int columns, const Totals* totals, std::uint8_t* units) {
  for (int column = 0; column < columns; ++column, units += width) {
    Units active;
    for (int i = 0; i < width; ++i) {
      const int total = std::min(std::max(totals[column][i], 0), 127 * weight_one);
      active[i] = static_cast<std::uint8_t>(static_cast<unsigned>(total) / weight_one);
    }
    std::memcpy(units, active.data(), width);
  }
}

inline Judgement run_layers(const unsigned char* weights, const Inputs& inputs) {
  const int columns = inputs.columns;
  alignas(64) std::array<Totals, Rules::max_columns> totals;
  alignas(64) std::array<std::uint8_t, std::size_t{Rules::max_columns} * inputs_per_column> scratch;
  for (std::ptrdiff_t column = 0; column < columns; ++column) {
    for (std::ptrdiff_t plane = 0; plane < planes; ++plane) {
      std::memcpy(&scratch[column * inputs_per_column + 8 * plane],
                  &units_of_byte[inputs.of_column[column][plane]], 8);
    }
  }

  // With a column of zeros at each side, a column and its neighbours are one run of bytes.
  alignas(64) std::array<std::uint8_t, std::size_t{Rules::max_columns + 2} * width> padded;
  std::uint8_t* const units = &padded[width];
  std::memset(padded.data(), 0, width);
  std::memset(units + std::ptrdiff_t{columns} * width, 0, width);

  Pass pass(weights);
  Totals start = pass.bias();
  for (int column = 0; column < columns; ++column) totals[column] = start;
  pass.multiply(columns, scratch.data(), inputs_per_column, inputs_per_column, totals.data());
  activate(columns, totals.data(), units);

  for (int block = 0; block < blocks; ++block) {
    start = pass.from_whole_board(columns, units);
    for (int column = 0; column < columns; ++column) totals[column] = start;
    pass.multiply(columns, padded.data(), 3 * width, width, totals.data());
    activate(columns, totals.data(), scratch.data());

    start = pass.bias();
    for (int column = 0; column < columns; ++column) {
      for (int i = 0; i < width; ++i) {
        totals[column][i] = start[i] + units[column * width + i] * weight_one;
      }
    }
    pass.multiply(columns, scratch.data(), width, width, totals.data());
    activate(columns, totals.data(), units);
  }

  start = pass.from_whole_board(columns, units);
  activate(1, &start, scratch.data());
  Judgement judgement{pass.output(0, scratch.data()), {}};
  for (std::ptrdiff_t column = 0; column < columns; ++column) {
    judgement.moves[column] = pass.output(1, units + column * width);
  }
  return judgement;
}
