/* CLAIMEVEN_API marks what the shared library exports: the public names, and the few others that
 * their inline code calls. A Windows DLL exports everything, as it shares its objects with the
 * static library. */
#ifndef CLAIMEVEN_EXPORT_H
#define CLAIMEVEN_EXPORT_H

#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define CLAIMEVEN_API __attribute__((visibility("default")))
#else
#define CLAIMEVEN_API
#endif

#endif
