// From rules and an instruction set to the search that serves them.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "claimeven/detail/search/engine.hpp"
#include "claimeven/detail/search/prover.hpp"
#include "claimeven/solver.hpp"

namespace claimeven::detail {

/// Null if the instruction set is not supported.
const Kernels* kernels_for(InstructionSet instruction_set);

InstructionSet fastest_instruction_set();

/// The instruction set is supported. Throws std::bad_alloc.
inline std::unique_ptr<Engine> make_engine(
    const Rules& rules, std::size_t table_bytes,
    InstructionSet instruction_set = InstructionSet::automatic) {
  return make_engine(rules, table_bytes, *kernels_for(instruction_set));
}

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

inline Engines::Engines(std::size_t table_bytes, InstructionSet instruction_set)
    : table_bytes_(table_bytes),
      instruction_set_(instruction_set),
      standard_(make_engine(Rules(), table_bytes, instruction_set)) {}

inline std::shared_ptr<Engine> Engines::for_other_rules(const Rules& rules) {
  const std::lock_guard lock(mutex_);
  if (latest_ && latest_->rules() == rules) return latest_;
  latest_.reset();
  std::erase_if(others_, [](const std::weak_ptr<Engine>& engine) { return engine.expired(); });
  for (const std::weak_ptr<Engine>& other : others_) {
    const std::shared_ptr<Engine> engine = other.lock();
    if (engine && engine->rules() == rules) return latest_ = engine;
  }
  latest_ = make_engine(rules, table_bytes_, instruction_set_);
  others_.push_back(latest_);
  return latest_;
}

inline void Engines::clear() {
  standard_->clear();
  // The engine itself stays, as its first pages are what the next search needs.
  if (latest_) latest_->clear();
}

/// For one call about a board. With 0 `threads` it has all of the solver's. Neither of these two
/// may outlive the solver.
inline ProverOptions prover_options(const Solver& solver, const Rules& rules, const Limits& limits,
                                    int threads = 0) {
  const SolverOptions& options = solver.options();
  return {limits, threads == 0 ? options.threads : threads, BookProbe(options.book, rules)};
}

inline Prover prover_for(Solver& solver, const Rules& rules, const Limits& limits = {},
                         int threads = 0) {
  return Prover(engine_for(solver, rules), prover_options(solver, rules, limits, threads));
}

}  // namespace claimeven::detail
