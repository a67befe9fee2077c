#include <set>

#include "base/random.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "render/paint/text.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::test;

namespace {

constexpr int pixels_per_cell = 16;

/// A fingerprint of the pixels of some cells.
uint64_t look_of(const Dungeon& dungeon, const Values& view, Rect cells) {
    Picture picture = paint(draw_level(dungeon, 0, view), viewport_of(cells, pixels_per_cell));
    const size_t bytes = sizeof(uint32_t) * cells.area() * pixels_per_cell * pixels_per_cell;
    return hash_of({reinterpret_cast<const char*>(picture.row(0)), bytes});
}

uint64_t look_of(const Dungeon& dungeon, const Values& view = {}) {
    return look_of(dungeon, view, page_of(dungeon, 0, view));
}

Dungeon map_of(std::string text) {
    return generate({.technique = "shorthand", .text = SharedText(std::move(text))});
}

std::vector<Text> texts_in(const Drawing& drawing) {
    std::vector<Text> texts;
    for (const Mark& mark : drawing.marks) {
        if (const auto* text = std::get_if<Text>(&mark)) texts.push_back(*text);
    }
    return texts;
}

const Values no_margins{{"title", false}, {"scale", false}, {"compass", false}, {"legend", false}};

}  // namespace

TEST_CASE("ink: the seed changes the hatching and the debris, and nothing else") {
    const Dungeon first = map_of("cork, /rill/ pi*t");
    Dungeon second = first;
    second.recipe.seed += 1;
    CHECK(look_of(first) == look_of(first));
    CHECK(look_of(first, {{"debris", 0}}) != look_of(second, {{"debris", 0}}));
    const Values bare{{"debris", 0}, {"hatching", 0}};
    CHECK(look_of(first, bare) == look_of(second, bare));
}

TEST_CASE("ink: hatching does not repeat along a wall") {
    const Dungeon dungeon = map_of("I 200 O");
    std::set<uint64_t> looks;
    for (int x = 5; x < 42; ++x) looks.insert(look_of(dungeon, {}, {x, 1, 1, 1}));
    CHECK(looks.size() == 37);
}

TEST_CASE("ink: every view parameter changes the picture") {
    const Dungeon dungeon = map_of("cork, /rill/ pi*t\nmoth");
    const uint64_t usual = look_of(dungeon);
    const Values changes{{"wall_weight", 10}, {"hatching", 50}, {"hatch_size", 70},  {"shadow", 0},
                         {"debris", 100},     {"grid", false},  {"labels", false},   {"label_size", 60},
                         {"repairs", true},   {"title", false}, {"title_text", "X"}, {"scale", false},
                         {"compass", false},  {"legend", false}};
    for (const auto& change : changes) {
        INFO(change.first);
        CHECK(look_of(dungeon, {change}) != usual);
    }
    CHECK(page_of(dungeon, 0, no_margins) == dungeon.level(0).extent());
}

TEST_CASE("ink: each door, flight of stairs and feature has a symbol of its own") {
    Values view = no_margins;
    view["labels"] = false;
    const std::vector<std::string> texts{
        "cork rill",  "cork, rill", "cork. rill", "cork; rill", "cork: rill", "cork! rill", "cork? rill", "co*rk rill",
        "co_rk rill", "co^rk rill", "co|rk rill", "co=rk rill", "co#rk rill", "conk rill",  "con#k rill", "cora rill",
        "cord rill",  "cord, rill", "cord. rill", "cord; rill", "cord: rill", "cord! rill", "cord? rill", "cora, rill"};
    std::set<uint64_t> looks;
    for (const std::string& text : texts) {
        INFO(text);
        CHECK(looks.insert(look_of(map_of(text), view)).second);
    }
}

TEST_CASE("ink: labels fit their rooms, and leave out the symbols within a word") {
    const Dungeon dungeon = map_of("I ox's WWWW /TRIPTYCH\\ cho*ir inX");
    const std::vector<Text> labels = texts_in(draw_level(dungeon, 0, no_margins));
    REQUIRE(labels.size() == 6);
    CHECK(labels[1].text == "ox's");
    CHECK(labels[4].text == "choir");
    for (RoomId id = 0; id < 6; ++id) {
        const Text& label = labels[id];
        const Vec half{text_width(label.text, label.face) * label.size / 2, 0};
        INFO(label.text);
        CHECK(dungeon.room({0, id}).holds(cell_at(label.at - half)));
        CHECK(dungeon.room({0, id}).holds(cell_at(label.at + half)));
    }
}

TEST_CASE("ink: drawing only what is in view changes nothing there") {
    const Dungeon dungeon = generate(built_in_preset(opening_preset));
    const Rect cells{15, 10, 20, 14};
    const Viewport frame = viewport_of(cells, 32);
    Picture whole = paint(draw_level(dungeon, 0, {}), frame);
    Picture part = paint(draw_level(dungeon, 0, {}, {cells, 32}), frame);
    int farthest = 0;
    // Strokes that cross may be laid in another order, which rounds differently.
    for (int i = 0; i < frame.width * frame.height; ++i)
        farthest = std::max(
            farthest, std::abs(static_cast<int>(whole.row(0)[i] & 0xff) - static_cast<int>(part.row(0)[i] & 0xff)));
    CHECK(farthest <= 3);
}
