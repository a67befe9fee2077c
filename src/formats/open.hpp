#pragma once

#include <filesystem>

#include "generate/saved.hpp"

namespace undercroft {

enum class FileKind : uint8_t { text, preset, dungeon, picture };

struct Opened {
    FileKind kind = FileKind::preset;
    /// Complete, view parameters and all.
    Recipe recipe;
    /// The map as it was saved, if the file holds one.
    std::shared_ptr<const Dungeon> dungeon;
    std::vector<std::string> warnings;
};

/// Opens a preset, a saved dungeon, an exported PNG or a text, by what it holds. An Error names the file.
Opened open_file(const std::filesystem::path& path);

/// The same for content in memory. The name's ending only decides whether it has to be JSON or a PNG.
Opened open_content(std::string_view content, const std::filesystem::path& name);

/// The recipe with every parameter, view parameter and table filled in.
Recipe completed(Recipe recipe, std::vector<std::string>& warnings);
Recipe completed(Recipe recipe);

}  // namespace undercroft
