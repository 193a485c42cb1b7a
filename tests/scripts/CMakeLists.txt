add_test(NAME scripts.ATooOldSystemIsToldSoAndNothingIsInstalled
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/old_system.sh")
