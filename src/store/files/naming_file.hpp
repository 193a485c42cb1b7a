#pragma once

#include <string>

#include "base/message.hpp"

namespace sweeper::store {

// Does the work, and makes any Error that comes of it name the file.
template <class Work>
auto naming_file(const std::string& name, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.in_file(name);
    }
}

}  // namespace sweeper::store
