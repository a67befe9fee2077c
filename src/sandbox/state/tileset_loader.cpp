#include "sandbox/state/tileset_loader.hpp"

#include <utility>

#include "io/tiles/tileset_file.hpp"

namespace undercroft::sandbox {
namespace {

/// Its own stamp is taken before it is read, so that a save meanwhile is not missed.
FileStamps stamps_of_tileset(const std::filesystem::path& path) {
    FileStamps files{{path, stamp_of(path)}};
    for (const std::filesystem::path& file : tiles::files_of_tileset_at(path)) files.emplace(file, stamp_of(file));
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
