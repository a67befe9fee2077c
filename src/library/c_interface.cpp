// The functions of undercroft.h: they check their arguments, make each part once, and turn exceptions into messages.
#include <undercroft/undercroft.h>

#include <array>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "library/last_failure.hpp"
#include "library/request.hpp"
#include "library/struct_maker.hpp"
#include "model/dungeon_json.hpp"

namespace undercroft::library {

template <class Item>
using LazyList = std::optional<std::span<const Item>>;

/// What has been read of a dungeon so far.
struct MadeParts {
    std::optional<StructMaker> maker;
    std::optional<undercroft_summary> summary;
    LazyList<undercroft_level> levels;
    LazyList<undercroft_room> rooms;
    LazyList<undercroft_opening> openings;
    LazyList<undercroft_stairs> stairs;
    LazyList<undercroft_feature> features;
    LazyList<undercroft_terrain> terrain;
    LazyList<undercroft_place> places;
    std::map<int, std::optional<undercroft_walls>> walls;
    /// By level and settings.
    std::map<std::array<int32_t, 4>, std::optional<undercroft_tiles>> tiles;
    std::optional<undercroft_warnings> warnings;
    std::optional<std::string> json;
};

}  // namespace undercroft::library

struct undercroft_dungeon {
    undercroft::Dungeon world;
    std::vector<std::string> recipe_warnings;
    mutable std::mutex mutex;
    mutable undercroft::library::MadeParts parts;
};

namespace undercroft::library {
namespace {

/// `warnings` are those that the work has given by the time it fails. What was ignored may be the cause.
template <class Work>
auto null_on_failure(const Work& work, const std::vector<std::string>& warnings = {}) noexcept -> decltype(work()) {
    try {
        try {
            return work();
        } catch (const std::exception& error) {
            std::vector<std::string> shown = warnings;
            for (std::string& warning : shown) warning = printable(warning);
            set_last_failure(printable(message_of(error)), shown);
        }
    } catch (...) {
        set_last_failure("There is not enough memory. Make the map smaller.");
    }
    return nullptr;
}

template <class Read>
auto read_part(const undercroft_dungeon* dungeon, const Read& read) noexcept {
    return null_on_failure([&] {
        if (!dungeon) throw Error("The dungeon is null. Check what undercroft_generate returned.");
        const std::scoped_lock lock(dungeon->mutex);
        if (!dungeon->parts.maker) dungeon->parts.maker.emplace(dungeon->world);
        return read(dungeon->parts);
    });
}

template <class Part, class Make>
const Part* made_once(std::optional<Part>& part, const Make& make) {
    if (!part) part = make();
    return &*part;
}

void require_index(std::string_view what, int32_t index, size_t count) {
    if (index < 0 || static_cast<size_t>(index) >= count)
        throw Error("There is no {} {}: the dungeon has {}. Count them from 0.", what, index, count);
}

template <class Item>
const Item* item_at(const undercroft_dungeon* dungeon, std::string_view what, int32_t index,
                    LazyList<Item> MadeParts::*list, std::span<const Item> (StructMaker::*make)()) noexcept {
    return read_part(dungeon, [&](MadeParts& parts) {
        const std::span<const Item> items = *made_once(parts.*list, [&] { return (*parts.maker.*make)(); });
        require_index(what, index, items.size());
        return &items[index];
    });
}

undercroft_dungeon* new_dungeon(const undercroft_request* request, std::vector<std::string>& warnings) {
    if (!request) throw Error("The request is null. Pass the address of an undercroft_request.");
    Dungeon world = requested_dungeon(*request, warnings);
    return new undercroft_dungeon{std::move(world), std::move(warnings)};
}

}  // namespace

}  // namespace undercroft::library

using namespace undercroft::library;

undercroft_dungeon* undercroft_generate(const undercroft_request* request) {
    std::vector<std::string> warnings;
    return null_on_failure([&] { return new_dungeon(request, warnings); }, warnings);
}

void undercroft_free(undercroft_dungeon* dungeon) {
    delete dungeon;
}

const char* undercroft_error(void) {
    return last_failure_message();
}

const undercroft_failure* undercroft_last_failure(void) {
    return last_failure();
}

const char* undercroft_version(void) {
    return UNDERCROFT_VERSION;
}

const undercroft_summary* undercroft_summary_of(const undercroft_dungeon* dungeon) {
    return read_part(dungeon,
                     [](MadeParts& parts) { return made_once(parts.summary, [&] { return parts.maker->summary(); }); });
}

const undercroft_level* undercroft_level_at(const undercroft_dungeon* dungeon, int32_t index) {
    return item_at(dungeon, "level", index, &MadeParts::levels, &StructMaker::levels);
}

const undercroft_room* undercroft_room_at(const undercroft_dungeon* dungeon, int32_t index) {
    return item_at(dungeon, "room", index, &MadeParts::rooms, &StructMaker::rooms);
}

const undercroft_opening* undercroft_opening_at(const undercroft_dungeon* dungeon, int32_t index) {
    return item_at(dungeon, "opening", index, &MadeParts::openings, &StructMaker::openings);
}

const undercroft_stairs* undercroft_stairs_at(const undercroft_dungeon* dungeon, int32_t index) {
    return item_at(dungeon, "flight of stairs", index, &MadeParts::stairs, &StructMaker::stairs);
}

const undercroft_feature* undercroft_feature_at(const undercroft_dungeon* dungeon, int32_t index) {
    return item_at(dungeon, "feature", index, &MadeParts::features, &StructMaker::features);
}

const undercroft_terrain* undercroft_terrain_at(const undercroft_dungeon* dungeon, int32_t index) {
    return item_at(dungeon, "patch of terrain", index, &MadeParts::terrain, &StructMaker::terrain);
}

const undercroft_place* undercroft_place_at(const undercroft_dungeon* dungeon, int32_t index) {
    return item_at(dungeon, "place", index, &MadeParts::places, &StructMaker::places);
}

const undercroft_walls* undercroft_walls_of(const undercroft_dungeon* dungeon, int32_t level) {
    return read_part(dungeon, [&](MadeParts& parts) {
        require_index("level", level, parts.maker->whole().levels.size());
        return made_once(parts.walls[level], [&] { return parts.maker->walls(level); });
    });
}

const undercroft_tiles* undercroft_tiles_of(const undercroft_dungeon* dungeon, int32_t level, int32_t tiles_per_cell,
                                            int32_t wall_tiles, int32_t even) {
    return read_part(dungeon, [&](MadeParts& parts) {
        require_index("level", level, parts.maker->whole().levels.size());
        return made_once(parts.tiles[{level, tiles_per_cell, wall_tiles, even != 0}], [&] {
            return parts.maker->tiles(level, {tiles_per_cell, wall_tiles, even != 0});
        });
    });
}

const undercroft_warnings* undercroft_warnings_of(const undercroft_dungeon* dungeon) {
    return read_part(dungeon, [&](MadeParts& parts) {
        return made_once(parts.warnings, [&] { return parts.maker->warnings(dungeon->recipe_warnings); });
    });
}

const char* undercroft_json_of(const undercroft_dungeon* dungeon) {
    return read_part(dungeon, [&](MadeParts& parts) {
        return made_once(parts.json, [&] { return undercroft::write_dungeon(dungeon->world); })->c_str();
    });
}
