#include "generate/techniques/mission/settings/obstacles.hpp"

namespace undercroft::mission {

SharedJson built_in_obstacles() {
    return parse_json(R"([
        {"obstacle": "iron door", "key": "iron key", "material": "iron"},
        {"obstacle": "portcullis", "key": "lever"},
        {"obstacle": "chasm", "key": "rope"},
        {"obstacle": "rune ward", "key": "runestone"},
        {"obstacle": "cave-in", "key": "pickaxe"},
        {"obstacle": "flooded passage", "key": "sluice wheel"},
        {"obstacle": "bronze gate", "key": "signet ring"},
        {"obstacle": "wall of webs", "key": "torch"}
    ])");
}

const TypedTable<std::vector<Obstacle>>& obstacle_table() {
    static const auto table = [] {
        const FieldType<std::string> name = text_type("Give it a name.");
        const auto obstacle = record_type<Obstacle>(
            UnknownFields::warned_of(),
            {{&Obstacle::name,
              name,
              {.name = "obstacle", .help = "What bars the way.", .presence = Presence::required}},
             {&Obstacle::key, name, {.name = "key", .help = "What gets past it.", .presence = Presence::required}},
             {&Obstacle::material, {.name = "material", .help = "What its door is drawn as made of."}}});
        return TypedTable(
            list_type(obstacle, {.advice_if_empty = R"(Add a pair such as {"obstacle": "gate", "key": "crank"}.)"}),
            {.name = "obstacles", .help = "The names of the locks and their keys."});
    }();
    return table;
}

std::vector<Obstacle> choose_obstacles(const Recipe& recipe, Random random) {
    std::vector<Obstacle> obstacles = obstacle_table().read(recipe);
    random.shuffle(obstacles);
    return obstacles;
}

}  // namespace undercroft::mission
