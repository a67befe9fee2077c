#include "generate/common/book.hpp"
#include "generate/common/long_run.hpp"
#include "generate/generate.hpp"
#include "generate/recheck.hpp"
#include "generate/regions/edit.hpp"
#include "model/dungeon_json.hpp"
#include "model/room_roles.hpp"
#include "support/random_edits.hpp"
#include "support/test.hpp"

namespace undercroft::test::books {
namespace {

using Paragraphs = std::vector<std::string>;

std::string any_word(Random& random) {
    static const std::vector<std::string> words{"cork",   "rill?", "up",   "tomb,", "chapel", "arid!",
                                                "(moth)", "ox",    "cold", "pit",   "forge.", "lofty"};
    return random.pick(words) + " ";
}

/// Some stand twice.
Paragraphs any_paragraphs(int count, Random& random) {
    Paragraphs paragraphs;
    while (std::ssize(paragraphs) < count) {
        std::string words;
        for (int left = random.between(2, 8); left > 0; --left) words += any_word(random);
        paragraphs.push_back(!paragraphs.empty() && random.chance(15) ? random.pick(paragraphs) : words);
    }
    return paragraphs;
}

SharedText text_of(const Paragraphs& paragraphs) {
    std::string text;
    for (const std::string& paragraph : paragraphs) text.append(paragraph).append("\n\n");
    return SharedText(std::move(text));
}

Recipe book_of(const Paragraphs& paragraphs, Values params) {
    return {.technique = "shorthand", .params = std::move(params), .text = text_of(paragraphs)};
}

/// In the window's two steps.
Dungeon made_with(GeneratorCache& cache, const Recipe& recipe) {
    Recipe unedited = recipe;
    unedited.edits.clear();
    const Dungeon first = generate(unedited, {.memory = &cache});
    Recipe wanted = first.recipe;
    wanted.edits = recipe.edits;
    return with_later_edits(first, wanted, {.memory = &cache});
}

std::string messages_of(const Faults& faults) {
    std::string text;
    for (const Fault& fault : faults) text += fault.message;
    return text;
}

}  // namespace

TEST_CASE("a book that is typed in, stocked, overlaid and edited is the very book that a cold run gives", "[books]") {
    for (int trial = 0; trial < 8; ++trial) {
        Random random(trial, "book");
        Paragraphs paragraphs = any_paragraphs(most_levels_outside_a_book + 1 + 3 * trial, random);
        Recipe recipe = book_of(paragraphs, {{"stock", trial % 4 != 1}, {"overlay", trial % 2 == 1}});
        if (trial == 4) recipe.params["align"] = std::string("stairs");
        if (trial == 6) recipe.params["connect"] = std::string("strict");
        GeneratorCache cache;
        for (int change = 0; change < 14; ++change) {
            const auto paragraph = paragraphs.begin() + (change == 5 ? 0 : random.below(std::ssize(paragraphs)));
            if (change % 4 == 2) {
                paragraphs.insert(paragraph, any_word(random));
            } else if (change % 4 == 3) {
                paragraphs.erase(paragraph);
            } else {
                paragraph->insert(change % 4 == 0 ? paragraph->size() : 0, change == 5 ? "sewer " : any_word(random));
            }
            recipe.text = text_of(paragraphs);
            recipe.seed += change == 9;
            const Dungeon cold = generate(recipe);
            CAPTURE(trial, change);
            REQUIRE((write_dungeon(made_with(cache, recipe)) == write_dungeon(cold)));
            if (recipe.edits.empty()) CHECK(faults_in(cold).empty());
            for (int i = 0; i < 4 && change >= 4; ++i)
                recipe.edits.push_back(edits::write_edit(random_edit(cold, random)));
        }
    }
}

TEST_CASE("typing in a stocked and overlaid book leaves its other levels as they were", "[books]") {
    Random random(1, "book");
    Paragraphs paragraphs = any_paragraphs(200, random);
    const Values params{{"stock", true}, {"overlay", true}};
    GeneratorCache cache;
    const Dungeon before = made_with(cache, book_of(paragraphs, params));
    const auto new_levels = [&] {
        const Dungeon after = made_with(cache, book_of(paragraphs, params));
        return std::ranges::count_if(after.levels, [&](const LevelEntry& entry) {
            return std::ranges::count(before.levels, entry.level, &LevelEntry::level) == 0;
        });
    };
    paragraphs[50] += "crypt";
    const auto after_a_word = new_levels();
    CHECK((after_a_word >= 1 && after_a_word <= 3));
    // Besides its neighbours, a few levels at the ends of each depth.
    paragraphs.insert(paragraphs.begin() + 50, "crypt");
    CHECK(new_levels() <= 20);
}

TEST_CASE("a region's edit changes one level of a book, though others have the same words", "[books]") {
    Random random(3, "book");
    Paragraphs paragraphs = any_paragraphs(50, random);
    paragraphs[5] = paragraphs[35] = paragraphs[45] = "and the bell tolls again";
    const Dungeon book = generate(book_of(paragraphs, {{"overlay", true}}));
    for (const int edited : {5, 35, 45}) {
        const Dungeon named =
            generate(regions::rename_region(book.recipe, book.level(edited).regions.at(0).handle, "Belfry"));
        for (int level = 0; level < named.level_count(); ++level)
            CHECK(std::ranges::count(named.level(level).regions, "Belfry", &Region::name) == (level == edited));
    }
}

TEST_CASE("a region's edit outlasts the paragraph that makes a text a book", "[books]") {
    Random random(4, "book");
    Paragraphs paragraphs = any_paragraphs(most_levels_outside_a_book, random);
    const Dungeon poem = generate(book_of(paragraphs, {{"overlay", true}}));
    Recipe recipe = poem.recipe;
    for (const LevelEntry& entry : poem.levels)
        recipe = regions::rename_region(recipe, entry.level->regions.at(0).handle, "Belfry");
    paragraphs.emplace_back("one more");
    recipe.text = text_of(paragraphs);
    const Dungeon book = generate(recipe);
    for (int level = 0; level < poem.level_count(); ++level)
        CHECK(std::ranges::count(book.level(level).regions, "Belfry", &Region::name) == 1);
}

TEST_CASE("a book has one story, which runs from its first level to its last", "[books]") {
    Random random(2, "book");
    const Dungeon book = generate(book_of(any_paragraphs(100, random), {{"stock", true}, {"overlay", true}}));
    std::multimap<StoryPart, RoomRef> parts;
    std::map<std::string, std::vector<int>> levels_with_role;
    for (int level = 0; level < book.level_count(); ++level) {
        for (const Feature& feature : book.level(level).features) {
            if (feature.part) parts.emplace(*feature.part, RoomRef{level, feature.room});
        }
        for (const Room& room : book.level(level).rooms) {
            for (const std::string& role : room.roles) levels_with_role[role].push_back(level);
        }
    }
    REQUIRE(parts.size() == 4);
    const auto room_of = [&](StoryPart part) { return parts.find(part)->second; };
    CHECK(room_of(StoryPart::master).level == 99);
    CHECK(book.room(room_of(StoryPart::master)).faction == 0);
    CHECK(room_of(StoryPart::rival).level == 40);
    CHECK(book.room(room_of(StoryPart::rival)).faction == 1);
    CHECK(room_of(StoryPart::keepsake).level == 55);
    CHECK(!book.room(*book.start).faction);
    CHECK(book.adventure->rumours.size() >= 4);
    CHECK(levels_with_role["START"] == std::vector{0});
    CHECK(!levels_with_role.contains("GOAL"));
    CHECK(levels_with_role["SHALLOW"].back() == 33);
    CHECK(levels_with_role["DEEP"].front() == 67);
    CHECK(std::ranges::all_of(levels_with_role["BOSS_ROOM"], [](int level) { return level == 99; }));
}

TEST_CASE("checking only what a hand edit changed finds the faults that the whole check does", "[books]") {
    int faulty = 0;
    for (int trial = 0; trial < 30; ++trial) {
        Random random(trial, "recheck");
        // Too short for a book, so that the check takes it whole.
        Dungeon sound = generate(book_of(any_paragraphs(6, random), {}));
        for (int change = 0; change < 30; ++change) {
            Recipe recipe = sound.recipe;
            recipe.edits.push_back(edits::write_edit(random_edit(sound, random)));
            const Dungeon next = with_later_edits(sound, recipe, {});
            const Faults faults = check(next);
            CAPTURE(trial, change);
            REQUIRE(messages_of(recheck(next, sound)) == messages_of(faults));
            faulty += !faults.empty();
            if (faults.empty()) sound = next;
        }
    }
    CHECK(faulty > 50);
}

TEST_CASE("the check of a book finds a level that is cut off, and a wrong label", "[books]") {
    Random random(3, "book");
    Dungeon book = generate(book_of(any_paragraphs(40, random), {}));
    Dungeon cut = book;
    std::erase_if(cut.stairs, [](const Stairs& stairs) {
        return stairs.to && std::max(stairs.from.room.level, stairs.to->room.level) == 39;
    });
    CHECK_THAT(faults_in(cut), Contains("reachable:") && Contains("on level 40"));
    ++book.levels[35].text_offset;
    CHECK_THAT(faults_in(book), Contains("label:") && Contains("on level 36"));
}

}  // namespace undercroft::test::books
