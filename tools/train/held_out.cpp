#include "held_out.hpp"

#include <unordered_set>

#include "io/sets/position_classes.hpp"
#include "io/sets/sets.hpp"

namespace claimeven::train {

void drop_held_out(std::vector<Sample>& samples,
                   const std::vector<std::filesystem::path>& folders) {
  std::unordered_set<Position> held_out{Position()};
  for (const std::filesystem::path& folder : folders) {
    for (const io::PositionClass& kind : io::position_classes) {
      for (const io::Case& one : io::read_set(folder, kind.name))
        held_out.insert({one.position, one.position.mirrored()});
    }
  }
  std::erase_if(samples, [&](const Sample& sample) {
    if (sample.rules != Rules()) return false;
    const Position position = detail::Unchecked::board(sample.rules, sample.stones).to_position();
    for (const int column : position.legal_moves()) {
      if (held_out.contains(position.after(column))) return true;
    }
    return held_out.contains(position);
  });
}

}  // namespace claimeven::train
