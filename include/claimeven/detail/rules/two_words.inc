// 128 bits as two halves of the type `Half`, which is a Bitboard or a vector of them.
//
// Included once for the rules and once for each vector instruction set, like lines.inc. The
// compilers' own 128-bit integers are slower, have no vector form, and are missing from MSVC.

struct TwoWords {
  Half low;
  Half high;

  CLAIMEVEN_INLINE TwoWords(Half low_half, Half high_half) : low(low_half), high(high_half) {}
  CLAIMEVEN_INLINE TwoWords(Bitboard value = 0) : low(Half{} | value), high{} {}

  /// The same value in each lane.
  template <class Scalar, std::enable_if_t<(sizeof(Scalar::high) < sizeof(Half)), int> = 0>
  CLAIMEVEN_INLINE TwoWords(const Scalar& value)
      : low(Half{} | value.low), high(Half{} | value.high) {}
};

CLAIMEVEN_INLINE TwoWords operator~(TwoWords a) { return {~a.low, ~a.high}; }
CLAIMEVEN_INLINE TwoWords operator&(TwoWords a, TwoWords b) {
  return {a.low & b.low, a.high & b.high};
}
CLAIMEVEN_INLINE TwoWords operator|(TwoWords a, TwoWords b) {
  return {a.low | b.low, a.high | b.high};
}
CLAIMEVEN_INLINE TwoWords operator^(TwoWords a, TwoWords b) {
  return {a.low ^ b.low, a.high ^ b.high};
}
CLAIMEVEN_INLINE void operator&=(TwoWords& a, TwoWords b) { a = a & b; }
CLAIMEVEN_INLINE void operator|=(TwoWords& a, TwoWords b) { a = a | b; }
CLAIMEVEN_INLINE void operator^=(TwoWords& a, TwoWords b) { a = a ^ b; }

CLAIMEVEN_INLINE TwoWords operator+(TwoWords a, TwoWords b) {
  const Half low = a.low + b.low;
  return {low, a.high + b.high + (Half(low < a.low) & 1)};
}
CLAIMEVEN_INLINE TwoWords operator-(TwoWords a, TwoWords b) {
  return {a.low - b.low, a.high - b.high - (Half(a.low < b.low) & 1)};
}

/// A shift is by 1 to 63 bits, which needs no branch.
CLAIMEVEN_INLINE TwoWords operator<<(TwoWords a, int bits) {
  CLAIMEVEN_ASSERT(0 < bits && bits < 64);
  return {a.low << bits, (a.high << bits) | (a.low >> (64 - bits))};
}
CLAIMEVEN_INLINE TwoWords operator>>(TwoWords a, int bits) {
  CLAIMEVEN_ASSERT(0 < bits && bits < 64);
  return {(a.low >> bits) | (a.high << (64 - bits)), a.high >> bits};
}

CLAIMEVEN_INLINE TwoWords keep_if_empty(TwoWords value, TwoWords test) {
  const Half any = test.low | test.high;
  return {keep_if_empty(value.low, any), keep_if_empty(value.high, any)};
}
