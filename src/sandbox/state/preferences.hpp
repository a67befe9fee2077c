#pragma once

#include <filesystem>
#include <vector>

namespace undercroft::sandbox {

/// What the window remembers between runs. Lengths are in pixels before scaling.
struct Preferences {
    int left_width = 280;
    /// 0 follows the window.
    int right_width = 0;
    int text_height = 130;
    int graph_percent = 58;
    int dock_percent = 58;
    /// 0 follows the screen.
    int scale_percent = 0;
    bool keep_fitted = false;
    /// Newest first.
    std::vector<std::filesystem::path> recent_files;

    bool operator==(const Preferences&) const = default;
    void remember(const std::filesystem::path& file);
};

inline constexpr int smallest_scale_percent = 75;
inline constexpr int largest_scale_percent = 300;

/// A missing or broken file gives the defaults: nothing in it is worth stopping for.
Preferences load_preferences(const std::filesystem::path& folder);
void save_preferences(const Preferences& preferences, const std::filesystem::path& folder);

}  // namespace undercroft::sandbox
