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
    const api::Level& level = dungeon.levels[0];
    std::vector<std::string> rows(level.height, std::string(level.width, '#'));
    const auto put = [&](int x, int y, char mark) {
        if (x >= 0 && x < level.width && y >= 0 && y < level.height) rows[y][x] = mark;
    };
    for (const api::Room& room : dungeon.rooms) {
        if (room.level != 0) continue;
        for (const api::Rect& rect : room.rects) {
            for (int y = rect.y; y < rect.y + rect.height; ++y) {
                for (int x = rect.x; x < rect.x + rect.width; ++x) put(x, y, room.corridor ? ',' : '.');
            }
        }
        for (const api::HalfCell& half : room.halves)
            put(half.at.x, half.at.y, half.floor == "nw" || half.floor == "se" ? '/' : '\\');
    }
    for (const std::string& row : rows) std::cout << row << '\n';
}
