#pragma once

#include <iostream>
#include <system_error>

namespace sweeper::options {

// While this lives, a write to std::cout that fails throws std::ios::failure, so that the work
// stops.
class CheckedOutput : private std::streambuf {
public:
    CheckedOutput();
    ~CheckedOutput() override;
    CheckedOutput(const CheckedOutput&) = delete;
    CheckedOutput& operator=(const CheckedOutput&) = delete;

    // Flushes, and gives the cause of the first failure. Nothing throws after this.
    std::error_code finish();

private:
    int_type overflow(int_type letter) override;
    std::streamsize xsputn(const char* text, std::streamsize size) override;
    int sync() override;
    bool note(bool written);

    std::streambuf* target_;
    std::error_code failure_;
};

}  // namespace sweeper::options
