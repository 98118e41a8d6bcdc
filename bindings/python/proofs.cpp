#include "jobs/proofs.hpp"

#include "module.hpp"
#include "os_error.hpp"

namespace claimeven::python {
namespace {

/// `out` is a path as bytes, or a function that takes the proof piece by piece.
py::tuple prove_to(SharedSolver& self, const Board& board, const std::vector<int>& moves,
                   const py::object& out, bool weak, Seconds seconds, Nodes nodes,
                   const py::function& report) {
  ProofOptions options{weak, moves, limits_of(seconds, nodes)};
  options.limits.on_progress = [&](const SearchResult& now) {
    check_signals();
    const GilScope held(true);
    report(now.score.lower.value(), now.score.upper.value(), now.nodes);
  };
  const auto write = [&](detail::ByteView bytes) {
    const GilScope held(true);
    out(py::bytes(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
  };
  const bool to_file = py::isinstance<py::bytes>(out);
  const std::string path = to_file ? out.cast<std::string>() : "";
  const ProofResult result = raising_os_error([&] {
    return self.run([&] {
      return to_file ? prove(self.solver, board, std::u8string(path.begin(), path.end()), options)
                     : detail::write_proof(self.solver, board, write, options);
    });
  });
  return py::make_tuple(to_pair(result.score), result.complete, result.nodes, result.bytes);
}

}  // namespace

void bind_proofs(py::module_& module) { module.def("prove", &prove_to); }

}  // namespace claimeven::python
