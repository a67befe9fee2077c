#include "sandbox/state/text_editor.hpp"

#include <fmt/core.h>

#include <set>

#include "base/random.hpp"
#include "base/unicode.hpp"
#include "charts/level_stack.hpp"
#include "generate/generate.hpp"
#include "generate/techniques/shorthand/explain/explain.hpp"
#include "generate/techniques/shorthand/shape/room_shape.hpp"
#include "io/export/transcript/as_shorthand.hpp"
#include "io/import/open.hpp"
#include "sandbox/tools/shorthand_tool/note_groups.hpp"
#include "sandbox/tools/shorthand_tool/reference_card.hpp"
#include "support/window.hpp"

namespace undercroft::test {
namespace {

using namespace sandbox;
using namespace sandbox::shorthand_tool;
using shorthand::Notation;

Recipe recipe_of(std::string text, Values params = {}) {
    return completed({.technique = "shorthand", .params = std::move(params), .text = SharedText(std::move(text))});
}

/// Five rows of about forty letters.
struct OpenPage : TextEditor {
    explicit OpenPage(std::string words) {
        layout().set_notation(Notation(recipe_of("")));
        open(SharedText(std::move(words)));
        resize({300, 100}, 14);
    }

    /// The text with the selection in brackets.
    std::string marked() const {
        return std::string(*text()).insert(selection().end, "]").insert(selection().begin, "[");
    }
};

std::string rulings_on(const std::string& text, RoomId room = 0, Values params = {}) {
    std::string all;
    for (const auto& rule : shorthand::explain_room(generate(recipe_of(text, std::move(params))), {0, room}))
        all += rule.written + " | " + rule.outcome + "\n";
    return all;
}

/// A letter for each byte: Direction, Gate, Hallway, Feature, Shape or Link.
std::string colours_of(const std::string& line, Values params = {}) {
    std::string roles(line.size(), ' ');
    for (const auto& span : shorthand::colour_line(line, Notation(recipe_of("", std::move(params)))))
        std::fill(roles.begin() + span.source.begin, roles.begin() + span.source.end,
                  " DGHFSL"[static_cast<int>(span.role)]);
    return roles;
}

std::string saved_text(Window& window, const Scratch& folder) {
    window.keys("ctrl+s");
    window.settle();
    if (!std::filesystem::exists(folder / "saved.json")) window.type("saved\n");
    window.settle();
    return std::string(open_file(folder / "saved.json").recipe.text_or_nothing());
}

}  // namespace

TEST_CASE("editor: the caret moves by character, word, row and page", "[editor]") {
    OpenPage page("gate, cho*ir\nox\nlong hall here\n4\n5\n6\n7\n8\n9");
    page.move(CaretMotion::word_right);
    page.move(CaretMotion::word_right, true);
    CHECK(page.selected_text() == ", cho");
    page.move(CaretMotion::left);
    CHECK(page.caret() == 4);
    page.move(CaretMotion::end);
    const int column = page.place_of(page.caret())->x;
    page.move(CaretMotion::down);
    CHECK(page.caret() == 15);
    page.move(CaretMotion::down);
    CHECK(std::abs(page.place_of(page.caret())->x - column) < 8);
    page.move(CaretMotion::home);
    page.move(CaretMotion::page_down, true);
    CHECK(page.selected_text() == "long hall here\n4\n5\n6\n7\n");
    CHECK(page.top() == page.lowest_top());
    page.move(CaretMotion::first);
    CHECK(page.top() == 0);
}

TEST_CASE("editor: two clicks take a whole word, and three a line", "[editor]") {
    OpenPage page("gate, cho*ir's hall\nox pit");
    const Point in_choir = *page.place_of(8);
    page.press(in_choir, 2);
    CHECK(page.marked() == "gate, [cho*ir's] hall\nox pit");
    page.drag(*page.place_of(21));
    CHECK(page.marked() == "gate, [cho*ir's hall\nox] pit");
    page.press(in_choir, 3);
    CHECK(page.marked() == "[gate, cho*ir's hall]\nox pit");
    page.press(in_choir);
    page.press({2000, 2000}, 1, true);
    CHECK(page.marked() == "gate, ch[o*ir's hall\nox pit]");
}

TEST_CASE("editor: accents, Chinese and joined emoji are never split", "[editor]") {
    OpenPage page("");
    page.type("cafe");
    page.type("\u0301");
    CHECK(page.marked() == "caf\u00e9[]");
    page.type("q\u0323 地下👩\u200d👩\u200d👧🇫🇷");
    for (const char* left : {"caféq\u0323 地下👩\u200d👩\u200d👧", "caféq\u0323 地下", "caféq\u0323 地", "caféq\u0323 ",
                             "caféq\u0323", "café"}) {
        page.erase(CaretMotion::left);
        CHECK(*page.text() == left);
    }
    page.type(std::string("\r\nx\0\xff\r", 6));
    CHECK(page.marked() == "café\nx\ufffd\n[]");
}

TEST_CASE("editor: the rows of one enormous line cover it exactly, in short blocks", "[editor]") {
    const std::string piece = GENERATE("lantern moth, ", "x", "地下城", "👩\u200d👧");
    std::string line;
    while (line.size() < 1'200'000) line += piece;
    OpenPage page(line);
    TextLayout& layout = page.layout();

    TextLayout::TextRow row = layout.row_at(600'000);
    for (int i = 0; i < 300; ++i) {
        const TextLayout::TextRow next = layout.row_from(row, 1);
        REQUIRE(next.bytes.begin == row.bytes.end);
        REQUIRE(layout.row_from(next, -1).bytes == row.bytes);
        if (piece.starts_with("👩")) REQUIRE(row.bytes.begin % piece.size() == 0);
        REQUIRE(row.bytes.end - row.block_begin < 4000);
        row = next;
    }
    page.move(CaretMotion::last);
    page.type("!");
    CHECK(*page.text() == line + "!");
    CHECK(page.place_of(page.caret()));
}

TEST_CASE("editor: random keys keep the text valid and the caret in sight", "[editor]") {
    const std::vector<std::string> pieces{
        "a", " ", "\n", "\u0301", "שלום ", "地", "👩\u200d👧", "\u2028", "\t", "--", std::string(900, 'w'), "\ufeff"};
    Random random(7, "keys");
    const auto below = [&](int count) { return random.below(count); };
    OpenPage page("");
    for (int i = 0; i < 1500; ++i) {
        const auto motion = static_cast<CaretMotion>(below(12));
        const Point place{below(400) - 50, below(200) - 50};
        const int clicks = below(3) + 1;
        switch (below(8)) {
        case 0: page.erase(static_cast<CaretMotion>(below(4))); break;
        case 1: page.press(place, clicks); break;
        case 2:
        case 3:
        case 4: page.move(motion, below(6) == 0); break;
        default: page.type(pieces[below(12)]);
        }
        REQUIRE(!first_bad_byte(*page.text()));
        REQUIRE(!first_bad_byte(page.selected_text()));
        REQUIRE(normalised("\n" + *page.text()) == "\n" + *page.text());
        REQUIRE(page.place_of(page.caret()));
    }
}

TEST_CASE("editor: marks are coloured by what they do", "[editor]") {
    CHECK(colours_of("kiln, /cho*ir's/ -35 (pit) & ox ) #20") == "   DG S   F  SDS HHH L   L L      FHH");
    CHECK(colours_of("nord", {{"compass", "n,s,o,w,h,u"}}) == "DD  ");
}

TEST_CASE("editor: a room is explained rule by rule", "[editor]") {
    CHECK(
        rulings_on("GIANT") ==
        "GIANT | 5 letters: 50 feet square.\nA | 3rd letter: stairs up.\nN | 4th letter: north doorway at 30 feet.\n");
    CHECK_THAT(rulings_on("ironPOT's"), Contains("n | Ends its section: the next lies north.") &&
                                            Contains("s | 1 letter: 10 feet square, an alcove to the north."));
    CHECK_THAT(rulings_on("miss: 40 pit"), Contains("ss | Last letter: the way out is south, 20 feet wide.") &&
                                               Contains(": | Thick iron door in the way out.") &&
                                               Contains("40 | 40 feet of hallway to “pit”."));
    CHECK_THAT(rulings_on("mon#k"), Contains("A grate in the north wall."));
    CHECK_THAT(rulings_on("tomb."), Contains("the way out is stairs down") && Contains("a trapdoor"));
    CHECK_THAT(rulings_on("arm cat", 1, {{"stairs_per_level", 1}}), Contains("a | 2nd letter: a few steps"));
    CHECK_THAT(rulings_on("loft (?loot)", 1), Contains("A branch north from “loft”.") && Contains("? | Secret door"));
    CHECK_THAT(rulings_on("/XY\\"), Contains("a triangle that points north"));
}

TEST_CASE("editor: an explanation tells of exactly the exits that the word makes", "[editor]") {
    const std::string_view letters = "nsewNSabox'/*";
    const Notation notation(recipe_of(""));
    Random random(3, "words");
    for (int i = 0; i < 300; ++i) {
        std::string word = "o";
        while (word.size() < 7) word += letters[random.below(static_cast<int>(letters.size()))];
        const auto chamber =
            shorthand::shape_room(shorthand::read_paragraph(word, notation).words[0], notation.settings);
        const std::string told = rulings_on(word, 0, {{"stairs_per_level", 0}});
        const auto count = [&](const std::string& words) {
            int found = 0;
            for (size_t at = told.find(words); at != std::string::npos; at = told.find(words, at + 1)) ++found;
            return found;
        };
        INFO(word << "\n" << told);
        for (const Side side : all_sides) {
            REQUIRE(count(fmt::format("{} doorway", name_of(side))) + count(fmt::format("out is {}", name_of(side))) ==
                    std::ranges::count(chamber.exits, side, &shorthand::RoomExit::side));
        }
        REQUIRE(count("stairs up") + count("stairs down") == std::ssize(chamber.flights));
    }
}

TEST_CASE("editor: a place in the text belongs to a room on its line", "[editor]") {
    const Dungeon dungeon = generate(recipe_of("ox, pit\n\n-- fog\nloft"));
    std::string rooms;
    for (int offset = 0; offset <= 20; ++offset) {
        const auto room = shorthand::room_at(dungeon, offset);
        rooms += room ? dungeon.room(*room).label[0] : ' ';
    }
    CHECK(rooms == "oooopppp ffffffflllll");
}

TEST_CASE("editor: notes of one kind are one group, with repairs last", "[editor]") {
    Dungeon dungeon;
    dungeon.add_level({.notes = {{"A repair dug 40 feet of corridor.", TextRange{0, 2}, NoteKind::dug_corridor, 40},
                                 {"1 letter made steps.", {}, NoteKind::too_many_stairs_up, 1}}});
    dungeon.add_level({.notes = {{"A repair dug 10 feet of corridor.", TextRange{1, 2}, NoteKind::dug_corridor, 10},
                                 {"7 letters made steps.", {}, NoteKind::too_many_stairs_up, 7}}},
                      50);
    const std::vector<NoteGroup> groups = group_notes(dungeon, {0, 1});
    REQUIRE(groups.size() == 2);
    CHECK(groups[0].message == "1 to 7 letters made steps.");
    CHECK(groups[1].message == "A repair dug 10 to 40 feet of corridor.");
    CHECK(groups[1].notes[1].source == TextRange{51, 52});
    CHECK(group_notes(dungeon, {1, 1})[1].message == "A repair dug 10 feet of corridor.");
    CHECK(quote_place("the lowest door\nBut", {6, 7}) == "lowest door");
    CHECK(quote_place("\n\n  The title\n", {0, 13}) == "The title");
}

TEST_CASE("editor: a note on a place in the text is listed with that place's level", "[editor]") {
    const Dungeon dungeon = generate(recipe_of("ox\n\n* * *\n\npit\n\nfog", {{"connect", "strict"}}));
    const auto places_on = [&](int level) {
        std::string places;
        for (const NoteGroup& group : group_notes(dungeon, {level, level})) {
            for (const PlacedNote& placed : group.notes) {
                CHECK(placed.level == level);
                places += quote_place(**dungeon.recipe.text, *placed.source) + ";";
            }
        }
        return places;
    };
    CHECK(places_on(0) == "* * *;");
    CHECK(places_on(1) == "pit;");
    CHECK(places_on(2) == "fog;");
}

TEST_CASE("editor: every kind of repair is known for one, and no other note is", "[editor]") {
    std::set<std::string> repairs;
    for (const char* text : {"ox\npit )\n\nfog 9999", "o\nn"}) {
        const Dungeon dungeon = generate(recipe_of(text));
        for (const NoteGroup& group : group_notes(dungeon, {0, 1})) {
            if (group.repairs) repairs.insert(group.message.substr(0, 15));
        }
    }
    CHECK(repairs == std::set<std::string>{"A repair added ", "A repair dug 10", "A repair opened"});
}

TEST_CASE("editor: a book opens and is pasted at its first word, with its wrapping in grey", "[editor]") {
    const std::string header = "Seen, wed.\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\n\n\n";
    const std::string book =
        header + "Seen, wed.\n\n*** END OF THE PROJECT GUTENBERG EBOOK X ***\nSeen, wed." + std::string(9, '\n');
    OpenPage page(book);
    CHECK(page.caret() == std::ssize(header));
    CHECK(page.top() == std::ssize(header));
    const auto is_coloured = [&](size_t offset) {
        Picture row = page.layout().paint(static_cast<int>(offset), {100, 20}, {}, rgb(0), {});
        CHECK(difference(row, page.layout().paint(page.layout().size(), {100, 20}, {}, rgb(0), {})) > 0);
        const auto* pixels = reinterpret_cast<const uint8_t*>(row.row(0));
        for (size_t at = 0; at < size_t{4} * 100 * 20; at += 4) {
            if (std::abs(pixels[at] - pixels[at + 2]) > 40) return true;
        }
        return false;
    };
    CHECK(!is_coloured(0));
    CHECK(is_coloured(header.size()));
    CHECK(!is_coloured(book.rfind("Seen")));

    OpenPage pasted("");
    pasted.paste(book);
    CHECK(pasted.caret() == std::ssize(header));
    pasted.move(CaretMotion::last);
    pasted.paste("ox");
    CHECK(pasted.caret() == std::ssize(book) + 2);
}

TEST_CASE("editor: an invisible character that parts two words can be seen", "[editor]") {
    OpenPage page("o\u200Bx");
    CHECK(generate(recipe_of(*page.text())).level(0).rooms.at(1).label == "x");
    CHECK(page.place_of(page.layout().size() - 1)->x > page.place_of(1)->x);
}

TEST_CASE("editor: every example on the card is a sound map with nothing ignored", "[editor]") {
    for (const ReferenceSection& section : reference_card(Notation(recipe_of("")))) {
        for (const NotationExample& example : section.examples) {
            INFO(example.text);
            const Dungeon dungeon = generate(recipe_of(example.text));
            CHECK(faults_in(dungeon).empty());
            for (const Note& note : dungeon.all_notes()) CHECK_THAT(note.message, Contains("A repair"));
        }
    }
    ExampleInserter inserter;
    const SharedText second = inserter.with_example(inserter.with_example(SharedText("mine"), "one"), "two");
    CHECK(*second == "mine\n\ntwo");
    CHECK(*inserter.with_example(SharedText(*second + "!"), "three") == "mine\n\ntwo!\n\nthree");
}

TEST_CASE("editor: the side view draws only the levels in focus, and the stairs that reach them", "[editor]") {
    std::string text;
    for (int i = 0; i < 1000; ++i) text += "loft pit\n\n";
    const Dungeon dungeon = generate(recipe_of(text));
    const Drawing drawing = draw_level_stack(dungeon, 280, {.added_stairs = rgb(0xff0000)},
                                             {Rect{0, 500 * stack_band, 280, 2 * stack_band}});
    CHECK(drawing.page.h == 1000 * stack_band);
    std::vector<std::string> numbers;
    std::set<int> bands;
    for (const Mark& mark : drawing.marks) {
        if (const auto* number = std::get_if<Text>(&mark)) numbers.push_back(number->text);
        const auto* strokes = std::get_if<Strokes>(&mark);
        if (!strokes || strokes->pen.colour != rgb(0xff0000)) continue;
        for (const Segment& segment : strokes->segments) bands.insert(static_cast<int>(segment.from.y) / stack_band);
    }
    CHECK(numbers == std::vector<std::string>{"501", "502"});
    CHECK(bands == std::set{499, 500, 501, 502});
}

TEST_CASE("window: the editor and the map follow each other, and share one history", "[editor][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("two.txt", "fort hill\nmoor )\n\ngrotto")});
    window.click(window.within("text", {0.9, 0.1}));
    CHECK_THAT(window.state(), Contains("level 1 of 2") && Contains("selected 2"));
    window.await("rule: hill 4 letters: 40 feet square.");
    window.keys("ctrl+End");
    window.type(" pit fog");
    CHECK_THAT(window.state(), Contains("level 2 of 2, 6 rooms") && Contains("selected 3"));
    window.keys("ctrl+shift+Left");
    window.keys("ctrl+x");
    window.keys("Home");
    window.keys("ctrl+v");
    CHECK(saved_text(window, folder) == "fort hill\nmoor )\n\nfoggrotto pit ");
    window.click("text");
    for (int step = 0; step < 3; ++step) window.keys("ctrl+z");
    CHECK_THAT(window.state(), Contains("4 rooms"));

    window.click("map");
    window.await("editor: 24 bytes, top 0, selected 18 to 24");
    window.keys("Return");
    window.type("ox");
    CHECK(saved_text(window, folder) == "fort hill\nmoor )\n\nox");

    window.click(window.within("stack", {0.5, 0.2}));
    CHECK_THAT(window.state(), Contains("level 1 of 2"));
    window.click("notes");
    window.click("row )");
    window.await("selected 15 to 16");
    CHECK_THAT(window.state(), Contains("selected 3"));
    const Picture plain = window.screenshot();
    window.click("tint repairs");
    CHECK(difference(plain, window.screenshot()) > 0);
}

TEST_CASE("window: a mission copied as shorthand can be pasted into the editor", "[editor][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("one.txt", "ox")});
    window.click("technique");
    window.click("row Mission");
    window.settle();
    window.keys("ctrl+shift+c");
    window.await("notice: Copied as shorthand");
    window.await("wrap=0");
    window.keys("ctrl+z");
    window.settle();
    window.click("text");
    window.keys("ctrl+a");
    window.keys("ctrl+v");
    CHECK(saved_text(window, folder) == as_shorthand(generate(completed({.technique = "mission"}))).text);
}

TEST_CASE("window: the Notation tab tries examples and edits the symbols", "[editor][window]") {
    const Scratch folder;
    Window window(folder, {folder.put("mine.txt", "cry@pt")});
    window.click("tab Notation");
    window.click("example ox pit crypt");
    CHECK_THAT(window.state(), Contains("level 2 of 2, 5 rooms"));
    window.click("example grimPIT");
    CHECK_THAT(window.state(), Contains("level 2 of 2, 3 rooms"));
    window.click("remove example");

    window.click("notation Symbols");
    window.click("North letters");
    window.type("nc\n");
    window.click("South letters");
    window.type("c\n");
    window.await("notice: compass gives 'c' two directions");
    window.click("row #");
    window.click("symbol Name");
    window.type("x\n");
    window.await("symbols.x already has a meaning");
    window.click("symbol Name");
    window.type("@\n");
    CHECK_THAT(window.state(), Contains("1 rooms"));
    CHECK(saved_text(window, folder) == "cry@pt");
    const OpenedFile saved = open_file(folder / "saved.json");
    CHECK(saved.recipe.param_is("compass", "nc,s,e,w,au,bd"));
    CHECK(std::ranges::count(saved.dungeon->level(0).features, "bars", &Feature::kind) == 1);
}

}  // namespace undercroft::test
