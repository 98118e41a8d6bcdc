// Input that cannot seek, and arrives in lots.
#pragma once

#include <deque>
#include <streambuf>
#include <string>
#include <utility>

namespace claimeven::testing {

/// The next lot arrives only when the reader waits for it, as in a dialogue.
class Pipe : public std::streambuf {
 public:
  explicit Pipe(std::deque<std::string> lots) : lots_(std::move(lots)) {}

  [[nodiscard]] std::size_t lots_to_come() const { return lots_.size(); }

 private:
  std::streamsize showmanyc() override { return lots_.empty() ? -1 : 0; }

  int_type underflow() override {
    if (lots_.empty()) return traits_type::eof();
    lot_ = std::move(lots_.front());
    lots_.pop_front();
    setg(lot_.data(), lot_.data(), lot_.data() + lot_.size());
    return traits_type::to_int_type(lot_[0]);
  }

  std::deque<std::string> lots_;
  std::string lot_;
};

}  // namespace claimeven::testing
