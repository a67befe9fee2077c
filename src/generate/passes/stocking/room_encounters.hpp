#pragma once

#include "generate/game_rules/challenges.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/context.hpp"

namespace undercroft::stocking {

/// Puts monsters, traps, treasure and the story's people and things in one room. Words are picked only after the dice
/// have said what there is and where, so a run without words places the same.
class RoomEncounters {
public:
    /// The placer adds to `placed`.
    RoomEncounters(const StockingContext& context, RoomRef room, RoomPlacer& placer, std::vector<Feature>& placed,
                   PhrasePicker& picker, RecentCreatures& recent)
        : context_(context),
          story_(context.story),
          theme_(context.theme),
          room_(room),
          placer_(placer),
          placed_(placed),
          picker_(picker),
          recent_(recent),
          depth_(context.territory.at(room).depth) {}

    // Where the user wrote one, it has those words.
    void add_monster(Random random, const ContentChoice& written = {});
    void add_trap(Random random, const ContentChoice& written = {});
    /// `bonus` is in percent of the way from poor to rich.
    void add_treasure(Random random, int bonus, const ContentChoice& written = {});

    /// Whether the master or the rivals' leader is here, in place of any other monster.
    bool has_leader() const;
    /// They follow the story, whatever else is kept or rolled. `leader` is what the user chose for the monster.
    void add_story_parts(const ContentChoice& leader = {});

private:
    Feature& put(std::string_view kind, const Random& random);
    Feature& put_group(const game_rules::Group& group, const Random& random);
    /// Gives a plain phrase the numbers of whatever the budget allows.
    void say_plainly(Feature& monster, std::string words, const game_rules::Group& group) const;
    void give_worth(Feature& treasure, game_rules::Richness richness, Random random) const;
    void add_master(Random random, const ContentChoice& written);
    void add_rival(Random random, const ContentChoice& written);
    /// `leader` is the name of whoever they guard, if the first group has one.
    void add_followers(const game_rules::Encounter& encounter, int faction, const Random& random,
                       const std::string& leader);
    int floor_cells() const { return static_cast<int>(context_.dungeon.room(room_).area_in_cells()); }

    const StockingContext& context_;
    const Story& story_;
    const StockingTheme& theme_;
    RoomRef room_;
    RoomPlacer& placer_;
    std::vector<Feature>& placed_;
    PhrasePicker& picker_;
    RecentCreatures& recent_;
    int depth_;
};

}  // namespace undercroft::stocking
