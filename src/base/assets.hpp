#pragma once

#include <span>
#include <string_view>

// The files of the assets folder, compiled in so that the programs run from anywhere.
namespace sweeper::assets {

struct Asset {
    std::string_view path;
    std::string_view content;
};

std::span<const Asset> all();

// Throws std::out_of_range for a path that is not there.
std::string_view content(std::string_view path);

}  // namespace sweeper::assets
