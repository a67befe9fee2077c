#pragma once

#include "generate/room_origins.hpp"
#include "sandbox/state/app_state.hpp"
#include "sandbox/tools/stocking_tool/room_entry.hpp"

namespace undercroft::sandbox::stocking_tool {

/// Changes what is chosen for one room, as one undo step. The change may touch the rest of the recipe too.
void change_room(AppState& app, const RoomOrigin& origin,
                 const std::function<void(stocking::RoomChoice&, Recipe&)>& change);

// Dialogs, since the inspector is too narrow to write in and changes with the pointer. `draw` is false once one closes.

/// A room's purpose and description.
class RewriteDialog {
public:
    explicit RewriteDialog(const Room& room)
        : old_purpose_(room.purpose),
          old_description_(room.description),
          purpose_(room.purpose),
          description_(room.description) {}
    bool draw(AppState& app, RoomRef ref, const std::optional<RoomOrigin>& origin);

private:
    std::string old_purpose_;
    std::string old_description_;
    std::string purpose_;
    std::string description_;
};

/// A room's monster, trap or treasure. What is written of the master goes to the story.
class ContentDialog {
public:
    ContentDialog(const Recipe& recipe, stocking::ContentKind kind, const stocking::ContentChoice& chosen,
                  const std::vector<ContentLine>& lines);
    bool draw(AppState& app, RoomRef ref, const std::optional<RoomOrigin>& origin);

private:
    void numbers(AppState& app);
    void apply(AppState& app, const RoomOrigin& origin) const;

    stocking::ContentKind kind_;
    std::optional<StoryPart> part_;
    stocking::ContentChoice written_;
    stocking::ContentChoice as_opened_;
};

}  // namespace undercroft::sandbox::stocking_tool
