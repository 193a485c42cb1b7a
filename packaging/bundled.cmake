# The font that travels with the game, and the licences of all that is built into it.

set(licence_folder "${document_folder}/licenses")

function(install_licence name file)
    file(REAL_PATH "${file}" file)
    install(FILES "${file}" DESTINATION "${licence_folder}" RENAME "${name}.txt")
endfunction()

# Of a library that this machine has from Debian.
function(install_debian_licence name package)
    if(EXISTS "/usr/share/doc/${package}/copyright")
        install_licence(${name} "/usr/share/doc/${package}/copyright")
    endif()
endfunction()

set(inter "/usr/share/fonts/opentype/inter")
if(EXISTS "${inter}/Inter-Medium.otf" AND EXISTS "/usr/share/doc/fonts-inter/copyright")
    set(fonts "${inter}/Inter-Medium.otf" "${inter}/Inter-Bold.otf")
    install(FILES ${fonts} DESTINATION "${font_folder}")
    install_debian_licence(inter fonts-inter)
    # Inter's text only refers to this one.
    install_licence(Apache-2.0 /usr/share/common-licenses/Apache-2.0)
    if(CMAKE_CROSSCOMPILING)
        file(COPY ${fonts} DESTINATION "${PROJECT_BINARY_DIR}/bin/fonts")
    endif()
endif()

if(VCPKG_INSTALLED_DIR)
    file(GLOB notices "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright")
    list(FILTER notices EXCLUDE REGEX "/(gtest|vcpkg-[^/]*)/copyright$")
    foreach(notice IN LISTS notices)
        string(REGEX REPLACE ".*/([^/]+)/copyright$" "\\1" port "${notice}")
        install_licence(${port} "${notice}")
    endforeach()
elseif(MINGW AND CMAKE_CROSSCOMPILING)
    install(DIRECTORY "${CMAKE_FIND_ROOT_PATH}/licenses/" DESTINATION "${licence_folder}")
    install_debian_licence(mingw-w64 mingw-w64-common)
    install_debian_licence(gcc-runtime libstdc++6)
else()
    install_debian_licence(cli11 libcli11-dev)
    install_debian_licence(fmt libfmt-dev)
    install_debian_licence(nlohmann-json nlohmann-json3-dev)
endif()

if(NOT VCPKG_INSTALLED_DIR)
    install_debian_licence(date libhowardhinnant-date-dev)
    install_debian_licence(utfcpp libutfcpp-dev)
endif()
