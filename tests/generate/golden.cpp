#include <fmt/core.h>

#include "base/files.hpp"
#include "base/random.hpp"
#include "generate/edits/edit.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "support/random_edits.hpp"
#include "support/test.hpp"

namespace undercroft::test::golden {
namespace {

std::string text_of(Rect rect) {
    return fmt::format("{},{},{},{} ", rect.x, rect.y, rect.w, rect.h);
}

/// Floors, ways and locks. It names its fields, so that a new field in the file changes no hash.
std::string layout_of(const Dungeon& dungeon) {
    std::string text;
    for (const LevelEntry& storey : dungeon.levels) {
        text += text_of(storey.level->extent());
        for (const Room& room : storey.level->rooms) {
            text += name_of(room.kind);
            for (const Rect rect : room.rects) text += text_of(rect);
            for (const HalfCell half : room.halves) text += text_of(cell_rect(half.at)).append(name_of(half.floor));
            for (const std::string& keyword : room.keywords) text += keyword;
            for (const Ring& ring : room.outline) {
                for (const Vec corner : ring) text += fmt::format("{},{} ", corner.x, corner.y);
            }
        }
        for (const Opening& way : storey.level->openings)
            text +=
                fmt::format("{}{}{}{}", text_of(way.cells()), name_of(way.kind), way.key.value_or(0), way.style.get());
    }
    for (const Stairs& stairs : dungeon.stairs)
        text += text_of(stairs.from.rect()) + (stairs.to ? text_of(stairs.to->rect()) : "out");
    return text;
}

/// Whatever stands in the rooms or is said of them.
std::string contents_of(const Dungeon& dungeon) {
    std::string text = dungeon.name + dungeon.story;
    for (const std::string& line : dungeon.wanderers) text += line;
    for (const LevelEntry& storey : dungeon.levels) {
        for (const Room& room : storey.level->rooms)
            text += room.label + room.name + room.design.value_or("") + room.purpose + room.description;
        for (const Feature& thing : storey.level->features)
            text += fmt::format("{}{}{}{}", thing.kind->name, text_of(thing.rect()),
                                thing.facing ? name_of(*thing.facing) : "", thing.label.get());
        for (const TerrainPatch& patch : storey.level->terrain) {
            text += name_of(patch.kind);
            for (const Rect rect : patch.rects) text += text_of(rect);
        }
        for (const Caption& caption : storey.level->captions) text += caption.text + text_of(cell_rect(caption.at));
    }
    return text;
}

Recipe with_random_edits(Recipe recipe) {
    const Dungeon unedited = generate(recipe);
    Random random(recipe.seed, "edits");
    for (int i = 0; i < 30; ++i) recipe.edits.push_back(edits::write_edit(random_edit(unedited, random)));
    return recipe;
}

/// The name, then the hashes of the layout and of the contents, over three seeds.
std::string line_for(const std::string& name, Recipe recipe, Recipe (*prepare)(Recipe) = nullptr) {
    std::string layout;
    std::string contents;
    for (recipe.seed = 1; recipe.seed <= 3; ++recipe.seed) {
        const Dungeon dungeon = generate(prepare ? prepare(recipe) : recipe);
        layout += layout_of(dungeon);
        contents += contents_of(dungeon);
    }
    return fmt::format("{:016x} {:016x} {}\n", hash_of(layout), hash_of(contents), name);
}

}  // namespace

TEST_CASE("every technique, pass and preset gives the maps of its revision", "[golden]") {
    std::string lines;
    for (const Technique& technique : techniques()) {
        const auto with = [&](Values params) {
            return Recipe{.technique = technique.name, .params = std::move(params)};
        };
        const std::string name = fmt::format("{}, revision {}", technique.name, technique.revision);
        lines += line_for(name, with({{"stock", false}}));
        lines += line_for(name + ", overlay", with({{"stock", false}, {"overlay", true}}));
        for (const std::string& theme : find_param(technique.params, "stock_theme")->choices)
            lines += line_for(fmt::format("{}, stocked as {}", name, theme),
                              with({{"stock", true}, {"stock_theme", theme}}));
        lines += line_for(name + ", curves and terrain", with({{"round_rooms", 60},
                                                               {"cave_rooms", 40},
                                                               {"flood", 30},
                                                               {"streams", 2},
                                                               {"chasms", 1},
                                                               {"lava", 1},
                                                               {"rubble", 30},
                                                               {"ledges", 50}}));
        lines += line_for(name + ", edited", with({{"stock", true}}), with_random_edits);
    }
    for (const Preset& preset : built_in_presets()) lines += line_for(preset.id, preset.recipe);

    const std::filesystem::path file = source_path("tests/generate/golden.txt");
    if (updating_references()) write_file(file, lines);
    // If a hash changes on purpose, raise that technique's revision.
    CHECK(lines == content_of(file));
}

}  // namespace undercroft::test::golden
