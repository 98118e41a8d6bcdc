// One position, as a command was given it.
#pragma once

#include <string>
#include <vector>

#include "claimeven/reader.hpp"

namespace claimeven::cli {

struct Entry {
  Board board;
  std::string moves;  ///< As they are printed, or "start". For a diagram, some that reach it.
  std::string first;  ///< As Reading::first.
};

Entry to_entry(Reading reading, const ReadOptions& options);

/// From a command's words: joined, or standard input for "-", or a file for one word that names it
/// and is no position. No words are the empty board. Throws Error or std::system_error.
Entry read_one_position(const std::vector<std::string>& words, const ReadOptions& options);

/// The same, but a diagram is an error, as it does not tell how the game went.
std::vector<int> read_one_game(const std::vector<std::string>& words, const ReadOptions& options);

}  // namespace claimeven::cli
