#include "sandbox/state/tileset_loader.hpp"

#include <utility>

#include "io/tiles/tileset_file.hpp"

namespace undercroft::sandbox {
namespace {

/// Its own file and, if that can be read, the pictures that it names, even those that are missing.
FileStamps stamps_of_tileset(const std::filesystem::path& path) {
    FileStamps files{{path, stamp_of(path)}};
    if (!files.at(path)) return files;
    try {
        for (const auto& file : tiles::files_of(tiles::parse_tileset(read_file(path, 64 * megabyte), path)))
            files.emplace(file, stamp_of(file));
    } catch (const Error&) {
        // Loading meets the same mistake, and names it.
    }
    return files;
}

}  // namespace

TilesetLoader::LoadedTileset TilesetLoader::load(const std::filesystem::path& path) {
    LoadedTileset loaded;
    try {
        if (!path.empty()) loaded.files = stamps_of_tileset(path);
        loaded.art = tiles::load_tile_art(path);
    } catch (const std::exception& error) {
        loaded.failure = message_of(error);
    }
    return loaded;
}

void TilesetLoader::update(const std::filesystem::path& wanted, Notices& notices) {
    const bool is_another = path_ != wanted;
    if (is_another) suspend();
    if (has_changed_.exchange(false) || is_another) {
        path_ = wanted;
        job_.request([wanted](const std::stop_token&) { return load(wanted); });
    }
    std::optional<JobOutcome<LoadedTileset>> outcome = job_.take();
    if (!outcome || !outcome->result) return;
    LoadedTileset& loaded = *outcome->result;
    if (loaded.art && watcher_) notices.post(Severity::success, "Reloaded " + wanted.filename().string() + ".");
    if (loaded.art) art_ = std::move(loaded.art);
    failure_ = std::move(loaded.failure);
    if (loaded.files.empty()) return;
    watcher_.emplace(std::move(loaded.files), [this](const FileStamps&) {
        has_changed_ = true;
        wake_();
    });
}

void TilesetLoader::suspend() {
    job_.cancel();
    watcher_.reset();
    has_changed_ = false;
    path_.reset();
    art_.reset();
    failure_.clear();
}

}  // namespace undercroft::sandbox
