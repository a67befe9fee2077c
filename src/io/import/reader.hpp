#pragma once

#include "io/import/open.hpp"

namespace undercroft {

/// How one kind of file is opened. An Error's message is a clause, to follow the file's name.
struct FileReader {
    /// A file is this reader's if it has one of these endings, or if `recognises` says so from how it starts.
    std::vector<std::string> endings;
    bool (*recognises)(std::string_view start) = nullptr;
    size_t largest_size = largest_file;
    OpenedFile (*read)(std::string_view content, const std::filesystem::path& name, const Encoding& encoding) = nullptr;
    /// If set, it takes the files that are larger than any text, so that they need not be held whole.
    OpenedFile (*read_stream)(const ByteSource& source) = nullptr;
};

/// A PNG that we exported, for the JSON inside it.
FileReader picture_reader();
/// A preset, a saved dungeon, or a map from another tool.
FileReader json_reader();
/// Refuses a scene that we exported, with what to open instead.
FileReader foundry_scene_reader();
/// A designer's graph, in Graphviz's language.
FileReader dot_reader();
/// Anything else, as shorthand.
FileReader text_reader();

}  // namespace undercroft
