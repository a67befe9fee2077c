#include "generate/techniques/classic/pins/passages.hpp"

#include <set>

#include "generate/edits/drawn_shapes.hpp"
#include "generate/edits/edit.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::classic {
namespace {

struct DrawnPassage {
    int level = 0;
    std::set<Point> cells;

    bool holds(const RoomPin& pin) const {
        const auto is_within = [&](Rect rect) {
            for (const Point at : rect) {
                if (!cells.contains(at)) return false;
            }
            return true;
        };
        return !pin.has_room() && pin.level == level && std::ranges::all_of(pin.reserved, is_within);
    }
};

std::vector<DrawnPassage> passages_beside(const std::vector<RoomPin>& pins, const Recipe& recipe) {
    std::vector<DrawnPassage> passages;
    for (const SharedJson& json : recipe.edits) {
        const auto edit = edits::read_edit_if_sound(json);
        const auto* paint = edit ? std::get_if<edits::PaintCorridor>(&edit->change) : nullptr;
        const auto is_room_there = [&](const RoomPin& pin) { return pin.has_room() && pin.level == edit->level; };
        if (!paint || std::ranges::none_of(pins, is_room_there)) continue;
        DrawnPassage& passage = passages.emplace_back(DrawnPassage{edit->level});
        for (const Rect rect : edits::shape_of(*paint).rects) {
            for (const Point at : rect) passage.cells.insert(at);
        }
    }
    return passages;
}

}  // namespace

Recipe without_stale_passages(Recipe recipe) {
    std::vector<RoomPin> pins = pins_of(recipe);
    const std::vector<DrawnPassage> passages = passages_beside(pins, recipe);
    const auto is_stale = [&](const RoomPin& pin) {
        return !pin.has_room() && std::ranges::none_of(passages, [&](const auto& one) { return one.holds(pin); });
    };
    return std::erase_if(pins, is_stale) > 0 ? with_pins(std::move(recipe), pins) : recipe;
}

Recipe with_passages_reserved(Recipe recipe, const Dungeon& unedited) {
    recipe = without_stale_passages(std::move(recipe));
    std::vector<RoomPin> pins = pins_of(recipe);
    bool changed = false;
    for (const DrawnPassage& passage : passages_beside(pins, recipe)) {
        const auto is_its_pin = [&](const RoomPin& pin) { return passage.holds(pin); };
        if (passage.level >= unedited.level_count() || std::ranges::any_of(pins, is_its_pin)) continue;
        const Level& level = unedited.level(passage.level);
        const FloorPlan plan(level);
        std::vector<Point> dug;
        std::ranges::copy_if(passage.cells, std::back_inserter(dug), [&](Point at) {
            const RoomId room = plan.room_at(at);
            return level.extent().contains(at) && (room == FloorPlan::rock || level.rooms[room].kind != RoomKind::room);
        });
        if (dug.empty()) continue;
        pins.push_back({.level = passage.level, .reserved = as_rects(std::move(dug))});
        changed = true;
    }
    return changed ? with_pins(std::move(recipe), pins) : recipe;
}

}  // namespace undercroft::classic
