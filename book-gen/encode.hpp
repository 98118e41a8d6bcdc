// From scores to the bytes of a book.
#pragma once

#include <cstdint>
#include <map>
#include <span>

#include "claimeven/book.hpp"
#include "claimeven/detail/system/bytes.hpp"
#include "plan.hpp"

namespace claimeven::book_gen {

/// `scores` belong to the job's positions. All arithmetic is in integers, so the bytes are
/// the same on every machine. Every score is read back before this returns.
detail::Bytes encode_book(const Plan& plan, std::span<const std::int8_t> scores);

/// The book with more scores of positions that it does not cover, each under its canonical key.
detail::Bytes with_deep_scores(const Book& book, std::map<Key, int> scores);

}  // namespace claimeven::book_gen
