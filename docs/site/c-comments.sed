# Marks the plain comments of the C header as documentation, for Doxygen.

# The first is about the file.
1s|^/\*|/** @file\
|

# One after a name is about that name.
s|([^ ] +)/\* |\1/**< |

# Any other is about what follows, unless a blank line does: then it is a heading.
\|^ */\* .*\*/$|{
  N
  /\n$/b
  s|(\n.*[^ ] +)/\* |\1/**< |
}
s|^( *)/\* |\1/** |
