#include "base/error.hpp"
#include "fuzz/targets.hpp"
#include "generate/generate.hpp"
#include "generate/techniques.hpp"
#include "io/import/open.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "support/extremes.hpp"
#include "support/test.hpp"

namespace undercroft::test {
namespace {

/// A recipe must make a sound map, or say which parameter to change. Returns whether it made one.
bool makes_sound_map(Recipe recipe) {
    keep_small(recipe.params);
    INFO(write_recipe(recipe).substr(0, 2000));
    try {
        const std::string faults = faults_in(generate(recipe));
        CAPTURE(faults);
        CHECK(faults.empty());
        return true;
    } catch (const UsageError& error) {
        const std::string_view message = error.what();
        CAPTURE(message);
        CHECK(std::ranges::any_of(recipe.params,
                                  [&](const auto& param) { return message.find(param.first) != std::string::npos; }));
        return false;
    }
}

}  // namespace

TEST_CASE("whatever the fuzzers found stays mended", "[fuzz]") {
    int count = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_path("tests/fuzz/found"))) {
        if (file.is_directory()) continue;
        CAPTURE(file.path());
        CHECK_NOTHROW(fuzz::target_named(file.path().parent_path().filename().string()).feed({content_of(file), true}));
        ++count;
    }
    CHECK(count > 0);
}

TEST_CASE("each fuzz target takes its seeds, and takes or refuses their mutations", "[fuzz]") {
    for (const fuzz::Target& target : fuzz::targets()) {
        CAPTURE(target.name);
        const std::vector<std::string> seeds = target.seeds();
        for (const std::string& seed : seeds) CHECK_THAT(target.feed({seed}), Catch::Matchers::Equals(""));
        Random random(1, target.name);
        constexpr int rounds = 100;
        int refused = 0;
        for (int round = 0; round < rounds; ++round) {
            const std::string& seed = random.pick(seeds);
            std::string input = target.reads_json ? fuzz::mutated_json(seed, target, random) : "";
            if (input.empty()) {
                const std::string& word = random.pick(target.words);
                input = std::string(seed).insert(random.between(1, static_cast<int>(seed.size())), word);
            }
            CAPTURE(round, input);
            CHECK_NOTHROW(refused += !target.feed({input}).empty());
        }
        CHECK(refused > 0);
        CHECK(refused < rounds);
    }
}

TEST_CASE("parameters at their extremes, alone and mixed, give a sound map or a refusal by name", "[extremes]") {
    for (const Technique& technique : techniques()) {
        Recipe plain = completed({.technique = technique.name});
        for (const Param& param : technique.params) {
            for (const Value& value : extremes_of(param)) {
                Recipe recipe = plain;
                recipe.params[param.name] = value;
                makes_sound_map(recipe);
            }
        }
        Random random(1, technique.name);
        int made = 0;
        for (plain.seed = 1; plain.seed <= 70; ++plain.seed) {
            Recipe recipe = plain;
            mix_extremes(recipe.params, technique.params, 50, random);
            made += makes_sound_map(recipe);
        }
        CHECK(made >= 10);
    }
}

TEST_CASE("view parameters at their extremes still paint a map", "[extremes]") {
    for (const Technique& technique : techniques()) {
        const Dungeon dungeon = generate(completed({.technique = technique.name}));
        Random random(1, technique.name);
        for (int round = 0; round < 12; ++round) {
            Recipe recipe = dungeon.recipe;
            mix_extremes(recipe.view, view_params(), round * 9, random);
            INFO(write_recipe(recipe).substr(0, 3000));
            const Viewport frame = fitted_viewport(page_of(dungeon, 0, recipe.view), 240, 180);
            const Picture picture =
                paint(draw_level(dungeon, 0, recipe.view, {.pixels_per_cell = frame.pixels_per_cell}), frame);
            // Blank paper may have nothing on it at all, if it is transparent or the players'.
            const bool may_be_empty = recipe.view.at("transparent") == Value(true) ||
                                      recipe.view.at("audience") == Value(std::string("player"));
            if (dungeon.room_count() == 0 && may_be_empty) continue;
            CHECK(std::ranges::adjacent_find(picture.pixels(), std::not_equal_to()) != picture.pixels().end());
        }
    }
}

}  // namespace undercroft::test
