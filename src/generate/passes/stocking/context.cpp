#include "generate/passes/stocking/context.hpp"

namespace undercroft::stocking {
namespace {

bool has_some_caves(const Dungeon& dungeon) {
    const auto has_caves = [](const LevelEntry& entry) {
        return std::ranges::any_of(entry.level->rooms, &Room::is_cave);
    };
    return std::ranges::any_of(dungeon.levels, has_caves) && !is_mostly_caves(dungeon);
}

}  // namespace

StockingContext::StockingContext(const Dungeon& whole, bool with_words)
    : dungeon(whole),
      wants_words(with_words),
      story(whole),
      cave_theme(has_some_caves(whole) && story.theme_name != ThemeName::mine ? theme_of({}, ThemeName::cave)
                                                                              : story.theme),
      random(Random(whole.recipe.seed, "stocking").fork(story.settings.roll)),
      landings(landings_of(whole)),
      territory(territory_of(whole, static_cast<int>(story.factions.size()), story.random)),
      rooms_before{0} {
    for (const LevelEntry& entry : whole.levels)
        rooms_before.push_back(rooms_before.back() +
                               static_cast<int>(std::ranges::count(entry.level->rooms, RoomKind::room, &Room::kind)));
    for (const Holders* faction : story.factions) rosters.emplace_back(*story.game, faction->troops);
    rosters.emplace_back(*story.game, theme.vermin);
}

game_rules::Encounter StockingContext::roll_band(int roster, int depth, Random& dice) const {
    const auto roll = [&] { return roll_encounter(rosters[roster], story.party(), difficulty_at(depth), dice); };
    const auto heads = [](const game_rules::Encounter& one) { return one.parts[0].count + one.parts[1].count; };
    const game_rules::Encounter first = roll();
    if (heads(first) <= settings.party_size) return first;
    // Crowds fill a room and slow the game, so one must be rolled twice.
    const game_rules::Encounter second = roll();
    return heads(second) < heads(first) ? second : first;
}

}  // namespace undercroft::stocking
