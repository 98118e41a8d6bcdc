# Writes the bytes of INPUT to OUTPUT as C++. See claimeven_embed in embed.cmake.
file(READ "${INPUT}" bytes HEX)
string(REPEAT "." 64 line)
string(REGEX REPLACE "(${line})" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include <cstddef>
namespace ${NAMESPACE} {
alignas(64) extern const unsigned char ${NAME}[] = {
${bytes}
};
extern const std::size_t ${NAME}_size = sizeof ${NAME};
}
")
