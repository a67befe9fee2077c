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

const TypedTable<std::vector<ObstacleAndKey>>& obstacle_table() {
    static const auto table = [] {
        const FieldType<std::string> name = text_type("Give it a name.");
        const auto obstacle = record_type<ObstacleAndKey>(
            UnknownFields::warned_of(),
            {{&ObstacleAndKey::name,
              name,
              {.name = "obstacle", .help = "What bars the way.", .presence = FieldPresence::required}},
             {&ObstacleAndKey::key,
              name,
              {.name = "key", .help = "What gets past it.", .presence = FieldPresence::required}},
             {&ObstacleAndKey::material, {.name = "material", .help = "What its door is drawn as made of."}}});
        return TypedTable(
            list_type(obstacle, {.advice_if_empty = R"(Add a pair such as {"obstacle": "gate", "key": "crank"}.)"}),
            {.name = "obstacles", .help = "The names of the locks and their keys."});
    }();
    return table;
}

std::vector<ObstacleAndKey> choose_obstacles(const Recipe& recipe, Random random) {
    std::vector<ObstacleAndKey> obstacles = obstacle_table().read(recipe);
    random.shuffle(obstacles);
    return obstacles;
}

}  // namespace undercroft::mission
