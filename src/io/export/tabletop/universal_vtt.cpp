#include "io/export/tabletop/universal_vtt.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "base/wording.hpp"
#include "io/export/format/picture.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "io/export/tabletop/tabletop_level.hpp"
#include "model/describe.hpp"
#include "model/passing.hpp"

namespace undercroft::tabletop {
namespace {

constexpr std::string_view door_list_suffix = "-doors.txt";

/// Importers take an open portal for a window.
bool is_portal(const WallOpening& gap) {
    return !gap.is_hidden && (is_door(*gap.opening) || is_window(*gap.opening));
}

/// Every tabletop shows a portal to the players, so a secret door is a wall of its own, which can be made one there.
/// Pillars are here too, since Foundry's importer drops objects_line_of_sight unless it is asked for.
std::vector<Polyline> sight_lines_of(const LevelWalls& walls) {
    std::vector<Polyline> lines = walls.walls;
    for (const WallOpening& gap : walls.openings) {
        if (gap.is_hidden) lines.push_back({gap.line.from, gap.line.to});
    }
    lines.insert(lines.end(), walls.pillars.begin(), walls.pillars.end());
    return lines;
}

class VttWriter {
public:
    explicit VttWriter(const TabletopLevel& level) : level_(level) {}

    void write(const WriteProgress& progress, const ByteSink& sink) const {
        const Json file{
            {"format", 0.3},
            {"resolution",
             {{"map_origin", {{"x", 0}, {"y", 0}}},
              {"map_size", {{"x", level_.cells.w}, {"y", level_.cells.h}}},
              {"pixels_per_grid", level_.pixels_per_cell}}},
            {"line_of_sight", lines(sight_lines_of(level_.walls))},
            {"objects_line_of_sight", Json::array()},
            {"portals", portals()},
            {"environment", {{"baked_lighting", level_.has_painted_light()}, {"ambient_light", "ffffffff"}}},
            {"lights", lights()}};
        // The picture is most of the file, and needs no escaping.
        std::string text = file.dump();
        text.back() = ',';
        sink(text + R"("image":")");
        write_picture_as_base64(level_.drawing(), level_.cells, level_.pixels_per_cell, level_.picture, progress, sink,
                                text.size() + 16);
        sink("\"}\n");
    }

private:
    Json point(Vec place) const {
        const auto rounded = [](double cells) { return std::round(cells * 1000) / 1000; };
        return {{"x", rounded(place.x - level_.cells.x)}, {"y", rounded(place.y - level_.cells.y)}};
    }

    Json lines(const std::vector<Polyline>& polylines) const {
        Json all = Json::array();
        for (const Polyline& polyline : polylines) {
            Json& line = all.emplace_back(Json::array());
            for (const Vec place : polyline) line.push_back(point(place));
        }
        return all;
    }

    Json portals() const {
        Json all = Json::array();
        for (const WallOpening& gap : level_.walls.openings) {
            if (!is_portal(gap)) continue;
            const auto [from, to] = gap.line;
            all.push_back({{"position", point((from + to) * 0.5)},
                           {"bounds", Json::array({point(from), point(to)})},
                           {"rotation", std::round(std::atan2(to.y - from.y, to.x - from.x) * 1e6) / 1e6},
                           {"closed", blocks_sight(*gap.opening)},
                           {"freestanding", false}});
        }
        return all;
    }

    Json lights() const {
        Json all = Json::array();
        for (const Light& light : level_.walls.lights) {
            all.push_back({{"position", point(light.at)},
                           {"range", std::round(light.range * 100) / 100},
                           {"intensity", 1},
                           {"color", fmt::format("ff{:06x}", light.colour.hex())},
                           {"shadows", true}});
        }
        return all;
    }

    const TabletopLevel& level_;
};

/// A line for each link that the file makes plain or leaves out, with its place in the file's cells.
void list_special_links(std::vector<std::string>& list, const Dungeon& dungeon, int index, Point corner) {
    const Level& level = dungeon.level(index);
    const auto add = [&](const std::string& what, Vec middle, const std::string& where) {
        const Vec at = middle - vec(corner);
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
        if (!only_from &&
            (!is_door(opening) || (opening.kind == OpeningKind::door && !opening.key && !opening.keyless_lock)))
            continue;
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
        "own, and the others are plain doors.";
    if (list.empty()) return;
    std::string text;
    for (const std::string& line : list) text += line + '\n';
    const std::filesystem::path path = request.companion(request.path.extension().string().append(door_list_suffix));
    plan.files.push_back(text_file(path, std::move(text)));
    plan.remarks.push_back(
        fmt::format("{} Set those in the tabletop: {} lists them, with their places in cells. For Foundry, a "
                    ".foundry.json file has them set.",
                    reason, path.filename().string()));
    if (list.size() <= most_told) plan.remarks.insert(plan.remarks.end(), list.begin(), list.end());
}

FormatPlan plan_universal_vtt(const FormatRequest& request) {
    FormatPlan plan;
    std::vector<std::string> special_links;
    for (const std::shared_ptr<const TabletopLevel>& level : tabletop_levels_of(request, plan)) {
        const auto write = [level](const WriteProgress& progress, const ByteSink& sink) {
            VttWriter(*level).write(progress, sink);
        };
        plan.files.push_back({request.file_of(level->index), write, {level->pixels()}, level->index});
        auto segments = static_cast<size_t>(std::ranges::count_if(level->walls.openings, is_portal));
        for (const Polyline& line : sight_lines_of(level->walls)) segments += line.size() - 1;
        warn_of_many_walls(*level, segments, plan);
        list_special_links(special_links, request.shown, level->index, level->cells.corner());
    }
    add_special_link_list(request, special_links, plan);
    return plan;
}

}  // namespace

Format universal_vtt_format(const std::string& ending) {
    Format format = virtual_tabletop_format(ending, "Universal VTT", plan_universal_vtt);
    format.companion_suffixes = {ending + std::string(door_list_suffix)};
    return format;
}

}  // namespace undercroft::tabletop
