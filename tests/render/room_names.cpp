#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "render/page/draw.hpp"
#include "render/paint/text.hpp"
#include "render/symbols/goal_flag.hpp"
#include "support/quest_map.hpp"

namespace undercroft::test::room_names {
namespace {

Dungeon named_quest() {
    Dungeon dungeon = quest_map();
    change_level(dungeon, 0, [](Level& level) {
        const std::vector<std::string> names{"Key Vault", "Pit", "Hall of the Iron Knuckle", "", "Armoury", "Lair"};
        for (size_t i = 0; i < names.size(); ++i) {
            level.rooms[i].node = std::to_string(i);
            level.rooms[i].label = names[i];
        }
    });
    return dungeon;
}

std::vector<Text> texts_on(const Dungeon& dungeon, bool numbers) {
    Values view{{"numbers", numbers}};
    for (const char* margin : {"title", "scale", "compass", "legend"}) view[margin] = false;
    std::vector<Text> texts;
    for (const Mark& mark : draw_level(dungeon, 0, view, {}).marks) {
        const auto* text = std::get_if<Text>(&mark);
        if (text && text->role != MarkRole::badge) texts.push_back(*text);
    }
    return texts;
}

BoundingBox box_of_text(const Text& text) {
    return box_around(text.at, Vec{text_width(text.text, text.face) / 2, 0.4} * text.size);
}

}  // namespace

TEST_CASE("A graph's rooms are lettered alike, clear of walls, objects and each other", "[room_names]") {
    const Dungeon dungeon = named_quest();
    const Level& level = dungeon.level(0);
    const std::vector<Text> texts = texts_on(dungeon, true);
    std::vector<std::string> written(level.rooms.size());
    std::set<double> sizes;
    for (const Text& text : texts) {
        INFO(text.text);
        const BoundingBox box = box_of_text(text);
        const int room = (cell_at(text.at).x - 2) / 6;
        written.at(room) += text.text + " ";
        sizes.insert(text.size);
        CHECK(intersection(box.cells(), level.rooms[room].bounds()) == box.cells());
        for (const Feature& feature : level.features) CHECK_FALSE(box.meets(box_of(feature.rect())));
        CHECK(std::ranges::count_if(texts, [&](const Text& other) { return box.meets(box_of_text(other)); }) == 1);
    }
    CHECK(written == std::vector<std::string>{"1 Key Vault ", "2 Pit ", "3 Hall of the Iron Knuckle ", "4 ",
                                              "5 Armoury ", "6 Lair "});
    CHECK(*sizes.rbegin() < 1.6 * *sizes.begin());
}

TEST_CASE("The goal's flag keeps out of lava", "[room_names]") {
    Dungeon dungeon = named_quest();
    const Point first = symbols::goal_flag_cell(dungeon, 0).value();
    const Rect lava{first.x - 1, 2, 2, 6};
    change_level(dungeon, 0,
                 [&](Level& level) { level.terrain.push_back({.kind = TerrainKind::lava, .rects = {lava}}); });
    CHECK_FALSE(lava.contains(symbols::goal_flag_cell(dungeon, 0).value()));
}

TEST_CASE("A graph's named rooms show their numbers only if asked, or stocked", "[room_names]") {
    const std::vector<Text> texts = texts_on(named_quest(), false);
    CHECK(std::ranges::count(texts, "Pit", &Text::text) == 1);
    CHECK(std::ranges::count(texts, "2", &Text::text) == 0);
    CHECK(std::ranges::count(texts, "4", &Text::text) == 1);
}

}  // namespace undercroft::test::room_names
