// From scores to the bytes of a book.
#pragma once

#include <cstdint>
#include <span>

#include "job.hpp"
#include "system/bytes.hpp"

namespace claimeven::book_gen {

/// `scores` belong to the job's positions. All arithmetic is in integers, so the bytes are
/// the same on every machine. Every score is read back before this returns.
detail::Bytes encode_book(const Job& job, std::span<const std::int8_t> scores);

}  // namespace claimeven::book_gen
