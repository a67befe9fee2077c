#include "cli/commands.hpp"

#include <ostream>

#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/wording.hpp"
#include "model/describe.hpp"
#include "model/places.hpp"

namespace undercroft::cli {

std::string describe_world(const Dungeon& world) {
    if (world.places.empty()) return describe_extent(world);
    const std::vector<WorldMap> maps = maps_of(world);
    int rooms = 0;
    for (const WorldMap& map : maps) rooms += map.dungeon->room_count();
    return fmt::format("{}, {}, {}", counted(std::ssize(maps) - 1, "place"),
                       counted(maps.back().levels.last + 1, "level"), counted(rooms, "room"));
}

void print_warnings(const std::vector<std::string>& warnings, const Console& console) {
    for (const std::string& warning : warnings) console.errors << "Warning: " << warning << '\n';
}

void flush_output(const Console& console) {
    if (!console.out.flush())
        throw Error("Cannot write to standard output. Check that its disk has space, or that its reader runs.");
}

int64_t whole_number(std::string_view option, std::string_view text, int64_t min, int64_t max) {
    if (const auto number = parse_number<int64_t>(text); number && *number >= min && *number <= max) return *number;
    throw UsageError("{} takes a whole number from {} to {}, not '{}'.", option, min, max, shortened(text));
}

std::pair<int64_t, int64_t> whole_range(std::string_view option, std::string_view form, std::string_view text,
                                        int64_t min, int64_t max) {
    const size_t dots = text.find("..");
    const int64_t from = whole_number(form, text.substr(0, dots), min, max);
    const int64_t to = dots == std::string_view::npos ? from : whole_number(form, text.substr(dots + 2), min, max);
    if (to < from) throw UsageError("{0} {1} runs backwards. Write {0} {2}..{3}.", option, text, to, from);
    return {from, to};
}

}  // namespace undercroft::cli
