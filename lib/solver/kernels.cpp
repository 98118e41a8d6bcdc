#include "solver/kernels.hpp"

namespace claimeven {
namespace detail {

InstructionSet fastest_instruction_set() {
  if (avx512_kernel() != nullptr) return InstructionSet::avx512;
  return avx2_kernel() != nullptr ? InstructionSet::avx2 : InstructionSet::portable;
}

Kernel kernel_for(InstructionSet instruction_set) {
  switch (instruction_set) {
    case InstructionSet::automatic:
      return kernel_for(fastest_instruction_set());
    case InstructionSet::portable:
      return portable_kernel();
    case InstructionSet::avx2:
      return avx2_kernel();
    case InstructionSet::avx512:
      return avx512_kernel();
  }
  return nullptr;
}

}  // namespace detail

bool is_supported(InstructionSet instruction_set) {
  return detail::kernel_for(instruction_set) != nullptr;
}

std::string_view to_string(InstructionSet instruction_set) {
  switch (instruction_set) {
    case InstructionSet::automatic:
      return "automatic";
    case InstructionSet::portable:
      return "portable";
    case InstructionSet::avx2:
      return "avx2";
    case InstructionSet::avx512:
      return "avx512";
  }
  return "unknown";
}

}  // namespace claimeven
