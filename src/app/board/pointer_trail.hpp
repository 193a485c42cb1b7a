#pragma once

#include "app/board/stage.hpp"
#include "play/playback.hpp"

namespace sweeper::app {

// A replay's pointer with the way it came: the last moments, or all of it.
void paint_pointer_trail(Canvas& canvas, const Stage& stage, const play::Playback& playback,
                         bool whole);

}  // namespace sweeper::app
