// The search for one set of rules, with all that it remembers. Code outside the search needs no
// more than this, whatever the board's family and the instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "claimeven/detail/rules/bitboard.hpp"
#include "claimeven/detail/search/book_probe.hpp"

namespace claimeven::detail {

class Team;

/// The answer to "does the score reach the target?".
struct ColumnProof {
  int bound;   ///< At least the target: a lower bound. Below it: an upper bound.
  int column;  ///< With a lower bound, a move that achieves it.
};

/// Sees each node in which a searched move reached the target, and the nodes that this took.
using CutoffObserver = std::function<void(const BoardStones&, int target, std::uint64_t nodes)>;

/// Decides whether a thread goes on.
class Supervisor {
 public:
  /// Takes note of `nodes` more nodes. Gives the number until the next call, or 0 to stop.
  virtual std::uint64_t check_in(int member, std::uint64_t nodes) = 0;

  /// Takes note of the nodes since the last call, at the end of a search.
  virtual void check_out(std::uint64_t nodes) = 0;

 protected:
  ~Supervisor() = default;
};

/// What a thread keeps to itself. Each family adds its late table and its history.
struct ThreadTables {
  virtual ~ThreadTables() = default;
  virtual void clear() = 0;

  std::thread::id last_user;
};

/// One thread's part in a search.
struct Assignment {
  ThreadTables& tables;
  const BookProbe& book;
  Supervisor& supervisor;
  std::uint64_t first_check_in;
  Team* team;  ///< Null for a search alone.
  int member;
  const CutoffObserver* observer;
  bool shallow = false;              ///< See is_shallow().
  std::optional<int> last_column{};  ///< Of the move that led to the root, if known.
};

class Engine {
 public:
  /// Tables that are the holder's alone for as long as this lives.
  class BorrowedTables {
   public:
    explicit BorrowedTables(Engine& engine);
    ~BorrowedTables();
    BorrowedTables(const BorrowedTables&) = delete;
    BorrowedTables& operator=(const BorrowedTables&) = delete;

    [[nodiscard]] ThreadTables& tables() const { return *tables_; }

   private:
    Engine& engine_;
    std::unique_ptr<ThreadTables> tables_;
  };

  explicit Engine(const Rules& rules) : rules_(rules) {}
  virtual ~Engine() = default;

  [[nodiscard]] const Rules& rules() const { return rules_; }

  /// Whether the score reaches `target`. None if the supervisor stopped the search. The game is not
  /// over, and the side to move cannot win at once but has a safe move.
  virtual std::optional<ColumnProof> search(const Assignment& assignment, const BoardStones& stones,
                                            int target) = 0;

  /// As in Table.
  virtual void begin_to_make_room(std::uint64_t nodes) = 0;
  virtual bool move_some_entries() = 0;
  [[nodiscard]] virtual std::size_t bytes_in_use() const = 0;
  void make_room(std::uint64_t nodes);

  /// Forgets everything. Not safe beside running searches.
  void clear();

 private:
  virtual std::unique_ptr<ThreadTables> make_thread_tables() = 0;
  virtual void clear_shared_table() = 0;

  Rules rules_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<ThreadTables>> idle_;
  std::size_t tables_made_ = 0;  ///< As many as there have been threads at work at once.
};

}  // namespace claimeven::detail
