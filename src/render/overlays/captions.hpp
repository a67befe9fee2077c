#pragma once

#include "render/scene/scene.hpp"

namespace undercroft {

struct CaptionView {
    bool story = true;
    bool notes = true;
    int most_notes = 8;
    bool numbers = false;
};

const Schema<CaptionView>& caption_schema();

/// Numbers named rooms, and writes hand-made captions at their cells and stocking's notes in the empty space around the
/// map.
Overlay captions_overlay();

/// Whether the map has something other than a number in the middle of the room.
inline bool shows_words(const Level& level, const Room& room) {
    return room.kind == RoomKind::room && (level.lattice || !room.label.empty() || !room.name.empty());
}

}  // namespace undercroft
