#pragma once

#include "base/user_folder.hpp"
#include "sandbox/state/autosave.hpp"
#include "sandbox/state/file_actions.hpp"
#include "sandbox/state/file_reloader.hpp"
#include "sandbox/state/font_check.hpp"

namespace undercroft::sandbox {

/// What the user is looking at. Every room named here exists in the workspace's built dungeon.
struct Selection {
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

/// A file that a form needs, which the window's file picker will ask for.
struct WantedFile {
    std::string title;
    /// None means any.
    std::vector<std::string> endings;
    std::function<void(const std::filesystem::path&)> chosen;
};

/// Whether the user chose to quit, and so was asked about unsaved work.
enum class QuitKind : uint8_t { chosen, forced };

/// Everything that the panels share.
class AppState {
public:
    /// `folder` is the user's own, with the settings in it.
    AppState(DocumentOrigin first, std::filesystem::path folder, const WakeCallback& wake);

    /// Once a frame, before the panels: takes up finished work.
    void update();
    /// Finishes every write. Returns what failed, since there is no window left to say so.
    std::vector<std::string> close(QuitKind ending = QuitKind::chosen);
    /// Changes the recipe. If `change` throws an Error, that becomes a notice and nothing changes.
    bool try_edit(const std::function<void(Recipe&)>& change, UndoGroup gesture = UndoGroup::none);

    /// Null until the first is ready.
    const Dungeon* dungeon() const { return workspace.built() ? workspace.built()->dungeon.get() : nullptr; }
    bool has_map() const { return dungeon() && dungeon()->level_count() > 0; }
    /// The level on show. There must be a map.
    const Level& level() const { return dungeon()->level(selection.level); }
    std::filesystem::path presets_folder() const { return presets_in(folder_); }
    /// A file's name, without its ending, from the title of the map on show, or of the whole world.
    std::string suggested_stem() const;
    std::string world_stem() const;

    /// Shows one of the world's maps, and selects a room of it once it is there.
    void go_to_place(PlacePath path, std::optional<RoomRef> room = {});

    Preferences preferences;
    Notices notices;
    Workspace workspace;
    Selection selection;
    IoQueue io;
    FileActions file_actions;
    Autosave autosave;
    /// Where the file picker starts.
    std::filesystem::path working_folder;
    std::optional<WantedFile> wanted_file;
    /// Set until the page for making a new world has opened.
    bool has_begun_world = false;

private:
    void forget_missing_rooms();
    void arrive_from(const BuiltDungeon& left);

    std::optional<RoomRef> sought_on_arrival_;
    std::filesystem::path folder_;
    Preferences as_loaded_;
    FileReloader reloader_;
    FontCheck font_check_;
    /// The one that holds now, so that it is posted once.
    std::optional<std::string> memory_warning_;
};

}  // namespace undercroft::sandbox
