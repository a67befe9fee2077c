// A template as it is typed: rows of marks, and what the marks stand for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/room_template.hpp"
#include "params/table.hpp"

namespace undercroft {

/// What a mark stands for, if it is floor.
struct LegendRoom {
    /// Without its cells.
    Room room;
    OpeningKind door = OpeningKind::door;
};

struct LegendTerrain {
    TerrainKind kind = TerrainKind::water;
    /// What a bridge crosses.
    std::optional<TerrainKind> over;
    std::optional<Side> facing;

    bool operator==(const LegendTerrain&) const = default;
};

/// Its places count from the first mark of the first row.
struct WrittenTemplate {
    std::vector<std::string> plan;
    /// Marks of terrain that lie under the plan's.
    std::vector<std::string> ground;
    NamedValues<LegendRoom> rooms;
    NamedValues<std::string> features;
    NamedValues<LegendTerrain> terrain;
    /// What marks cannot say.
    std::vector<HalfCell> halves;
    std::vector<Feature> objects;
    std::vector<Caption> notes;
    /// Its plan and its doors are worked out from the above when it is read.
    RoomTemplate built;
    /// Where the built plan starts among the marks.
    Point corner;
};

}  // namespace undercroft
