// Small books, built in memory.
#pragma once

#include <vector>

#include "claimeven/solver.hpp"
#include "encode.hpp"

namespace claimeven::testing {

inline detail::Bytes build_book(const Position& root, int depth) {
  const std::vector<Position> work = book_gen::list_work(book_gen::list_levels(root, depth).back());
  std::vector<std::int8_t> scores;
  for (const Score score : Solver({.book = {}}).solve_many(work))
    scores.push_back(static_cast<std::int8_t>(score.value()));
  return book_gen::encode_book(
      {root, depth, 1, static_cast<std::uint32_t>(work.size()), book_gen::fingerprint_of(work)},
      scores);
}

}  // namespace claimeven::testing
