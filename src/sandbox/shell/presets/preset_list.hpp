#pragma once

#include <filesystem>
#include <stop_token>

#include "base/files.hpp"
#include "generate/presets.hpp"
#include "geometry/grid.hpp"
#include "render/paint/picture.hpp"
#include "render/scene/view.hpp"

namespace undercroft::sandbox {

/// A built-in preset or a file of the user's, and all else that its picture depends on.
struct PresetEntry {
    const Preset* built_in = nullptr;
    std::filesystem::path file;
    std::optional<FileStamp> stamp;
    Audience audience = Audience::gm;

    bool operator==(const PresetEntry&) const = default;
    std::string title() const { return built_in ? built_in->recipe.name : file.stem().string(); }
};

struct PresetGroup {
    std::string name;
    std::string summary;
    std::vector<PresetEntry> entries;
};

/// The user's own, if the folder has any, and then the built-in ones by what they are for.
std::vector<PresetGroup> preset_groups(const std::filesystem::path& folder, Audience audience);

struct PresetPreview {
    /// Null if the preset gives no map.
    std::shared_ptr<const Picture> picture;
    /// Its own description, or else its technique and size, or else why there is no map.
    std::string description;
};

/// Generates it, and paints its first level in its own look.
PresetPreview preview_of(const PresetEntry& entry, Point size, const std::stop_token& stop);

}  // namespace undercroft::sandbox
