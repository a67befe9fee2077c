#include "render/symbols/symbols.hpp"

#include "base/wording.hpp"
#include "model/describe.hpp"
#include "render/scene/looks.hpp"
#include "render/scene/viewpoint.hpp"

namespace undercroft::ink {
namespace {

constexpr double finest_symbol = 1.5;

bool shows(const Scene& scene, Rect rect) {
    return scene.pixels_per_cell >= finest_symbol && rect.overlaps(scene.area);
}

/// Whether the room lies just north or west of the opening.
bool lies_before(const Room& room, const Opening& opening) {
    return room.holds(opening.edge(0).flipped().cell);
}

void add_openings(Drawing& drawing, const Scene& scene, Legend& legend) {
    const Palette& palette = scene.palette;
    const double wall = wall_width(scene.view);
    for (const Opening& opening : scene.level.openings) {
        if (opening.kind == OpeningKind::open || opening.width() == 0) continue;
        if (opening.kind != OpeningKind::doorway) {
            legend.add(caption_of(opening), [=](const Canvas& canvas) {
                for (const double side : {-1.0, 1.0}) canvas.line({side * 0.9, 0}, {side * 1.3, 0}, {palette.ink, 0.2});
                draw_opening(canvas, palette, opening, 0.9, 0.2);
            });
        }
        if (!shows(scene, united(cell_rect(opening.from), cell_rect(opening.to)))) continue;
        Side bar = opening.edge(0).side;
        if (opening.barred_side && !lies_before(scene.level.rooms[*opening.barred_side], opening)) bar = opposite(bar);
        const Canvas canvas(drawing, vec(opening.from + opening.to) * 0.5, across_when_facing(bar));
        const double half = opening.width() / 2.0;
        if (opening.added && scene.view.repairs) canvas.box({-half + wall, -0.45}, {half - wall, 0.45}, palette.repair);
        draw_opening(canvas, palette, opening, half, wall);
    }
}

void add_stairs(Drawing& drawing, const Scene& scene, Legend& legend) {
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index)) {
        Palette palette = scene.palette;
        legend.add(caption_of(end),
                   [=](const Canvas& canvas) { draw_stairs(canvas, palette, *end.stairs, end.direction, 1); });
        if (!shows(scene, end.here.rect())) continue;
        if (end.stairs->added && scene.view.repairs) palette.floor = palette.repair;
        // They lead away from the middle of the room.
        const Vec centre = centre_of(end.here.rect());
        const Side facing =
            centre.y > centre_of(scene.level.rooms[end.here.room.room].largest_rect()).y ? Side::south : Side::north;
        draw_stairs(Canvas(drawing, centre, across_when_facing(facing)), palette, *end.stairs, end.direction,
                    end.here.size / 2.0);
    }
}

void add_features(Drawing& drawing, const Scene& scene, Legend& legend) {
    const Palette& palette = scene.palette;
    for (const Feature& feature : scene.level.features) {
        // Stocked furniture speaks for itself, and would fill the legend.
        if (!feature.stocked || !feature.label.empty()) {
            legend.add(caption_of(feature), [&feature, palette](const Canvas& canvas) {
                draw_feature(canvas, palette, feature, {1, 1});
            });
        }
        if (shows(scene, feature.rect())) draw_in_place(drawing, palette, feature);
    }
}

/// Says what each numbered lock is, unless there are too many to list.
void add_obstacles(const Scene& scene, Legend& legend) {
    constexpr size_t most_listed = 16;
    const std::map<int, Obstacle> obstacles = obstacles_on(scene.level);
    if (obstacles.size() > most_listed) return;
    for (const auto& [number, names] : obstacles) {
        if (names.lock.empty() && names.key.empty()) continue;
        const std::string caption = names.lock + (names.lock.empty() || names.key.empty() ? "" : " / ") + names.key;
        legend.entries.push_back(
            {capitalised(caption), [key = number](const Canvas& canvas) { draw_key_number(canvas, key, 0.7); }});
    }
}

}  // namespace

std::string caption_of(const Opening& opening) {
    return as_title(opening.key ? "locked door" : describe(opening));
}

std::string caption_of(const StairsEnd& end) {
    return as_title(describe(*end.stairs, end.direction));
}

std::string caption_of(const Feature& feature) {
    return as_title(shortened(feature.kind));
}

Side facing_of(const Feature& feature) {
    return feature.facing.value_or(feature.size.y > feature.size.x ? Side::west : Side::north);
}

void draw_in_place(Drawing& drawing, const Palette& palette, const Feature& feature) {
    const Side facing = facing_of(feature);
    const Vec half = vec(is_north_south(facing) ? feature.size : Point{feature.size.y, feature.size.x}) * 0.5;
    draw_feature(Canvas(drawing, centre_of(feature.rect()), across_when_facing(facing)), palette, feature, half);
}

void draw_symbols(Drawing& drawing, const Scene& scene, Legend& legend) {
    const size_t first_mark = drawing.marks.size();
    const size_t first_entry = legend.entries.size();
    Scene flat = scene;
    if (viewpoint_of(scene).isometric) flat.area = no_cells;
    for (const auto add : {add_openings, add_stairs, add_features}) {
        // Sorted, so that the legend holds still while the map changes.
        const auto first = std::ssize(legend.entries);
        add(drawing, flat, legend);
        std::ranges::sort(legend.entries.begin() + first, legend.entries.end(), {}, &LegendEntry::caption);
    }
    add_obstacles(scene, legend);
    const MonochromeFilter monochrome(scene);
    monochrome.tone(drawing, first_mark);
    monochrome.tone(legend, first_entry);
}

void draw_key_number(const Canvas& canvas, int key, double radius) {
    const std::string number = std::to_string(key);
    const Colour white = rgb(0xffffff);
    canvas.disc({}, radius, key_colour(key), Pen{white, radius * 0.14});
    canvas.text({number,
                 {},
                 radius * (number.size() == 1 ? 1.45 : 2.4 / static_cast<double>(number.size())),
                 white,
                 Typeface::sans});
}

}  // namespace undercroft::ink
