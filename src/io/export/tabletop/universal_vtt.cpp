#include <nlohmann/json.hpp>

#include <glib.h>
#include <numbers>
#include <set>

#include "base/wording.hpp"
#include "io/export/map_picture.hpp"
#include "io/export/tabletop/outlines.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "model/describe.hpp"
#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "render/scene/lights.hpp"
#include "render/styles/terrain/contours.hpp"

namespace undercroft {
namespace tabletop {
namespace {

constexpr int usual_pixels_per_grid = 100;

constexpr std::string_view door_list_suffix = "-doors.txt";

/// An opening that something stands in, and where.
struct Closure {
    Segment line;
    const Opening* opening = nullptr;
};

/// What stops sight and movement.
struct Barriers {
    std::vector<Polyline> walls;
    std::vector<Closure> closures;
};

/// A grate on to rock stays wall, or players would see through it to the backs of hidden rooms.
bool is_window(const Opening& opening) {
    return opening.kind == OpeningKind::grate && opening.other;
}

bool breaks_wall(const Opening& opening) {
    return is_gap(opening) || is_window(opening);
}

bool is_closure(const Opening& opening) {
    return is_door(opening) || is_window(opening);
}

Barriers barriers_of(const Level& level) {
    Barriers barriers{wall_lines(level, breaks_wall)};
    for (const Opening& opening : level.openings) {
        if (is_closure(opening) && opening.width() > 0)
            barriers.closures.push_back(
                {{vec(std::min(opening.from, opening.to)), vec(std::max(opening.from, opening.to))}, &opening});
    }
    return barriers;
}

/// Open country is drawn with bent coasts and frontiers, and its walls must follow those. A pass takes the middle.
Barriers frontiers_of(const regions::Landscape& land, const Level& level) {
    std::map<std::pair<Point, Side>, const Opening*> passes;
    for (const Opening& opening : level.openings) {
        if (opening.width() == 0 || !breaks_wall(opening)) continue;
        const Edge edge = opening.edge(0);
        passes[{land.lattice.slot_at(edge.cell), edge.side}] = &opening;
    }
    const terrain::Contours contours(land);
    Barriers barriers;
    const auto add_wall = [&](auto first, auto last) {
        if (last - first < 2) return;
        const bool continues = !barriers.walls.empty() && barriers.walls.back().back() == *first;
        Polyline& wall = continues ? barriers.walls.back() : barriers.walls.emplace_back();
        wall.insert(wall.end(), first + continues, last);
    };
    for (const Side side : {Side::north, Side::west}) {
        const Rect slots = land.lattice.slots().grown(1);
        // Along the border, so that one piece follows on from the last.
        for (const Point turn : side == Side::north ? slots : Rect{slots.y, slots.x, slots.h, slots.w}) {
            const Point slot = side == Side::north ? turn : Point{turn.y, turn.x};
            if (!contours.is_border(slot, side)) continue;
            const Polyline line = contours.edge(slot, side);
            const auto pass = passes.find({slot, side});
            if (pass == passes.end()) {
                add_wall(line.begin(), line.end());
                continue;
            }
            const auto from = line.begin() + (std::ssize(line) - 2) / 2;
            const auto to = line.begin() + (std::ssize(line) + 1) / 2;
            add_wall(line.begin(), from + 1);
            add_wall(to, line.end());
            if (is_closure(*pass->second)) barriers.closures.push_back({{*from, *to}, pass->second});
        }
    }
    return barriers;
}

std::vector<Polyline> pillars_of(const Level& level) {
    constexpr int sides = 8;
    std::vector<Polyline> outlines;
    for (const Feature& feature : level.features) {
        if (feature.kind != "pillar" || level.lattice) continue;
        const double radius = 0.3 * std::min(feature.size.x, feature.size.y);
        Polyline& outline = outlines.emplace_back();
        for (int i = 0; i <= sides; ++i)
            outline.push_back(centre_of(feature.rect()) + heading(2 * std::numbers::pi * (i % sides) / sides) * radius);
    }
    return outlines;
}

void write_base64(std::string_view bytes, const ByteSink& sink) {
    // A whole number of threes, so that only the last part is padded.
    constexpr size_t part_size = 3 * megabyte;
    for (size_t at = 0; at < bytes.size(); at += part_size) {
        const std::string_view part = bytes.substr(at, part_size);
        const std::unique_ptr<char, decltype(&g_free)> text(
            g_base64_encode(reinterpret_cast<const guchar*>(part.data()), part.size()), &g_free);
        sink(text.get());
    }
}

class VttWriter {
public:
    VttWriter(const FormatRequest& request, int level, int scale)
        : commission_(request),
          index_(level),
          scale_(scale),
          level_(request.shown.level(level)),
          board_(board_of(level_)),
          pictured_(without_marks(request.dungeon, {level, level}, request.dungeon.recipe.view)) {}

    void write(const WriteProgress& progress, const ByteSink& sink) const {
        Barriers all = barriers();
        wall_up_secret_doors(all);
        // Foundry's importer drops objects_line_of_sight unless it is asked for.
        std::ranges::move(pillars_of(level_), std::back_inserter(all.walls));
        const bool lit = commission_.view.style == Style::battlemat && commission_.view.torchlight > 0;
        const Json file{{"format", 0.3},
                        {"resolution",
                         {{"map_origin", {{"x", 0}, {"y", 0}}},
                          {"map_size", {{"x", board_.w}, {"y", board_.h}}},
                          {"pixels_per_grid", scale_}}},
                        {"line_of_sight", lines(all.walls)},
                        {"objects_line_of_sight", Json::array()},
                        {"portals", portals(all.closures)},
                        {"environment", {{"baked_lighting", lit}, {"ambient_light", "ffffffff"}}},
                        {"lights", lights()}};
        const std::string png =
            png_of(draw_level(pictured_, index_, pictured_.recipe.view, {.pixels_per_cell = 1.0 * scale_}), board_,
                   scale_, progress);
        // The picture is most of the file, and needs no escaping.
        std::string text = file.dump();
        text.back() = ',';
        sink(text + R"("image":")");
        write_base64(png, sink);
        sink("\"}\n");
    }

private:
    /// Every tabletop shows a portal to the players. A wall of its own can be made a secret door there.
    void wall_up_secret_doors(Barriers& barriers) const {
        std::set<std::pair<Point, Point>> found;
        for (const Opening& opening : pictured_.level(index_).openings) found.emplace(opening.from, opening.to);
        std::vector<Closure> shown;
        for (const Closure& closure : barriers.closures) {
            const Opening& opening = *closure.opening;
            if (opening.kind != OpeningKind::secret || found.contains({opening.from, opening.to})) {
                shown.push_back(closure);
            } else {
                barriers.walls.push_back({closure.line.from, closure.line.to});
            }
        }
        barriers.closures = std::move(shown);
    }

    Barriers barriers() const {
        if (level_.view != Projection::plan) return barriers_of(level_);
        const Values& view = pictured_.recipe.view;
        const Scene scene{.dungeon = pictured_,
                          .level_index = index_,
                          .level = pictured_.level(index_),
                          .view_values = view,
                          .view = commission_.view,
                          .area = board_,
                          .pixels_per_cell = 1.0 * scale_};
        const auto land = regions::landscape_of(scene);
        return land ? frontiers_of(*land, level_) : barriers_of(level_);
    }

    Json point(Vec place) const {
        const auto rounded = [](double cells) { return std::round(cells * 1000) / 1000; };
        return {{"x", rounded(place.x - board_.x)}, {"y", rounded(place.y - board_.y)}};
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
    Json portals(const std::vector<Closure>& closures) const {
        Json all = Json::array();
        for (const auto& [door, opening] : closures) {
            const Vec run = door.to - door.from;
            all.push_back({{"position", point((door.from + door.to) * 0.5)},
                           {"bounds", Json::array({point(door.from), point(door.to)})},
                           {"rotation", std::round(std::atan2(run.y, run.x) * 1e6) / 1e6},
                           {"closed", !is_window(*opening)},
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

    const FormatRequest& commission_;
    int index_;
    int scale_;
    const Level& level_;
    Rect board_;
    Dungeon pictured_;
};

/// A line for each way that the file makes plain or leaves out, with its place in the file's cells.
void list_special_ways(std::vector<std::string>& list, const Dungeon& dungeon, int index) {
    const Level& level = dungeon.level(index);
    const auto add = [&](const std::string& what, Vec middle, const std::string& where) {
        const Vec at = middle - vec(board_of(level).corner());
        list.push_back(fmt::format("Level {}: {} at ({}, {}), {}.", index + 1, what, at.x, at.y, where));
    };
    const auto name = [&](RoomId id) {
        const std::string given = shortened(given_name(level.rooms[id]));
        // The map does not number corridors.
        const bool corridor = level.rooms[id].kind == RoomKind::corridor;
        return (corridor ? "a corridor" : fmt::format("room {}", id + 1)) + (given.empty() ? "" : " (" + given + ")");
    };
    for (const Opening& opening : level.openings) {
        if (!is_door(opening) || (opening.kind == OpeningKind::door && !opening.key)) continue;
        const bool named_lock = opening.key && !opening.style.empty();
        const std::string what = named_lock ? fmt::format("locked door ({}, key {})", describe(opening), *opening.key)
                                            : with_key(describe(opening), opening.key);
        add(what, vec(opening.from + opening.to) * 0.5,
            fmt::format("between {} and {}", name(opening.room), opening.other ? name(*opening.other) : "the rock"));
    }
    for (const StairsEnd& end : stairs_on(dungeon, index)) {
        if (end.stairs->key || end.stairs->door.value_or(OpeningKind::door) != OpeningKind::door) {
            add(with_key(describe(*end.stairs, end.direction), end.stairs->key), centre_of(end.here.rect()),
                "in " + name(end.here.room.room));
        }
    }
}

void tell_of_special_ways(const FormatRequest& request, const std::vector<std::string>& list, FormatPlan& plan) {
    constexpr size_t most_told = 24;
    constexpr std::string_view reason =
        "Universal VTT cannot mark a door as secret, locked or barred. A secret door is a short wall of its own, and "
        "the others are plain doors.";
    if (list.empty()) return;
    std::string text;
    for (const std::string& line : list) text += line + '\n';
    const std::filesystem::path path = request.companion(request.path.extension().string().append(door_list_suffix));
    plan.files.push_back({path, [text](const WriteProgress&, const ByteSink& sink) { sink(text); }});
    plan.remarks.push_back(fmt::format("{} Set those in the tabletop: {} lists them, with their places in cells.",
                                       reason, path.filename().string()));
    if (list.size() <= most_told) plan.remarks.insert(plan.remarks.end(), list.begin(), list.end());
}

FormatPlan plan_universal_vtt(const FormatRequest& request) {
    FormatPlan plan;
    std::vector<std::string> special_ways;
    for (const int level : levels_to_lay_out(request, plan)) {
        const Rect board = board_of(request.shown.level(level));
        const int scale = pixels_per_cell_of(request, board, usual_pixels_per_grid);
        const auto write = [&request, level, scale](const WriteProgress& progress, const ByteSink& sink) {
            VttWriter(request, level, scale).write(progress, sink);
        };
        const FileSize size{vet_picture(request, level, board, scale, plan).pixels};
        plan.files.push_back({request.file_of(level), write, size, level});
        list_special_ways(special_ways, request.shown, level);
    }
    tell_of_special_ways(request, special_ways, plan);
    return plan;
}

}  // namespace
}  // namespace tabletop

Format universal_vtt_format(const std::string& ending) {
    return {.ending = ending,
            .name = "Universal VTT",
            .content = Content::map_with_secret_walls,
            .plan = tabletop::plan_universal_vtt,
            .adapt_view = tabletop::fit_with_walls,
            .settings = {"pixels_per_cell", "grid"},
            .needs = needs_in_unmarked_picture,
            .companion_suffix = ending + std::string(tabletop::door_list_suffix)};
}

}  // namespace undercroft
