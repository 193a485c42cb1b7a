# Run by CPack once the files are staged: puts those of the .deb where Debian's policy wants them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(documents "${usr}/share/doc/minesweeper")

file(RENAME "${usr}/bin" "${usr}/games")
file(RENAME "${usr}/share/zsh/site-functions" "${usr}/share/zsh/vendor-completions")

# The font is a dependency here.
file(REMOVE_RECURSE "${usr}/share/minesweeper"
    "${documents}/licenses/inter.txt" "${documents}/licenses/Apache-2.0.txt")

file(RENAME "${documents}/LICENSE" "${documents}/copyright")
file(APPEND "${documents}/copyright" "\nThe libraries that are built in have theirs in licenses/.\n")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${documents}/changelog" "\
minesweeper (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The git history lists the changes.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}
")

file(GLOB manuals "${usr}/share/man/man6/*")
execute_process(COMMAND gzip -9n "${documents}/changelog" ${manuals} COMMAND_ERROR_IS_FATAL ANY)
