#pragma once

#include "generate/edits/lookup.hpp"

namespace undercroft::edits {

/// Cells that are given to a room, or back to the rock.
struct FloorPatch {
    Rect cells;
    RoomId room = rock;
    CellCut cut = CellCut::whole;
};

/// Adds the patches that give all this floor to one owner.
void add_patches(std::vector<FloorPatch>& patches, const Room& floor, RoomId owner);

/// For a room that is about to take in this floor: its walls will follow that floor's curves too.
void add_curves(Room& room, const Room& floor);

/// One level while an edit is carried out. Every change of floor goes through `change_floor`, which keeps it sound.
struct LevelEditor {
    Dungeon& dungeon;
    int index;
    /// The dungeon's level `index`, which nothing else shares.
    Level& level;
    /// Grows to hold every cell whose floor or walls the edit changes.
    Rect& changed;

    /// It has no floor until it is given some.
    RoomId add_room(RoomKind kind) const;
    /// Applies the patches in order. A room that falls apart becomes several, and whatever stood on or between the
    /// changed rooms passes to the new owner of its cells or goes. No room's id changes.
    /// Returns the new walls across what was one corridor.
    std::vector<Edge> change_floor(const std::vector<FloorPatch>& patches) const;
    /// Opens those of the edges that are a blank wall between two floors.
    void open(std::vector<Edge> edges, OpeningKind kind) const;
    /// Puts an opening like this one on `width` edges from `first`, in place of those there. `first` must be floor,
    /// and its room becomes the opening's `room`.
    void put_opening(Opening like, Edge first, int width) const;
    /// Ends every edit: drops the rooms left without floor, numbers those from `first_new` on, and brings outlines and
    /// terrain into line with the floor.
    void finish_edit(RoomId first_new) const;
};

/// Why the change cannot be made on this level. Empty if it can.
using Refusal = std::string;
inline constexpr std::string_view room_is_gone = "That room is gone, or has changed.";

// Each change has the same two steps, so that one which does not fit alters nothing.

Refusal refusal_of(const DrawRoom& draw, const Dungeon& dungeon, int level);
Refusal refusal_of(const EraseFloor& erase, const Dungeon& dungeon, int level);
Refusal refusal_of(const PaintCorridor& paint, const Dungeon& dungeon, int level);
Refusal refusal_of(const MoveRoom& move, const Dungeon& dungeon, int level);
Refusal refusal_of(const ResizeRoom& resize, const Dungeon& dungeon, int level);
Refusal refusal_of(const RemoveRoom& remove, const Dungeon& dungeon, int level);
Refusal refusal_of(const PutDoor& put, const Dungeon& dungeon, int level);
Refusal refusal_of(const RemoveDoor& remove, const Dungeon& dungeon, int level);
Refusal refusal_of(const PutStairs& put, const Dungeon& dungeon, int level);
Refusal refusal_of(const PutObject& put, const Dungeon& dungeon, int level);
Refusal refusal_of(const MoveThing& move, const Dungeon& dungeon, int level);
Refusal refusal_of(const RemoveThing& remove, const Dungeon& dungeon, int level);
Refusal refusal_of(const NameRoom& name, const Dungeon& dungeon, int level);
Refusal refusal_of(const NameObject& name, const Dungeon& dungeon, int level);
Refusal refusal_of(const WriteNote& note, const Dungeon& dungeon, int level);
Refusal refusal_of(const DrawPolygon& draw, const Dungeon& dungeon, int level);
Refusal refusal_of(const PaintCave& paint, const Dungeon& dungeon, int level);
Refusal refusal_of(const PaintTerrain& paint, const Dungeon& dungeon, int level);
Refusal refusal_of(const EraseTerrain& erase, const Dungeon& dungeon, int level);
Refusal refusal_of(const SetSurfaces& set, const Dungeon& dungeon, int level);
Refusal refusal_of(const MarkGoal& mark, const Dungeon& dungeon, int level);

void perform(const DrawRoom& draw, const LevelEditor& editor);
void perform(const EraseFloor& erase, const LevelEditor& editor);
void perform(const PaintCorridor& paint, const LevelEditor& editor);
void perform(const MoveRoom& move, const LevelEditor& editor);
void perform(const ResizeRoom& resize, const LevelEditor& editor);
void perform(const RemoveRoom& remove, const LevelEditor& editor);
void perform(const PutDoor& put, const LevelEditor& editor);
void perform(const RemoveDoor& remove, const LevelEditor& editor);
void perform(const PutStairs& put, const LevelEditor& editor);
void perform(const PutObject& put, const LevelEditor& editor);
void perform(const MoveThing& move, const LevelEditor& editor);
void perform(const RemoveThing& remove, const LevelEditor& editor);
void perform(const NameRoom& name, const LevelEditor& editor);
void perform(const NameObject& name, const LevelEditor& editor);
void perform(const WriteNote& note, const LevelEditor& editor);
void perform(const DrawPolygon& draw, const LevelEditor& editor);
void perform(const PaintCave& paint, const LevelEditor& editor);
void perform(const PaintTerrain& paint, const LevelEditor& editor);
void perform(const EraseTerrain& erase, const LevelEditor& editor);
void perform(const SetSurfaces& set, const LevelEditor& editor);
void perform(const MarkGoal& mark, const LevelEditor& editor);

/// The words of a stocked note on a monster, a trap or a treasure with this label.
std::string note_text_for(const std::string& label);
bool is_note_on(const Caption& note, const Feature& thing, const Level& level);

/// Calls `visit` with each end of stairs that is on the level.
template <class Visit>
void each_landing(Dungeon& dungeon, int level, const Visit& visit) {
    for (Stairs& stairs : dungeon.stairs) {
        if (stairs.from.room.level == level) visit(stairs.from);
        if (stairs.to && stairs.to->room.level == level) visit(*stairs.to);
    }
}

}  // namespace undercroft::edits
