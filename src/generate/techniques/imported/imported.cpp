#include "generate/techniques/imported/imported.hpp"

#include "analysis/trace_outline.hpp"
#include "base/embedded.hpp"
#include "base/error.hpp"
#include "generate/techniques/imported/contents.hpp"
#include "generate/techniques/imported/divide_floor.hpp"
#include "generate/techniques/imported/shape_rooms.hpp"
#include "params/schema.hpp"

namespace undercroft::imported {
namespace {

struct ImportSettings {
    int square_cells = 1;
    bool cave_lights = true;
};

const Schema<ImportSettings>& import_schema() {
    static const auto schema =
        Schema<ImportSettings>()
            .group("Import")
            .add(&ImportSettings::square_cells, essential({.name = "square_cells",
                                                           .label = "Cells to a square",
                                                           .min = 1,
                                                           .max = 2,
                                                           .help = "How many of our 5-foot cells lie along one square "
                                                                   "of the source. At 2 its squares are 10 feet."}))
            .add(&ImportSettings::cave_lights,
                 essential({.name = "cave_lights",
                            .label = "Lights in caves",
                            .help = "Stands braziers in the caves, whose walls take no torches."}));
    return schema;
}

const SharedJson& sample_map() {
    static const SharedJson sample = parse_json(embedded_file("presets/tables/map.json"));
    return sample;
}

void record_step(const RunContext& run, std::string caption, const Level& level) {
    if (!run.recording) return;
    Level shown = level;
    trace_outlines(shown);
    run.recording->add(std::move(caption), std::move(shown));
}

void record_floor(const RunContext& run, const Level& level, size_t rooms) {
    if (!run.recording) return;
    Level bare = level;
    bare.openings.clear();
    bare.rooms.resize(rooms);
    record_step(run, "Lay out the rooms", bare);
    bare.rooms = level.rooms;
    record_step(run, "Make corridors of the rest of the floor", bare);
    record_step(run, "Put in the doors", level);
}

Dungeon generate(const Recipe& recipe, const RunContext& run) {
    const ImportSettings settings = import_schema().read(recipe.params);
    const ImportedMap map = imported_map_table().read(recipe);
    const MapScale scale{settings.square_cells};
    Dungeon dungeon{
        .name = map.title, .story = map.story, .wanderers = map.wanderers, .details = details_of(map.notes)};
    for (const std::string& remark : map.remarks) dungeon.notes.push_back({remark});
    // Share the floor among rooms and corridors, and put an opening wherever two of them meet.
    Level level = divide_floor(map, scale);
    record_floor(run, level, map.rooms.size());
    throw_if_stopped(run.stop);
    // Cut the round rooms and the polygons from their rectangles.
    shape_rooms(level, map, scale);
    record_step(run, "Cut the round rooms and the polygons", level);
    throw_if_stopped(run.stop);
    // Put in the stairs, columns, water and notes, and choose the start.
    add_contents(dungeon, level, map, scale);
    if (settings.cave_lights) light_caves(level, dungeon.stairs);
    trace_outlines(level);
    if (run.recording) run.recording->add("Put in the columns, water and notes", level);
    dungeon.add_level(std::move(level));
    return dungeon;
}

void check_import(const Dungeon& dungeon, const Links& links, Faults& faults) {
    check_reachable(dungeon, links, ReachableScope::rooms, faults);
}

std::vector<RoomRef> shaped_rooms(const Dungeon& dungeon) {
    std::vector<RoomRef> rooms;
    for (RoomId id = 0; id < std::ssize(dungeon.level(0).rooms); ++id) {
        if (!dungeon.room({0, id}).outline.empty()) rooms.push_back({0, id});
    }
    return rooms;
}

}  // namespace

Technique technique() {
    return {.name = "import",
            .summary = "A map from Watabou's One Page Dungeon or from donjon. Open that tool's JSON file to use it.",
            .params = import_schema().params(),
            .tables = {{imported_map_table().name, sample_map()}},
            .table_descriptions = {&imported_map_table()},
            .capabilities = {Capability::imported_map},
            .generate = generate,
            .check = check_import,
            .kinds_placed_as_written = [](const Recipe&) { return std::vector<std::string>{"pillar"}; },
            .fixed_rooms = shaped_rooms};
}

}  // namespace undercroft::imported
