// From rules and an instruction set to the search that serves them.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "claimeven/detail/search/engine.hpp"
#include "claimeven/solver.hpp"

namespace claimeven::detail {

struct Kernels;

/// Null if the instruction set is not supported.
const Kernels* kernels_for(InstructionSet instruction_set);

InstructionSet fastest_instruction_set();

/// The instruction set is supported. Throws std::bad_alloc.
std::unique_ptr<Engine> make_engine(const Rules& rules, std::size_t table_bytes,
                                    InstructionSet instruction_set = InstructionSet::automatic);

/// A solver's engines: that of the standard board, that of the latest other board, and any that a
/// search still holds.
class Engines {
 public:
  Engines(std::size_t table_bytes, InstructionSet instruction_set);

  /// It must not outlive this.
  std::shared_ptr<Engine> for_rules(const Rules& rules) {
    // The standard engine is never dropped, so it needs no lock and no count.
    return rules == Rules() ? std::shared_ptr<Engine>(std::shared_ptr<Engine>(), standard_.get())
                            : for_other_rules(rules);
  }

  /// Not safe beside running searches.
  void clear();

 private:
  std::shared_ptr<Engine> for_other_rules(const Rules& rules);

  std::size_t table_bytes_;
  InstructionSet instruction_set_;
  std::unique_ptr<Engine> standard_;
  std::mutex mutex_;
  std::shared_ptr<Engine> latest_;
  std::vector<std::weak_ptr<Engine>> others_;
};

}  // namespace claimeven::detail
