#include "generate/passes/stocking/map_details.hpp"

#include <bitset>

#include "generate/common/map_levels.hpp"

namespace undercroft::stocking {
namespace {

/// What a level has that is spoken of elsewhere.
struct LevelTopics {
    /// A key, its lock or a part of the story.
    bool is_notable = false;
    /// What needs a ruling: each kind of terrain, and last a door to pick or force.
    std::bitset<names_of(TerrainKind{}).size() + 1> rulings;
};

LevelTopics topics_on(const Level& level) {
    LevelTopics topics;
    for (const Feature& feature : level.features) topics.is_notable |= feature.key || feature.part;
    for (const Opening& opening : level.openings) {
        topics.is_notable |= opening.key.has_value();
        if (needs_forcing(opening)) topics.rulings.set(topics.rulings.size() - 1);
    }
    for (const TerrainPatch& patch : level.terrain) {
        if (!patch.key) topics.rulings.set(static_cast<size_t>(patch.kind));
    }
    return topics;
}

/// The book with most of its levels left empty, since nothing on them is needed to speak of the whole.
Dungeon notable_levels_of(const Dungeon& book, const RunContext& run) {
    const std::vector<LevelTopics> topics =
        map_levels(book, run, no_input, no_input, [&](int index) { return topics_on(book.level(index)); });
    const auto empty = std::make_shared<const Level>();
    Dungeon sample = book;
    decltype(LevelTopics::rulings) seen;
    for (size_t index = 0; index < topics.size(); ++index) {
        if (!topics[index].is_notable && (topics[index].rulings & ~seen).none()) sample.levels[index].level = empty;
        seen |= topics[index].rulings;
    }
    return sample;
}

}  // namespace

void describe_map(Dungeon& dungeon, const Story& story, const RunContext& run) {
    const std::optional<Dungeon> notable =
        is_book(dungeon) ? std::optional(notable_levels_of(dungeon, run)) : std::nullopt;
    const Dungeon& sample = notable ? *notable : dungeon;
    describe_doors_and_keys(dungeon, sample, story, run);
    dungeon.adventure->rumours = rumours_of(sample, story);
    dungeon.adventure->rulings = rulings_of(sample, story);
}

}  // namespace undercroft::stocking
