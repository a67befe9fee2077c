#include "render/symbols/labels.hpp"

#include "base/wording.hpp"
#include "geometry/grid.hpp"
#include "model/describe.hpp"
#include "model/terrain_plan.hpp"
#include "render/marks/bounding_box.hpp"
#include "render/paint/text.hpp"
#include "render/symbols/goal_flag.hpp"
#include "render/symbols/room_names.hpp"

namespace undercroft {
namespace {

constexpr double smallest_legible_pixels = 3;

/// A label's proportions, and the size it would like to have.
struct LabelSizer {
    double width_at_size_1 = 0;
    double wanted = 0;
    bool isometric = false;

    double size_in(Rect space) const {
        // Level lettering crosses an isometric room from corner to corner.
        if (isometric) return std::min(wanted, 1.5 * std::min(space.w, space.h) / (width_at_size_1 + 0.9));
        return std::min({wanted, (space.w - 0.3) * 0.86 / width_at_size_1, space.h * 0.8});
    }

    bool hits(Rect space, Rect obstacle) const {
        const Vec apart = centre_of(space) - centre_of(obstacle);
        const double size = size_in(space);
        return std::abs(apart.x) < (size * width_at_size_1 + obstacle.w) / 2 + 0.1 &&
               std::abs(apart.y) < (size * 0.9 + obstacle.h) / 2;
    }

    /// In a furnished room: the clear place nearest the middle, and the size that fits there.
    std::optional<std::pair<Vec, double>> among(Rect space, const std::vector<Rect>& obstacles) const {
        constexpr int most_half_cells = 8;
        for (const double shrunk : {1.0, 0.8, 0.62}) {
            const double size = size_in(space) * shrunk;
            const Vec half{size * width_at_size_1 / 2 + 0.05, size * 0.36};
            // How far it reaches along the room's own axes.
            const double slant = half.x / (2 * Viewpoint::across) + half.y;
            const Vec reach = isometric ? Vec{slant, slant} : half;
            std::optional<Vec> best;
            for (const Point halves : cell_rect({}).grown(most_half_cells)) {
                const Vec off = vec(halves) * 0.5;
                if (std::abs(off.x) + reach.x > space.w / 2.0 - 0.15 ||
                    std::abs(off.y) + reach.y > space.h / 2.0 - 0.15 || (best && off.dot(off) >= best->dot(*best)))
                    continue;
                const auto touched = [&](Rect obstacle) {
                    Vec apart = centre_of(space) + off - centre_of(obstacle);
                    Vec bulk{obstacle.w / 2.0, obstacle.h / 2.0};
                    if (isometric) {
                        // It stands up from its cells.
                        apart = Viewpoint{true}.to_page(apart) + Vec{0, 0.35};
                        bulk = {(bulk.x + bulk.y) * 0.7, (bulk.x + bulk.y) * 0.4 + 0.3};
                    }
                    return std::abs(apart.x) < half.x + bulk.x && std::abs(apart.y) < half.y + bulk.y;
                };
                if (std::ranges::none_of(obstacles, touched)) best = off;
            }
            if (best) return std::pair(centre_of(space) + *best, size);
        }
        return std::nullopt;
    }

    /// The part of the space, to one side of the obstacle, in which the label is largest.
    Rect beside(Rect space, Rect obstacle) const {
        Rect best = space;
        double best_score = 0;
        for (const Rect part : {Rect{space.x, space.y, space.w, obstacle.y - space.y},
                                Rect{space.x, obstacle.bottom(), space.w, space.bottom() - obstacle.bottom()},
                                Rect{space.x, space.y, obstacle.x - space.x, space.h},
                                Rect{obstacle.right(), space.y, space.right() - obstacle.right(), space.h}}) {
            const double score = part.empty() ? 0 : size_in(part) + 1e-4 * static_cast<double>(part.area());
            if (score <= best_score) continue;
            best = intersection(part, space);
            best_score = score;
        }
        return best;
    }
};

/// The largest rectangle of whole floor, a wide one counting for more than a tall one. It avoids any terrain given.
Rect writing_space(const Room& room, const TerrainPlan* terrain) {
    constexpr int64_t most_cells_searched = 10'000;
    const Rect bounds = room.bounds();
    if ((room.rects.size() < 2 && !terrain) || bounds.area() > most_cells_searched) return room.largest_rect();
    // For each cell, how far the floor runs north from it.
    Grid<int> run(bounds);
    for (const Rect rect : room.rects) run.fill(rect, 1);
    Rect best;
    const auto worth = [](Rect rect) { return rect.area() * (rect.w >= rect.h ? 8 : 7); };
    for (const Point at : bounds) {
        if (terrain && run[at] > 0 && is_busy(*terrain, room, at)) run[at] = 0;
        if (run[at] > 0) run[at] += run.at(at + step(Side::north));
        int height = run[at];
        for (int x = at.x; x >= bounds.x && run[{x, at.y}] > 0; --x) {
            height = std::min(height, run[{x, at.y}]);
            const Rect rect{x, at.y + 1 - height, at.x + 1 - x, height};
            if (worth(rect) > worth(best)) best = rect;
        }
    }
    return terrain && std::min(best.w, best.h) < 2 ? writing_space(room, nullptr) : best;
}

std::string text_of(const Room& room, RoomId id) {
    const std::string name = given_name(room);
    return name.empty() ? std::to_string(id + 1) : shortened(name, 120);
}

/// Few sizes look tidier than many, and each new size costs the painter a new set of glyphs.
double stepped(double size) {
    return std::pow(1.15, std::floor(std::log(size) / std::log(1.15)));
}

}  // namespace

bool is_busy(const TerrainPlan& terrain, const Room& room, Point cell) {
    const std::optional<TerrainKind> kind = terrain.at(cell).kind;
    if (!kind || kind == TerrainKind::dais) return false;
    if (!is_water(*kind) && kind != TerrainKind::ledge && kind != TerrainKind::ice) return true;
    return std::ranges::any_of(all_sides, [&](Side side) {
        const std::optional<TerrainKind> next = terrain.at(cell + step(side)).kind;
        return next != kind && !(next && is_water(*next) && is_water(*kind)) && room.holds(cell + step(side));
    });
}

void draw_labels(Drawing& drawing, const Scene& scene) {
    if (has_named_nodes(scene.level)) return draw_room_names(drawing, scene);
    const Level& level = scene.level;
    const Viewpoint viewpoint = scene.viewpoint;
    // A room that is searched for space reaches no further than this beyond the view.
    constexpr int widest_room = 100;
    const TerrainPlan terrain(
        level, scene.area.empty() ? Rect() : intersection(terrain_bounds(level), scene.area.grown(widest_room)));
    std::vector<std::vector<Rect>> obstacles(level.rooms.size());
    for (const Feature& feature : level.features) {
        // A key's symbol is longer than its cell.
        const bool long_key = feature.key && !level.rooms[feature.room].description.empty();
        obstacles[feature.room].push_back(long_key ? united(feature.rect(), cell_rect(feature.at + step(Side::east)))
                                                   : feature.rect());
    }
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index))
        obstacles[end.here.room.room].push_back(end.here.rect());

    if (const std::optional<Point> flag = symbols::goal_flag_cell(scene.dungeon, scene.level_index))
        obstacles[scene.dungeon.goal->room].push_back(cell_rect(*flag));
    for (const Opening& opening : level.openings) {
        if (opening.passing.one_way && opening.other) {
            for (const RoomId id : {opening.room, *opening.other}) obstacles[id].push_back(opening.cells());
        }
        // A standing door covers the floor behind it.
        if (!viewpoint.isometric || opening.kind == OpeningKind::open || opening.width() == 0) continue;
        const Rect behind = united(cell_rect(opening.edge(0).flipped().cell),
                                   cell_rect(opening.edge(opening.width() - 1).flipped().cell));
        const RoomId id = level.rooms[opening.room].holds(behind.corner()) ? opening.room : opening.other.value_or(-1);
        if (id >= 0) obstacles[id].push_back(behind);
    }

    for (RoomId id = 0; id < std::ssize(level.rooms); ++id) {
        const Room& room = level.rooms[id];
        if ((room.kind == RoomKind::corridor && room.label.empty() && room.name.empty()) ||
            !room.bounds().overlaps(scene.area))
            continue;
        const double wanted =
            std::clamp(0.6 + 0.17 * std::sqrt(room.area_in_cells()), 0.9, 2.3) * scene.view.label_size / 100;
        if (wanted * scene.pixels_per_cell < smallest_legible_pixels) continue;
        Rect space = writing_space(room, level.terrain.empty() ? nullptr : &terrain);
        const std::string text = text_of(room, id);
        const LabelSizer label{std::max(0.1, text_width(text, Typeface::serif)), wanted, viewpoint.isometric};
        // Between pillars of rock, or in a narrow arm of a room, the walls stand in front of the floor.
        const bool hemmed_in = viewpoint.isometric && room.rects.size() > 1 && std::min(space.w, space.h) < 4;
        const bool crowded = hemmed_in || !room.description.empty() || (viewpoint.isometric && !obstacles[id].empty());
        const auto clear = crowded ? label.among(space, obstacles[id]) : std::nullopt;
        const double size = clear ? clear->second : label.size_in(space) * 0.75;
        // Stepping aside from one obstacle can land it on another that was passed over.
        for (int round = 0; round < 2 && !clear; ++round) {
            for (const Rect obstacle : obstacles[id]) {
                if (label.hits(space, obstacle)) space = label.beside(space, obstacle);
            }
        }
        if (space.empty()) continue;
        const Vec place = clear ? clear->first : centre_of(space);
        // Where something may stand in front of it, or terrain lies under it, it is written over a veil.
        bool veiled = hemmed_in || (viewpoint.isometric && crowded && !clear);
        for (const Point cell : box_around(place, Vec{label.width_at_size_1 / 2, 0.3} * size).cells())
            veiled |= is_busy(terrain, room, cell) ||
                      (terrain.at(cell).kind == TerrainKind::ice && (clear || obstacles[id].empty()));
        if (veiled) {
            const Palette& palette = scene.palette;
            const bool is_wet = is_water(terrain.at(cell_at(place)).kind.value_or(TerrainKind::ledge));
            const Colour veil =
                terrain.at(cell_at(place)).kind == TerrainKind::ice
                    ? mixed(palette.floor, palette.ice(), 0.8)
                    : mixed(palette.floor, rgb(palette.water.hex()), is_wet ? palette.water.alpha / 255.0 : 0);
            const Vec at = viewpoint.to_page(place);
            const Vec half{std::max(0.0, label.width_at_size_1 / 2 - 0.3) * size, 0};
            Canvas(drawing).line(at - half, at + half, {veil.faded(0.88), size * 0.95});
        }
        drawing.add(Text{text, viewpoint.to_page(place), stepped(clear || veiled ? size : label.size_in(space)),
                         scene.palette.ink, Typeface::serif, Align::centre, MarkRole::label});
    }
}

}  // namespace undercroft
