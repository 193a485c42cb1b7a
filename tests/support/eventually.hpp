#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace sweeper::test {

// Waits for what another thread or process brings about. False if half a minute was not enough.
inline bool eventually(const std::function<bool()>& holds) {
    const auto last_moment = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > last_moment) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

}  // namespace sweeper::test
