// What every function of the C interface does at the boundary.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstring>
#include <new>
#include <span>
#include <vector>

#include "claimeven.h"
#include "claimeven/claimeven.hpp"

struct claimeven_position {
  claimeven::Position position;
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

/// No struct has grown yet. One that does must accept its earlier sizes here, and copy no more.
template <class Struct>
Struct& sized(Struct* pointer, const char* name) {
  constexpr std::size_t implausible = 1 << 16;
  const std::size_t size = need(pointer, name).size;
  if (size < sizeof(Struct) || size >= implausible) throw Refusal{CLAIMEVEN_BAD_STRUCT_SIZE, name};
  return *pointer;
}

/// The caller's options, or the defaults. Fields from a later release must be unset.
template <class Struct>
Struct read_options(const Struct* options, const char* name) {
  if (options == nullptr) return {};
  const std::span bytes(reinterpret_cast<const char*>(options), sized(options, name).size);
  if (std::ranges::any_of(bytes.subspan(sizeof(Struct)), [](char byte) { return byte != 0; })) {
    throw Refusal{CLAIMEVEN_BAD_STRUCT_SIZE, name};
  }
  return *options;
}

/// Fills the caller's struct with what `make` returns, and leaves its size as it is.
template <class Struct, class Make>
claimeven_status fill(Struct* out, const char* name, claimeven_error* error,
                      const Make& make) noexcept {
  return guard(error, [&] {
    const std::uint32_t size = sized(out, name).size;
    *out = make();
    out->size = size;
  });
}

/// Of a list that is longer than any game, enough to come to its first illegal move.
MoveList read_columns(const std::int32_t* columns, std::size_t count);

Limits read_limits(const claimeven_limits* limits);
claimeven_line to_line(const MoveList& moves);

}  // namespace claimeven::c
