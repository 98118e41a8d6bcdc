#include "module.hpp"

#include <atomic>
#include <climits>
#include <utility>

namespace claimeven::python {
namespace {

const char* class_name(const Error& error) {
  if (dynamic_cast<const ParseError*>(&error) != nullptr) return "ParseError";
  if (dynamic_cast<const IllegalMoveError*>(&error) != nullptr) return "IllegalMoveError";
  if (dynamic_cast<const IllegalBoardError*>(&error) != nullptr) return "IllegalBoardError";
  return dynamic_cast<const BookError*>(&error) != nullptr ? "BookError" : "Error";
}

void translate(std::exception_ptr exception) {  // NOLINT(performance-unnecessary-value-param)
  try {
    if (exception) std::rethrow_exception(exception);
  } catch (const Error& error) {
    const py::object instance = to_python(error);
    py::set_error(py::type::handle_of(instance), instance);
  }
}

/// Set while this thread is in Cancel::call.
thread_local const std::atomic<bool>* thread_cancel = nullptr;

/// Lets any thread end the searches that a function makes, as if their time were up.
class Cancel {
 public:
  void set() { cancelled_ = true; }

  [[nodiscard]] py::object call(const py::function& body) const {
    struct Restore {
      const std::atomic<bool>* outer;
      ~Restore() { thread_cancel = outer; }
    };
    const Restore restore{std::exchange(thread_cancel, &cancelled_)};
    return body();
  }

 private:
  std::atomic<bool> cancelled_ = false;
};

}  // namespace

void check_signals() {
  const GilScope held(true);
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

Limits limits_of(Seconds seconds, Nodes nodes) {
  using Clock = std::chrono::steady_clock;
  constexpr double a_century = 3.2e9;
  Limits limits{.nodes = nodes,
                .cancel = thread_cancel,
                .on_progress = [](const SearchResult& /*result*/) { check_signals(); }};
  if (seconds) {
    const std::chrono::duration<double> allowed(std::min(*seconds, a_century));
    limits.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(allowed);
  }
  return limits;
}

py::object to_python(const Error& error) {
  const py::module_ errors = py::module_::import("claimeven._errors");
  py::object remedy = py::none();
  if (const std::optional<Remedy>& given = error.remedy()) {
    const bool has_option = given->option != Remedy::Option::none;
    remedy = errors.attr("Remedy")(
        given->advice, has_option ? std::optional(to_string(given->option)) : std::nullopt,
        py::tuple(py::cast(given->values)));
  }
  const py::object cause = py::bytes(error.cause()).attr("decode")("utf-8", "replace");
  return errors.attr(class_name(error))(cause, static_cast<int>(error.code()), error.move(),
                                        remedy);
}

std::string to_utf8(py::handle text) {
  Py_ssize_t size = 0;
  if (const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size)) {
    return {bytes, static_cast<std::size_t>(size)};
  }
  PyErr_Clear();
  return text.attr("encode")("utf-8", "replace").cast<std::string>();
}

int to_int(py::handle number) {
  const Py_ssize_t value = PyNumber_AsSsize_t(number.ptr(), nullptr);
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return static_cast<int>(std::clamp<Py_ssize_t>(value, INT_MIN, INT_MAX));
}

std::vector<std::pair<int, int>> to_pairs(std::span<const Cell> cells) {
  std::vector<std::pair<int, int>> pairs(cells.size());
  std::ranges::transform(cells, pairs.begin(),
                         [](Cell cell) { return std::pair(cell.column, cell.row); });
  return pairs;
}

}  // namespace claimeven::python

PYBIND11_MODULE(_core, module) {  // NOLINT
  using namespace claimeven::python;
  py::register_local_exception_translator(translate);
  module.attr("version") = claimeven::version();
  py::class_<Cancel>(module, "Cancel")
      .def(py::init<>())
      .def("set", &Cancel::set)
      .def("call", &Cancel::call);
  bind_rules(module);
  bind_position(module);
  bind_reading(module);
  bind_solver(module);
  bind_play(module);
  bind_batch_rows(module);
  bind_batch_search(module);
  bind_samples(module);
  bind_choices(module);
  bind_long_solve(module);
  bind_proofs(module);
}
