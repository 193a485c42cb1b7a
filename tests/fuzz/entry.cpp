#include <cstdint>

#include "base/message.hpp"
#include "fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        sweeper::test::FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    } catch (const sweeper::Error&) {
        // A refusal with a cause is the right answer to most inputs.
    }
    return 0;
}
