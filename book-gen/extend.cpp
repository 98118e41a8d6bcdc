// claimeven-book extend

#include <algorithm>
#include <iostream>

#include "commands.hpp"
#include "encode.hpp"
#include "files.hpp"
#include "io/sets/position_list.hpp"
#include "progress.hpp"
#include "solve.hpp"

namespace claimeven::book_gen {

void extend(const std::filesystem::path& path, const std::filesystem::path& list,
            const SolverOptions& options, const std::filesystem::path& out) {
  refuse_unless_plain(out);
  const Book book = Book::from_file(path);
  KeysOfPly keys;
  for (const Board& position : io::read_positions(list, book.rules())) {
    if (!book.find(position)) keys.push_back(detail::book::key_of(detail::canonical(position)));
  }
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  const std::vector<Key> work = list_work(keys, book.rules());

  std::map<Key, int> scores;
  {
    Progress progress(0, work.size());
    solve_each(work, book.rules(), options, [&](std::size_t index, Score score) {
      const Board position = detail::canonical(board_of(work[index], book.rules()));
      scores[detail::book::key_of(position)] = score.value();
      progress.step();
    });
  }
  const detail::Bytes bytes = with_deep_scores(book, scores);
  write_atomically(out, bytes);
  std::cerr << "Added " << scores.size() << " positions. Wrote " << out.string() << ", "
            << bytes.size() << " bytes.\n";
}

}  // namespace claimeven::book_gen
