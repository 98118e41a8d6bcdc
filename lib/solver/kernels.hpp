// The builds of the search for the standard board, one in each translation unit.
#pragma once

#include "claimeven/detail/search/prover.hpp"
#include "claimeven/solver.hpp"

namespace claimeven::detail {

Kernel portable_kernel();

/// Null where the build or the processor lacks the instructions.
Kernel avx2_kernel();
Kernel avx512_kernel();

/// Null if the instruction set is not supported.
Kernel kernel_for(InstructionSet instruction_set);

InstructionSet fastest_instruction_set();

}  // namespace claimeven::detail
