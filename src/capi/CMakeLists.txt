include(CMakePackageConfigHelpers)

add_library(minesweeper_library SHARED
    boundary.cpp errors.cpp games.cpp measures.cpp positions.cpp replays.cpp)
add_library(minesweeper::minesweeper ALIAS minesweeper_library)
target_include_directories(minesweeper_library PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(minesweeper_library PRIVATE sweeper::coach sweeper::formats)
set_target_properties(minesweeper_library PROPERTIES
    PREFIX lib  # also under MSVC, whose files for the game would otherwise have the same names
    OUTPUT_NAME minesweeper
    EXPORT_NAME minesweeper
    DEFINE_SYMBOL MINESWEEPER_BUILDING_LIBRARY
    VERSION ${PROJECT_VERSION}
    SOVERSION 0)
minesweeper_describe(minesweeper_library "Minesweeper rules engine")
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    # Hidden visibility alone still exports the standard library's templates.
    target_link_options(minesweeper_library PRIVATE
        "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/minesweeper")
file(RELATIVE_PATH include_from_pc
    "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(minesweeper.pc.in minesweeper.pc @ONLY)
write_basic_package_version_file(minesweeper-config-version.cmake COMPATIBILITY AnyNewerVersion)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS minesweeper_library EXPORT minesweeper)
install(EXPORT minesweeper NAMESPACE minesweeper:: FILE minesweeper-config.cmake
    DESTINATION "${package_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/minesweeper-config-version.cmake"
    DESTINATION "${package_folder}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/minesweeper.pc"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES include/minesweeper.h TYPE INCLUDE)
