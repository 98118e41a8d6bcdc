// The builds of the search. lib/search/kernels/ instantiates them.
#pragma once

#include "claimeven/detail/network/network.hpp"
#include "claimeven/detail/search/worker.hpp"

namespace claimeven::detail {

struct Kernels {
  Kernel<StandardGeometry> standard;
  Kernel<NarrowGeometry> narrow;
  Kernel<WideGeometry> wide;  ///< If null, `any` serves, by the same nodes.
  Kernel<AnyGeometry> any;
  network::Layers layers;
};

/// Calls `body(g, member)` with the geometry of the board's family, and that family's kernel.
template <class Body>
auto with_family(const Rules& rules, const Body& body) {
  const int stride = stride_of(rules);
  if (rules == Rules()) return body(standard_geometry, &Kernels::standard);
  if (NarrowGeometry::fits(rules, stride)) return body(NarrowGeometry(rules), &Kernels::narrow);
  if (WideGeometry::fits(rules, stride)) return body(WideGeometry(rules), &Kernels::wide);
  return body(geometry_of(rules), &Kernels::any);
}

}  // namespace claimeven::detail
