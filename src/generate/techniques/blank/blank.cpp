#include "generate/techniques/blank/blank.hpp"

namespace undercroft::blank {
namespace {

Dungeon generate(const Recipe&, const RunContext&) {
    // It starts well in, so that a drawing can grow north and west for a while without the level being pushed over.
    constexpr Rect sheet{50, 50, 32, 24};
    Dungeon dungeon;
    dungeon.add_level({.width = sheet.right(), .height = sheet.bottom(), .shift = sheet.corner(), .cropped = true});
    return dungeon;
}

}  // namespace

Technique technique() {
    return {.name = "blank",
            .summary = "Squared paper with nothing on it, to draw a map by hand.",
            .capabilities = {Capability::blank_paper},
            .generate = generate,
            .check = [](const Dungeon&, const Links&, Faults&) {}};
}

}  // namespace undercroft::blank
