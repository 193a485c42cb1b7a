minesweeper_test(platform SOURCES files_test.cpp USES sweeper::platform)
