#include "claimeven/detail/solver/engines.hpp"

namespace claimeven {
namespace detail {

InstructionSet fastest_instruction_set() {
  if (avx512_kernels() != nullptr) return InstructionSet::avx512;
  if (avx2_kernels() != nullptr) return InstructionSet::avx2;
  return neon_kernels() != nullptr ? InstructionSet::neon : InstructionSet::portable;
}

const Kernels* kernels_for(InstructionSet instruction_set) {
  switch (instruction_set) {
    case InstructionSet::automatic:
      return kernels_for(fastest_instruction_set());
    case InstructionSet::portable:
      return portable_kernels();
    case InstructionSet::avx2:
      return avx2_kernels();
    case InstructionSet::avx512:
      return avx512_kernels();
    case InstructionSet::neon:
      return neon_kernels();
  }
  return nullptr;
}

}  // namespace detail

bool is_supported(InstructionSet instruction_set) {
  return detail::kernels_for(instruction_set) != nullptr;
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
    case InstructionSet::neon:
      return "neon";
  }
  return "unknown";
}

}  // namespace claimeven
