#include "generate/techniques/classic/settings/settings.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/common/count_param.hpp"
#include "params/recipe.hpp"

namespace undercroft::classic {
namespace {

Need needs_corridors(const Recipe& recipe) {
    return need_unless(recipe.param_is("corridors", true), "corridors=true");
}

Need needs_doors(const Recipe& recipe) {
    return need_unless(recipe.param_is("doors", true), "doors=true");
}

template <CorridorRouting routing>
Need needs_routing(const Recipe& recipe) {
    const std::string_view need = routing == CorridorRouting::chain ? "routing=chain" : "routing=neighbours";
    return first_of(
        {needs_corridors(recipe), need_unless(recipe.param_is("routing", std::string(name_of(routing))), need)});
}

void require_fit(std::string_view room_name, int room, std::string_view map_name, int map) {
    if (room <= map) return;
    throw UsageError("{0} ({1}) is above {2} ({3}), so a room would be larger than the map. Lower {0} or raise {2}.",
                     room_name, room, map_name, map);
}

/// Each size is fine alone, but all at once they would take minutes and gigabytes.
void require_manageable_size(const ClassicSettings& settings) {
    constexpr int64_t most_cells = int64_t{2} * longest_side * longest_side;
    constexpr int64_t most_rooms = 80'000;
    const int64_t all_cells = settings.extent().area() * settings.levels;
    if (all_cells > most_cells) {
        throw UsageError("width, height and levels make {} cells, and the most is {}. Lower one of them.",
                         with_commas(all_cells), with_commas(most_cells));
    }
    const int64_t two_sides = settings.room_min + settings.room_max;
    const int64_t rooms = all_cells * settings.room_area * 4 / (100 * two_sides * two_sides);
    if (rooms > most_rooms) {
        throw UsageError(
            "This would make about {} rooms, and the most is {}. Raise room_max, or lower room_area, width, height or "
            "levels.",
            with_commas(rooms), with_commas(most_rooms));
    }
}

}  // namespace

const Schema<ClassicSettings>& schema() {
    static const auto described =
        Schema<ClassicSettings>()
            .group("Map")
            .add(&ClassicSettings::width,
                 essential(count_param("width", "", "cells", 8, longest_side, "The map's size from west to east.")))
            .add(&ClassicSettings::height,
                 essential(count_param("height", "", "cells", 8, longest_side, "The map's size from north to south.")))
            .add(&ClassicSettings::levels, essential({.name = "levels",
                                                      .min = 1,
                                                      .max = most_levels,
                                                      .help = "How many floors there are, joined by stairs.",
                                                      .tunable = Tunable::if_asked}))
            .group("Rooms")
            .add(&ClassicSettings::room_area,
                 essential({.name = "room_area",
                            .unit = "%",
                            .min = 10,
                            .max = 80,
                            .help = "The share of the map that rooms cover. Corridors do not count."}))
            .add(&ClassicSettings::room_min,
                 not_above("room_max", count_param("room_min", "Smallest room", "cells", 2, 100,
                                                   "The shortest side of a room. Special rooms have their own sizes.")))
            .add(&ClassicSettings::room_max,
                 count_param("room_max", "Largest room", "cells", 2, 100,
                             "The longest side of a room. Special rooms have their own sizes."))
            .add(&ClassicSettings::irregular_rooms,
                 percent_param("irregular_rooms",
                               "How often a room of 5 cells a side or more is not a plain rectangle."))
            .add(&ClassicSettings::special_rooms,
                 percent_param("special_rooms",
                               "Roughly how much of the room area goes to cell blocks, crypts and the like."))
            .group("Corridors")
            .add(&ClassicSettings::corridors,
                 {.name = "corridors", .help = "Joins the rooms. Turn it off to draw your own."})
            .add(&ClassicSettings::routing,
                 {.name = "routing",
                  .help = "A chain joins each room to the one placed next. Neighbours joins rooms that lie close "
                          "together, and suits large maps.",
                  .needs = needs_corridors})
            .add(
                &ClassicSettings::scatter,
                percent_param("scatter",
                              "How often the next room lies anywhere on the map, rather than near the last. More gives "
                              "longer corridors, and more crossings.",
                              needs_routing<CorridorRouting::chain>))
            .add(&ClassicSettings::loops,
                 percent_param("loops", "How many of the neighbours that need no corridor between them get one anyway.",
                               needs_routing<CorridorRouting::neighbours>))
            .group("Doors")
            .add(&ClassicSettings::doors, {.name = "doors", .help = "Hangs doors in the entrances of rooms."})
            .add(&ClassicSettings::door_share,
                 percent_param("door_share", "How many of the entrances get a door.", needs_doors))
            .add(&ClassicSettings::secret_doors,
                 essential(percent_param("secret_doors", "How often a door that has another way round it is secret.",
                                         needs_doors)));
    return described;
}

ClassicSettings settings_of(const Recipe& recipe) {
    const ClassicSettings settings = schema().read(recipe.params);
    require_order(schema().params(), recipe.params);
    require_fit("room_min", settings.room_min, "width", settings.width);
    require_fit("room_min", settings.room_min, "height", settings.height);
    require_fit("room_max", settings.room_max, "width", settings.width);
    require_fit("room_max", settings.room_max, "height", settings.height);
    require_manageable_size(settings);
    return settings;
}

}  // namespace undercroft::classic
