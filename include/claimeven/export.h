/* These mark what the shared library exports: the public names, and the few others that their
 * inline code calls. A Windows DLL exports everything, as it shares its objects with the static
 * library.
 *
 * Only the C interface keeps its binary form. CLAIMEVEN_API adds the release to a C++ symbol, so
 * that a program built for another does not find it, and never runs on structs that have grown. */
#ifndef CLAIMEVEN_EXPORT_H
#define CLAIMEVEN_EXPORT_H

#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define CLAIMEVEN_EXPORT __attribute__((visibility("default")))
#else
#define CLAIMEVEN_EXPORT
#endif

#if defined(__GNUC__) && defined(__cplusplus)
#define CLAIMEVEN_API CLAIMEVEN_EXPORT __attribute__((abi_tag("v0_3")))
#else
#define CLAIMEVEN_API CLAIMEVEN_EXPORT
#endif

#endif
