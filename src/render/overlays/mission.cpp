#include "render/overlays/mission.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "analysis/footpath.hpp"
#include "analysis/path_links.hpp"
#include "analysis/proof.hpp"
#include "generate/techniques.hpp"
#include "render/marks/room_shape.hpp"
#include "render/scene/floor_clip.hpp"

namespace undercroft {
namespace {

struct MissionOverlays {
    bool critical_path = false;
    bool path_kinds = false;
    bool key_arrows = false;
    bool key_areas = false;
};

bool is_mission(const Recipe& recipe) {
    return offers(recipe, Capability::paths);
}

Need needs_mission(const Recipe& recipe) {
    return first_of({need_unless(is_mission(recipe), "the technique mission or graph"), needs_game_master(recipe)});
}

Need needs_locks(const Recipe& recipe) {
    const bool has_none =
        recipe.param_is("max_depth", 0) || (recipe.param_is("obstacle_chance", 0) && recipe.param_is("small_keys", 0) &&
                                            recipe.param_is("boss_lock", false));
    return first_of({needs_mission(recipe),
                     need_unless(!has_none || !recipe.edits.empty(), "obstacle_chance and max_depth above 0")});
}

const Schema<MissionOverlays>& schema() {
    static const auto described =
        Schema<MissionOverlays>()
            .group("Overlays")
            .add(&MissionOverlays::critical_path,
                 {.name = "critical_path", .help = "Draws the way from the start to the goal.", .needs = needs_mission})
            .add(&MissionOverlays::path_kinds, {.name = "path_kinds",
                                                .label = "Kinds of path",
                                                .help = "Tints each room by its kind of path, as the graph does.",
                                                .needs = needs_mission})
            .add(&MissionOverlays::key_arrows, {.name = "key_arrows",
                                                .label = "Lock-to-key arrows",
                                                .help = "Draws an arrow from each lock to its key.",
                                                .needs = needs_locks})
            .add(&MissionOverlays::key_areas, {.name = "key_areas",
                                               .label = "Areas keys open",
                                               .help = "Colours each room by the last lock on the way to it.",
                                               .needs = needs_locks});
    return described;
}

constexpr double tint = 0.3;

void add_swatch(Legend& legend, std::string caption, Colour colour, bool as_band = false) {
    legend.add(std::move(caption), [=](const Canvas& canvas) {
        canvas.box({-0.85, -0.85}, {0.85, 0.85}, colour.faded(as_band ? 0 : tint), Pen{colour, as_band ? 0.3 : 0.1});
    });
}

void tint_room(Drawing& drawing, const Scene& scene, RoomId id, Colour colour) {
    const Room& room = scene.level.rooms[id];
    if (room.bounds().overlaps(scene.area)) drawing.add(shape_of(room, colour.faded(tint), MarkRole::tint));
}

void draw_path_kinds(Drawing& drawing, const Scene& scene, const Links& links, Legend& legend) {
    const PathLinks path_links(scene.dungeon, links);
    std::set<PathKind> kinds;
    for (const Path& path : scene.dungeon.paths) {
        const auto colour_in = [&](RoomRef room) {
            if (room.level != scene.level_index) return;
            kinds.insert(path.kind);
            tint_room(drawing, scene, room.room, group_colour(static_cast<int>(path.kind)));
        };
        for (const RoomRef room : path.rooms) colour_in(room);
        const std::vector<RoomRef> rooms = rooms_along(path);
        for (size_t i = 1; i < rooms.size(); ++i) {
            for (const Link& link : path_links.between(rooms[i - 1], rooms[i])) {
                if (!path_links.is_on_a_path(link.to)) colour_in(links.room_of(link.to));
            }
        }
    }
    for (const PathKind kind : kinds)
        add_swatch(legend, std::string(caption_of(kind)), group_colour(static_cast<int>(kind)));
}

/// For each room, the last lock that a player passes on the way to it with the fewest locks.
std::vector<std::optional<int>> last_locks(const Links& links, RoomRef start) {
    std::vector<std::optional<int>> locks(links.count());
    std::vector<bool> reached(links.count());
    std::vector<std::pair<int, std::optional<int>>> gates{{links.number_of(start), std::nullopt}};
    for (size_t next = 0; next < gates.size(); ++next) {
        const std::optional<int> lock = gates[next].second;
        for (std::vector<int> area{gates[next].first}; !area.empty();) {
            const int room = area.back();
            area.pop_back();
            if (reached[room]) continue;
            reached[room] = true;
            locks[room] = lock;
            for (const Link& link : links.links_from(room)) {
                if (!link.is_allowed()) continue;
                if (link.key()) {
                    gates.emplace_back(link.to, link.key());
                } else {
                    area.push_back(link.to);
                }
            }
        }
    }
    return locks;
}

/// Over another tint, a band along the walls keeps the two apart.
void band_room(Drawing& drawing, const Scene& scene, const FloorClip& floor, RoomId id, Colour colour) {
    constexpr double inset = 0.23;
    const Room& room = scene.level.rooms[id];
    if (!room.bounds().overlaps(scene.area)) return;
    for (const WallLine& wall : walls_around(room)) {
        const Vec run = wall.to - wall.from;
        const Vec inward = towards_floor(wall) * inset;
        const int pieces = static_cast<int>(std::ceil(run.length()));
        const double trim = wall.outline_of && (pieces == 1 || room.is_cave()) ? 0 : inset / run.length();
        const auto at = [&](double piece) { return wall.from + run * std::clamp(piece / pieces, trim, 1 - trim); };
        for (int i = 0; i < pieces; ++i) {
            if (!floor.is_in_opening(at(i + 0.5)))
                Canvas(drawing).line(at(i) + inward, at(i + 1) + inward, {colour, 0.22});
        }
    }
}

void draw_key_areas(Drawing& drawing, const Scene& scene, const Links& links, bool as_bands, Legend& legend) {
    constexpr size_t most_listed = 8;
    const std::vector<std::optional<int>> locks = last_locks(links, *scene.dungeon.start);
    const auto geometry = as_bands ? std::make_unique<LevelGeometry>(scene.level, scene.area) : nullptr;
    std::set<int> keys;
    for (RoomId id = 0; id < std::ssize(scene.level.rooms); ++id) {
        const std::optional<int> lock = locks[links.number_of({scene.level_index, id})];
        if (!lock) continue;
        keys.insert(*lock);
        if (geometry) {
            band_room(drawing, scene, FloorClip(*geometry), id, key_colour(*lock));
        } else {
            tint_room(drawing, scene, id, key_colour(*lock));
        }
    }
    if (keys.size() > most_listed)
        return add_swatch(legend, "Opened by the key of its colour", key_colour(1), as_bands);
    for (const int key : keys) add_swatch(legend, fmt::format("Opened by key {}", key), key_colour(key), as_bands);
}

/// Leaves a gap round each room's middle, where its number is.
void draw_route(const Canvas& canvas, const Scene& scene, const std::vector<Point>& cells, Pen pen) {
    for (size_t i = 1; i < cells.size(); ++i) {
        if (!scene.area.contains(cells[i])) continue;
        const Vec to = centre_of(cell_rect(cells[i]));
        const Vec stride = vec(cells[i] - cells[i - 1]);
        if (i + 1 == cells.size() || (i == 1 && scene.view.labels)) continue;
        if (i + 2 == cells.size()) {
            canvas.arrow(to - stride, to + stride * 0.35, pen, 0.65);
        } else {
            canvas.line(to - stride, to, pen);
        }
    }
}

/// Some links, and the room that they start from.
using Hop = std::pair<RoomRef, std::vector<Link>>;

/// From each room of a mission's critical path to the next.
std::vector<Hop> hops_along(const Path& critical, const PathLinks& path_links) {
    std::vector<Hop> hops;
    for (size_t i = 1; i < critical.rooms.size(); ++i)
        hops.emplace_back(critical.rooms[i - 1], path_links.between(critical.rooms[i - 1], critical.rooms[i]));
    return hops;
}

/// From room to room of the shortest winning route.
std::vector<Hop> winning_hops(const Dungeon& dungeon, const Links& links) {
    std::vector<Hop> hops{{*dungeon.start, {}}};
    if (!dungeon.goal) return hops;
    for (const Link& link :
         shortest_win(dungeon, links, links.number_of(*dungeon.goal)).value_or(std::vector<Link>())) {
        hops.back().second.push_back(link);
        if (const RoomRef room = links.room_of(link.to); dungeon.room(room).kind == RoomKind::room)
            hops.push_back({room, {}});
    }
    return hops;
}

std::vector<Hop> hops_to_goal(const Dungeon& dungeon, const Links& links) {
    const auto critical = std::ranges::find(dungeon.paths, PathKind::critical, &Path::kind);
    if (critical == dungeon.paths.end()) return {};
    std::vector<Hop> hops = hops_along(*critical, PathLinks(dungeon, links));
    const auto can_be_walked = [](const Hop& hop) { return std::ranges::all_of(hop.second, &Link::is_allowed); };
    return std::ranges::all_of(hops, can_be_walked) ? hops : winning_hops(dungeon, links);
}

void draw_critical_path(Drawing& drawing, const Scene& scene, const Links& links, Legend& legend) {
    const Dungeon& dungeon = scene.dungeon;
    const std::vector<Hop> hops = hops_to_goal(dungeon, links);
    if (std::ranges::all_of(hops, [](const Hop& hop) { return hop.second.empty(); })) return;
    const Pen pen{group_colour(static_cast<int>(PathKind::critical)), std::max(0.2, 1.5 / scene.pixels_per_cell)};
    legend.add("Way to the goal", [pen](const Canvas& canvas) {
        canvas.arrow({-1, 0}, {1, 0}, {pen.colour, 0.25}, 0.8);
    });
    FloorPathfinder footpaths(scene.level);
    for (const auto& [from, between] : hops) {
        if (between.empty()) continue;
        RoomRef room = from;
        std::vector<Point> cells;
        if (room.level == scene.level_index) cells.push_back(middle_of(dungeon.room(room)));
        for (const Link& link : between) {
            const CrossingCells crossing = crossing_cells_of(dungeon, room, link);
            if (room.level == scene.level_index) footpaths.extend(cells, crossing.near);
            room = links.room_of(link.to);
            if (room.level == scene.level_index) cells.push_back(crossing.far);
        }
        if (room.level == scene.level_index) footpaths.extend(cells, middle_of(dungeon.room(room)));
        draw_route(Canvas(drawing), scene, cells, pen);
    }
}

/// Bowed, so that it is not taken for a wall or a corridor.
void draw_key_arrow(const Canvas& canvas, Vec lock, Vec key, Colour colour) {
    constexpr int pieces = 16;
    const Vec chord = key - lock;
    const double gap = std::min(0.3, 0.65 / std::max(0.1, chord.length()));
    const auto point = [&](int piece) {
        const double share = gap + (1 - 2 * gap) * piece / pieces;
        return lock + chord * share + chord.turned() * (0.7 * share * (1 - share));
    };
    const Pen pen{colour, 0.14};
    for (int piece = 1; piece < pieces; ++piece) canvas.line(point(piece - 1), point(piece), pen);
    const Vec last = point(pieces) - point(pieces - 1);
    if (last.length() > 0) canvas.arrow(point(pieces) - last * (0.7 / last.length()), point(pieces), pen, 0.7);
    if (last.length() > 0.7) canvas.line(point(pieces - 1), point(pieces) - last * (0.5 / last.length()), pen);
}

void draw_key_arrows(Drawing& drawing, const Scene& scene, Legend& legend) {
    std::multimap<int, const Feature*> keys;
    for (const Feature& feature : scene.level.features) {
        if (feature.is_key()) keys.emplace(*feature.key, &feature);
    }
    const auto draw_from = [&](Vec lock, std::optional<int> number, RoomId room) {
        if (!number || !keys.contains(*number)) return;
        // Of several that fit, the one whose path starts at this lock, or else the nearest.
        const auto rank = [&](const std::pair<const int, const Feature*>& key) {
            const auto leads_to_it = [&](const Path& path) {
                return path.from == RoomRef{scene.level_index, room} && !path.rooms.empty() &&
                       path.rooms.back().room == key.second->room;
            };
            return std::pair(std::ranges::none_of(scene.dungeon.paths, leads_to_it),
                             (centre_of(key.second->rect()) - lock).length());
        };
        const auto [first, last] = keys.equal_range(*number);
        const Vec key = centre_of(std::ranges::min_element(first, last, {}, rank)->second->rect());
        legend.add("From lock to key", [](const Canvas& canvas) {
            draw_key_arrow(canvas, {-1.7, -0.3}, {1.7, -0.3}, key_colour(1));
        });
        const Rect span = box_of(Segment{lock, key}).cells();
        if (span.grown(std::max(span.w, span.h) / 4).overlaps(scene.area))
            draw_key_arrow(Canvas(drawing), lock, key, key_colour(*number));
    };
    for (const Opening& opening : scene.level.openings)
        draw_from(vec(opening.from + opening.to) * 0.5, opening.key, opening.room);
    for (const StairsEnd& end : stairs_on(scene.dungeon, scene.level_index))
        draw_from(centre_of(end.here.rect()), end.stairs->key, end.here.room.room);
}

void draw(Drawing& drawing, const Scene& scene, Legend& legend) {
    if (!is_mission(scene.dungeon.recipe) || !scene.dungeon.start) return;
    const MissionOverlays shown = schema().read(scene.view_values);
    if (shown.path_kinds || shown.key_areas || shown.critical_path) {
        const Links links(scene.dungeon);
        if (shown.path_kinds) draw_path_kinds(drawing, scene, links, legend);
        if (shown.key_areas) draw_key_areas(drawing, scene, links, shown.path_kinds, legend);
        if (shown.critical_path) draw_critical_path(drawing, scene, links, legend);
        // Locks and keys are told apart by colour, so they go back on top.
        scene.style.redraw_symbols(drawing, scene);
    }
    if (shown.key_arrows) draw_key_arrows(drawing, scene, legend);
}

}  // namespace

Overlay mission_overlay() {
    return {.params = schema().params(), .draw = draw};
}

}  // namespace undercroft
