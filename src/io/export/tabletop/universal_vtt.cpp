#include "io/export/tabletop/universal_vtt.hpp"

#include <nlohmann/json.hpp>

#include <fmt/core.h>
#include <numbers>
#include <set>

#include "analysis/level_geometry.hpp"
#include "base/wording.hpp"
#include "io/export/format/picture.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "model/describe.hpp"
#include "model/passing.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "render/scene/lights.hpp"
#include "render/styles/make_scene.hpp"
#include "render/styles/terrain/borders.hpp"

namespace undercroft::tabletop {
namespace {

constexpr int usual_pixels_per_grid = 100;

constexpr std::string_view door_list_suffix = "-doors.txt";

/// An opening that something stands in, and where.
struct Portal {
    Segment line;
    const Opening* opening = nullptr;
};

/// What stops sight and movement.
struct SightBlockers {
    std::vector<Polyline> walls;
    std::vector<Portal> portals;
};

/// A grate on to rock stays wall, or players would see through it to the backs of hidden rooms.
bool is_window(const Opening& opening) {
    return opening.kind == OpeningKind::grate && opening.other;
}

bool blocks_sight(const Opening& opening) {
    const Barrier barrier = opening.barrier;
    return !is_window(opening) && (barrier == Barrier::door || barrier == Barrier::boss_door ||
                                   barrier == Barrier::cave_in || barrier == Barrier::webs || !opening.other);
}

bool breaks_wall(const Opening& opening) {
    return is_gap(opening) || is_window(opening);
}

bool is_portal(const Opening& opening) {
    return is_door(opening) || is_window(opening);
}

SightBlockers blockers_of(const Level& level) {
    const LevelGeometry geometry(level, breaks_wall);
    SightBlockers blockers{wall_lines_of(geometry)};
    for (const WallGap& gap : geometry.gaps()) {
        if (is_portal(*gap.opening)) blockers.portals.push_back({gap, gap.opening});
    }
    return blockers;
}

/// Open country is drawn with bent coasts and frontiers, and its walls must follow those. A pass takes the middle.
SightBlockers frontiers_of(const WorldScene& world, const Level& level) {
    std::map<std::pair<Point, Side>, const Opening*> passes;
    for (const Opening& opening : level.openings) {
        if (opening.width() == 0 || !breaks_wall(opening)) continue;
        const Edge edge = opening.edge(0);
        passes[{world.lattice.slot_at(edge.cell), edge.side}] = &opening;
    }
    const terrain::CountryBorders borders(world);
    SightBlockers blockers;
    const auto add_wall = [&](auto first, auto last) {
        if (last - first < 2) return;
        const bool continues = !blockers.walls.empty() && blockers.walls.back().back() == *first;
        Polyline& wall = continues ? blockers.walls.back() : blockers.walls.emplace_back();
        wall.insert(wall.end(), first + continues, last);
    };
    for (const Side side : {Side::north, Side::west}) {
        const Rect slots = world.lattice.slots().grown(1);
        // Along the border, so that one piece follows on from the last.
        for (const Point turn : side == Side::north ? slots : Rect{slots.y, slots.x, slots.h, slots.w}) {
            const Point slot = side == Side::north ? turn : Point{turn.y, turn.x};
            if (!borders.is_border(slot, side)) continue;
            const Polyline line = borders.edge(slot, side);
            const auto pass = passes.find({slot, side});
            if (pass == passes.end()) {
                add_wall(line.begin(), line.end());
                continue;
            }
            const auto from = line.begin() + (std::ssize(line) - 2) / 2;
            const auto to = line.begin() + (std::ssize(line) + 1) / 2;
            add_wall(line.begin(), from + 1);
            add_wall(to, line.end());
            if (is_portal(*pass->second)) blockers.portals.push_back({{*from, *to}, pass->second});
        }
    }
    return blockers;
}

std::vector<Polyline> pillars_of(const Level& level) {
    constexpr int sides = 8;
    std::vector<Polyline> outlines;
    for (const Feature& feature : level.features) {
        if (!feature.kind->blocks_sight || level.lattice) continue;
        const double radius = 0.3 * std::min(feature.size.x, feature.size.y);
        Polyline& outline = outlines.emplace_back();
        for (int i = 0; i <= sides; ++i)
            outline.push_back(feature.centre() + heading(2 * std::numbers::pi * (i % sides) / sides) * radius);
    }
    return outlines;
}

class VttWriter {
public:
    VttWriter(const FormatRequest& request, int level, int scale)
        : request_(request),
          index_(level),
          scale_(scale),
          level_(request.shown.level(level)),
          cells_(exported_cells(level_)),
          pictured_(without_marks(request.dungeon, {level, level}, request.dungeon.recipe.view)) {}

    void write(const WriteProgress& progress, const ByteSink& sink) const {
        SightBlockers all = find_blockers();
        wall_up_secret_doors(all);
        // Foundry's importer drops objects_line_of_sight unless it is asked for.
        std::ranges::move(pillars_of(level_), std::back_inserter(all.walls));
        const bool lit = request_.style().torchlit && request_.view.torchlight > 0;
        const Json file{{"format", 0.3},
                        {"resolution",
                         {{"map_origin", {{"x", 0}, {"y", 0}}},
                          {"map_size", {{"x", cells_.w}, {"y", cells_.h}}},
                          {"pixels_per_grid", scale_}}},
                        {"line_of_sight", lines(all.walls)},
                        {"objects_line_of_sight", Json::array()},
                        {"portals", portals_json(all.portals)},
                        {"environment", {{"baked_lighting", lit}, {"ambient_light", "ffffffff"}}},
                        {"lights", lights()}};
        // The picture is most of the file, and needs no escaping.
        std::string text = file.dump();
        text.back() = ',';
        sink(text + R"("image":")");
        write_picture_as_base64(draw_level(pictured_, index_, pictured_.recipe.view, {.pixels_per_cell = 1.0 * scale_}),
                                cells_, scale_, picture_options_of(request_, tabletop_encoding(request_)), progress,
                                sink, text.size() + 16);
        sink("\"}\n");
    }

private:
    /// Every tabletop shows a portal to the players. A wall of its own can be made a secret door there.
    void wall_up_secret_doors(SightBlockers& blockers) const {
        std::set<std::pair<Point, Point>> found;
        for (const Opening& opening : pictured_.level(index_).openings) found.emplace(opening.from, opening.to);
        std::vector<Portal> shown;
        for (const Portal& portal : blockers.portals) {
            const Opening& opening = *portal.opening;
            if (opening.kind != OpeningKind::secret || found.contains({opening.from, opening.to})) {
                shown.push_back(portal);
            } else {
                blockers.walls.push_back({portal.line.from, portal.line.to});
            }
        }
        blockers.portals = std::move(shown);
    }

    SightBlockers find_blockers() const {
        if (level_.view != Projection::plan) return blockers_of(level_);
        const Scene scene = make_scene(pictured_, index_, pictured_.recipe.view, {.pixels_per_cell = 1.0 * scale_});
        const auto world = world_scene_of(scene);
        return world ? frontiers_of(*world, level_) : blockers_of(level_);
    }

    Json point(Vec place) const {
        const auto rounded = [](double cells) { return std::round(cells * 1000) / 1000; };
        return {{"x", rounded(place.x - cells_.x)}, {"y", rounded(place.y - cells_.y)}};
    }

    Json lines(const std::vector<Polyline>& polylines) const {
        Json all = Json::array();
        for (const Polyline& polyline : polylines) {
            Json& line = all.emplace_back(Json::array());
            for (const Vec place : polyline) line.push_back(point(place));
        }
        return all;
    }

    /// Importers take an open portal for a window.
    Json portals_json(const std::vector<Portal>& portals) const {
        Json all = Json::array();
        for (const auto& [door, opening] : portals) {
            const Vec run = door.to - door.from;
            all.push_back({{"position", point((door.from + door.to) * 0.5)},
                           {"bounds", Json::array({point(door.from), point(door.to)})},
                           {"rotation", std::round(std::atan2(run.y, run.x) * 1e6) / 1e6},
                           {"closed", blocks_sight(*opening)},
                           {"freestanding", false}});
        }
        return all;
    }

    Json lights() const {
        Json all = Json::array();
        for (const Light& light : lights_of(pictured_, index_)) {
            all.push_back({{"position", point(light.at)},
                           {"range", std::round(light.range * 100) / 100},
                           {"intensity", 1},
                           {"color", fmt::format("ff{:06x}", light.colour.hex())},
                           {"shadows", true}});
        }
        return all;
    }

    const FormatRequest& request_;
    int index_;
    int scale_;
    const Level& level_;
    Rect cells_;
    Dungeon pictured_;
};

/// A line for each link that the file makes plain or leaves out, with its place in the file's cells.
void list_special_links(std::vector<std::string>& list, const Dungeon& dungeon, int index) {
    const Level& level = dungeon.level(index);
    const auto add = [&](const std::string& what, Vec middle, const std::string& where) {
        const Vec at = middle - vec(exported_cells(level).corner());
        list.push_back(fmt::format("Level {}: {} at ({}, {}), {}.", index + 1, what, at.x, at.y, where));
    };
    const auto name = [&](RoomId id) {
        const std::string given = shortened(given_name(level.rooms[id]));
        // The map does not number corridors.
        const bool corridor = level.rooms[id].kind == RoomKind::corridor;
        return (corridor ? "a corridor" : fmt::format("room {}", id + 1)) + (given.empty() ? "" : " (" + given + ")");
    };
    for (const Opening& opening : level.openings) {
        const std::optional<RoomId> only_from = one_way_side(opening);
        if (!only_from && (!is_door(opening) || (opening.kind == OpeningKind::door && !opening.key))) continue;
        const RoomId from = only_from.value_or(opening.room);
        const std::optional<RoomId> to = from == opening.room ? opening.other : opening.room;
        Opening two_way = opening;
        two_way.passing.one_way.reset();
        std::string what = with_rules(describe(opening), dungeon, two_way, from);
        if (opening.key && !opening.style.empty() && opening.barrier == Barrier::door)
            what = fmt::format("locked door ({}, key {}{})", describe(opening), *opening.key,
                               opening.passing.spends ? ", used up" : "");
        const std::string beyond = to ? name(*to) : "the rock";
        add(what, vec(opening.from + opening.to) * 0.5,
            only_from ? fmt::format("{} going {}, from {} to {}",
                                    opening.passing.stays_open ? "a shortcut that is first opened" : "passed only",
                                    name_of(one_way_heading(level, opening).value()), name(from), beyond)
                      : fmt::format("between {} and {}", name(from), beyond));
    }

    for (const StairsEnd& end : stairs_on(dungeon, index)) {
        if (end.stairs->key || end.stairs->passing.one_way ||
            end.stairs->door.value_or(OpeningKind::door) != OpeningKind::door) {
            add(with_rules(describe(*end.stairs, end.direction), dungeon, end), centre_of(end.here.rect()),
                "in " + name(end.here.room.room));
        }
    }
}

void add_special_link_list(const FormatRequest& request, const std::vector<std::string>& list, FormatPlan& plan) {
    constexpr size_t most_told = 24;
    constexpr std::string_view reason =
        "Universal VTT cannot mark a door as secret, locked, barred or one-way. A secret door is a short wall of its "
        "own, and "
        "the others are plain doors.";
    if (list.empty()) return;
    std::string text;
    for (const std::string& line : list) text += line + '\n';
    const std::filesystem::path path = request.companion(request.path.extension().string().append(door_list_suffix));
    plan.files.push_back(text_file(path, std::move(text)));
    plan.remarks.push_back(fmt::format("{} Set those in the tabletop: {} lists them, with their places in cells.",
                                       reason, path.filename().string()));
    if (list.size() <= most_told) plan.remarks.insert(plan.remarks.end(), list.begin(), list.end());
}

FormatPlan plan_universal_vtt(const FormatRequest& request) {
    FormatPlan plan;
    std::vector<std::string> special_links;
    for (const int level : levels_to_lay_out(request, plan)) {
        const Rect exported = exported_cells(request.shown.level(level));
        const int scale = pixels_per_cell_of(request, exported, usual_pixels_per_grid);
        const auto write = [&request, level, scale](const WriteProgress& progress, const ByteSink& sink) {
            VttWriter(request, level, scale).write(progress, sink);
        };
        const FileSize size{checked_picture_size(request, level, exported, scale, plan).pixels};
        plan.files.push_back({request.file_of(level), write, size, level});
        list_special_links(special_links, request.shown, level);
    }
    add_special_link_list(request, special_links, plan);
    return plan;
}

}  // namespace

Format universal_vtt_format(const std::string& ending) {
    Format format =
        format_with_walls(ending, "Universal VTT", FormatContent::map_with_secret_walls, plan_universal_vtt);
    format.companion_suffix = ending + std::string(door_list_suffix);
    return format;
}

}  // namespace undercroft::tabletop
