#include "generate/techniques/mission/settings/obstacles.hpp"

namespace undercroft::mission {

SharedJson built_in_obstacles() {
    return parse_json(R"([
        {"obstacle": "iron door", "key": "iron key", "material": "iron"},
        {"obstacle": "portcullis", "key": "lever", "barrier": "portcullis"},
        {"obstacle": "chasm", "key": "rope", "barrier": "chasm"},
        {"obstacle": "rune ward", "key": "runestone", "barrier": "ward"},
        {"obstacle": "cave-in", "key": "pickaxe", "barrier": "cave_in"},
        {"obstacle": "flooded passage", "key": "sluice wheel", "barrier": "flood"},
        {"obstacle": "stone guardian", "key": "password", "barrier": "guardian"},
        {"obstacle": "bronze gate", "key": "signet ring"},
        {"obstacle": "wall of webs", "key": "torch", "barrier": "webs"}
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
             {&ObstacleAndKey::material, {.name = "material", .help = "What its door is drawn as made of."}},
             {&ObstacleAndKey::barrier, {.name = "barrier", .help = "What it is drawn as, for the players too."}}});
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
