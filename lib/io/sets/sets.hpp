// Files of MOVES SCORE lines.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <stdexcept>
#include <string>
#include <vector>

#include "claimeven/position.hpp"

namespace claimeven::io {

struct Case {
  std::string moves;
  Position position;
  int score;
};

/// The project's own sets.
inline std::filesystem::path own_sets() { return CLAIMEVEN_DATA_DIR; }

/// The folder that CLAIMEVEN_STANDARD_SETS names; empty if it names none.
inline std::filesystem::path standard_sets() {
  const char* folder = std::getenv("CLAIMEVEN_STANDARD_SETS");  // NOLINT(concurrency-mt-unsafe)
  return folder == nullptr ? "" : folder;
}

/// A class's set in a folder: the standard one, or else that from claimeven-sets, which has a name
/// of its own as its positions cost more or less than the standard ones.
inline std::filesystem::path set_path(const std::filesystem::path& folder, std::string_view name) {
  const std::string file = std::string(name) + ".txt";
  const bool seeded = !exists(folder / file) && exists(folder / ("seeded-" + file));
  return folder / (seeded ? "seeded-" + file : file);
}

/// The first `most` cases of a set. Throws if there is none.
inline std::vector<Case> read_set(const std::filesystem::path& folder, std::string_view name,
                                  std::size_t most = std::numeric_limits<std::size_t>::max()) {
  const std::filesystem::path path = set_path(folder, name);
  std::ifstream file(path);
  std::vector<Case> cases;
  std::string moves;
  for (int score = 0; cases.size() < most && file >> moves >> score;) {
    cases.push_back({moves, Position::from_moves(moves), score});
  }
  if (cases.empty()) throw std::runtime_error("no positions in " + path.string());
  return cases;
}

}  // namespace claimeven::io
