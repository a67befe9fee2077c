#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "io/tiles/paint/tile_art.hpp"
#include "sandbox/state/file_watcher.hpp"
#include "sandbox/state/latest_job.hpp"
#include "sandbox/state/notices.hpp"

namespace undercroft::sandbox {

/// Reads a tileset in the background, and again whenever it or one of its pictures is saved.
class TilesetLoader {
public:
    explicit TilesetLoader(const WakeCallback& wake) : wake_(wake), job_(wake) {}

    /// Call it often. An empty path is our own tileset.
    void update(const std::filesystem::path& wanted, Notices& notices);
    /// Stops watching. The next update reads the files afresh.
    void suspend();

    /// The last that could be read from the wanted file. Null if there is none yet.
    const std::shared_ptr<const tiles::TileArt>& art() const { return art_; }
    /// Why the files cannot be read as they are now. Empty if they can.
    const std::string& failure() const { return failure_; }
    bool busy() const { return job_.busy() || has_changed_; }

private:
    struct LoadedTileset {
        std::shared_ptr<const tiles::TileArt> art;
        std::string failure;
        /// From before they were read, so that no later change is missed.
        FileStamps files;
    };

    static LoadedTileset load(const std::filesystem::path& path);

    WakeCallback wake_;
    std::optional<std::filesystem::path> path_;
    std::shared_ptr<const tiles::TileArt> art_;
    std::string failure_;
    std::atomic<bool> has_changed_ = false;
    std::optional<FileWatcher> watcher_;
    LatestJob<LoadedTileset> job_;
};

}  // namespace undercroft::sandbox
