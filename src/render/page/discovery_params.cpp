#include "render/page/discovery_params.hpp"

#include "render/scene/view.hpp"

namespace undercroft {
namespace {

void verify_found_places(std::string_view text) {
    players::read_found_places(text);
}

Need needs_players(const Recipe& recipe) {
    return need_unless(needs_game_master(recipe).has_value(), "a map for the players");
}

}  // namespace

const Schema<players::DiscoverySettings>& discovery_schema() {
    static const auto schema =
        Schema<players::DiscoverySettings>()
            .group("Players")
            .add(&players::DiscoverySettings::fog,
                 {.name = "fog",
                  .label = "Start dark",
                  .help = "A player's map shows only the first room and what has been explored.",
                  .needs = needs_players})
            .add(&players::DiscoverySettings::stubs,
                 {.name = "stubs",
                  .label = "Tell-tale dead ends",
                  .help = "A player's map keeps the corridors that lead only to a secret door.",
                  .needs = needs_players})
            .add(&players::DiscoverySettings::revealed,
                 {.name = "revealed",
                  .help = "The secret doors that the players have found, parted by spaces: LEVEL:X,Y for the middle "
                          "of one, LEVEL:ROOM for all of a room's, or all.",
                  .verify = verify_found_places,
                  .needs = needs_players})
            .add(&players::DiscoverySettings::explored,
                 {.name = "explored",
                  .help = "Where the players have been, parted by spaces: LEVEL:X,Y for the middle of a door or "
                          "stairs that they took, LEVEL:ROOM for a room, or all.",
                  .verify = verify_found_places,
                  .needs = needs_players});
    return schema;
}

}  // namespace undercroft
