// Prints the first level of a preset's dungeon as text: show_dungeon PRESET.json [SEED]
#include <undercroft/undercroft.hpp>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

namespace api = undercroft::api;

int main(int count, char** arguments) {
    std::ostringstream preset;
    if (count < 2 || !(preset << std::ifstream(arguments[1]).rdbuf())) {
        std::cerr << "Name a preset's file that can be read: show_dungeon PRESET.json [SEED]\n";
        return 2;
    }
    api::Options options;
    if (count > 2) options.seed = std::strtoul(arguments[2], nullptr, 10);

    const api::Result result = api::generate(preset.str(), options);
    for (const std::string& warning : result.warnings) std::cerr << warning << '\n';
    if (!result.dungeon) {
        std::cerr << result.error << '\n';
        return 1;
    }

    const api::Dungeon& dungeon = *result.dungeon;
    std::cout << dungeon.rooms.size() << " rooms and corridors, " << dungeon.openings.size() << " openings\n";
    if (dungeon.levels.empty()) return 0;
    std::vector<std::string> rows(dungeon.levels[0].height, std::string(dungeon.levels[0].width, '#'));
    for (const api::Room& room : dungeon.rooms) {
        if (room.level != 0) continue;
        for (const api::Rect& rect : room.rects) {
            for (int y = rect.y; y < rect.y + rect.height; ++y)
                rows[y].replace(rect.x, rect.width, rect.width, room.corridor ? ',' : '.');
        }
    }
    for (const std::string& row : rows) std::cout << row << '\n';
}
