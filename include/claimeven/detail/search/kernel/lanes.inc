// One word for each child of a node, in one word's width or two.

template <class G>
inline constexpr bool is_wide = std::is_same_v<WordOf<G>, WideBitboard>;

template <bool Wide>
struct LanesFor {
  using Type = Lanes;
};
template <>
struct LanesFor<true> {
  using Type = WideLanes;
};

/// The words of as many children as there are lanes.
template <class G>
using LanesOf = typename LanesFor<is_wide<G>>::Type;

CLAIMEVEN_INLINE unsigned empty_lanes(WideLanes lanes) {
  return empty_lanes(lanes.low | lanes.high);
}

CLAIMEVEN_INLINE WideBitboard union_of_lanes(WideLanes lanes) {
  return {union_of_lanes(lanes.low), union_of_lanes(lanes.high)};
}

/// The words of all children. Wide ones lie as all low halves, then all high halves.
template <class G>
class alignas(64) ChildWords {
 public:
  CLAIMEVEN_INLINE WordOf<G> operator[](int child) const {
    if constexpr (is_wide<G>) {
      return {at_[child], at_[high + child]};
    } else {
      return at_[child];
    }
  }
  CLAIMEVEN_INLINE void set(int child, WideBitboard word) {
    at_[child] = word.low;
    if constexpr (is_wide<G>) at_[high + child] = word.high;
  }

  [[nodiscard]] CLAIMEVEN_INLINE LanesOf<G> load(int first) const {
    if constexpr (is_wide<G>) {
      return {load_lanes(&at_[first]), load_lanes(&at_[high + first])};
    } else {
      return load_lanes(&at_[first]);
    }
  }
  CLAIMEVEN_INLINE void store(int first, LanesOf<G> lanes) {
    if constexpr (is_wide<G>) {
      store_lanes(&at_[first], lanes.low);
      store_lanes(&at_[high + first], lanes.high);
    } else {
      store_lanes(&at_[first], lanes);
    }
  }

 private:
  static constexpr int high = G::max_columns;
  static_assert(G::max_columns % lane_count == 0, "the last vector lies within the array");

  std::array<Bitboard, std::size_t{G::max_columns} * (is_wide<G> ? 2 : 1)> at_;
};

/// The same words, for reading a few neighbouring bits with one shift. A wide word is kept as three
/// that overlap: its low half, its middle and its high half.
template <class G>
class alignas(64) ChildWindows {
 public:
  CLAIMEVEN_INLINE void store(int first, LanesOf<G> lanes) {
    if constexpr (is_wide<G>) {
      store_lanes(&at_[first], lanes.low);
      store_lanes(&at_[G::max_columns + first], (lanes >> 32).low);
      store_lanes(&at_[2 * G::max_columns + first], lanes.high);
    } else {
      store_lanes(&at_[first], lanes);
    }
  }

  /// A child's word from `bit` on. Only the lowest 32 bits are sure to be there.
  [[nodiscard]] CLAIMEVEN_INLINE Bitboard bits_from(int child, int bit) const {
    const int window = is_wide<G> ? std::min(bit / 32, 2) : 0;
    return at_[window * G::max_columns + child] >> (bit - 32 * window);
  }

 private:
  std::array<Bitboard, std::size_t{G::max_columns} * (is_wide<G> ? 3 : 1)> at_;
};
