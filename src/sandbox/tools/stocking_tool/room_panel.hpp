#pragma once

#include "sandbox/state/latest_job.hpp"
#include "sandbox/tools/stocking_tool/room_dialogs.hpp"

namespace undercroft::sandbox::stocking_tool {

/// A room in the inspector, as its game master needs it, with the buttons that change it.
class RoomPanel {
public:
    explicit RoomPanel(const WakeCallback& wake) : job_(wake) {}

    bool busy() const { return job_.busy(); }
    void update(const AppState& app);
    void draw(AppState& app, RoomRef ref);
    void close_dialogs();

private:
    void find_origins();
    /// Empty for the moment that it takes to work out.
    std::optional<RoomOrigin> origin_of(const AppState& app, RoomRef ref) const;
    void look_up(const Dungeon& dungeon, RoomRef ref, const std::optional<RoomOrigin>& origin);
    void room_buttons(AppState& app, RoomRef ref, const std::optional<RoomOrigin>& origin);
    void content(AppState& app, RoomRef ref, const std::optional<RoomOrigin>& origin, stocking::ContentKind kind);

    std::shared_ptr<const BuiltDungeon> built_;
    std::optional<RoomOrigins> origins_;
    LatestJob<RoomOrigins> job_;
    std::optional<int> door_level_;
    std::map<RoomId, std::vector<RoomKeyLine>> door_lines_;
    /// The room that `entry_` is about, and the one that `choice_` is.
    std::optional<RoomRef> entry_of_;
    std::optional<RoomRef> choice_of_;
    RoomEntry entry_;
    stocking::RoomChoice choice_;
    /// The room that a dialog is open on.
    std::optional<RoomRef> writing_;
    std::optional<RewriteDialog> rewrite_;
    std::optional<ContentDialog> content_;
};

}  // namespace undercroft::sandbox::stocking_tool
