#include "generate/passes/stocking/context.hpp"
#include <algorithm>
#include "generate/common/book.hpp"

namespace undercroft::stocking {
namespace {

/// A later turn has a longer description, so a book's levels all start early.
constexpr int latest_first_turn = 100;
constexpr int turns_in_a_book = 1000;

bool has_some_caves(const Dungeon& dungeon) {
    const auto has_caves = [](const LevelEntry& entry) {
        return std::ranges::any_of(entry.level->rooms, &Room::is_cave);
    };
    return (is_book(dungeon) || std::ranges::any_of(dungeon.levels, has_caves)) && !is_mostly_caves(dungeon);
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
      territory(territory_of(whole, static_cast<int>(story.factions.size()), story.random)) {
    if (is_book(whole)) {
        turn_count = turns_in_a_book;
    } else {
        for (const LevelEntry& entry : whole.levels) {
            rooms_before.push_back(turn_count);
            turn_count += static_cast<int>(std::ranges::count(entry.level->rooms, RoomKind::room, &Room::kind));
        }
    }
    for (const Holders* faction : story.factions) rosters.emplace_back(*story.game, faction->troops);
    rosters.emplace_back(*story.game, theme.vermin);
}

int StockingContext::first_turn(int level) const {
    return is_book(dungeon) ? stream_number_of(dungeon, level) % latest_first_turn : rooms_before[level];
}

game_rules::Encounter StockingContext::roll_band(int roster, int depth, Random& dice, const BandWishes& wishes) const {
    const auto misfit_of = [&](const game_rules::Encounter& band) {
        const game_rules::Monster* kind = band.parts[0].monster;
        const int heads = band.parts[0].count + band.parts[1].count;
        // A crowd slows the game, but that is better than the same fight twice.
        int misfit = (heads > settings.party_size) + 2 * static_cast<int>(std::ranges::count(wishes.met, kind)) +
                     3 * (2 * heads > wishes.cells);
        if (wishes.leaders)
            misfit += 2 * !kind->profile.leads + 2 * (std::ranges::count(*wishes.leaders, kind->profile.id) == 0);
        return misfit;
    };
    constexpr int most_rolls = 5;
    game_rules::Encounter best;
    int least = INT32_MAX;
    for (int rolls = 0; rolls < most_rolls && least > 0; ++rolls) {
        const game_rules::Encounter band = roll_encounter(rosters[roster], story.party(), difficulty_at(depth), dice);
        if (const int misfit = misfit_of(band); misfit < least) {
            best = band;
            least = misfit;
        }
    }
    return best;
}

}  // namespace undercroft::stocking
