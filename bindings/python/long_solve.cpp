#include "jobs/long_solve.hpp"

#include "jobs/dispatcher.hpp"
#include "module.hpp"
#include "os_error.hpp"

namespace claimeven::python {
namespace {

using detail::Dispatcher;
using detail::LongSolveOptions;

/// One worker's part in a solve. Only one thread at a time may call it.
class JobRunner {
 public:
  JobRunner(const Board& root, std::size_t memory_mib, int threads, std::uint64_t job_nodes)
      : solver_({.memory_mib = memory_mib, .threads = threads}),
        solve_(solver_, root,
               {.job_nodes = job_nodes,
                .on_records = [this](std::string_view records) { records_ += records; }}) {}

  /// Takes in `news`, works for a turn, and gives the new records.
  py::bytes run(std::string_view news, const Board& board, int target,
                std::optional<int> last_column) {
    {
      const GilScope released(false);
      solve_.absorb(news);
      solve_.work({board, target, last_column}, Dispatcher::turn_budgets);
    }
    return std::exchange(records_, {});
  }

 private:
  Solver solver_;
  detail::LongSolve solve_;
  std::string records_;
};

/// A traceback keeps Python's objects alive, so the lock must be able to end before the object.
struct OpenJournal {
  std::optional<detail::Journal> journal;
};

}  // namespace

void bind_long_solve(py::module_& module) {
  module.attr("default_job_nodes") = LongSolveOptions::default_job_nodes;
  module.attr("most_job_nodes") = LongSolveOptions::most_job_nodes;

  py::class_<OpenJournal>(module, "Journal")
      .def(py::init([](const std::string& path, const Board& root) {
        return raising_os_error([&] {
          return OpenJournal{
              detail::open_checkpoint(std::u8string(path.begin(), path.end()), root)};
        });
      }))
      .def("take_records",
           [](OpenJournal& self) { return py::bytes(self.journal.value().take_records()); })
      .def("append",
           [](OpenJournal& self, std::string_view records) {
             raising_os_error([&] { self.journal.value().append(detail::bytes_of(records)); });
           })
      .def("close", [](OpenJournal& self) {
        raising_os_error([&] { std::exchange(self.journal, {}).value().sync(); });
      });

  py::class_<Dispatcher>(module, "Dispatcher")
      .def(py::init<const Board&, bool>())
      .def("absorb", &Dispatcher::absorb)
      .def("is_done", &Dispatcher::is_done)
      .def("assign",
           [](Dispatcher& self, const std::string& worker) {
             const std::optional<detail::Job> job = self.assign(worker);
             return job ? std::optional(std::tuple(job->board, job->target, job->last_column))
                        : std::nullopt;
           })
      .def("release", &Dispatcher::release)
      .def("status", [](const Dispatcher& self) {
        const detail::ProofTree& tree = self.tree();
        return py::make_tuple(tree.range().lower, tree.range().upper, tree.nodes(),
                              tree.jobs_done());
      });

  py::class_<JobRunner>(module, "JobRunner")
      .def(py::init<const Board&, std::size_t, int, std::uint64_t>())
      .def("run", &JobRunner::run);
}

}  // namespace claimeven::python
