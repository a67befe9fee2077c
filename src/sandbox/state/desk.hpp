#pragma once

#include "base/user_folder.hpp"
#include "sandbox/state/filing.hpp"
#include "sandbox/state/font_check.hpp"
#include "sandbox/state/reloading.hpp"
#include "sandbox/state/unsaved_work.hpp"

namespace undercroft::sandbox {

/// What the user is looking at. Every room named here exists in the workspace's built dungeon.
struct Attention {
    int level = 0;
    std::optional<RoomRef> selected;
    /// The rooms under the pointer, in whichever pane it is.
    std::vector<RoomRef> hovered;
    /// What `hovered` will be in the next frame, so that panes drawn earlier see it too.
    std::vector<RoomRef> hovering;
    /// A room for the map to bring into view.
    std::optional<RoomRef> sought;
    /// The caption of the left pane's open tab.
    std::string tab = "Map";

    void go_to(RoomRef room) {
        level = room.level;
        selected = sought = room;
    }
};

/// Whether the user chose to quit, and so was asked about unsaved work.
enum class Ending : uint8_t { chosen, forced };

/// Everything that the panels share.
class Desk {
public:
    /// `folder` is the user's own, with the settings in it.
    Desk(Origin first, std::filesystem::path folder, const Wake& wake);

    /// Once a frame, before the panels: takes up finished work.
    void update();
    /// Finishes every write. Returns what failed, since there is no window left to say so.
    std::vector<std::string> close(Ending ending = Ending::chosen);

    /// Null until the first is ready.
    const Dungeon* dungeon() const { return workspace.built() ? workspace.built()->dungeon.get() : nullptr; }
    bool has_map() const { return dungeon() && dungeon()->level_count() > 0; }
    std::filesystem::path presets_folder() const { return presets_in(folder_); }

    Preferences preferences;
    Notices notices;
    Workspace workspace;
    Attention attention;
    Errands errands;
    Filing filing;
    UnsavedWork unsaved;
    /// Where the file picker starts.
    std::filesystem::path working_folder = ".";

private:
    void forget_missing_rooms();

    std::filesystem::path folder_;
    Preferences as_loaded_;
    Reloading reloading_;
    FontCheck font_check_;
};

}  // namespace undercroft::sandbox
