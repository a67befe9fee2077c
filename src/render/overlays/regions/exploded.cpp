#include "render/overlays/regions/exploded.hpp"

#include "base/wording.hpp"
#include "render/marks/contrast.hpp"
#include "render/overlays/regions/marks.hpp"
#include "render/overlays/regions/room_marker.hpp"
#include "render/paint/text.hpp"

namespace undercroft::regions {
namespace {

constexpr Colour pin_colour = rgb(0xc1121f);
/// Past this many, the rooms' ghosts on each plate are too small to see.
constexpr size_t most_ghost_rooms = 5000;

void tilt_onto(Drawing& drawing, Drawing flat, const ExplodedView& stack, int number) {
    add_transformed(drawing, std::move(flat.marks), [&](Vec place) { return stack.project(place, number); });
}

/// The drawing's own paper is no guide, since the window letters a clear one over the map.
bool is_on_dark_paper(const Scene& scene) {
    return !scene.view.transparent && is_dark(scene.palette.paper);
}

void draw_plate(Drawing& drawing, const Scene& scene, const ExplodedView& stack, int number) {
    const Palette& palette = scene.palette;
    const auto corner = [&](int x, int y) { return stack.project(vec({x, y}), number); };
    const Rect plate = stack.plate;
    const Vec near_left = corner(plate.x, plate.bottom());
    const Vec near_right = corner(plate.right(), plate.bottom());
    const Vec far_right = corner(plate.right(), plate.y);
    const Vec down{0, 0.16 * stack.unit};
    const Pen pen{palette.faint, 0.035 * stack.unit};
    const Canvas canvas(drawing);
    canvas.polygon({near_left, near_right, far_right, far_right + down, near_right + down, near_left + down},
                   palette.grid, pen);
    canvas.polygon({near_left, near_right, far_right, corner(plate.x, plate.y)}, palette.floor, pen);
    if (scene.level.rooms.size() > most_ghost_rooms) return;
    Drawing ghosts;
    for (const Room& room : scene.level.rooms) {
        for (const Rect& rect : room.rects) {
            const Vec gap = scene.level.lattice ? Vec{0.15, 0.25} : Vec{};
            Canvas(ghosts).box(vec(rect.corner()) + gap, far_corner(rect) - gap,
                               mixed(palette.floor, palette.shade, 0.6));
        }
    }
    tilt_onto(drawing, std::move(ghosts), stack, number);
}

/// What the layer adds to the formula of the room whose first cell this is.
Keywords contribution(const Level& level, const RegionOverlaps& overlap, int layer, Point cell) {
    Keywords keywords;
    for (const int region : overlap.regions_at(cell)) {
        for (const RegionPart& part : level.regions[region].parts) {
            if (overlap.regions[region].layer != layer || !part.rect.contains(cell)) continue;
            for (const std::string& keyword : part.keywords) add_once(keywords, keyword);
        }
    }
    return keywords;
}

/// One under another, so that several are as large as one. `at` is the middle of their left side.
void draw_keyword_tags(Drawing& drawing, const ExplodedView& stack, const Keywords& keywords, Vec at, Colour colour) {
    constexpr double leading = 1.45;
    const auto count = static_cast<double>(keywords.size());
    const double size = std::min(stack.unit, stack.rise / (leading * count));
    at.y -= leading * size * (count - 1) / 2;
    for (const std::string& keyword : keywords) {
        const std::string text = shortened(keyword);
        draw_tag(drawing, text, at, fitted_size(text, Typeface::sans, size, stack.page.right() - at.x - stack.unit),
                 colour);
        at.y += leading * size;
    }
}

void draw_pin(Drawing& drawing, const Scene& scene, const RegionOverlaps& overlap, const ExplodedView& stack,
              const Room& room) {
    const std::vector<Vec> pin = stack.pin_through(centre_of(room.largest_rect()));
    const double unit = stack.unit;
    const Canvas canvas(drawing);
    const Pen pen{pin_colour, 0.12 * unit};
    RoomMarker(scene).outline(canvas, room, {pin_colour, 0.2 * unit});
    canvas.polyline(pin, {scene.palette.floor, 0.24 * unit});
    canvas.polyline(pin, pen);
    canvas.disc(pin.front(), 0.25 * unit, pin_colour);
    canvas.disc(pin.back(), 0.6 * unit, pin_colour);
    canvas.disc(pin.back() - Vec{0.18, 0.2} * unit, 0.16 * unit, rgb(0xf7b3b3));
    const double captions = stack.project(vec({stack.plate.right(), stack.plate.y}), 0).x + 0.6 * unit;
    for (int number = 0; number < std::ssize(stack.layers); ++number) {
        const int layer = stack.layers[number];
        const Vec at = pin[number + 1];
        const Keywords keywords =
            room.rects.empty() ? Keywords() : contribution(scene.level, overlap, layer, room.rects[0].corner());
        if (!keywords.empty()) {
            canvas.dashed(at, {captions, at.y}, {pin_colour, 0.045 * unit}, 0.4 * unit);
            draw_keyword_tags(drawing, stack, keywords, {captions, at.y}, overlap.layers[layer].colour);
        }
        canvas.disc(at, 0.25 * unit, keywords.empty() ? scene.palette.floor : pin_colour, Pen{pin_colour, 0.08 * unit});
    }
    if (room.keywords.empty()) return;
    const std::string chosen = room.design ? shortened(*room.design) : "No design fits";
    const bool leftward = pin.back().x > centre_of(stack.page).x;
    canvas.text({chosen, pin.back() + Vec{leftward ? -unit : unit, 0}, 1.6 * unit,
                 is_on_dark_paper(scene) ? scene.palette.floor : pin_colour, Typeface::italic,
                 leftward ? Align::right : Align::left});
}

}  // namespace

void draw_exploded(Drawing& drawing, const Scene& scene, const RegionOverlaps& overlap, bool marks) {
    const ExplodedView stack = stack_of(scene.level, overlap);
    drawing.page = united(drawing.page, stack.page);
    if (!marks) return;
    const RegionOverlaps bold = lifted(overlap, stack);
    for (int number = 0; number < std::ssize(stack.layers); ++number) {
        draw_plate(drawing, scene, stack, number);
        Drawing flat;
        for (const RegionOverlaps::RegionGrid& sheet : bold.sheets) {
            if (sheet.layer == stack.layers[number])
                draw_sheet(flat, bold, sheet, sheet.inset, stack.plate, scene.pixels_per_cell * 0.6);
        }
        tilt_onto(drawing, std::move(flat), stack, number);
    }
}

void draw_exploded_text(Drawing& drawing, const Scene& scene, const RegionOverlaps& overlap, const RegionView& view) {
    const ExplodedView stack = stack_of(scene.level, overlap);
    for (int number = 0; number < std::ssize(stack.layers); ++number) {
        const RegionOverlaps::LayerLook& layer = overlap.layers[stack.layers[number]];
        const Vec edge = stack.project({static_cast<double>(stack.plate.x), centre_of(stack.plate).y}, number);
        const double right = edge.x - 1.6 * stack.unit;
        const std::string name = as_title(shortened(layer.name));
        drawing.add(Text{name,
                         {right, edge.y - 0.5 * stack.unit},
                         fitted_size(name, Typeface::serif, 1.5 * stack.unit, right - stack.page.x),
                         is_on_dark_paper(scene) ? scene.palette.floor : scene.palette.ink,
                         Typeface::serif,
                         Align::right});
    }
    const auto pinned = pinned_room(scene.level, view);
    if (pinned) draw_pin(drawing, scene, overlap, stack, scene.level.rooms[*pinned]);
}

}  // namespace undercroft::regions
