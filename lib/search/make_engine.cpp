#include "claimeven/detail/search/family_engine.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::detail {

std::unique_ptr<Engine> make_engine(const Rules& rules, std::size_t table_bytes,
                                    const Kernels& kernels) {
  return with_family(rules, [&]<class G>(const G& g, auto family) -> std::unique_ptr<Engine> {
    if (kernels.*family == nullptr) {
      return std::make_unique<FamilyEngine<AnyGeometry>>(geometry_of(rules), kernels.any,
                                                         kernels.layers, table_bytes);
    }
    return std::make_unique<FamilyEngine<G>>(g, kernels.*family, kernels.layers, table_bytes);
  });
}

}  // namespace claimeven::detail
