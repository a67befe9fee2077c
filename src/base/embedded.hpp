#pragma once

#include <span>
#include <string_view>

#include "base/error.hpp"

namespace undercroft {

/// A file of presets/ or shaders/, built into the program so that it runs from anywhere.
struct EmbeddedFile {
    std::string_view path;
    std::string_view content;
};

std::span<const EmbeddedFile> embedded_files();

inline std::string_view embedded_file(std::string_view path) {
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path == path) return file.content;
    }
    throw Error("This build lacks {}. Restore the file and build again.", path);
}

}  // namespace undercroft
