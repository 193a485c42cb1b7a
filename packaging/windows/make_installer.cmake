# Run by CPack once the files are staged.

set(staged "${CPACK_TEMPORARY_DIRECTORY}")
set(lists "${CPACK_TOPLEVEL_DIRECTORY}/lists.nsh")
set(installer "${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe")

# The uninstaller names each file, so that it takes nothing that a player put in the folder.
file(GLOB_RECURSE entries LIST_DIRECTORIES ON RELATIVE "${staged}" "${staged}/*")
list(SORT entries ORDER DESCENDING)
file(WRITE "${lists}" "!macro RemoveInstalledFiles\n")
foreach(entry IN LISTS entries)
    set(command Delete)
    if(IS_DIRECTORY "${staged}/${entry}")
        set(command RMDir)
    endif()
    string(REPLACE "/" "\\" entry "${entry}")
    file(APPEND "${lists}" "${command} \"$INSTDIR\\${entry}\"\n")
endforeach()

string(REGEX REPLACE "([^ ]+) " "!insertmacro \${action} \\1\n" calls "${CPACK_MINESWEEPER_EXTENSIONS}")
file(APPEND "${lists}" "!macroend\n!macro ForEachExtension action\n${calls}!macroend\n")

# NSIS for Windows comes without the 64-bit target, and a 64-bit Wine runs no other.
if(CMAKE_HOST_WIN32)
    set(target x86-unicode)
else()
    set(target amd64-unicode)
endif()

find_program(makensis makensis PATHS "$ENV{ProgramFiles\(x86\)}/NSIS" REQUIRED)
foreach(path staged lists installer)
    cmake_path(NATIVE_PATH ${path} ${path})
endforeach()
execute_process(
    COMMAND "${makensis}" -V2 -WX -INPUTCHARSET UTF8 "-XTarget ${target}"
            "-DVERSION=${CPACK_PACKAGE_VERSION}" "-DAUTHORS=${CPACK_PACKAGE_VENDOR}"
            "-DCOPYRIGHT=${CPACK_MINESWEEPER_COPYRIGHT}"
            "-DSTAGED=${staged}" "-DLISTS=${lists}" "-DINSTALLER=${installer}"
            "${CMAKE_CURRENT_LIST_DIR}/installer.nsi"
    COMMAND_ERROR_IS_FATAL ANY)
cmake_path(CONVERT "${installer}" TO_CMAKE_PATH_LIST CPACK_EXTERNAL_BUILT_PACKAGES)
