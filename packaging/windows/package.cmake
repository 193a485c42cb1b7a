set(document_folder ".")
set(font_folder "fonts")

set(CPACK_PACKAGE_FILE_NAME "minesweeper-${PROJECT_VERSION}-windows-x64")

# CPack's own installer needs an administrator and takes over file types, so NSIS is run directly.
set(CPACK_GENERATOR ZIP External)
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT "${CMAKE_CURRENT_LIST_DIR}/make_installer.cmake")
set(CPACK_MINESWEEPER_COPYRIGHT "${minesweeper_copyright}")
for_each_replay_type(CPACK_MINESWEEPER_EXTENSIONS ".\\1 ")
