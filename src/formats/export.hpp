#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

#include "dungeon/dungeon.hpp"

namespace undercroft {

/// A kind of file that we write. The dungeon's own recipe says how it is drawn.
struct Format {
    using Writer = std::function<std::string(int level, const std::stop_token&)>;

    std::string ending;
    std::string name;
    /// A format that holds the whole dungeon in one file sets this.
    std::string (*write_whole)(const Dungeon&) = nullptr;
    /// One that holds a level to a file sets this instead. What it returns makes each file's content.
    Writer (*level_writer)(const Dungeon&) = nullptr;
    /// Throws, before anything is written, if these levels cannot be.
    void (*vet)(const Dungeon&, LevelRange) = nullptr;
    /// For a format that cannot hold everything: what it leaves out, a sentence each.
    std::vector<std::string> (*losses)(const Dungeon&) = nullptr;
};

const std::vector<Format>& formats();
/// By the file's ending. Throws a UsageError that lists the known ones.
const Format& format_of(const std::filesystem::path& path);

/// Without a choice of levels, more files than this are refused.
inline constexpr int most_files_unasked = 50;

/// The files that one request will write, known to be possible.
struct ExportPlan {
    const Format* format = nullptr;
    LevelRange levels;
    std::vector<std::filesystem::path> files;
};

/// Several pictures are named NAME-1.png, NAME-2.png and so on, by their level.
std::vector<std::filesystem::path> files_of(const std::filesystem::path& path, LevelRange levels);

/// No `levels` means all.
ExportPlan plan_export(const Dungeon& dungeon, const std::filesystem::path& path, std::optional<LevelRange> levels);

/// What the user should be told that the files leave out.
std::vector<std::string> losses_of(const Dungeon& dungeon, const ExportPlan& plan);

/// Calls `written` after each file.
void run_export(const Dungeon& dungeon, const ExportPlan& plan, const std::stop_token& stop = {},
                const std::function<void(const std::filesystem::path&)>& written = {});

}  // namespace undercroft
