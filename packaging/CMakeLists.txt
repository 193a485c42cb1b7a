# What is installed beside the programs, and how CPack packs it. Each platform's file sets
# document_folder and font_folder, and chooses the generators.

# One extension and the program that writes it, for the desktops' file types.
set(replay_types
    "msreplay|Minesweeper"
    "avf|Minesweeper Arbiter"
    "evf|Metasweeper"
    "evfs|Metasweeper multi-game"
    "mvf|Minesweeper Clone"
    "rawvf|Raw Minesweeper"
    "rmv|Viennasweeper")

# Sets `result` to `pattern` once for each type, with \1 as the extension and \2 as the program.
function(for_each_replay_type result pattern)
    list(TRANSFORM replay_types REPLACE "^(.*)\\|(.*)$" "${pattern}" OUTPUT_VARIABLE pieces)
    list(JOIN pieces "" whole)
    set(${result} "${whole}" PARENT_SCOPE)
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(CPACK_PACKAGE_VENDOR "${minesweeper_authors}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")

if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
else()
    include(linux/package.cmake)
endif()

install(FILES ../README.md ../README.zh-Hans.md ../LICENSE DESTINATION "${document_folder}")
install(DIRECTORY ../docs DESTINATION "${document_folder}")
include(bundled.cmake)

# Last, as it signs the finished bundle.
if(APPLE)
    include(macos/seal.cmake)
endif()
include(CPack)
