#include "analysis/footpath.hpp"
#include "generate/edited_pins.hpp"
#include "generate/edits/apply.hpp"
#include "generate/edits/lookup.hpp"
#include "generate/generate.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/presets.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "io/import/open.hpp"
#include "model/dungeon_json.hpp"
#include "render/page/draw.hpp"
#include "support/random_edits.hpp"
#include "support/window.hpp"

// Stocking, pins and regions, on maps that have been edited by hand.
namespace undercroft::test::edited_maps {
namespace {

using namespace edits;
using namespace stocking;

/// Far enough to the north-west to push the level over.
constexpr Rect annexe{-14, -12, 8, 7};

Recipe after(Recipe recipe, const Change& change) {
    recipe.edits.push_back(write_edit({0, change}));
    return recipe;
}

Recipe reread(const Recipe& recipe) {
    std::vector<std::string> warnings;
    return read_recipe(Field(*parse_json(write_recipe(recipe))), warnings);
}

RoomOrigins origins_in(const Recipe& recipe) {
    return RoomOrigins(std::make_shared<const Dungeon>(generate(recipe)));
}

/// By its bounds as edits count them.
RoomRef find_room(const Dungeon& dungeon, Rect bounds) {
    const auto id = room_bounded_by(dungeon.level(0), bounds.moved(EditOriginOffsets(dungeon.recipe.edits).of(0)));
    REQUIRE(id);
    return {0, *id};
}

Recipe chosen(Recipe recipe, Rect room, const std::function<void(RoomChoice&, const RoomOrigin&)>& change) {
    const RoomOrigins origins = origins_in(recipe);
    const RoomOrigin origin = origins.of(find_room(*origins.dungeon(), room));
    RoomChoice choice = choice_for(recipe, *origin.map, origin.room);
    change(choice, origin);
    choose(recipe, *origin.map, origin.room, choice);
    return reread(recipe);
}

void make_kitchen(RoomChoice& choice, const RoomOrigin&) {
    choice.purpose = "kitchen";
    choice.description = "Mine.";
}

void keep(RoomChoice& choice, const RoomOrigin& origin) {
    choice.kept = stock_in(*origin.map, origin.room);
}

Recipe pinned(const Recipe& recipe, Rect room) {
    const RoomOrigins origins = origins_in(recipe);
    return reread(with_pin_toggled(recipe, origins, find_room(*origins.dungeon(), room)));
}

}  // namespace

TEST_CASE("a choice reaches its room and no other, wherever edits have put it", "[stocking][edits]") {
    const std::string technique = GENERATE("shorthand", "mission", "regions", "classic");
    const bool drawn = GENERATE(false, true);
    CAPTURE(technique, drawn);
    Recipe recipe =
        completed({.technique = technique, .params = {{"stock", true}, {"stock_theme", std::string("fortress")}}});
    const Rect first = drawn ? annexe : generate(recipe).level(0).rooms[1].bounds();
    const Rect last{-40, -40, first.w, first.h};
    recipe = after(after(recipe, DrawRoom{annexe}), MoveRoom{first, last.corner() - first.corner()});
    const Dungeon before = generate(recipe);
    const RoomRef ref = find_room(before, last);

    recipe = chosen(recipe, last, make_kitchen);
    const Dungeon rewritten = generate(recipe);
    CHECK(rewritten.room(ref).description == "Mine.");
    CHECK(stock_in(rewritten, ref).note == "Mine.");
    CHECK(!is_unmatched(choices_of(recipe).at(0), rewritten));
    for (RoomId id = 0; id < std::ssize(before.level(0).rooms); ++id)
        CHECK((stock_in(rewritten, {0, id}).description == stock_in(before, {0, id}).description) == (id != ref.room));

    recipe = chosen(recipe, last, keep);
    recipe.params["stock_roll"] = 3;
    recipe.params["furniture"] = 0;
    CHECK(choices_of(recipe).size() == 1);
    CHECK(stock_in(generate(recipe), ref).features == stock_in(rewritten, ref).features);
}

TEST_CASE("after any edits, every room can be rewritten", "[stocking][edits]") {
    const std::string technique = GENERATE("shorthand", "mission", "regions", "classic");
    Random random(GENERATE(1, 2, 3), "births");
    Recipe recipe = completed({.technique = technique, .params = {{"stock", true}}});
    for (int step = 0; step < 25; ++step) recipe.edits.push_back(write_edit(random_edit(generate(recipe), random)));
    const RoomOrigins origins = origins_in(recipe);
    for (RoomId id = 0; id < std::ssize(origins.dungeon()->level(0).rooms); ++id) {
        if (origins.dungeon()->room({0, id}).kind != RoomKind::room) continue;
        const RoomOrigin origin = origins.of({0, id});
        RoomChoice choice = choice_for(recipe, *origin.map, origin.room);
        choice.description = "Mine.";
        Recipe rewritten = recipe;
        choose(rewritten, *origin.map, origin.room, choice);
        CAPTURE(technique, id);
        CHECK(generate(rewritten).room({0, id}).description == "Mine.");
    }
}

TEST_CASE("the furniture of a room drawn by hand can be edited, and its choice waits if the room goes",
          "[stocking][edits]") {
    Recipe recipe =
        completed({.technique = "classic", .params = {{"empty_rooms", 0}, {"stock_theme", std::string("fortress")}}});
    recipe = chosen(after(recipe, DrawRoom{annexe}), annexe, make_kitchen);
    const Dungeon furnished = generate(recipe);
    const RoomRef ref = find_room(furnished, annexe);
    const std::vector<Feature> things = stock_in(furnished, ref).features;
    REQUIRE(!things.empty());
    recipe = chosen(
        after(recipe, RemoveThing{EditableItemKind::object, things[0].at - EditOriginOffsets(recipe.edits).of(0)}),
        annexe, keep);
    const Dungeon thinned = generate(recipe);
    CHECK(thinned.skipped_edits.empty());
    CHECK(stock_in(thinned, ref).features.size() == things.size() - 1);

    recipe.edits.clear();
    CHECK_THAT(notes_of(generate(recipe)), Contains("No room is drawn"));
}

TEST_CASE("a note goes with its monster, and outlasts a note written over its room", "[stocking][edits]") {
    const Recipe recipe = completed({.technique = "mission"});
    const Dungeon first = generate(recipe);
    const RoomContents lair = stock_in(first, *first.goal);
    const auto master = std::ranges::find(first.level(0).features, StoryPart::master, &Feature::part);
    REQUIRE(master != first.level(0).features.end());
    REQUIRE(!lair.note.empty());
    const auto note_after = [&](const Change& change) {
        return stock_in(generate(after(recipe, change)), *first.goal).note;
    };
    CHECK(note_after(RemoveThing{EditableItemKind::object, master->at}).empty());
    CHECK(note_after(PutObject{"chest", master->rect()}).empty());
    CHECK(note_after(MoveThing{EditableItemKind::object, master->at, middle_of(first.room(*first.start)) - master->at})
              .empty());
    CHECK(note_after(MoveThing{EditableItemKind::object, master->at,
                               middle_of(first.room(*first.goal)) - master->at}) == lair.note);
    CHECK(note_after(WriteNote{middle_of(first.room(*first.goal)), "Cold"}) == lair.note);
}

TEST_CASE("furniture that is moved before a door stays there", "[stocking][edits]") {
    const Recipe recipe = completed({.technique = "classic"});
    const Level level = generate(recipe).level(0);
    const auto piece = std::ranges::find_if(level.features, [](const Feature& feature) {
        return feature.stocked && feature.label.empty() && feature.size == Point{1, 1};
    });
    REQUIRE(piece != level.features.end());
    const Point sill = level.openings.at(0).edge(0).cell;
    const Dungeon dungeon = generate(after(recipe, MoveThing{EditableItemKind::object, piece->at, sill - piece->at}));
    CHECK(thing_at(dungeon, 0, EditableItemKind::object, sill) == cell_rect(sill));
    CHECK(dungeon.level(0).features.size() == level.features.size());
}

TEST_CASE("pinning an edited room changes nothing, and its edits fit on every seed", "[classic][edits]") {
    const Recipe plain = completed({.technique = "classic", .seed = 7, .params = {{"special_rooms", 0}}});
    const Dungeon first = generate(plain);
    const Rect room = first.level(0).rooms[3].bounds();
    std::vector<Change> changes{MoveRoom{room, Point{-20, 3} - room.corner()}, DrawRoom{annexe},
                                ResizeRoom{room, {room.x, room.y, room.w + 1, room.h + 1}}, MoveRoom{room, {1, 1}}};
    for (const Point at : first.level(0).extent().grown(-6)) {
        const Rect rect{at.x, at.y, 4, 4};
        const auto is_near = [&](const Room& other) {
            return other.kind == RoomKind::room && other.bounds().overlaps(rect);
        };
        if (std::ranges::any_of(first.level(0).rooms, is_near)) continue;
        changes.emplace_back(DrawRoom{rect});
        break;
    }
    const Change change = changes.at(GENERATE(range(0, 5)));
    CAPTURE(describe(change));
    const Recipe edited = after(plain, change);
    Recipe recipe = pinned(edited, cells_of(change));
    CHECK((generate(recipe).level(0) == generate(edited).level(0)));
    CHECK(pinned(recipe, cells_of(change)).tables == reread(edited).tables);
    for (recipe.seed = 7; recipe.seed < 27; ++recipe.seed) {
        const RoomOrigins origins = origins_in(recipe);
        CHECK(notes_of(*origins.dungeon()).empty());
        CHECK(pinned_rooms(origins) == std::vector{find_room(*origins.dungeon(), cells_of(change))});
    }
}

TEST_CASE("no note stands over a castle's summit", "[stocking]") {
    Recipe recipe = completed(built_in_preset("castle"));
    recipe.params["stock"] = true;
    const Dungeon dungeon = generate(recipe);
    const Level& level = dungeon.level(0);
    Rect summit;
    for (const Room& room : level.rooms) {
        if (room.bounds().y == level.floor_bounds().y) summit = united(summit, room.bounds());
    }
    const Rect spire{summit.centre().x - 7, summit.y - 7, 14, 7};
    int notes = 0;
    for (const Mark& mark : draw_level(dungeon, 0, {}).marks) {
        const auto* text = std::get_if<Text>(&mark);
        if (!text || text->align != Align::left || text->face != Typeface::serif ||
            !level.extent().contains(cell_at(text->at)))
            continue;
        ++notes;
        CHECK(!spire.overlaps({cell_at(text->at).x, cell_at(text->at).y, 12, 1}));
    }
    CHECK(notes > 0);
}

TEST_CASE("window: a moved room on a shifted map is rewritten and pinned", "[stocking][edits][window]") {
    const Scratch folder;
    Recipe recipe = completed({.technique = "classic"});
    const Rect room = generate(recipe).level(0).rooms[0].bounds();
    const Rect moved{-room.w - 1, room.y, room.w, room.h};
    recipe = after(recipe, MoveRoom{room, moved.corner() - room.corner()});
    const Dungeon saved = generate(recipe);
    const Vec middle = centre_of(cell_rect(middle_of(saved.room(find_room(saved, moved)))));
    Window window(folder, {folder.put("saved.json", write_dungeon(saved))});
    window.keys("p");
    window.settle();
    const Point pixel = window.within("100 cells", middle * 0.01);
    window.click(pixel);
    window.click("tab Stock");
    window.click(pixel);
    window.click("rewrite room");
    window.settle();
    window.type("aviary\n");
    window.settle();
    window.keys("ctrl+e");
    window.settle();
    window.type("out.json\n");
    window.await("notice: Exported");
    const Dungeon reopened = *open_file(folder / "out.json").dungeon;
    CHECK(reopened.skipped_edits.empty());
    CHECK(reopened.room(find_room(reopened, moved)).purpose == "aviary");
    CHECK(classic::pins_of(reopened.recipe).at(0).room.bounds() == room);
}

TEST_CASE("window: a shifted map opens in full view, and a region is drawn under the pointer", "[edits][window]") {
    const Scratch folder;
    const Recipe recipe = after(completed({.technique = "mission", .params = {{"overlay", true}}}), DrawRoom{annexe});
    Window window(folder, {folder.put("shifted.json", write_recipe(recipe))});
    window.click("tab Edit");
    CHECK(window.item("map").contains(window.item("100 cells").corner()));
    window.click("tab Regions");
    window.click("page Draw");
    const Point from = window.within("map", {0.45, 0.4});
    const Point to = window.within("map", {0.55, 0.47});
    window.drag(from, to);
    const Rect region = window.item("selected region").grown(2);
    CHECK((region.contains(from) && region.contains(to)));
}

}  // namespace undercroft::test::edited_maps
