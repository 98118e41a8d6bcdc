// What compilers spell differently.
#pragma once

#if defined(__GNUC__)
#define CLAIMEVEN_INLINE inline __attribute__((always_inline))
#define CLAIMEVEN_NOINLINE __attribute__((noinline))
#elif defined(_MSC_VER)
#define CLAIMEVEN_INLINE __forceinline
#define CLAIMEVEN_NOINLINE __declspec(noinline)
#else
#define CLAIMEVEN_INLINE inline
#define CLAIMEVEN_NOINLINE
#endif
