#include "claimeven/detail/system/bytes.hpp"
#include "fuzz.hpp"
#include "jobs/dispatcher.hpp"
#include "jobs/verify.hpp"

namespace {

using namespace claimeven;
using detail::CheckpointFormat;

/// Gives the header and each record a valid checksum, so that the fuzzer gets past them.
void forge_checksums(std::string& bytes) {
  const auto seal = [&](std::size_t first, std::size_t size, std::uint32_t salt) {
    const std::uint32_t sum =
        detail::crc32(detail::bytes_of(bytes).subspan(first, size - 4)) ^ salt;
    for (std::size_t i = 0; i < 4; ++i)
      bytes[first + size - 4 + i] = static_cast<char>(sum >> (8 * i));
    return sum;
  };
  const std::uint32_t salt = seal(0, CheckpointFormat::header_bytes, 0);
  for (std::size_t at = CheckpointFormat::header_bytes;
       at + CheckpointFormat::record_bytes <= bytes.size(); at += CheckpointFormat::record_bytes) {
    seal(at, CheckpointFormat::record_bytes, salt);
  }
}

/// The checker has a target of its own.
struct NoChecker final : detail::ProofChecker {
  void write(detail::ByteView /*bytes*/) override {}
  void finish() override {}
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string bytes(fuzz::as_text(data, size));
  if (size >= CheckpointFormat::header_bytes && size % 2 == 0) forge_checksums(bytes);
  try {
    const detail::Checkpoint checkpoint{CheckpointFormat::from_header(bytes),
                                        bytes.substr(CheckpointFormat::header_bytes)};
    checkpoint.format.read(checkpoint.records, [&](const detail::Record& record) {
      fuzz::require(bytes.find(checkpoint.format.bytes_of(record)) != std::string::npos);
    });
    detail::Dispatcher dispatcher(checkpoint.format.root(), /*weak=*/false);
    dispatcher.absorb(checkpoint.records);
    fuzz::require(dispatcher.assign("one").has_value() != dispatcher.is_done());
    dispatcher.assign("other");
    static Solver solver({.memory_mib = 1, .threads = 1});
    const auto soon = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
    detail::VerifyOptions options{.start_checker = [] { return std::make_unique<NoChecker>(); },
                                  .limits = {.deadline = soon, .nodes = 20}};
    fuzz::require(verify(solver, checkpoint, options).score == dispatcher.tree().range());
    options.sample = 2;
    verify(solver, checkpoint, options);
  } catch (const Error& error) {
    fuzz::require_printable(error.what());
  }
  return 0;
}
