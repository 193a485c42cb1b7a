#include "cli/options/checked_output.hpp"

#include <cerrno>

namespace sweeper::options {

CheckedOutput::CheckedOutput() : target_(std::cout.rdbuf(this)) {
    std::cout.exceptions(std::ios::badbit);
}

CheckedOutput::~CheckedOutput() {
    finish();
    std::cout.rdbuf(target_);
}

std::error_code CheckedOutput::finish() {
    std::cout.exceptions(std::ios::goodbit);
    std::cout.flush();
    return failure_;
}

// By the time the exception is caught, errno may tell of something else.
bool CheckedOutput::note(bool written) {
    if (!written && !failure_) failure_ = {errno != 0 ? errno : EIO, std::generic_category()};
    return written;
}

CheckedOutput::int_type CheckedOutput::overflow(int_type letter) {
    const char byte = traits_type::to_char_type(letter);
    return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
}

std::streamsize CheckedOutput::xsputn(const char* text, std::streamsize size) {
    return note(target_->sputn(text, size) == size) ? size : 0;
}

int CheckedOutput::sync() {
    return note(target_->pubsync() == 0) ? 0 : -1;
}

}  // namespace sweeper::options
