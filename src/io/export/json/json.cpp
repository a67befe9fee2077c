#include "io/export/json/json.hpp"

#include "base/error.hpp"
#include "model/dungeon_json.hpp"
#include "model/places.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft {

namespace {

/// Whether every level of the first map and of its places is asked for, and no other.
bool takes_map_whole(const FormatRequest& request) {
    const auto is_whole = [](const FormatRequest* map) { return map->levels.count() == map->dungeon.level_count(); };
    return request.maps().size() == maps_of(request.dungeon).size() && std::ranges::all_of(request.maps(), is_whole);
}

Dungeon part_to_save(const FormatRequest& request) {
    if (takes_map_whole(request)) return request.dungeon;
    if (!request.further_maps.empty()) {
        throw UsageError(
            "{} can hold the whole world, one place, or some levels of one, and these levels lie in several. Choose "
            "one with --place, or leave out --level.",
            request.path.string());
    }
    Dungeon part = excerpt_of(request.dungeon, request.levels);
    if (!part.excerpt) part.excerpt = request.levels;
    part.places.clear();
    for (Stairs& stairs : part.stairs) stairs.place.clear();
    return part;
}

FormatPlan plan_dungeon(const FormatRequest& request) {
    const auto saved = std::make_shared<Dungeon>(part_to_save(request));
    name_tileset_for(request.path, saved->recipe.view);
    try {
        require_within_limits(*saved);
    } catch (const Error& error) {
        throw UsageError("{} could not be opened again: {}", request.path.string(), error.what());
    }
    const auto write = [saved](const WriteProgress& progress, const ByteSink& sink) {
        write_dungeon(*saved, sink, progress.stop);
    };
    const bool whole = request.place == 0 && takes_map_whole(request);
    return {.files = {{.path = request.path,
                       .write = write,
                       .reopens = whole ? ReopenableContent::dungeon : ReopenableContent::nothing}}};
}

}  // namespace

Format json_format() {
    return record_format(".json", "Dungeon", plan_dungeon, std::nullopt);
}

}  // namespace undercroft
