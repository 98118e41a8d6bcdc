#include "jobs/proof_writer.hpp"

#include <utility>

namespace claimeven::detail {
namespace {

constexpr int proof_version = 1;
constexpr std::size_t piece_bytes = 1 << 16;

/// The upper half of a step's byte.
enum StepCode { branch_code, known_code, again_code, forget_code, strategy_code };

int code_of(const ProofStep& step) {
  switch (step.kind) {
    case ProofStep::Kind::branch:
      return branch_code;
    case ProofStep::Kind::known:
      return known_code;
    case ProofStep::Kind::again:
      return again_code;
    default:
      return strategy_code + step.strategy->pair_count;
  }
}

}  // namespace

ProofWriter::ProofWriter(const Rules& rules, std::span<const int> moves, Range bounds,
                         ByteSink sink)
    : g(geometry_of(rules)), sink_(std::move(sink)) {
  append(pending_, bytes_of("C4PROOF"));
  for (const int field : {proof_version, g.columns, g.rows, g.connect}) put(field);
  put(static_cast<int>(moves.size()));
  for (const int column : moves) put(column);
  put(bounds.lower);
  put(bounds.upper);
}

void ProofWriter::step(const ProofStep& step) {
  put(16 * code_of(step) + step.column);
  if (step.kind == ProofStep::Kind::strategy)
    put_strategy(*step.strategy, g.board & ~(step.after.mover | step.after.other));
  if (pending_.size() >= piece_bytes) flush();
}

void ProofWriter::forget(int stones) {
  put(16 * forget_code);
  put(stones);
}

void ProofWriter::finish() {
  flush();
  append<std::uint32_t>(pending_, checksum_);
  flush();
}

void ProofWriter::put_strategy(const Strategy<WideBitboard>& strategy, WideBitboard empty) {
  while (empty != 0) {
    int byte = 0;
    for (int bit = 0; bit < 8; ++bit, empty = without_first(empty)) {
      if ((first_of(empty) & strategy.marks) != 0) byte |= 1 << bit;
    }
    put(byte);
  }
  for (int i = 0; i < strategy.pair_count; ++i) {
    for (const WideBitboard cell : {strategy.pairs[i], without_first(strategy.pairs[i])})
      put(column_of(g, cell) * g.rows + row_of(g, cell));
  }
}

void ProofWriter::flush() {
  checksum_ = crc32(pending_, checksum_);
  sink_(pending_);
  pending_.clear();
}

}  // namespace claimeven::detail
