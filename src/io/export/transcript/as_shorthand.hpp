#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// A dungeon written down in shorthand.
struct ShorthandText {
    std::string text;
    /// What the notation could not carry, a sentence each. Empty if the text gives the same map again.
    std::vector<std::string> losses;
    /// The room that each word stands for. Empty for a shorthand map's own text.
    std::vector<RoomRef> rooms;
};

/// An unedited shorthand map gives back its own text. Any other becomes words that, read with wrap=0 and
/// connect=strict, make as many rooms, as near their sizes as can be, joined as they were along a spanning tree.
ShorthandText as_shorthand(const Dungeon& dungeon);

Format shorthand_format();

}  // namespace undercroft
