#pragma once

#include <filesystem>

#include "generate/saved.hpp"
#include "io/import/text_file.hpp"

namespace undercroft {

enum class FileKind : uint8_t { text, preset, dungeon, picture, graph, imported_map };

/// Whether people write such files themselves, in an editor that may be open beside ours.
constexpr bool is_typed(FileKind kind) {
    return kind == FileKind::text || kind == FileKind::preset || kind == FileKind::graph;
}

struct OpenedFile {
    FileKind kind = FileKind::preset;
    /// Complete, view parameters and all.
    Recipe recipe;
    /// The map as it was saved, if the file holds one.
    std::shared_ptr<const Dungeon> dungeon;
    std::vector<std::string> warnings;
    /// The file as it was just before it was read, and the encoding that was named for it.
    std::optional<FileStamp> stamp;
    Encoding encoding;
};

/// Opens a preset, a saved dungeon, an exported PNG, a DOT graph, another tool's map or a text, by what it holds. An
/// Error names the file.
OpenedFile open_file(const std::filesystem::path& path, const Encoding& encoding = {});

/// The same for content in memory. The name's ending decides whether it has to be JSON or a PNG, or is markup.
OpenedFile open_content(std::string_view content, const std::filesystem::path& name, const Encoding& encoding = {});

/// The recipe with every parameter, view parameter and table filled in.
Recipe completed(Recipe recipe, std::vector<std::string>& warnings);
Recipe completed(Recipe recipe);

}  // namespace undercroft
