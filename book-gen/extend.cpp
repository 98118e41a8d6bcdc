// claimeven-book cut, and claimeven-book extend

#include <algorithm>
#include <iostream>

#include "commands.hpp"
#include "encode.hpp"
#include "io/sets/position_list.hpp"
#include "jobs/journal.hpp"
#include "solve.hpp"

namespace claimeven::book_gen {

void cut(const Book& book, int depth, const std::filesystem::path& out) {
  Plan plan{.scope = {book.root_board(), depth}};
  std::vector<std::int8_t> scores;
  for (const Key key : plan.list_positions()) {
    scores.push_back(static_cast<std::int8_t>(score_in(book, board_of(key, plan.rules())).value()));
  }
  write_output(out, encode_book(plan, scores));
}

void extend(const std::filesystem::path& path, const std::filesystem::path& list,
            const SolverOptions& options, const std::filesystem::path& out) {
  detail::plain_file(out);
  const Book book = Book::from_file(path);
  KeysOfPly keys;
  for (const Board& position : io::read_positions(list, book.rules())) {
    if (!book.find(position)) keys.push_back(detail::book::key_of(detail::canonical(position)));
  }
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  const std::vector<Key> work = list_work(keys, book.rules());

  std::map<Key, int> scores;
  solve_each(work, 0, book.rules(), options, [&](std::size_t index, Score score) {
    const Board position = detail::canonical(board_of(work[index], book.rules()));
    scores[detail::book::key_of(position)] = score.value();
  });
  std::cerr << "Added " << scores.size() << " positions. ";
  write_output(out, with_deep_scores(book, scores));
}

}  // namespace claimeven::book_gen
