#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

#include "geometry/vec.hpp"
#include "model/dungeon_json.hpp"
#include "support/test.hpp"

namespace undercroft::test::foundry {

/// Returns what the program said. The picture is tiny unless a setting says otherwise.
inline std::string export_as(const Scratch& folder, const Dungeon& dungeon, const std::string& name,
                             const std::vector<std::string>& settings = {}) {
    std::vector<std::string> arguments{"generate", folder.put("source.json", write_dungeon(dungeon)),
                                       "-o",       folder / name,
                                       "--set",    "view.pixels_per_cell=2"};
    for (const std::string& setting : settings) arguments.insert(arguments.end(), {"--set", "view." + setting});
    const Outcome outcome = run_cli(arguments);
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
    return outcome.out + outcome.errors;
}

inline Json json_in(const Scratch& folder, const std::string& name) {
    return Json::parse(content_of(folder / name));
}

/// In cells.
inline Segment line_of(const Json& wall, const Json& scene) {
    const auto at = [&](size_t i) { return wall.at("c").at(i).get<double>() / scene.at("grid").at("size").get<int>(); };
    return {{at(0), at(1)}, {at(2), at(3)}};
}

/// How far along the ray it meets the wall, from 0 to 1, or more if it does not.
inline double share_to(Segment ray, Segment wall) {
    const Vec run = ray.to - ray.from;
    const Vec along_wall = wall.to - wall.from;
    const double crossing = run.dot(along_wall.turned());
    if (crossing == 0) return 2;
    const double share = (wall.from - ray.from).dot(along_wall.turned()) / crossing;
    const double on_wall = (wall.from - ray.from).dot(run.turned()) / crossing;
    return share >= 0 && on_wall > -1e-9 && on_wall < 1 + 1e-9 ? share : 2;
}

}  // namespace undercroft::test::foundry
