#pragma once

#include "store/profile/settings.hpp"

namespace sweeper::test {

inline store::Settings stored_settings(const platform::Path& data_folder) {
    store::Settings settings;
    store::SettingsFile(data_folder).load(settings);
    return settings;
}

}  // namespace sweeper::test
