#include "base/assets.hpp"

#include <stdexcept>
#include <string>

namespace sweeper::assets {

std::string_view content(std::string_view path) {
    for (const Asset& asset : all()) {
        if (asset.path == path) return asset.content;
    }
    throw std::out_of_range("no asset named " + std::string(path));
}

}  // namespace sweeper::assets
