# Copies into the bundle each library that is not the system's, then signs it without an identity:
# Apple's processors run nothing unsigned. Both steps need a Mac's tools.
if(CMAKE_HOST_APPLE)
    install(CODE "set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${minesweeper_bundle}\")")
    install(CODE [[
        include(BundleUtilities)
        set(BU_CHMOD_BUNDLE_ITEMS ON)
        fixup_bundle("${bundle}" "" "/opt/homebrew/lib;/usr/local/lib")
        execute_process(COMMAND codesign --force --deep --sign - "${bundle}"
                        COMMAND_ERROR_IS_FATAL ANY)
    ]])
endif()
