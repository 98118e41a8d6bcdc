// claimeven-book's arguments.

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>
#include <limits>
#include <new>

#include "claimeven/detail/system/threads.hpp"
#include "claimeven/version.hpp"
#include "commands.hpp"
#include "io/terminal/arguments.hpp"

namespace claimeven::book_gen {
namespace {

using io::whole_number;

Rules read_rules(const std::string& size, int connect) {
  try {
    const Rules rules = Rules::parse(size, connect);
    const int bits = detail::book::key_bits_of(rules);
    if (bits <= detail::book::key_bits) return rules;
    throw CLI::ValidationError(
        "--board", "a book's key has " + std::to_string(detail::book::key_bits) + " bits, and " +
                       size + " needs columns x (rows + 1) = " + std::to_string(bits));
  } catch (const Error& error) {
    throw CLI::ValidationError("--board and --connect", error.what());
  }
}

Scope read_scope(const std::string& moves, int depth, const Rules& rules) {
  Scope scope{.depth = depth};
  try {
    // From its cells, as a book's reader will check it.
    scope.root = Board::from_cells(Board::parse(moves, rules).to_cells(), rules);
  } catch (const Error& error) {
    throw CLI::ValidationError("--root", error.cause());
  }
  if (depth < scope.root.ply() || depth > greatest_depth(scope.root)) {
    throw CLI::ValidationError("--depth",
                               "it counts from the empty board, and with this root must be " +
                                   std::to_string(scope.root.ply()) + " to " +
                                   std::to_string(greatest_depth(scope.root)));
  }
  return scope;
}

/// Sets the job's number of shards, and gives this one's. 0/N is N/N, for schedulers that count
/// from 0.
std::uint32_t read_shard(const std::string& text, Job& job) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  std::string shard = text.substr(0, slash);
  std::string shards = text.substr(std::min(slash + 1, text.size()));
  if (!whole_number(1, Job::most_shards)(shards).empty() ||
      !whole_number(0, std::stoul(shards))(shard).empty()) {
    throw CLI::ValidationError("--shard", "'" + text +
                                              "' is not I/N, with I from 1 to N and N at most " +
                                              std::to_string(Job::most_shards));
  }
  job.shards = static_cast<std::uint32_t>(std::stoul(shards));
  return shard == "0" ? job.shards : static_cast<std::uint32_t>(std::stoul(shard));
}

int run(int argc, char** argv) {
  CLI::App app{"Builds and checks opening books.", "claimeven-book"};
  app.set_version_flag("--version", "claimeven-book " + std::string(version()));
  app.require_subcommand(1);
  app.footer("Try: claimeven-book build --root 44444432 --depth 12 --out try.book");
  SolverOptions solver{.memory_mib = 1024};
  std::string file;

  std::string size = "7x6";
  int connect = Rules().connect();
  std::string root;
  int depth = 0;
  std::optional<std::string> shard;
  CLI::App& building =
      *app.add_subcommand("build", "Solve every position up to a ply; run it again to resume");
  building.add_option("--depth", depth, "The last ply, counted from the empty board")
      ->required()
      ->type_name("N")
      ->transform(whole_number(0, Rules::max_cells));
  building.add_option("--out", file, "The book, or the shard; the checkpoint is FILE.checkpoint")
      ->required()
      ->type_name("FILE");
  building.add_option("--board", size, "Columns by rows, with columns x (rows + 1) at most 64")
      ->type_name("CxR")
      ->capture_default_str();
  building.add_option("--connect", connect, "The stones in a winning line")
      ->type_name("N")
      ->capture_default_str()
      ->transform(whole_number(Rules::min_connect, Rules::max_connect));
  building.add_option("--root", root, "Only the positions that can follow these moves")
      ->type_name("MOVES");
  building.add_option("--shard", shard, "Only part I of N, for merge")->type_name("I/N");
  io::add_resource_options(building, solver);
  building.callback([&] {
    Job job{.scope = read_scope(root, depth, read_rules(size, connect))};
    const auto number = shard ? std::optional(read_shard(*shard, job)) : std::nullopt;
    build(job, number, solver, file);
  });

  std::vector<std::string> shards;
  CLI::App& merging = *app.add_subcommand("merge", "Join all the shards of a job into a book");
  merging.add_option("SHARDS", shards, "In any order")->required();
  merging.add_option("--out", file, "The book")->required()->type_name("FILE");
  merging.callback([&] { merge(shards, file); });

  std::string book;
  std::string list;
  CLI::App& extending =
      *app.add_subcommand("extend", "Add the scores of single positions from past the depth");
  extending.add_option("BOOK", book, "The book")->required();
  extending.add_option("POSITIONS", list, "A file with the moves of one on each line")->required();
  extending.add_option("--out", file, "The new book; it may be BOOK")
      ->required()
      ->type_name("FILE");
  io::add_resource_options(extending, solver);
  extending.callback([&] { extend(book, list, solver, file); });

  std::size_t samples = 200;
  std::uint64_t seed = 1;
  const auto any_number = whole_number(0, std::numeric_limits<std::size_t>::max());
  CLI::App& verifying =
      *app.add_subcommand("verify", "Check the checksum, minimax, and a sample solved again");
  verifying.add_option("FILE", file, "The book")->required();
  verifying.add_option("--sample", samples, "Positions to solve again; the default is 200")
      ->type_name("N")
      ->transform(any_number);
  verifying.add_option("--seed", seed, "Picks the sample")->type_name("N")->transform(any_number);
  io::add_resource_options(verifying, solver);
  verifying.callback([&] { verify(file, samples, seed, solver); });

  CLI::App& showing = *app.add_subcommand("info", "Show the header, and the results by ply");
  showing.add_option("FILE", file, "The book")->required();
  showing.callback([&] { info(file); });

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : io::usage_error;
  } catch (const std::bad_alloc&) {
    throw std::runtime_error("out of memory; lower --memory or --depth");
  }
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
  return 0;
}

}  // namespace
}  // namespace claimeven::book_gen

int main(int argc, char** argv) {
  // A limit on file size is then an error like a full disk, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return claimeven::book_gen::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "claimeven-book: " << error.what() << '\n';
    return 1;
  }
}
