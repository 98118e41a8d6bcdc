// Small books, built in memory.
#pragma once

#include <vector>

#include "claimeven/solver.hpp"
#include "encode.hpp"
#include "jobs/journal.hpp"

namespace claimeven::testing {

template <class AnyPosition>
detail::Bytes build_book(const AnyPosition& root, int depth) {
  book_gen::Plan plan{.scope = {Board(root), depth}};
  const std::vector<book_gen::Key> work = plan.list_positions();
  Solver solver({.book = {}});
  std::vector<std::int8_t> scores;
  scores.reserve(work.size());
  for (const book_gen::Key key : work) {
    const Score score = solver.solve(book_gen::board_of(key, plan.rules()));
    scores.push_back(static_cast<std::int8_t>(score.value()));
  }
  return book_gen::encode_book(plan, scores);
}

/// `bytes` with a true size and checksum.
inline detail::Bytes resealed(detail::Bytes bytes) {
  for (std::size_t i = 0; i < 8; ++i)
    bytes[24 + i] = static_cast<std::byte>(std::uint64_t{bytes.size()} >> (8 * i));
  bytes.resize(bytes.size() - 4);
  detail::seal(bytes);
  return bytes;
}

}  // namespace claimeven::testing
