#include "io/export/json/json.hpp"

#include "base/error.hpp"
#include "model/dungeon_json.hpp"

namespace undercroft {

namespace {

FormatPlan plan_dungeon(const FormatRequest& request) {
    const auto saved = std::make_shared<const Dungeon>(excerpt_of(request.dungeon, request.levels));
    try {
        require_within_limits(*saved);
    } catch (const Error& error) {
        throw UsageError("{} could not be opened again: {}", request.path.string(), error.what());
    }
    const auto write = [saved](const WriteProgress& progress, const ByteSink& sink) {
        write_dungeon(*saved, sink, progress.stop);
    };
    const bool whole = saved->level_count() == request.dungeon.level_count();
    return {.files = {{.path = request.path,
                       .write = write,
                       .reopens = whole ? ReopenableContent::dungeon : ReopenableContent::nothing}}};
}

}  // namespace

Format json_format() {
    return record_format(".json", "Dungeon", plan_dungeon, std::nullopt);
}

}  // namespace undercroft
