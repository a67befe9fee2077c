// Rooms and corridors: scatter rooms until they cover their share, dig from each to the next, and put in doors.
#include "generate/techniques/classic/classic.hpp"

#include "analysis/trace_outline.hpp"
#include "generate/common/dungeon_name.hpp"
#include "generate/common/sheet_size.hpp"
#include "generate/techniques/classic/check/check.hpp"
#include "generate/techniques/classic/dig/dig.hpp"
#include "generate/techniques/classic/doors/doors.hpp"
#include "generate/techniques/classic/place/keep_pins.hpp"
#include "generate/techniques/classic/place/order_rooms.hpp"
#include "generate/techniques/classic/place/used_templates.hpp"
#include "generate/techniques/classic/stairs/stairs.hpp"
#include "generate/templates/template_table.hpp"

namespace undercroft::classic {
namespace {

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const ClassicSettings settings = settings_of(recipe);
    const auto specials = specials_of(recipe);
    const auto own_templates = templates_of(recipe);
    TemplateChooser templates(*own_templates);
    Dungeon dungeon{.name = dungeon_name(Random(recipe.seed, "classic name")), .start = RoomRef{}};
    const std::vector<std::vector<RoomPin>> pins = fitting_pins(recipe, settings, dungeon.notes);

    std::optional<Landing> way_down;
    for (int index = 0; index < settings.levels; ++index) {
        const auto stream = [&](std::string_view stage) { return Random(recipe.seed, stage).fork(index); };
        const PlacementInputs inputs{settings, *specials,   templates,
                                     index,    pins[index], way_down ? std::optional(way_down->at) : std::nullopt,
                                     run.stop};

        std::vector<PlannedRoom> rooms = place_rooms_around_pins(inputs, stream("plots"));
        take_templates(rooms, templates);
        order_rooms(rooms, inputs, stream("start"), stream("order"), dungeon.notes);
        LevelInProgress state = carve_rooms(std::move(rooms), settings, index, run);
        dungeon.stairs.push_back(place_way_in(state, way_down, stream("way in")));
        if (index + 1 < settings.levels) way_down = place_way_down(state, stream("way down"));
        if (settings.corridors) dig_corridors(state, stream("corridors"));
        const std::vector<EntranceKind> entrances = open_entrances(state.level, state.map);
        place_doors(state, entrances, stream("doors"));
        if (!pins[index].empty() || !own_templates->empty()) trace_outlines(state.level);
        dungeon.add_level(std::move(state.level));
    }
    note_unused_templates(templates, settings, dungeon.notes);
    return dungeon;
}

}  // namespace

Technique technique() {
    return {.name = "classic",
            .summary = "Scatters rooms until they cover a share of the map, then joins them with corridors and doors.",
            .revision = 4,
            .params = schema().params(),
            .tables = {{special_room_table().name, built_in_specials()}, {std::string(pin_table), parse_json("[]")}},
            .table_descriptions = {&special_room_table(), &described_pins()},
            .capabilities = {Capability::pins, Capability::templates},
            .generate = generate,
            .check = check_dungeon,
            .fixed_rooms = rooms_as_pinned,
            .aim_at_rooms = [](Values& params, int rooms) {
                const auto number = [&](const char* name) { return int64_t{std::get<int>(params.at(name))}; };
                // Fitted to maps of 7 to 45 rooms.
                const int64_t sides = number("room_min") + number("room_max") + 2;
                set_sheet_area(params, rooms * sides * sides * 16 / number("room_area"), 0);
            }};
}

}  // namespace undercroft::classic
