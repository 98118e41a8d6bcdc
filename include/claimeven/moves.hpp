// Sets and sequences of moves. A move is a column, counted from 0.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

#include "claimeven/export.h"
#include "claimeven/rules.hpp"

namespace claimeven {

namespace detail {
// No public header throws, so that a host without exceptions can include them all.
[[noreturn]] CLAIMEVEN_API void refuse_column_of_set(int columns);
[[noreturn]] CLAIMEVEN_API void refuse_longer_list();
}  // namespace detail

/// A set of columns, iterated from left to right.
template <int Columns>
class BasicColumnSet {
 public:
  class Iterator {
   public:
    using value_type = int;
    using reference = int;
    using pointer = void;
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::forward_iterator_tag;

    constexpr Iterator() = default;
    constexpr int operator*() const { return std::countr_zero(rest_); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    friend BasicColumnSet;
    constexpr explicit Iterator(unsigned rest) : rest_(rest) {}
    unsigned rest_ = 0;
  };
  using value_type = int;
  using iterator = Iterator;
  using const_iterator = Iterator;

  constexpr BasicColumnSet() = default;
  constexpr BasicColumnSet(std::initializer_list<int> columns) {
    for (const int column : columns) insert(column);
  }

  /// Throws std::out_of_range unless 0 <= column < Columns.
  constexpr void insert(int column) {
    if (!fits(column)) detail::refuse_column_of_set(Columns);
    bits_ |= 1U << column;
  }
  [[nodiscard]] constexpr bool contains(int column) const {
    return fits(column) && ((bits_ >> column) & 1U) != 0;
  }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }

  /// Bit c is set for column c.
  [[nodiscard]] constexpr unsigned bits() const { return bits_; }

  [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static)
  [[nodiscard]] constexpr Iterator end() const { return {}; }
  constexpr bool operator==(const BasicColumnSet&) const = default;

 private:
  static constexpr bool fits(int column) { return 0 <= column && column < Columns; }
  unsigned bits_ = 0;
  static_assert(Columns <= 8 * int{sizeof bits_});
};

/// The columns of a Position.
using ColumnSet = BasicColumnSet<8>;

/// The columns of a Board.
using BoardColumnSet = BasicColumnSet<Rules::max_columns>;

/// A sequence of moves, long enough for a whole game of any BasicPosition. It never allocates.
class MoveList {
 public:
  static constexpr int capacity = 56;
  using value_type = int;
  using iterator = const int*;
  using const_iterator = const int*;

  constexpr MoveList() = default;
  constexpr MoveList(std::initializer_list<int> columns) {
    for (const int column : columns) push_back(column);
  }

  /// Throws std::length_error when the list is full.
  constexpr void push_back(int column) {
    if (size() == capacity) detail::refuse_longer_list();
    columns_[size_++] = column;
  }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr int size() const { return static_cast<int>(size_); }
  constexpr int operator[](int index) const { return begin()[index]; }
  [[nodiscard]] constexpr const int* begin() const { return columns_.data(); }
  [[nodiscard]] constexpr const int* end() const { return columns_.data() + size_; }
  constexpr bool operator==(const MoveList&) const = default;

 private:
  std::array<int, capacity> columns_{};
  std::size_t size_ = 0;
};

}  // namespace claimeven
