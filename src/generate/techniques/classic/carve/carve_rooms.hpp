#pragma once

#include "generate/common/step_recorder.hpp"
#include "generate/techniques/classic/carve/cell_map.hpp"
#include "generate/techniques/classic/place/place_rooms.hpp"

namespace undercroft::classic {

/// One level, from when its rooms are carved until its doors are placed.
struct LevelInProgress {
    const ClassicSettings& settings;
    int index = 0;
    StepRecorder steps;
    std::vector<PlannedRoom> planned;
    /// For each of those, the id of its first part.
    std::vector<RoomId> first_rooms;
    Level level;
    CellMap map;
};

LevelInProgress carve_rooms(std::vector<PlannedRoom> rooms, const ClassicSettings& settings, int index,
                            const RunContext& run);

/// What a level says when its rooms miss room_area.
Note share_note(int level, double share, int asked);

}  // namespace undercroft::classic
