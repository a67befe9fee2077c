#pragma once

#include "generate/edits/plot.hpp"

namespace undercroft::edits {

/// Cells that are given to a room, or back to the rock.
struct Patch {
    Rect cells;
    RoomId room = rock;
    CellCut cut = CellCut::whole;
};

/// Adds the patches that give all this floor to one owner.
void add_patches(std::vector<Patch>& patches, const Room& floor, RoomId owner);

/// One level while an edit is carried out. Every change of floor goes through `relay`, which keeps it sound.
struct Works {
    Dungeon& dungeon;
    int index;
    /// The dungeon's level `index`, which nothing else shares.
    Level& level;

    /// It has no floor until it is given some.
    RoomId add_room(RoomKind kind) const;
    /// Lays the patches in order. A room that falls apart becomes several, and whatever stood on or between the
    /// changed rooms passes to the new owner of its cells or goes. No room's id changes.
    /// Returns the new walls across what was one corridor.
    std::vector<Edge> relay(const std::vector<Patch>& patches) const;
    /// Opens those of the edges that are a blank wall between two floors.
    void open(std::vector<Edge> edges, OpeningKind kind) const;
    /// Puts an opening like this one on `width` edges from `first`, in place of those there. `first` must be floor.
    void hang(Opening like, Edge first, int width) const;
    /// Ends every edit: drops the rooms left without floor, and numbers those from `first_new` on.
    void tidy(RoomId first_new) const;
};

/// Why the change cannot be made on this level. Empty if it can.
using Objection = std::string;
inline constexpr std::string_view room_is_gone = "That room is gone, or has changed.";

// Each change has the same two steps, so that one which does not fit alters nothing.

Objection objection_to(const DrawRoom& draw, const Dungeon& dungeon, int level);
Objection objection_to(const EraseFloor& erase, const Dungeon& dungeon, int level);
Objection objection_to(const PaintCorridor& paint, const Dungeon& dungeon, int level);
Objection objection_to(const MoveRoom& move, const Dungeon& dungeon, int level);
Objection objection_to(const ResizeRoom& resize, const Dungeon& dungeon, int level);
Objection objection_to(const RemoveRoom& remove, const Dungeon& dungeon, int level);
Objection objection_to(const PutDoor& put, const Dungeon& dungeon, int level);
Objection objection_to(const RemoveDoor& remove, const Dungeon& dungeon, int level);
Objection objection_to(const PutStairs& put, const Dungeon& dungeon, int level);
Objection objection_to(const PutObject& put, const Dungeon& dungeon, int level);
Objection objection_to(const MoveThing& move, const Dungeon& dungeon, int level);
Objection objection_to(const RemoveThing& remove, const Dungeon& dungeon, int level);
Objection objection_to(const NameRoom& name, const Dungeon& dungeon, int level);
Objection objection_to(const NameObject& name, const Dungeon& dungeon, int level);
Objection objection_to(const WriteNote& note, const Dungeon& dungeon, int level);

void carry_out(const DrawRoom& draw, const Works& works);
void carry_out(const EraseFloor& erase, const Works& works);
void carry_out(const PaintCorridor& paint, const Works& works);
void carry_out(const MoveRoom& move, const Works& works);
void carry_out(const ResizeRoom& resize, const Works& works);
void carry_out(const RemoveRoom& remove, const Works& works);
void carry_out(const PutDoor& put, const Works& works);
void carry_out(const RemoveDoor& remove, const Works& works);
void carry_out(const PutStairs& put, const Works& works);
void carry_out(const PutObject& put, const Works& works);
void carry_out(const MoveThing& move, const Works& works);
void carry_out(const RemoveThing& remove, const Works& works);
void carry_out(const NameRoom& name, const Works& works);
void carry_out(const NameObject& name, const Works& works);
void carry_out(const WriteNote& note, const Works& works);

/// The words of a stocked note on a monster, a trap or a treasure with this label.
std::string note_on_thing(const std::string& label);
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
