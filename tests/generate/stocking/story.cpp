#include <fmt/core.h>
#include <set>

#include "analysis/links.hpp"
#include "base/wording.hpp"
#include "generate/common/preset_file.hpp"
#include "generate/game_rules/encounters.hpp"
#include "generate/generate.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/stocking.hpp"
#include "generate/passes/stocking/story_choices.hpp"
#include "generate/saved.hpp"
#include "generate/techniques.hpp"
#include "io/export/markdown/markdown.hpp"
#include "io/export/room_key/room_key.hpp"
#include "io/import/open.hpp"
#include "model/describe.hpp"
#include "model/dungeon_json.hpp"
#include "model/read_aloud.hpp"
#include "support/test.hpp"

namespace undercroft::test::story {
namespace {

using namespace stocking;

Recipe recipe_for(const std::string& technique, uint32_t seed, Values params = {}) {
    params.emplace("stock", true);
    return completed({.technique = technique, .seed = seed, .params = std::move(params)});
}

/// Stocking alone, which spares laying out a map for each case.
Dungeon restocked(Dungeon bare, uint32_t seed, const Values& params = {}, const RunContext& run = {}) {
    bare.recipe.seed = seed;
    bare.recipe.params["stock"] = true;
    for (const auto& [name, value] : params) bare.recipe.params[name] = value;
    pass().apply(bare, technique_named(bare.recipe.technique), run);
    return bare;
}

const std::vector<Dungeon>& bare_maps() {
    static const std::vector<Dungeon> maps{
        generate(recipe_for("mission", 1, {{"stock", false}})),
        generate(recipe_for("mission", 4,
                            {{"stock", false}, {"hidden_chance", 70}, {"obstacle_chance", 70}, {"flood", 40}})),
        generate(recipe_for("classic", 2, {{"stock", false}, {"cave_rooms", 30}})),
        generate(recipe_for("cave", 3, {{"stock", false}})),
        generate(recipe_for("graph", 1, {{"stock", false}})),
        generate(recipe_for("shorthand", 1, {{"stock", false}}))};
    return maps;
}

std::pair<RoomRef, const Feature*> find_part(const Dungeon& dungeon, StoryPart part) {
    for (int level = 0; level < dungeon.level_count(); ++level) {
        for (const Feature& feature : dungeon.level(level).features) {
            if (feature.part == part) return {{level, feature.room}, &feature};
        }
    }
    return {};
}

std::vector<Feature> features_in(const Dungeon& dungeon, RoomRef room, ObjectRole role) {
    std::vector<Feature> found;
    std::ranges::copy_if(dungeon.level(room.level).features, std::back_inserter(found),
                         [&](const Feature& feature) { return feature.room == room.room && feature.is(role); });
    return found;
}

std::vector<std::string> lines_headed(const RoomKey& key, std::string_view heading) {
    std::vector<std::string> lines;
    for (const RoomKeyEntry& entry : key.rooms) {
        for (const RoomKeyLine& line : entry.contents) {
            if (line.heading == heading) lines.push_back(line.text);
        }
    }
    return lines;
}

std::set<std::string> descriptions_of(const Dungeon& dungeon) {
    std::set<std::string> all;
    for (const LevelEntry& entry : dungeon.levels) {
        for (const Room& room : entry.level->rooms) {
            if (room.kind == RoomKind::room) all.insert(room.description);
        }
    }
    return all;
}

void check_level_is_told(const Dungeon& dungeon, int index) {
    const Level& level = dungeon.level(index);
    const RoomKey key = key_to(dungeon, index);
    std::map<int, const RoomKeyEntry*> entries;
    for (const RoomKeyEntry& entry : key.rooms) entries[entry.number - 1] = &entry;
    const auto has = [](const Details& details, DetailKind kind) { return !detail_of(details, kind).empty(); };
    for (const Feature& feature : level.features) {
        if (!entries.contains(feature.room)) continue;
        const std::string& aloud = entries[feature.room]->description;
        CAPTURE(feature.kind->name, feature.label, aloud);
        if (is_read_aloud(feature)) {
            const std::string noun = noun_for(*feature.kind);
            CHECK_THAT(aloud, Contains(noun.substr(0, std::min(noun.find(' '), noun.size() - 2))));
        }
        if (!feature.kind->is_marker() || !feature.stocked) continue;
        CHECK((feature.stats && !feature.label.empty() && aloud.find(feature.label + ".") == std::string::npos));
        if (feature.is(ObjectRole::trap))
            CHECK((has(feature.details, DetailKind::sign) && has(feature.details, DetailKind::trigger) &&
                   has(feature.details, DetailKind::effect)));
    }
    const std::vector<std::string> secrets = lines_headed(key, "Secret door");
    const std::vector<std::string> locks = lines_headed(key, "Lock");
    const auto is_among = [](const std::vector<std::string>& lines, std::string_view text) {
        return !text.empty() && std::ranges::any_of(lines, [&](const std::string& line) {
            return line.find(text.substr(1)) != std::string::npos;
        });
    };
    for (const Opening& opening : level.openings) {
        if (opening.kind == OpeningKind::secret) CHECK(is_among(secrets, detail_of(opening.details, DetailKind::clue)));
        if (opening.key)
            CHECK(
                (is_among(locks, detail_of(opening.details, DetailKind::hint)) && is_among(locks, describe(opening))));
    }
    for (const std::string& line : lines_headed(key, "Key")) CHECK_THAT(line, Contains("It is for the "));
    for (const std::string& line : lines_headed(key, "Oddity")) CHECK(line.size() > 50);
}

void check_rumours(const Dungeon& dungeon) {
    const std::vector<Rumour>& rumours = dungeon.adventure->rumours;
    CHECK(std::ranges::count(rumours, true, &Rumour::is_true) >= 2);
    CHECK(std::ranges::count(rumours, false, &Rumour::is_true) >= 1);
    for (const Rumour& rumour : rumours) {
        CHECK_THAT(ascii_lower(rumour.text), Contains(ascii_lower(dungeon.room(rumour.room).purpose)));
        const auto is_there = [&](const Feature& one) {
            return one.room == rumour.room.room && (one.stats || !one.details.empty());
        };
        if (rumour.is_true) CHECK(std::ranges::any_of(dungeon.level(rumour.room.level).features, is_there));
    }
}

}  // namespace

TEST_CASE("whatever the story names is in a room, and whatever is on the map is told", "[stocking][story]") {
    for (uint32_t seed = 1; seed <= 30; ++seed) {
        const std::string theme = all_names<ThemeName>()[seed % 10];
        const Dungeon dungeon =
            restocked(bare_maps()[seed / 2 % bare_maps().size()], seed, {{"stock_theme", theme}, {"traps", 40}});
        CAPTURE(seed, theme, dungeon.recipe.technique);
        const Adventure& adventure = *dungeon.adventure;
        CHECK(adventure.factions.size() == (dungeon.room_count() >= 12 ? 2U : 1U));
        CHECK(adventure.cast.size() == adventure.factions.size() + 2);
        for (const auto& [part, name] : adventure.cast) {
            const Feature* feature = find_part(dungeon, part).second;
            REQUIRE(feature);
            CHECK_THAT(feature->label.get(),
                       Contains(part == StoryPart::keepsake ? adventure.words.at("founder") : name));
        }
        CHECK(dungeon.room(find_part(dungeon, StoryPart::master).first).faction == 0);
        if (adventure.factions.size() > 1) CHECK(dungeon.room(find_part(dungeon, StoryPart::rival).first).faction == 1);
        CHECK(!dungeon.room(*dungeon.start).faction);
        CHECK(std::ssize(descriptions_of(dungeon)) == dungeon.room_count());
        CHECK(write_key(dungeon).find_first_of("{}") == std::string::npos);
        check_rumours(dungeon);
        for (int index = 0; index < dungeon.level_count(); ++index) check_level_is_told(dungeon, index);
    }
}

TEST_CASE("a secret door's clue is in the entry of the room on its open side", "[stocking][story]") {
    Level level = level_from({"aaabbbcccddd", "aaabbbcccddd", "aaabbbcccddd"});
    level.rooms[2].kind = RoomKind::corridor;
    level.openings = {{{3, 1}, {3, 2}, OpeningKind::secret, 0, 1},
                      {{6, 1}, {6, 2}, OpeningKind::secret, 1, 2},
                      {{9, 1}, {9, 2}, OpeningKind::door, 2, 3}};
    Dungeon bare{.recipe = recipe_for("classic", 1), .start = RoomRef{0, 3}};
    bare.add_level(std::move(level));
    const RoomKey key = key_to(restocked(bare, 1), 0);
    CHECK(lines_headed({{key.rooms[0]}}, "Secret door").empty());
    CHECK(lines_headed({{key.rooms[1]}}, "Secret door").at(0).starts_with("West. "));
    CHECK(lines_headed({{key.rooms[2]}}, "Secret door").at(0).starts_with("West corridor. "));
}

TEST_CASE("encounters keep to their budgets at every level, and the master's is the high one", "[stocking][story]") {
    using namespace game_rules;
    for (int level = 1; level <= highest_party_level; ++level) {
        for (const uint32_t seed : {1U, 2U, 3U}) {
            const Party party{level, 2 + static_cast<int>(seed) + level % 2};
            const Dungeon dungeon = restocked(bare_maps()[0], seed * 100 + level,
                                              {{"party_level", party.level},
                                               {"party_size", party.size},
                                               {"monsters", 100},
                                               {"stock_theme", all_names<ThemeName>()[(level + seed * 3) % 10]}});
            const auto game = game_of(dungeon.recipe, RuleSet::fifth_edition);
            const std::vector<int> steps = Links(dungeon).explore(*dungeon.start);
            std::map<RoomId, int> spent;
            for (const Feature& feature : dungeon.level(0).features) {
                if (!feature.is(ObjectRole::monster)) continue;
                const auto& stats = std::get<MonsterStats>(*feature.stats);
                spent[feature.room] += stats.count * *stats.each.xp;
            }
            for (const auto& [room, xp] : spent) {
                CAPTURE(level, seed, room, dungeon.adventure->theme);
                const bool is_masters = find_part(dungeon, StoryPart::master).first.room == room;
                const bool is_near = 100 * steps[room] < 40 * std::ranges::max(steps);
                CHECK(xp <= budget_of(*game, party,
                                      is_masters ? Difficulty::high
                                      : is_near  ? Difficulty::low
                                                 : Difficulty::moderate));
                if (is_masters) CHECK(xp > budget_of(*game, party, Difficulty::low));
            }
        }
    }
}

TEST_CASE("over 200 seeds, stories, titles and masters differ", "[stocking][story]") {
    std::set<std::string> stories, histories, titles, masters;
    for (uint32_t seed = 1; seed <= 200; ++seed) {
        const Dungeon dungeon = restocked(bare_maps()[0], seed);
        stories.insert(dungeon.story);
        histories.insert(dungeon.adventure->history);
        titles.insert(dungeon.name);
        masters.insert(find_part(dungeon, StoryPart::master).second->label);
        CHECK(std::ssize(descriptions_of(dungeon)) == dungeon.room_count());
        // The map is dry.
        CHECK(dungeon.adventure->parts.at("fate") != "flood");
    }
    CHECK(stories.size() >= 190);
    CHECK(histories.size() >= 190);
    CHECK(titles.size() >= 190);
    CHECK(masters.size() >= 190);
}

TEST_CASE("the theme and the fate fit the map and its climate", "[stocking][story]") {
    const auto preset = [](std::string_view id) {
        Recipe recipe = built_in_preset(id);
        recipe.params["stock"] = true;
        return generate(recipe);
    };
    const Dungeon galleon = preset("galleon");
    CHECK(galleon.adventure->theme == "ship");
    CHECK(std::ranges::all_of(galleon.level(0).rooms,
                              [](const Room& room) { return room.surfaces.floor == FloorType::wood; }));
    CHECK(preset("castle").adventure->theme == "fortress");
    const Dungeon overworld = preset("overworld");
    CHECK(overworld.adventure->theme == "wilds");
    CHECK(std::ssize(descriptions_of(overworld)) == overworld.room_count());
    int floods = 0;
    for (uint32_t seed = 1; seed <= 10; ++seed) {
        const Dungeon cold = restocked(bare_maps()[1], seed, {{"climate", "cold"}});
        CHECK(cold.adventure->parts.at("fate") == "winter");
        CHECK_THAT(cold.name, Contains(cold.adventure->words.at("epithet")));
        const Dungeon wet = restocked(bare_maps()[1], seed);
        floods += wet.adventure->parts.at("fate") == "flood";
        Dungeon bare = bare_maps()[1];
        bare.recipe.seed = seed;
        CHECK(name_of(theme_name_of(bare)) == wet.adventure->theme);
    }
    CHECK(floods >= 3);
}

TEST_CASE("a word of a text calls for its room's purpose, and is never its title otherwise", "[stocking][story]") {
    Recipe recipe = recipe_for("shorthand", 1, {{"stock_theme", "tomb"}, {"empty_rooms", 0}});
    recipe.text = SharedText("door of books nevermore");
    const RoomKey key = key_to(generate(recipe), 0);
    CHECK(key.rooms.at(2).title == "Registry");
    CHECK_THAT(key.rooms.at(1).summary, Contains("Marked “of”."));
    CHECK(!key.rooms.at(1).title.starts_with("of"));
    CHECK_THAT(ascii_lower(key.rooms.at(3).description), Contains("nevermore"));
}

TEST_CASE("a run without words places the same things, and rules move nothing but creatures", "[stocking][story]") {
    const auto places = [](const Dungeon& dungeon) {
        std::vector<std::tuple<std::string, RoomId, Point>> all;
        for (const LevelEntry& entry : dungeon.levels) {
            for (const Feature& feature : entry.level->features)
                all.emplace_back(feature.kind->name, feature.room, feature.at);
        }
        return all;
    };
    for (uint32_t seed = 0; seed < 12; ++seed) {
        const Dungeon& bare = bare_maps()[seed % bare_maps().size()];
        const Dungeon silent = restocked(bare, seed, {}, {.wants_words = false});
        CHECK((places(silent) == places(restocked(bare, seed))));
        CHECK(silent.story.empty());
        const Dungeon plain = restocked(bare, seed, {{"rules", "none"}});
        CHECK((places(silent) == places(plain)));
        CHECK_THAT(write_key(plain), !Contains("DC ") && !Contains("AC ") && !Contains("Creative Commons"));
    }
}

TEST_CASE("without monsters, nothing speaks of a master", "[stocking][story]") {
    for (uint32_t seed = 1; seed <= 8; ++seed) {
        const std::string foe = restocked(bare_maps()[0], seed).adventure->words.at("foe");
        const Dungeon calm = restocked(bare_maps()[0], seed, {{"monsters", 0}});
        CHECK((!calm.story.empty() && !calm.adventure->hook.empty() && calm.adventure->factions.empty()));
        CHECK_THAT(write_key(calm), !Contains(foe));
    }
}

TEST_CASE("a changed story is followed by all that depends on it", "[stocking][story]") {
    Recipe recipe = recipe_for("mission", 1, {{"stock_theme", "tomb"}});
    const Dungeon first = generate(recipe);
    StoryChoices choices;
    const auto chosen = [&] {
        choose_story(recipe, choices);
        return generate(recipe);
    };
    SECTION("the master") {
        choices = {.foe = "Aunt {Agatha}", .master = "a vampire in curlers"};
        const Dungeon second = chosen();
        const Feature& master = *find_part(second, StoryPart::master).second;
        CHECK(master.label == "Aunt {Agatha}, a vampire in curlers");
        CHECK(std::get<MonsterStats>(*master.stats).profile == "vampire");
        CHECK_THAT(second.adventure->plot, Contains("Aunt {Agatha}"));
        CHECK_THAT(write_key(second), !Contains(first.adventure->words.at("foe").substr(1)));
        CHECK(second.adventure->history == first.adventure->history);
    }
    SECTION("the title, which is a cue") {
        recipe.params["stock_theme"] = std::string("auto");
        choices.title = "The Burnt Abbey";
        const Dungeon second = chosen();
        CHECK(second.name == "The Burnt Abbey");
        CHECK(second.adventure->theme == "temple");
        CHECK(second.adventure->parts.at("fate") == "fire");
    }
    SECTION("each part") {
        for (const std::string& name : all_names<StorySlot>()) {
            const StorySlot slot = *named<StorySlot>(name);
            const std::vector<std::string> options = story_options(first, slot);
            if (options.empty()) continue;
            choices = {};
            choices.part(slot) = options[options[0] == first.adventure->parts.at(name)];
            const Dungeon second = chosen();
            CHECK(second.adventure->parts.at(name) == choices.part(slot));
            CHECK(write_key(second) != write_key(first));
        }
    }
    SECTION("a part that the theme lacks") {
        choices.part(StorySlot::fate) = "plage";
        CHECK_THAT(chosen().notes.back().message, Contains("tables.story.fate") && Contains("Did you mean 'plague'?"));
    }
    choose_story(recipe, {});
    CHECK(!recipe.tables.contains("story"));
}

TEST_CASE("one room's monster, trap or treasure is written, rolled or removed alone", "[stocking][story]") {
    Recipe recipe =
        recipe_for("mission", 1, {{"monsters", 100}, {"traps", 100}, {"treasure", 100}, {"empty_rooms", 0}});
    const Dungeon first = generate(recipe);
    const ContentKind kind = GENERATE(ContentKind::monster, ContentKind::trap, ContentKind::treasure);
    RoomRef ref{0, 1};
    while (features_in(first, ref, ObjectRole::treasure).size() != 1 ||
           features_in(first, ref, ObjectRole::monster).at(0).part)
        ++ref.room;
    const auto with_choice = [&](const ContentChoice& content) {
        RoomChoice choice = choice_for(recipe, first, ref);
        choice.content(kind) = content;
        choose(recipe, first, ref, choice);
        const Dungeon second = generate(recipe);
        const auto others = [&](const Dungeon& dungeon) {
            std::vector<Feature> all = dungeon.level(0).features;
            std::erase_if(all, [&](const Feature& one) { return one.room == ref.room && one.is(role_of(kind)); });
            return all;
        };
        CHECK((others(second) == others(first)));
        CHECK((second.level(0).rooms == first.level(0).rooms));
        return features_in(second, ref, role_of(kind));
    };
    const Feature old = features_in(first, ref, role_of(kind)).at(0);
    const Feature rolled = with_choice({.roll = 1}).at(0);
    CHECK((rolled.label != old.label && rolled.at == old.at));
    const Feature written = with_choice({.text = "three giant rats {in} hats"}).at(0);
    CHECK((written.label == "three giant rats {in} hats" && written.stats));
    if (const auto* rats = std::get_if<MonsterStats>(&*written.stats))
        CHECK((rats->profile == "giant_rat" && rats->count == 3));
    CHECK(with_choice({.removed = true}).empty());
}

TEST_CASE("hand edits leave the key true", "[stocking][story]") {
    Dungeon dungeon = restocked(bare_maps()[1], 4);
    dungeon.recipe.edits.push_back(parse_json("{}"));
    Level level = dungeon.level(0);
    std::erase_if(level.features,
                  [](const Feature& one) { return one.part == StoryPart::master || is_read_aloud(one); });
    Feature& key = *std::ranges::find_if(level.features, &Feature::is_key);
    key.room = dungeon.start->room;
    const std::string name = key_name(key);
    Opening& door =
        *std::ranges::find_if(level.openings, [](const Opening& one) { return one.details.empty() && one.other; });
    door.kind = OpeningKind::secret;
    dungeon.levels[0].level = std::make_shared<const Level>(std::move(level));
    tidying_pass().apply(dungeon, technique_named("mission"), {});
    check_level_is_told(dungeon, 0);
    check_rumours(dungeon);
    CHECK_THAT(write_key(dungeon), Contains(": gone from the map") && !Contains("You see") &&
                                       !Contains("You also see") &&
                                       Contains(fmt::format("Needs {}, in {}.", name, dungeon.start->room + 1)));
}

TEST_CASE("a theme is a file, whose mistakes are found when it is loaded", "[stocking][story]") {
    Recipe recipe = recipe_for("mission", 1);
    use_theme_file(recipe, R"({"based_on": "sewer", "holders": [{"name": "eels", "called": "the Eel Folk",
        "foes": ["the Eel King"], "leaders": ["aquatic"], "troops": ["giant_eel"], "words": {"giant_eel": "elver"}}]})");
    const Dungeon dungeon = generate(recipe);
    CHECK(dungeon.adventure->theme == "sewer");
    CHECK(dungeon.adventure->words.at("foe") == "the Eel King");
    Recipe shared = recipe_for("mission", 1);
    use_theme_file(shared, theme_file_of(recipe, ThemeName::sewer));
    CHECK(shared == recipe);

    const Scratch folder;
    const Dungeon read = *open_file(folder.put("eels.json", write_dungeon(dungeon))).dungeon;
    CHECK((read.adventure == dungeon.adventure && read.level(0) == dungeon.level(0) &&
           read.recipe.tables == dungeon.recipe.tables));

    const auto mistake = GENERATE(table<std::string, std::string>({
        {R"({"air": ["{rival} was here"]})", "tables.stocking.air[0] names 'rival'"},
        {R"({"hints": ["Try {rom}"]})", "tables.stocking.hints[0] names 'rom'"},
        {R"({"lore": {"foe": ["the son of {relic}"]}})", "tables.stocking.lore.foe[0] names 'relic'"},
        {R"({"vermin": ["wolf", "gobiln"]})", "tables.stocking.vermin[1] is 'gobiln'"},
        {R"({"devices": [{"name": "a pit", "sign": "a lid", "effect": "A fall."}]})", "tables.stocking.devices[0]"},
        {R"({"locks": {"gate": ["Shut."]}})", "tables.stocking.locks.gate"},
        {R"({"based_on": "tmob"})", "tables.stocking.based_on"},
    }));
    CHECK_THROWS_WITH(use_theme_file(shared, std::get<0>(mistake)), Contains(std::get<1>(mistake)));
}

}  // namespace undercroft::test::story
