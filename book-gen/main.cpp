// claimeven-book's arguments.

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>
#include <limits>
#include <new>

#include "claimeven/detail/system/threads.hpp"
#include "claimeven/play.hpp"
#include "claimeven/version.hpp"
#include "commands.hpp"
#include "io/terminal/arguments.hpp"
#include "io/terminal/program.hpp"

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

void check_depth(int depth, const Board& root, int most, const std::string& given) {
  if (root.ply() <= depth && depth <= most) return;
  throw CLI::ValidationError("--depth", "it counts from the empty board, and with " + given +
                                            " must be " + std::to_string(root.ply()) + " to " +
                                            std::to_string(most));
}

Scope read_scope(const std::string& moves, int depth, const Rules& rules) {
  Scope scope{.depth = depth};
  try {
    // From its cells, as a book's reader will check it.
    scope.root = Board::from_cells(Board::parse(moves, rules).to_cells(), rules);
  } catch (const Error& error) {
    throw CLI::ValidationError("--root", error.cause());
  }
  check_depth(depth, scope.root, greatest_depth(scope.root), "this root");
  return scope;
}

/// Sets the plan's number of shards, and gives this one's. 0/N is N/N, for schedulers that count
/// from 0.
std::uint32_t read_shard(const std::string& text, Plan& plan) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  std::string shard = text.substr(0, slash);
  std::string shards = text.substr(std::min(slash + 1, text.size()));
  if (!whole_number(1, Plan::most_shards)(shards).empty() ||
      !whole_number(0, std::stoul(shards))(shard).empty()) {
    throw CLI::ValidationError("--shard", "'" + text +
                                              "' is not I/N, with I from 1 to N and N at most " +
                                              std::to_string(Plan::most_shards));
  }
  plan.shards = static_cast<std::uint32_t>(std::stoul(shards));
  return shard == "0" ? plan.shards : static_cast<std::uint32_t>(std::stoul(shard));
}

int run(int argc, char** argv) {
  CLI::App app{"Builds and checks opening books and strategies.", "claimeven-book"};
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
  const auto add_board = [&](CLI::App& command) {
    command.add_option("--board", size, "Columns by rows, with columns x (rows + 1) at most 64")
        ->type_name("CxR")
        ->capture_default_str();
    command.add_option("--connect", connect, "The stones in a winning line")
        ->type_name("N")
        ->capture_default_str()
        ->transform(whole_number(Rules::min_connect, Rules::max_connect));
  };
  CLI::App& building =
      *app.add_subcommand("build", "Solve every position up to a ply; run it again to resume");
  building.add_option("--depth", depth, "The last ply, counted from the empty board")
      ->required()
      ->type_name("N")
      ->transform(whole_number(0, Rules::max_cells));
  building.add_option("--out", file, "The book, or the shard; the checkpoint is FILE.checkpoint")
      ->required()
      ->type_name("FILE");
  add_board(building);
  building.add_option("--root", root, "Only the positions that can follow these moves")
      ->type_name("MOVES");
  building.add_option("--shard", shard, "Only part I of N, for merge")->type_name("I/N");
  io::add_resource_options(building, solver);
  building.callback([&] {
    Plan plan{.scope = read_scope(root, depth, read_rules(size, connect))};
    const auto number = shard ? std::optional(read_shard(*shard, plan)) : std::nullopt;
    build(plan, number, solver, file);
  });

  std::vector<std::string> shards;
  CLI::App& merging = *app.add_subcommand("merge", "Join all the shards of a job into a book");
  merging.add_option("SHARDS", shards, "In any order")->required();
  merging.add_option("--out", file, "The book")->required()->type_name("FILE");
  merging.callback([&] { merge(shards, file); });

  CLI::App& checking = *app.add_subcommand("check", "Check that a shard is whole");
  checking.add_option("SHARD", file, "The shard")->required();
  checking.callback([&] { check(file); });

  std::string book;
  CLI::App& cutting = *app.add_subcommand("cut", "Make a book of fewer plies, without a search");
  cutting.add_option("BOOK", book, "The book")->required();
  cutting.add_option("--depth", depth, "The last ply to keep")
      ->required()
      ->type_name("N")
      ->transform(whole_number(0, Rules::max_cells));
  cutting.add_option("--out", file, "The new book")->required()->type_name("FILE");
  cutting.callback([&] {
    const Book whole = Book::from_file(book);
    const Board start = whole.root_board();
    check_depth(depth, start, std::min(whole.depth(), greatest_depth(start)), "this book");
    cut(whole, depth, file);
  });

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

  bool second = false;
  bool draws = false;
  std::uint64_t nodes = MoveOptions::default_nodes / 2;
  CLI::App& planning = *app.add_subcommand(
      "strategy", "Find moves with which level 10 wins from the start; run it again to resume");
  planning.add_option("--out", file, "The strategy; the checkpoint is FILE.checkpoint")
      ->required()
      ->type_name("FILE");
  add_board(planning);
  planning.add_flag("--second", second, "For the second player");
  planning.add_flag("--draws", draws, "A draw is enough");
  planning.add_option("--nodes", nodes, "It ends where level 10 has a proof within so many")
      ->type_name("N")
      ->capture_default_str()
      ->transform(whole_number(10'000, MoveOptions::default_nodes));
  io::add_resource_options(planning, solver);
  planning.callback([&] {
    cut_strategy(
        {read_rules(size, connect), second ? Player::second : Player::first, draws ? 0 : 1}, nodes,
        solver, file);
  });

  std::size_t samples = 200;
  std::uint64_t seed = 1;
  const auto any_number = whole_number(0, std::numeric_limits<std::size_t>::max());
  CLI::App& verifying =
      *app.add_subcommand("verify", "Check the checksum, minimax, and a sample solved again");
  verifying.add_option("FILE", file, "The book, or strategies")->required();
  verifying.add_option("--sample", samples, "Positions to solve again; the default is 200")
      ->type_name("N")
      ->transform(any_number);
  verifying.add_option("--seed", seed, "Picks the sample")->type_name("N")->transform(any_number);
  io::add_resource_options(verifying, solver);
  verifying.callback([&] { verify(file, samples, seed, solver); });

  CLI::App& showing = *app.add_subcommand("info", "Show the header, and the results by ply");
  showing.add_option("FILE", file, "The book, or strategies")->required();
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
  return claimeven::io::run_program("claimeven-book", claimeven::book_gen::run, argc, argv);
}
