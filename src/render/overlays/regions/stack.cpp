#include "render/overlays/regions/stack.hpp"

#include "generate/regions/explain.hpp"

namespace undercroft::regions {

std::vector<Vec> ExplodedView::pin_through(Vec place) const {
    std::vector<Vec> points{place};
    for (int number = 0; number < std::ssize(layers); ++number) points.push_back(project(place, number));
    if (!layers.empty()) points.push_back({points.back().x, page.y + 1.2 * unit});
    return points;
}

ExplodedView stack_of(const Level& level, const RegionOverlaps& overlap) {
    ExplodedView stack{.plate = overlap.lattice.cells_of(overlap.lattice.slots()).grown(1)};
    for (int layer = 0; layer < std::ssize(overlap.layers); ++layer) {
        if (overlap.layers[layer].count > 0 && overlap.layers[layer].opacity > 0) stack.layers.push_back(layer);
    }
    const Rect map = level.extent();
    const Rect plate = stack.plate;
    // A deep map is tilted further, so that the stack stays about as tall as it is wide.
    stack.squash = std::clamp(0.15 * plate.w / plate.h, 0.12, 0.36);
    stack.unit = std::max({0.5, map.w / 52.0, map.h / 40.0});
    stack.base = map.y - stack.unit;
    stack.rise = stack.squash * plate.h + 0.6 * stack.unit;
    const auto cells = [](double length) { return static_cast<int>(std::ceil(length)); };
    const int lean = cells(stack.shear * plate.h / 2);
    const int captions = cells(11 * stack.unit);
    const int height = cells(static_cast<double>(stack.layers.size()) * stack.rise + 3.5 * stack.unit);
    stack.page =
        united(map, {plate.x - lean - captions / 2, map.y - height, plate.w + 2 * lean + captions * 3 / 2, height});
    return stack;
}

RegionOverlaps lifted(RegionOverlaps overlap, const ExplodedView& stack) {
    overlap.line_width = std::max(overlap.line_width, 0.1 * stack.unit);
    overlap.pattern_period *= 1.5;
    overlap.pattern_width *= 1.5;
    for (RegionOverlaps::RegionGrid& sheet : overlap.sheets) sheet.inset = overlap.lattice.slot.x > 1 ? 0.5 : 0.1;
    // A layer that is only an outline on the map would look empty alone.
    for (RegionOverlaps::LayerLook& layer : overlap.layers) {
        if (layer.pattern == FillPattern::none) layer.pattern = FillPattern::wash;
    }
    return overlap;
}

std::optional<RoomId> pinned_room(const Level& level, const RegionView& view) {
    if (level.rooms.empty()) return std::nullopt;
    if (view.pin > 0 && view.pin <= std::ssize(level.rooms)) return view.pin - 1;
    const std::vector<int> counts = region_counts(level);
    return static_cast<RoomId>(std::ranges::max_element(counts) - counts.begin());
}

}  // namespace undercroft::regions
