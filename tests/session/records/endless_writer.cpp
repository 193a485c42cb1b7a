// Usage: endless_writer FOLDER NUMBER
// After a line of input, plays until it is killed, under numbered names, and prints each name once
// that game's first click is saved.

#include <iostream>

#include "platform/arguments.hpp"
#include "platform/standard_streams.hpp"
#include "session/records/autosave.hpp"
#include "session/records/small_rounds.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): an exception should end it
int main(int argc, char** argv) {
    using namespace sweeper;
    const platform::StandardStreams streams;
    const std::vector<std::string> arguments = platform::arguments(argc, argv);
    std::cout << "ready\n" << std::flush;
    std::cin.get();

    session::StoreThread thread(platform::to_path(arguments.at(0)));
    for (int number = std::stoi(arguments.at(1));; ++number) {
        const std::string name = std::to_string(number);
        session::Autosave autosave(&thread);
        autosave.follow(session::round_after("L a3"), 0, name);
        thread.wait();
        if (!(std::cout << name + '\n' << std::flush)) return 1;
        if (number % 3 == 0) autosave.abandon();
        autosave.follow(session::won_round(), 0, name);
    }
}
