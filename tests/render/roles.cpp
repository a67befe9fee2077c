#include "base/error.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "model/room_roles.hpp"
#include "render/overlays/regions/overlap.hpp"
#include "render/page/draw.hpp"
#include "support/test.hpp"

namespace undercroft::test::role_views {
namespace {

std::string lettering_with(const Dungeon& dungeon, const Values& view) {
    std::string all;
    for (const Mark& mark : draw_level(dungeon, 0, view).marks) {
        if (const auto* text = std::get_if<Text>(&mark)) all += text->text + "\n";
    }
    return all;
}

Dungeon small_mission(bool overlay) {
    return generate({.technique = "mission", .params = {{"max_rooms", 14}, {"stock", false}, {"overlay", overlay}}});
}

}  // namespace

TEST_CASE("role views: a query lights the same rooms whether roles are stored or not") {
    const Dungeon overlaid = small_mission(true);
    const std::vector<Colour> tints =
        regions::room_tints(small_mission(false), 0, {.query = "critical path and not goal"});
    REQUIRE(tints.size() == overlaid.level(0).rooms.size());
    for (size_t id = 0; id < tints.size(); ++id) {
        const Room& room = overlaid.level(0).rooms[id];
        CHECK((tints[id].alpha == 0) == (has_role(room, "CRITICAL_PATH") && !has_role(room, "GOAL")));
    }
}

TEST_CASE("role views: roles are layers, plates and heat only when asked for, and never for players") {
    const Dungeon dungeon = small_mission(GENERATE(false, true));
    CHECK_THAT(lettering_with(dungeon, {}), !Contains("Critical path"));
    CHECK_THAT(lettering_with(dungeon, {{"roles", true}}), Contains("Critical path") && Contains("Boss room"));
    CHECK_THAT(lettering_with(dungeon, {{"roles", true}, {"solo_layer", "depth roles"}}),
               Contains("Shallow") && !Contains("Critical path"));
    CHECK_THAT(lettering_with(dungeon, {{"roles", true}, {"picture", "exploded"}, {"pin", dungeon.goal->room + 1}}),
               Contains("Quest roles") && Contains("BOSS_ROOM"));
    CHECK(lettering_with(dungeon, {{"solo_layer", "depth roles"}}) == lettering_with(dungeon, {}));
    const auto heat = [&](bool roles) {
        return regions::heat_counts(dungeon, 0, {.picture = RegionPicture::region_heat, .roles = roles});
    };
    CHECK(heat(true)[dungeon.goal->room] - heat(false)[dungeon.goal->room] ==
          std::ssize(small_mission(true).room(*dungeon.goal).roles));
    CHECK(draw_level(dungeon, 0, {{"audience", "player"}, {"roles", true}, {"query", "goal"}}).marks.size() ==
          draw_level(dungeon, 0, {{"audience", "player"}}).marks.size());
}

TEST_CASE("role views: a query left over from a map with regions is passed over, unless roles are shown") {
    const Dungeon bare = small_mission(false);
    CHECK(lettering_with(bare, {{"query", "library"}}) == lettering_with(bare, {}));
    CHECK_THROWS_WITH(draw_level(bare, 0, {{"query", "ded_end"}, {"roles", true}}), Contains("DEAD_END"));
}

TEST_CASE("role views: heat on open country has the very shapes of the land") {
    const Dungeon dungeon = generate(built_in_preset("overworld"));
    const auto corners_of = [](const Drawing& drawing, MarkRole role) {
        std::vector<std::pair<double, double>> corners;
        for (const Mark& mark : drawing.marks) {
            const auto* shape = std::get_if<Shape>(&mark);
            if (!shape || shape->role != role) continue;
            for (const Vec corner : shape->corners) corners.emplace_back(corner.x, corner.y);
        }
        std::ranges::sort(corners);
        return corners;
    };
    const Drawing drawing = draw_level(dungeon, 0, {{"picture", "region_heat"}});
    REQUIRE(!corners_of(drawing, MarkRole::land).empty());
    CHECK((corners_of(drawing, MarkRole::tint) == corners_of(drawing, MarkRole::land)));
}

}  // namespace undercroft::test::role_views
