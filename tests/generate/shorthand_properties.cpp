#include <cstdlib>
#include <numeric>
#include <stop_token>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/unicode.hpp"
#include "generate/common/long_run.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/recheck.hpp"
#include "model/dungeon_json.hpp"
#include "support/test.hpp"

using namespace undercroft;
using namespace undercroft::test;

namespace {

Recipe recipe_of(std::string text, Values params = {}) {
    return {.technique = "shorthand", .params = std::move(params), .text = SharedText(std::move(text))};
}

std::string repeated(std::string_view piece, int times) {
    std::string text;
    for (int i = 0; i < times; ++i) text += piece;
    return text;
}

/// Runs of letters with marks between them. Something that ends a word follows each, so that they can be counted.
std::pair<std::string, int> random_text(Random& random) {
    const std::vector<std::string> letters{"n", "s", "e", "w", "a", "d", "N",  "S", "E", "W",
                                           "U", "B", "o", "t", "r", "X", "ss", "é", "ж", "字"};
    const std::vector<std::string> inside{"'", "’", "/", "\\", "#", "*", "_", "=", "|", "^"};
    const std::vector<std::string> between{" ",   " ",   " ",   " ",   " ",  "\n",   "\n",  "\n\n", ", ",   ". ", ";",
                                           ":",   "!",   "? ",  "-",   "—",  " 35 ", "-15", "#20",  "1851", " (", ") ",
                                           " [",  "]",   " \"", "\" ", " '", " & ",  "&",   " + ",  "+",    " /", "/ ",
                                           " \\", "\\ ", " *",  "_ ",  " «", "» ",   "…",   "，",   "@"};
    std::string text;
    const int words = random.between(1, 30);
    for (int word = 0; word < words; ++word) {
        for (int i = random.between(1, random.chance(10) ? 12 : 5); i > 0; --i) {
            text += random.pick(letters);
            if (i > 1 && random.chance(12)) text += random.pick(inside);
        }
        do {
            text += random.pick(between);
        } while (random.chance(30));
    }
    return {text, words};
}

Values random_params(Random& random) {
    const auto one_of = [&](const std::vector<std::string>& choices) { return Value(random.pick(choices)); };
    const auto number = [&](const std::vector<int>& choices) { return Value(random.pick(choices)); };
    return {{"wrap", number({0, 1, 12, 30, 80})},
            {"gap", number({5, 10, 10, 15, 30})},
            {"spacing", one_of({"gap", "direct", "block"})},
            {"align", one_of({"corner", "stairs"})},
            {"capitals", one_of({"section", "ignore"})},
            {"longest_word", number({1, 4, 30, 30})},
            {"longest_hall", number({5, 40, 200})},
            {"reach", number({10, 50, 100, 500})},
            {"stairs_per_level", number({0, 1, 2})},
            {"barred_side", one_of({"away", "random"})},
            {"connect", one_of({"repair", "repair", "strict"})}};
}

bool has_note(const Dungeon& dungeon, std::string_view words) {
    return std::ranges::any_of(dungeon.all_notes(), [&](const Note& note) {
        return note.source && note.message.find(words) != std::string::npos;
    });
}

/// Set UNDERCROFT_TRIALS for a longer search.
int trials() {
    const char* wanted = std::getenv("UNDERCROFT_TRIALS");
    return wanted ? std::atoi(wanted) : 1500;
}

}  // namespace

TEST_CASE("shorthand: any text under any settings keeps every word and passes the check") {
    for (int trial = 0; trial < trials(); ++trial) {
        Random random(trial, "shorthand texts");
        const auto text = random_text(random);
        const Dungeon dungeon = generate(recipe_of(text.first, random_params(random)));
        const std::string faults = faults_in(dungeon);
        std::string settings;
        for (const auto& param : dungeon.recipe.params) settings += " " + param.first + "=" + to_text(param.second);
        INFO(faults << text.first << "\nwith" << settings);
        REQUIRE(faults.empty());
        REQUIRE(dungeon.room_count() == text.second);
    }
}

TEST_CASE("shorthand: random Unicode passes the check, and every letter is in a room") {
    // Latin with its controls and accents, Greek to Arabic, Indic, punctuation, kana, full-width forms, emoji, any.
    const std::vector<std::pair<int, int>> blocks{
        {0x20, 0x7E},     {0x20, 0x40},     {0x01, 0x36F}, {0x370, 0x6FF}, {0x900, 0xE7F},     {0x2000, 0x206F},
        {0x3000, 0x30FF}, {0xFE00, 0xFFEF}, {0x0A, 0x0A},  {0x80, 0xD7FF}, {0x1F300, 0x1F64F}, {0x10000, 0x10FFFF}};
    const auto letters_in = [](std::string_view text) {
        int letters = 0;
        for (size_t at = 0; at < text.size(); at += decode(text, at).length) {
            const char32_t code = decode(text, at).code;
            letters += kind_of(code) <= CharacterKind::caseless && code != U'ʼ';
        }
        return letters;
    };
    for (int trial = 0; trial < trials() / 3; ++trial) {
        Random random(trial, "unicode");
        std::string text;
        for (int i = random.between(1, 150); i > 0; --i) {
            const std::pair<int, int> block = random.pick(blocks);
            text += encode(random.between(block.first, block.second));
        }
        text = normalised(text);
        const Dungeon dungeon = generate(recipe_of(text, random_params(random)));
        std::string labels;
        for (const LevelEntry& storey : dungeon.levels) {
            for (const Room& room : storey.level->rooms) labels += room.label;
        }
        INFO(text);
        REQUIRE(faults_in(dungeon).empty());
        REQUIRE(letters_in(labels) == letters_in(text));
    }
}

TEST_CASE("shorthand: a run with a memory gives the very file that a cold run does") {
    for (int trial = 0; trial < trials() / 150; ++trial) {
        Random random(trial, "typing");
        Values params = random_params(random);
        std::vector<std::string> pieces(8);
        for (std::string& piece : pieces) piece = random_text(random).first + "\n\n";
        const std::vector<std::string> typed{"d", "up ", "\n\n", "cork\n\n", "! ", "(", pieces[2]};
        GeneratorCache memory;
        uint32_t seed = 1;
        for (int change = 0; change < 12; ++change) {
            pieces[random.between(0, 7)] = random.chance(20) ? "" : random.pick(typed);
            pieces[random.between(0, 7)] += random.pick(typed);
            if (random.chance(10)) params = random_params(random);
            seed += random.chance(20);
            Recipe recipe = recipe_of(std::accumulate(pieces.begin(), pieces.end(), std::string()), params);
            recipe.seed = seed;
            INFO(**recipe.text);
            REQUIRE((write_dungeon(generate(recipe, {.memory = &memory})) == write_dungeon(generate(recipe))));
        }
    }
}

TEST_CASE("shorthand: a keystroke redoes one level, and the check still sees any fault") {
    const auto book = [](const std::string& middle) {
        return recipe_of("cork\n\nrill\n\ncold attic\n\n" + middle + "\n\nup tomb\n\narid pit\n\narch\n\nmoth");
    };
    GeneratorCache memory;
    const Dungeon before = generate(book("acrid loft"), {.memory = &memory});
    const Dungeon after = generate(book("acrid lofty\n\narid"), {.memory = &memory});
    REQUIRE(after.level_count() == 9);
    for (const int level : {0, 1, 2}) CHECK(after.levels[level].level == before.levels[level].level);
    for (const int level : {5, 6, 7, 8}) CHECK(after.levels[level].level == before.levels[level - 1].level);
    CHECK(recheck(after, before).empty());

    for (size_t flight = 0; flight < after.stairs.size(); ++flight) {
        Dungeon broken = after;
        broken.stairs.erase(broken.stairs.begin() + static_cast<int>(flight));
        CHECK(recheck(broken, before).size() == check(broken).size());
        broken = after;
        broken.stairs[flight].from.at = {0, 0};
        CHECK_FALSE(recheck(broken, before).empty());
    }
    for (int level = 0; level < after.level_count(); ++level) {
        Dungeon broken = after;
        ++broken.levels[level].text_offset;
        CHECK_FALSE(recheck(broken, before).empty());
        broken = after;
        Level overlapping = after.level(level);
        overlapping.rooms.push_back(overlapping.rooms[0]);
        broken.levels[level].level = std::make_shared<const Level>(overlapping);
        CHECK_FALSE(recheck(broken, before).empty());
    }
}

TEST_CASE("shorthand: the same recipe gives the same map everywhere") {
    std::string maps;
    for (int trial = 0; trial < 40; ++trial) {
        Random random(trial, "golden");
        const std::string text = random_text(random).first;
        const Dungeon dungeon = generate(recipe_of(text, random_params(random)));
        const auto add = [&](std::string_view what, Point at) { maps += fmt::format("{} {} {}\n", what, at.x, at.y); };
        for (const LevelEntry& storey : dungeon.levels) {
            maps += as_text(*storey.level);
            for (const Opening& opening : storey.level->openings) add(name_of(opening.kind), opening.from + opening.to);
            for (const Feature& feature : storey.level->features) add(feature.kind->name, feature.at);
        }
        for (const Stairs& stairs : dungeon.stairs) add(name_of(stairs.direction), stairs.from.at);
    }
    // A change here is a change in the maps: raise the technique's revision with it.
    CHECK(hash_of(maps) == 0x6538a274d4de1338U);
}

TEST_CASE("shorthand: the seed moves nothing") {
    Recipe recipe = built_in_preset(opening_preset);
    const Dungeon first = generate(recipe);
    recipe.seed += 1;
    const Dungeon second = generate(recipe);
    CHECK(first.stairs == second.stairs);
    for (int level = 0; level < first.level_count(); ++level) CHECK((first.level(level) == second.level(level)));
}

TEST_CASE("shorthand: a level depends on its own paragraph alone") {
    const std::string kept = "cold stones (under) the mill,\nnever once dry";
    const Dungeon first = generate(recipe_of("cork\n\n" + kept));
    const Dungeon second = generate(recipe_of("a longer opening\nin two lines\n\nand more\n\n" + kept));
    CHECK((first.level(1) == second.level(2)));
}

TEST_CASE("shorthand: extreme texts give a map and a note") {
    const auto survives = [](const std::string& text, int rooms, std::string_view note) {
        const Dungeon dungeon = generate(recipe_of(text, {{"wrap", 0}}));
        CHECK(faults_in(dungeon).empty());
        CHECK(dungeon.room_count() == rooms);
        CHECK(has_note(dungeon, note));
    };
    survives(repeated("x", 100'000), 1, "Only the first 30 letters");
    survives("cork " + repeated("(", 10'000) + "rill" + repeated(")", 10'001), 2, "nothing to close");
    survives("cork " + repeated("(", 10'000) + "rill" + repeated(")", 10'000), 2, "nest 8 deep");
    survives(repeated("[", 10'000) + "rill", 1, "nest 8 deep");
    CHECK(has_note(generate(recipe_of(repeated("cork ", 1200))), "was wrapped into 75 rows"));
    survives(repeated("ox (", 300), 300, "nest 8 deep");
    survives("cork" + repeated("*", 5000), 1, "24 features");
    survives("cork" + repeated("-", 5000) + "rill", 2, "cut to 200 feet");
    // A long first line over a tall column would be a sheet of nearly 30 million cells.
    survives(repeated("ox 200 ", 400) + repeated("\nox", 280), 680, "too large for one level");
}

TEST_CASE("shorthand: steps are recorded for one level, and change nothing") {
    const Recipe recipe = recipe_of("cork rill bold\n\nmost (ox) pit\nring and moth\ncrypt", {{"align", "stairs"}});
    Recording recording{.level = 1};
    const Dungeon watched = generate(recipe, {.recording = &recording});
    CHECK((watched.level(1) == generate(recipe).level(1)));
    REQUIRE(recording.steps.size() > 10);
    CHECK(recording.steps.front().level->rooms.size() == 1);
    CHECK((recording.steps.front().level->rooms[0] == watched.level(1).rooms[0]));
    CHECK((*recording.steps.back().level == watched.level(1)));
}

TEST_CASE("shorthand: stops when asked") {
    std::stop_source source;
    source.request_stop();
    CHECK_THROWS_AS(generate(recipe_of("cork"), {.stop = source.get_token()}), Cancelled);
}

TEST_CASE("shorthand: the check notices a wrong label and a level in pieces") {
    Dungeon dungeon = generate(recipe_of("cork rill"));
    Level level = dungeon.level(0);
    level.rooms[1].label = "mill";
    level.openings.clear();
    dungeon.levels.clear();
    dungeon.add_level(level);
    CHECK_THAT(faults_in(dungeon), Contains("label:") && Contains("level in one piece:") && Contains("reachable:"));
}
