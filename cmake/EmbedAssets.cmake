# Run with -P: writes OUTPUT, a C++ file holding every file under ROOT.

file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/*")
list(SORT files)

set(arrays "")
set(entries "")
foreach(file IN LISTS files)
    string(MAKE_C_IDENTIFIER "${file}" name)
    file(READ "${ROOT}/${file}" hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND arrays "constexpr char ${name}[] = {${bytes}};\n")
    string(APPEND entries "    {\"${file}\", {${name}, sizeof ${name}}},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"base/assets.hpp\"
namespace sweeper::assets {
namespace {
${arrays}
constexpr Asset table[] = {
${entries}};
}
std::span<const Asset> all() { return table; }
}
")
