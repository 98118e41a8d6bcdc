// claimeven-waste: where the nodes of a solve go that its final proof does not need.

#include <CLI/CLI.hpp>
#include <iomanip>
#include <iostream>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "io/files/input_file.hpp"
#include "io/files/position_reader.hpp"
#include "io/terminal/arguments.hpp"
#include "io/terminal/program.hpp"
#include "waste_count.hpp"

namespace claimeven::tools {
namespace {

int run(int argc, char** argv) {
  CLI::App app{
      "Solves positions on one thread, each from an empty table and without a book, and prints the "
      "share of the nodes in the final proofs, and where the rest went."};
  std::string path = "-";
  std::string board = "7x6";
  std::size_t memory_mib = 1024;
  bool weak = false;
  app.add_option("FILE", path, "As for claimeven solve; the default is standard input");
  app.add_option("--board", board)->capture_default_str();
  app.add_option("--memory", memory_mib, "In MiB")
      ->capture_default_str()
      ->transform(io::whole_number(1, SolverOptions::max_memory_mib));
  app.add_flag("--weak", weak, "Only the outcome");
  CLI11_PARSE(app, argc, argv);

  cli::FileOptions options;
  options.read.rules = Rules::parse(board);
  const cli::InputFile file(path);
  cli::PositionReader reader(file.buffer(), options, std::cerr);
  const auto engine = detail::make_engine(options.read.rules, memory_mib << 20);
  Waste waste;
  while (const std::optional<cli::Entry> entry = reader.next(/*wait=*/true)) {
    engine->clear();
    waste += count_waste(*engine, entry->board, weak);
  }

  const auto print = [&](const char* name, std::uint64_t nodes) {
    const double total = std::max(1.0, static_cast<double>(waste.total()));
    std::cout << std::setw(12) << nodes << std::setw(7) << std::fixed << std::setprecision(1)
              << 100 * static_cast<double>(nodes) / total << "%  " << name << '\n';
  };
  print("in all", waste.total());
  print("in the final proofs", waste.proof);
  print("for other targets", waste.other_targets);
  print("in moves that failed, 1 to 6 plies on", waste.failed_moves[0]);
  print("7 to 14 plies on", waste.failed_moves[1]);
  print("deeper", waste.failed_moves[2]);
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
  return reader.bad_lines() == 0 ? 0 : 1;
}

}  // namespace
}  // namespace claimeven::tools

int main(int argc, char** argv) {
  return claimeven::io::run_program("claimeven-waste", claimeven::tools::run, argc, argv);
}
