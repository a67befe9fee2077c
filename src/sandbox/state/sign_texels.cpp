#include "sandbox/state/sign_texels.hpp"

#include <set>

#include "model/describe.hpp"
#include "model/passing.hpp"
#include "render/symbols/goal_flag.hpp"

namespace undercroft::sandbox {
namespace {

constexpr int thing_field = 0;
constexpr int north_lock_field = 1;
constexpr int west_lock_field = 2;
constexpr int first_arrow_field = 3;

struct PlacedSign {
    Point cell;
    int field = thing_field;
    GridSign sign = GridSign::none;
};

GridSign sign_of(KeyKind kind) {
    constexpr std::array signs{GridSign::none, GridSign::small_key, GridSign::boss_key, GridSign::lever};
    return signs[static_cast<size_t>(kind)];
}

GridSign lock_sign_of(const Dungeon& dungeon, const Opening& opening) {
    if (opening.barrier == Barrier::boss_door) return GridSign::boss_key;
    if (opening.passing.spends) return GridSign::small_key;
    const bool is_gate = opening.barrier == Barrier::portcullis && opening.key && is_switched(dungeon, *opening.key);
    return is_gate ? GridSign::lever : GridSign::none;
}

GridSign arrow_sign_of(PassingRules passing) {
    return passing.stays_open ? GridSign::shortcut : GridSign::one_way;
}

std::vector<PlacedSign> signs_on(const Dungeon& dungeon, int index) {
    const Level& level = dungeon.level(index);
    std::vector<PlacedSign> signs;
    const auto add = [&](Point cell, int field, GridSign sign) {
        if (sign != GridSign::none) signs.push_back({cell, field, sign});
    };
    for (const Opening& opening : level.openings) {
        const GridSign lock = lock_sign_of(dungeon, opening);
        const std::optional<Side> heading = one_way_heading(level, opening);
        for (int i = 0; i < opening.width(); ++i) {
            const Edge edge = opening.edge(i);
            add(edge.cell, edge.side == Side::north ? north_lock_field : west_lock_field, lock);
            // The arrow's head lies beyond the door.
            if (heading)
                add(heading == edge.side ? edge.flipped().cell : edge.cell,
                    first_arrow_field + static_cast<int>(*heading), arrow_sign_of(opening.passing));
        }
    }
    for (const StairsEnd& end : stairs_on(dungeon, index)) {
        const PassingRules passing = passing_from(end);
        if (passing.one_way != Travel::forwards) continue;
        const Side heading = end.direction == StairsDirection::down ? Side::south : Side::north;
        for (const Point cell : end.here.rect())
            add(cell, first_arrow_field + static_cast<int>(heading), arrow_sign_of(passing));
    }
    for (const Feature& feature : level.features) add(feature.at, thing_field, sign_of(feature.key_kind));
    if (const std::optional<Point> flag = symbols::goal_flag_cell(dungeon, index))
        add(*flag, thing_field, GridSign::goal);
    return signs;
}

}  // namespace

SignTexels sign_texels(const Dungeon& dungeon, int level, CellWindow window) {
    const std::vector<PlacedSign> signs = window.stride == 1 ? signs_on(dungeon, level) : std::vector<PlacedSign>();
    SignTexels made{Grid<uint32_t>(signs.empty() ? cell_rect({}) : Rect{0, 0, window.area.w, window.area.h})};
    std::set<GridSign> shown;
    for (const auto& [cell, field, sign] : signs) {
        shown.insert(sign);
        if (!window.area.contains(cell)) continue;
        uint32_t& texel = made.texels[cell - window.area.corner()];
        texel = (texel & ~(7U << 3 * field)) | static_cast<uint32_t>(sign) << 3 * field;
    }
    for (const GridSign sign : shown) made.marks.push_back(grid_sign_marks[static_cast<size_t>(sign) - 1]);
    return made;
}

}  // namespace undercroft::sandbox
