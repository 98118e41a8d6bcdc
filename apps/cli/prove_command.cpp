// claimeven prove: a proof of one position's score, for claimeven-check.

#include "checkpoints.hpp"
#include "commands.hpp"
#include "interrupt.hpp"
#include "io/terminal/progress.hpp"
#include "jobs/proofs.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#endif

namespace claimeven::cli {
namespace {

class ProveCommand final : public SolvingCommand {
 public:
  int run() override {
    if (path_.empty()) throw UsageError("--out needs the name of a file, or -");
    if (path_ == "-" && is_terminal(stdout))
      throw UsageError("a proof is not text: pipe it into claimeven-check -, or name a file");
    const Entry entry = read_one_position(words_, common().read);
    options_.moves = parse_game(entry.moves, entry.board.rules(), common().read.numbering);
    options_.limits = stopping_at_ctrl_c(limits_.starting_now());

    const ProofResult result = path_ == "-" ? to_output(entry.board) : to_file(entry.board);
    end_if_interrupted();
    const std::string score = score_text(range_of(result.score));
    if (!result.complete)
      throw std::runtime_error("no proof: a limit was met; the search had reached " + score);
    if (path_ != "-") {
      print(entry.moves + " on " + to_string(entry.board.rules()) + ": " + score + ", proved in " +
            std::to_string(result.bytes) + " bytes\n");
    }
    return 0;
  }

 private:
  static detail::Range range_of(Bounds bounds) {
    return {bounds.lower.value(), bounds.upper.value()};
  }

  ProofResult to_output(const Board& board) {
#if defined(_WIN32)
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    return write(board, [](detail::ByteView bytes) {
      print({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    });
  }

  ProofResult to_file(const Board& board) {
    detail::DraftFile file(path_);
    const ProofResult result = write(board, [&](detail::ByteView bytes) { file.write(bytes); });
    if (result.complete) file.publish();
    return result;
  }

  ProofResult write(const Board& board, const detail::ByteSink& sink) {
    Solver solver(common().solver);
    io::ProgressBar progress;
    std::uint64_t written = 0;
    ProofOptions options = options_;
    options.limits.on_progress = [&](const SearchResult& now) {
      progress.update(proof_status(range_of(now.score), written), now.nodes);
    };
    const auto count = [&](detail::ByteView bytes) {
      sink(bytes);
      written += bytes.size();
    };
    return detail::write_proof(solver, board, count, options);
  }

  void add_own_options(CLI::App& command) override {
    command.add_option("POSITION", words_,
                       "Moves such as 4453, a link or a diagram; - reads standard input; the "
                       "default is the empty board");
    command.add_option("--out", path_, "Where the proof goes; - is standard output")
        ->type_name("FILE")
        ->required();
    command.add_flag("-w,--weak", options_.weak, "Prove only the outcome");
    limits_.add_to(command, "for the proof");
    command.footer("claimeven-check FILE checks it. No book is used: each step is in the file.");
  }

  std::vector<std::string> words_;
  std::string path_;
  ProofOptions options_;
  LimitOptions limits_;
};

}  // namespace

std::unique_ptr<Command> prove_command() { return std::make_unique<ProveCommand>(); }

}  // namespace claimeven::cli
