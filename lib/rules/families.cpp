#include "claimeven/detail/rules/families.hpp"

#include <algorithm>
#include <optional>

namespace claimeven::detail {
namespace {

constexpr int widths = Rules::max_columns - Rules::min_columns + 1;
constexpr int heights = Rules::max_rows - Rules::min_rows + 1;
constexpr int line_lengths = Rules::max_connect - Rules::min_connect + 1;

struct AllGeometries {
  AllGeometries() {
    for (int columns = Rules::min_columns; columns <= Rules::max_columns; ++columns) {
      const int most_rows = std::min(Rules::max_rows, Rules::max_bits / columns - 1);
      for (int rows = Rules::min_rows; rows <= most_rows; ++rows) {
        for (int connect = Rules::min_connect; connect <= Rules::max_connect; ++connect) {
          const Rules rules(columns, rows, connect);
          geometries[index_of(rules)].emplace(rules);
        }
      }
    }
  }

  static int index_of(const Rules& rules) {
    const int size =
        (rules.columns() - Rules::min_columns) * heights + rules.rows() - Rules::min_rows;
    return size * line_lengths + rules.connect() - Rules::min_connect;
  }

  std::array<std::optional<AnyGeometry>, std::size_t{widths} * heights * line_lengths> geometries;
};

}  // namespace

const AnyGeometry& geometry_of(const Rules& rules) {
  static const AllGeometries all;
  return *all.geometries[AllGeometries::index_of(rules)];
}

}  // namespace claimeven::detail
