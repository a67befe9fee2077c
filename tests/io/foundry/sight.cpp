#include <fmt/core.h>

#include <algorithm>

#include "analysis/level_geometry.hpp"
#include "generate/generate.hpp"
#include "io/foundry/exported.hpp"
#include "io/import/open.hpp"
#include "support/window.hpp"

namespace undercroft::test::foundry {
namespace {

constexpr int sight_pixels = 20;

/// What a tabletop makes of a file, with every door shut.
struct LoadedMap {
    std::vector<Segment> walls;
    std::vector<Segment> doors;
    Picture picture;
};

LoadedMap load_scene(const Scratch& folder) {
    const Json scene = json_in(folder, "map.foundry.json");
    LoadedMap map{.picture = read_png(folder / scene.at("background").at("src").get<std::string>())};
    for (const Json& wall : scene.at("walls")) {
        if (wall.at("sight") == 20) (wall.at("door") == 0 ? map.walls : map.doors).push_back(line_of(wall, scene));
    }
    return map;
}

LoadedMap load_universal_vtt(const Scratch& folder) {
    const Json file = json_in(folder, "map.dd2vtt");
    folder.put("image.txt", file.at("image").get<std::string>());
    output_of_script(folder, "base64 -d image.txt > image.png");
    LoadedMap map{.picture = read_png(folder / "image.png")};
    const auto place = [](const Json& point) { return Vec{point.at("x").get<double>(), point.at("y").get<double>()}; };
    for (const Json& line : file.at("line_of_sight")) {
        for (size_t i = 1; i < line.size(); ++i) map.walls.push_back({place(line[i - 1]), place(line[i])});
    }
    for (const Json& portal : file.at("portals"))
        map.doors.push_back({place(portal.at("bounds")[0]), place(portal.at("bounds")[1])});
    return map;
}

bool has_ink_at(const Picture& picture, Vec place) {
    const Rect within_a_tenth = cell_rect(cell_at(place * sight_pixels)).grown(sight_pixels / 10);
    for (const Point pixel : intersection(within_a_tenth, {0, 0, picture.width(), picture.height()})) {
        if ((picture.at(pixel.x, pixel.y) & 255) < 90) return true;
    }
    return false;
}

struct SightCount {
    int rays = 0;
    /// Those that went into the rock, and those that stopped where the picture has no wall.
    int leaks = 0;
    int stopped_by_nothing = 0;
};

/// From the middle of each room: all round, and through the joints between the walls nearby.
SightCount cast_sight(const LoadedMap& map, const LevelGeometry& geometry) {
    const auto is_rock = [&](Vec place) {
        return std::ranges::all_of(all_sides, [&](Side side) {
            const Point cell = cell_at(place + vec(step(side)) * 0.1);
            return geometry.plan().room_at(cell) == FloorPlan::rock && !geometry.outlines().is_crossed(cell);
        });
    };
    SightCount count;
    for (const Room& room : geometry.level().rooms) {
        const Vec eye = centre_of(room.largest_rect()) + Vec{0.013, 0.007};
        std::vector<Vec> ways(90);
        for (int i = 0; i < 90; ++i) ways[i] = heading(full_turn * i / 90);
        for (const Segment& wall : map.walls) {
            if ((wall.from - eye).length() < 8) ways.push_back(unit_vector(wall.from - eye));
        }
        for (const Vec way : ways) {
            constexpr double reach = 100;
            const auto distance_to = [&](const std::vector<Segment>& lines) {
                double share = 1;
                for (const Segment& line : lines) share = std::min(share, share_to({eye, eye + way * reach}, line));
                return share * reach;
            };
            const double to_wall = distance_to(map.walls);
            const double seen = std::min(to_wall, distance_to(map.doors) - 1e-6);
            bool leaks = false;
            for (int i = 0; i < seen * 4 && !leaks; ++i) leaks = is_rock(eye + way * (i / 4.0));
            ++count.rays;
            count.leaks += leaks;
            count.stopped_by_nothing += seen == to_wall && !has_ink_at(map.picture, eye + way * seen);
        }
    }
    return count;
}

}  // namespace

TEST_CASE("no sight leaks from a cave or a round room, and it stops at the walls in the picture", "[foundry][curves]") {
    const bool is_cave = GENERATE(true, false);
    const uint32_t seed = GENERATE(1U, 2U, 3U);
    Recipe recipe{.technique = is_cave ? "cave" : "classic", .seed = seed, .params = {{"width", 40}, {"height", 32}}};
    if (!is_cave) recipe.params["round_rooms"] = 100;
    Dungeon dungeon = generate(completed(recipe));
    // Sight may stop at a grate or a pillar, or at a secret door that the picture curves past.
    Level level = dungeon.level(0);
    level.features.clear();
    for (Opening& opening : level.openings) {
        if (opening.kind == OpeningKind::secret || opening.kind == OpeningKind::grate || !opening.other)
            opening.kind = OpeningKind::door;
    }
    dungeon.levels.clear();
    dungeon.add_level(level);
    REQUIRE(std::ranges::count(level.rooms, is_cave ? RoomShape::cave : RoomShape::round, &Room::shape) > 1);
    const LevelGeometry geometry(level);

    const Scratch folder;
    for (const std::string name : {"map.foundry.json", "map.dd2vtt"}) {
        CAPTURE(is_cave, seed, name);
        export_as(folder, dungeon, name,
                  {"style=plain", "grid=false", fmt::format("pixels_per_cell={}", sight_pixels)});
        LoadedMap map = name == "map.dd2vtt" ? load_universal_vtt(folder) : load_scene(folder);
        const SightCount count = cast_sight(map, geometry);
        CHECK(count.rays > 400);
        CHECK(count.leaks == 0);
        CHECK(count.stopped_by_nothing == 0);
        for (const WallLine& wall : geometry.walls()) {
            REQUIRE(std::ranges::any_of(map.walls, [&](Segment line) { return line.distance_to(wall.from) <= 0.1; }));
        }

        // The same count does find a missing wall, and walls that are out of place.
        const Vec eye = centre_of(level.rooms[0].largest_rect());
        std::erase_if(map.walls, [&](Segment wall) { return wall.distance_to(eye) < 6; });
        CHECK(cast_sight(map, geometry).leaks > 0);
        for (Segment& wall : map.walls) wall = {wall.from + Vec{0.3, 0.3}, wall.to + Vec{0.3, 0.3}};
        CHECK(cast_sight(map, geometry).stopped_by_nothing > 0);
    }
}

}  // namespace undercroft::test::foundry
