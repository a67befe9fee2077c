#pragma once

#include <list>

#include "sandbox/gl/texture.hpp"
#include "sandbox/shell/presets/preset_list.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/state/thumbnail_job.hpp"

namespace undercroft::sandbox {

/// A dialog with a picture of every preset, which opens the one that is picked.
class PresetPicker {
public:
    explicit PresetPicker(const WakeCallback& wake) : previews_(preview_of, wake) {}

    void ask(const AppState& app);
    void draw(AppState& app);
    void close();
    bool open() const { return open_; }
    bool busy() const { return previews_.busy(); }

private:
    struct LoadedPicture {
        std::shared_ptr<const Picture> picture;
        Texture texture;
    };

    void choose_group();
    void ask_for_previews(Point size);
    /// Both return the one that is picked, or null.
    const PresetEntry* draw_groups(const AppState& app);
    const PresetEntry* draw_row(const AppState& app, std::span<const PresetEntry> row, Point picture_size);
    void draw_picture(const PresetEntry& entry, Vec corner, Point size);
    std::string description_of(const PresetEntry& entry) const;

    bool open_ = false;
    std::vector<PresetGroup> groups_;
    /// The name of the only group on show. Empty means all.
    std::string only_group_;
    /// Where the focus ring starts: on the last one picked if that is on show, and otherwise on the first.
    PresetEntry ring_start_;
    std::list<LoadedPicture> loaded_;
    ThumbnailJob<PresetEntry, PresetPreview> previews_;
};

}  // namespace undercroft::sandbox
