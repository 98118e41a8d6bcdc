// All that a solver remembers.
#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "claimeven/detail/search/history.hpp"
#include "claimeven/detail/search/late_table.hpp"
#include "claimeven/detail/search/table.hpp"

namespace claimeven::detail {

/// What a thread keeps to itself.
struct Notes {
  LateTable late_table;
  History history;
  std::thread::id last_user;
};

/// The shared table, and as many notes as there have been threads at work at once.
class Memory {
 public:
  /// Notes that are the holder's alone for as long as this lives.
  class Loan {
   public:
    explicit Loan(Memory& memory);
    ~Loan();
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;

    [[nodiscard]] Notes& notes() const { return *notes_; }

   private:
    Memory& memory_;
    std::unique_ptr<Notes> notes_;
  };

  explicit Memory(std::size_t table_bytes) : table_(table_bytes) {}

  [[nodiscard]] Table& table() { return table_; }

  /// Not safe beside running searches.
  void clear();

 private:
  Table table_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Notes>> idle_;
  std::size_t notes_made_ = 0;
};

}  // namespace claimeven::detail
