// The bytes of a proof. docs/proofs.md gives the format.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "claimeven/detail/system/bytes.hpp"
#include "jobs/proof_steps.hpp"

namespace claimeven::detail {

/// Gets a file's bytes, piece by piece.
using ByteSink = std::function<void(ByteView)>;

class ProofWriter final : public ProofListener {
 public:
  ProofWriter(const Rules& rules, std::span<const int> moves, Range bounds, ByteSink sink);

  void step(const ProofStep& step) override;
  void forget(int stones) override;

  /// Until this has added the checksum, no checker takes the bytes for a proof.
  void finish();

 private:
  void put(int byte) { pending_.push_back(static_cast<std::byte>(byte)); }
  void put_strategy(const Strategy<WideBitboard>& strategy, WideBitboard empty);
  void flush();

  const AnyGeometry& g;
  ByteSink sink_;
  Bytes pending_;
  std::uint32_t checksum_ = 0;  ///< Of what the sink has had.
};

}  // namespace claimeven::detail
