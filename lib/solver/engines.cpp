#include "solver/engines.hpp"

#include "claimeven/detail/search/family_engine.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::detail {

std::unique_ptr<Engine> make_engine(const Rules& rules, std::size_t table_bytes,
                                    InstructionSet instruction_set) {
  const Kernels& kernels = *kernels_for(instruction_set);
  return with_family(rules, [&]<class G>(const G& g, auto family) -> std::unique_ptr<Engine> {
    return std::make_unique<FamilyEngine<G>>(g, kernels.*family, table_bytes);
  });
}

Engines::Engines(std::size_t table_bytes, InstructionSet instruction_set)
    : table_bytes_(table_bytes),
      instruction_set_(instruction_set),
      standard_(make_engine(Rules(), table_bytes, instruction_set)) {}

std::shared_ptr<Engine> Engines::for_other_rules(const Rules& rules) {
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

void Engines::clear() {
  standard_->clear();
  // The engine itself stays, as its first pages are what the next search needs.
  if (latest_) latest_->clear();
}

}  // namespace claimeven::detail
