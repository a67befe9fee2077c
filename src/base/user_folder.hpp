#pragma once

#include "base/platform/system.hpp"

namespace undercroft {

/// Where settings, the user's presets and unsaved work are kept.
inline std::filesystem::path user_folder() {
    return settings_folder() / "undercroft";
}

inline std::filesystem::path presets_in(const std::filesystem::path& users_folder) {
    return users_folder / "presets";
}

}  // namespace undercroft
