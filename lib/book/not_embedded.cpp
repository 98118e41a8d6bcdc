// Book::embedded() in a build without a book.

#include "claimeven/book.hpp"

namespace claimeven {

Book Book::embedded() { return {}; }

}  // namespace claimeven
