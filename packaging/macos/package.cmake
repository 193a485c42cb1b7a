set(resources "${minesweeper_bundle}/Contents/Resources")
set(document_folder "${resources}")
set(font_folder "${resources}/fonts")

set(oldest_macos "${CMAKE_OSX_DEPLOYMENT_TARGET}")
if(NOT oldest_macos)
    set(oldest_macos 11.0)
endif()
for_each_replay_type(extensions "<string>\\1</string>")
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION "${minesweeper_bundle}/Contents")
install(FILES icons/minesweeper.icns DESTINATION "${resources}")

# The image holds only the app.
set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME "minesweeper-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DMG_VOLUME_NAME Minesweeper)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR}" "${PROJECT_NAME}" programs /)
