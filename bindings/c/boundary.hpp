// What every function of the C interface does at the boundary.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstring>
#include <new>
#include <span>
#include <string>
#include <vector>

#include "claimeven.h"
#include "claimeven/claimeven.hpp"

struct claimeven_position {
  claimeven::Board board;
  std::string first{};  ///< As claimeven::Reading has it.
};

struct claimeven_cancel {
  std::atomic<bool> flag = false;
};

struct claimeven_solver {
  std::vector<std::byte> book;  ///< Outlives the solver's view of it.
  claimeven::Solver solver;
};

namespace claimeven::c {

/// A fault that only the C interface has. It allocates nothing.
struct Refusal {
  claimeven_status status;
  const char* subject = nullptr;
};

/// Copies as much as fits, and never part of a UTF-8 character.
void copy_text(std::span<char> to, std::string_view text);

/// Turns the exception in flight into a status.
claimeven_status report_exception(claimeven_error* error) noexcept;

template <class Body>
claimeven_status guard(claimeven_error* error, const Body& body) noexcept {
  try {
    body();
  } catch (...) {
    return report_exception(error);
  }
  if (error != nullptr) *error = {};
  return CLAIMEVEN_OK;
}

template <class T>
T& need(T* pointer, const char* name) {
  if (pointer == nullptr) throw Refusal{CLAIMEVEN_NULL_ARGUMENT, name};
  return *pointer;
}

/// Sets `*handle` to a new handle of what `make` returns, or to null.
template <class Handle, class Make>
claimeven_status create(Handle** handle, claimeven_error* error, const Make& make) noexcept {
  return guard(error, [&] {
    need(handle, "the new handle") = nullptr;
    *handle = new Handle(make());  // NOLINT(bugprone-unhandled-exception-at-new): guard() has it.
  });
}

/// The sizes that earlier releases gave a struct. Each is the offset of the first field added
/// since.
template <class Struct>
inline constexpr std::array<std::size_t, 0> earlier_sizes{};
template <>
inline constexpr std::array earlier_sizes<claimeven_review_summary>{
    offsetof(claimeven_review_summary, complete),
    offsetof(claimeven_review_summary, likely_mistakes)};
template <>
inline constexpr std::array earlier_sizes<claimeven_read_options>{
    offsetof(claimeven_read_options, one_based)};
template <>
inline constexpr std::array earlier_sizes<claimeven_move_options>{
    offsetof(claimeven_move_options, vary)};
template <>
inline constexpr std::array earlier_sizes<claimeven_search_options>{
    offsetof(claimeven_search_options, estimate)};
template <>
inline constexpr std::array earlier_sizes<claimeven_search_result>{
    offsetof(claimeven_search_result, estimates)};
template <>
inline constexpr std::array earlier_sizes<claimeven_board_move_review>{
    offsetof(claimeven_board_move_review, estimate)};

/// The caller's struct may be from an earlier release or a later one. Gives how many of its bytes
/// this release knows; no more than those may be read or written.
template <class Struct>
std::size_t sized(const Struct* pointer, const char* name) {
  constexpr std::size_t implausible = 1 << 16;
  static_assert(offsetof(Struct, size) == 0 && sizeof(Struct) < implausible);
  if (pointer == nullptr) throw Refusal{CLAIMEVEN_NULL_ARGUMENT, name};
  std::uint32_t size = 0;
  std::memcpy(&size, static_cast<const void*>(pointer), sizeof size);
  if (size >= sizeof(Struct) && size < implausible) return sizeof(Struct);
  if (std::ranges::count(earlier_sizes<Struct>, size) > 0) return size;
  throw Refusal{CLAIMEVEN_BAD_STRUCT_SIZE, name};
}

/// The caller's options, or the defaults. Fields from a later release must be unset.
template <class Struct>
Struct read_options(const Struct* options, const char* name) {
  Struct read{};
  if (options == nullptr) return read;
  const std::size_t known = sized(options, name);
  std::memcpy(&read, static_cast<const void*>(options), known);
  const std::span bytes(reinterpret_cast<const char*>(options), read.size);
  if (std::ranges::any_of(bytes.subspan(known), [](char byte) { return byte != 0; })) {
    throw Refusal{CLAIMEVEN_BAD_STRUCT_SIZE, name};
  }
  return read;
}

/// Fills the caller's struct with what `make` returns, and leaves its size as it is.
template <class Struct, class Make>
claimeven_status fill(Struct* out, const char* name, claimeven_error* error,
                      const Make& make) noexcept {
  return guard(error, [&] {
    const std::size_t known = sized(out, name);
    Struct made = make();
    std::memcpy(&made.size, static_cast<const void*>(out), sizeof made.size);
    std::memcpy(static_cast<void*>(out), &made, known);
  });
}

inline const Board& board_of(const claimeven_position* position) {
  return need(position, "position").board;
}

/// For a call whose struct has room for 7 columns and 6 rows. `twin` takes any size.
void require_usual_size(const Rules& rules, const char* twin);

Rules read_rules(const claimeven_rules* rules);

/// Of a list that is longer than any game, enough to come to its first illegal move.
std::vector<int> read_columns(const std::int32_t* columns, std::size_t count);

Limits read_limits(const claimeven_limits* limits);

template <class T>
const T& element(const std::vector<T>& list, std::int32_t index) {
  if (index < 0 || index >= std::ssize(list)) throw Refusal{CLAIMEVEN_NO_SUCH_INDEX};
  return list[static_cast<std::size_t>(index)];
}

claimeven_board_reason to_reason(const Reason& reason);

template <class Line, class Moves>
Line to_line(const Moves& moves) {
  Line line{static_cast<std::int32_t>(moves.size()), {}};
  if (line.length > std::ssize(line.columns)) throw Refusal{CLAIMEVEN_OTHER_BOARD};
  std::ranges::copy(moves, line.columns);
  return line;
}

}  // namespace claimeven::c
