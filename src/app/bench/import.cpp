#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "app/bench/bench.hpp"
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "io/import/open.hpp"

namespace undercroft::bench {
namespace {

/// A donjon file of rooms five squares a side, in rows, each with a note and a door to the next, east and south.
std::string donjon_file_of(int rooms_across) {
    constexpr int pitch = 6;
    constexpr int room_bit = 2;
    constexpr int door_bits = 0x20004;
    const size_t side = static_cast<size_t>(rooms_across) * pitch + 1;
    std::vector<std::vector<int>> cells(side, std::vector<int>(side));
    Json rooms = Json::array({nullptr});
    for (const Point place : Rect{0, 0, rooms_across, rooms_across}) {
        const int id = static_cast<int>(rooms.size());
        const Rect floor{1 + place.x * pitch, 1 + place.y * pitch, pitch - 1, pitch - 1};
        for (const Point at : floor) cells[at.y][at.x] = room_bit | id << 6;
        Json room{{"id", id}, {"shape", id % 7 == 0 ? "circle" : "square"}, {"contents", {{"summary", "Two ghouls"}}}};
        for (const Side wall : {Side::east, Side::south}) {
            if ((wall == Side::east ? place.x : place.y) + 1 == rooms_across) continue;
            const Point at = beyond(floor, wall).centre();
            cells[at.y][at.x] = door_bits;
            room["doors"][std::string(name_of(wall))].push_back(
                {{"row", at.y}, {"col", at.x}, {"desc", "Stuck Stone Door"}});
        }
        rooms.push_back(std::move(room));
    }
    return Json{{"cell_bit", {{"room", room_bit}, {"corridor", 4}, {"room_id", 0xffc0}, {"door", 0x20000}}},
                {"cells", cells},
                {"rooms", rooms}}
        .dump();
}

Benchmark importing(int rooms_across, double target, int runs) {
    return {
        fmt::format("import: open and check a donjon map of {}", counted(int64_t{rooms_across} * rooms_across, "room")),
        "ms", target, [=] {
            const std::string file = donjon_file_of(rooms_across);
            return median_milliseconds(runs, [&](int) { check(generate(open_content(file, "theirs.json").recipe)); });
        }};
}

}  // namespace

Benchmarks import_benchmarks() {
    return {importing(10, 16, 21), importing(31, 150, 7)};
}

}  // namespace undercroft::bench
