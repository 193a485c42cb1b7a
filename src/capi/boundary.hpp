#pragma once

#include <algorithm>
#include <cstring>
#include <new>
#include <span>

#include "engine/layout.hpp"
#include "engine/move.hpp"
#include "engine/rules.hpp"
#include "minesweeper.h"

// Between a C caller's arguments and the engine's values. Anything here may throw Refused.
namespace sweeper::capi {

struct Refused {
    int error;
};

inline void require(bool holds, int error) {
    if (!holds) throw Refused{error};
}

// No exception may unwind into a C caller.
template <class Work>
int guarded(Work work) noexcept {
    try {
        return work();
    } catch (const Refused& refused) {
        return refused.error;
    } catch (const std::bad_alloc&) {
        return MS_ERROR_OUT_OF_MEMORY;
    } catch (...) {
        return MS_ERROR_INTERNAL;
    }
}

// Once a structure has grown, the least that is accepted stays the size that it was released with.
template <class Sized>
const Sized& checked(const Sized* given) {
    require(given != nullptr, MS_ERROR_NULL);
    require(given->size >= sizeof(Sized), MS_ERROR_STRUCT_SIZE);
    return *given;
}

// Into an array whose elements are as large as its first says. A caller that knows of more members
// finds those zero.
template <class Sized>
void write_sized(Sized value, Sized* array, std::size_t index = 0) {
    value.size = checked(array).size;
    char* const place = reinterpret_cast<char*>(array) + index * value.size;
    std::memset(place, 0, value.size);
    std::memcpy(place, &value, sizeof value);
}

// As ms_read_changes does.
void write_clicks(std::span<const ms_click> all, ms_click* clicks, std::size_t capacity,
                  std::size_t* count);
ms_click click_of(Move move, std::int64_t time = 0);

// For one value to each cell.
void require_room(const void* buffer, std::size_t capacity, Grid grid);

Grid grid_of(int width, int height, int kind);

// Those that do not bear on the board.
void take_play_rules(const ms_rules& given, Rules& rules);
void require_playable(const Rules& rules);
Rules rules_of(const ms_setup* setup);

// It has a mine and a safe cell.
Layout layout_of(const ms_layout* layout);
void write_layout(const Layout& layout, char* cells);

}  // namespace sweeper::capi
