#include "model/passing.hpp"

#include <algorithm>

#include "render/page/audience.hpp"
#include "render/page/draw.hpp"
#include "render/page/visible_level.hpp"
#include "render/paint/paint.hpp"
#include "render/styles/styles.hpp"
#include "support/quest_map.hpp"

namespace undercroft::test::passing_looks {
namespace {

std::vector<std::string> words_on(const Dungeon& dungeon, int level, const Values& view) {
    std::vector<std::string> words;
    for (const Mark& mark : draw_level(dungeon, level, view, {.cells = no_cells}).marks) {
        if (const auto* text = std::get_if<Text>(&mark)) words.push_back(text->text);
    }
    return words;
}

std::vector<uint32_t> pixels_of(const Dungeon& dungeon, Values view) {
    for (const char* margin : {"title", "scale", "compass", "legend"}) view[margin] = false;
    const Drawing drawing = draw_level(dungeon, 0, view, {.pixels_per_cell = 8});
    Picture picture = paint(drawing, viewport_of(drawing.page, 8));
    return {picture.pixels().begin(), picture.pixels().end()};
}

}  // namespace

TEST_CASE("passing: every look tells each door, key and direction from the others", "[passing]") {
    using namespace edits;
    const std::string style = GENERATE(from_range(style_names()));
    const bool isometric = GENERATE(false, true);
    if (isometric && !style_named(style).draw_isometric) return;
    const auto door = [](int x, Side side, DoorDirection passing) {
        return PutDoor{.at = {x, 4}, .side = side, .door = OpeningKind::open, .passing = passing};
    };
    const auto lock = [](Barrier barrier, bool spends) {
        return PutDoor{.at = {7, 4},
                       .side = Side::east,
                       .door = OpeningKind::locked,
                       .key = 1,
                       .barrier = barrier,
                       .spends = spends};
    };
    std::vector<Change> changes{door(7, Side::east, DoorDirection::both),
                                door(7, Side::east, DoorDirection::one_way),
                                door(8, Side::west, DoorDirection::one_way),
                                door(7, Side::east, DoorDirection::shortcut),
                                door(8, Side::west, DoorDirection::shortcut),
                                lock(Barrier::door, false),
                                lock(Barrier::door, true),
                                lock(Barrier::boss_door, false),
                                MarkGoal{{4, 4}},
                                MarkGoal{{10, 4}}};
    for (const KeyKind kind : {KeyKind::plain, KeyKind::small, KeyKind::boss, KeyKind::lever})
        changes.emplace_back(PutObject{"key", {3, 3, 1, 1}, Side::north, 1, kind});
    for (const DoorDirection passing : {DoorDirection::both, DoorDirection::one_way, DoorDirection::shortcut})
        changes.emplace_back(PutStairs{.at = {3, 3}, .passing = passing});
    std::vector<std::vector<uint32_t>> pictures;
    for (const Change& change : changes) {
        CAPTURE(style, isometric, pictures.size());
        Dungeon dungeon = row_of_rooms(2);
        add_edit(dungeon, change);
        std::vector<uint32_t> pixels = pixels_of(dungeon, {{"style", style}, {"isometric", isometric}});
        CHECK(std::ranges::count(pictures, pixels) == 0);
        pictures.push_back(std::move(pixels));
    }
}

TEST_CASE("passing: the legend names each, and the players' only the boss door and the drop", "[passing]") {
    const std::string style = GENERATE(from_range(style_names()));
    const Dungeon dungeon = quest_map();
    const std::vector<std::string> all = words_on(dungeon, 0, {{"style", style}});
    const std::vector<std::string> seen = words_on(dungeon, 0, {{"style", style}, {"audience", std::string("player")}});
    for (const std::string caption : {"One way only", "Shortcut, opened from the left", "Small lock", "Small key",
                                      "Boss key", "Switch", "Gate of a switch", "Goal", "Boss door", "Drop"}) {
        CAPTURE(style, caption);
        CHECK(std::ranges::count(all, caption) == 1);
        CHECK(std::ranges::count(seen, caption) == (caption == "Boss door" || caption == "Drop" ? 1 : 0));
    }
    CHECK(std::ranges::count(words_on(dungeon, 1, {{"style", style}, {"audience", std::string("player")}}),
                             "Foot of a drop") == 1);
}

TEST_CASE("passing: players cannot take a one-way link from its far side", "[passing]") {
    Dungeon dungeon = quest_map();
    const auto refused_at = [&](RoomRef start) {
        dungeon.start = start;
        std::vector<double> places;
        const auto visible = level_for_players(dungeon, start.level, {{"fog", true}});
        CHECK(!visible->clickable_links.empty());
        for (const ClickableLink& link : visible->clickable_links) {
            if (link.is_against_one_way) places.push_back(link.spot.place().x);
        }
        return places;
    };
    CHECK(refused_at({0, 0}).empty());
    CHECK(refused_at({0, 1}) == std::vector{8.0, 14.0});
    CHECK(refused_at({0, 2}).empty());
    CHECK(refused_at({1, 1}) == std::vector{10.5});
}

}  // namespace undercroft::test::passing_looks
