#include "generate/common/dungeon_name.hpp"

#include <fmt/core.h>

#include "base/names.hpp"

namespace undercroft {

std::string dungeon_name(Random random) {
    constexpr auto states = names("Sunken", "Sealed", "Silent", "Buried", "Forsaken", "Gilded", "Hollow", "Broken",
                                  "Sleeping", "Shuttered", "Lightless", "Weeping", "Nameless", "Smouldering");
    constexpr auto places =
        names("Vaults", "Halls", "Tomb", "Priory", "Keep", "Treasury", "Archive", "Ossuary", "Court", "Reliquary",
              "Gaol", "Cloister", "Barrow", "Foundry", "Seminary", "Stronghold");
    constexpr auto marks = names("Ash", "Salt", "Amber", "Thorn", "Winter", "Copper", "Raven", "Glass", "Moth",
                                 "Tallow", "Ivory", "Heron", "Cinder", "Jade");
    constexpr auto owners = names("Queen", "Abbot", "Margrave", "Oracle", "Warden", "Regent", "Widow", "Alchemist",
                                  "Brethren", "Pretender", "Cartographer", "Judge");
    const std::string_view state = random.pick(states);
    const std::string_view place = random.pick(places);
    const std::string_view mark = random.pick(marks);
    const std::string_view owner = random.pick(owners);
    switch (random.below(4)) {
    case 0: return fmt::format("The {} {}", state, place);
    case 1: return fmt::format("The {} {}'s {}", mark, owner, place);
    case 2: return fmt::format("{} of the {} {}", place, mark, owner);
    default: return fmt::format("{} {} of the {} {}", state, place, mark, owner);
    }
}

}  // namespace undercroft
