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

std::vector<Obstacle> obstacles_of(const Recipe& recipe, std::vector<std::string>* warnings) {
    const auto name_in = [](const Field& field) {
        std::string name = field.text();
        if (name.empty()) field.fail("is empty. Give it a name.");
        return name;
    };
    const Field table = *recipe.table(obstacle_table, warnings);
    std::vector<Obstacle> obstacles;
    for (const Field& entry : table.items()) {
        entry.warn_of_others({"obstacle", "key", "material"});
        obstacles.push_back({name_in(entry["obstacle"]), name_in(entry["key"])});
        if (const auto material = entry.find("material")) obstacles.back().material = material->choice<DoorMaterial>();
    }
    if (obstacles.empty()) table.fail(R"(is empty. Add a pair such as {"obstacle": "gate", "key": "crank"}.)");
    return obstacles;
}

std::vector<Obstacle> choose_obstacles(const Recipe& recipe, Random random) {
    std::vector<Obstacle> obstacles = obstacles_of(recipe);
    random.shuffle(obstacles);
    return obstacles;
}

}  // namespace undercroft::mission
