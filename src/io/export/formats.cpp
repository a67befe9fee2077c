#include "base/error.hpp"
#include "io/export/as_shorthand.hpp"
#include "io/export/dot.hpp"
#include "io/export/format/format.hpp"
#include "io/export/key.hpp"
#include "io/export/map_picture.hpp"
#include "io/export/pdf/pdf.hpp"
#include "io/export/svg/svg.hpp"
#include "io/export/tabletop/tabletop.hpp"
#include "model/dungeon_json.hpp"

namespace undercroft {
namespace {

template <std::string (*text_of)(const Dungeon&)>
FormatPlan plan_record(const FormatRequest& request) {
    const auto write = [&request](const WriteProgress&, const ByteSink& sink) {
        sink(text_of(excerpt_of(request.dungeon, request.levels)));
    };
    return {.files = {{request.path, write}}};
}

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
    return {.files = {{.path = request.path, .write = write, .reopens = whole ? Reopens::dungeon : Reopens::nothing}}};
}

FormatPlan plan_shorthand(const FormatRequest& request) {
    auto written = as_shorthand(excerpt_of(request.dungeon, request.levels));
    const auto write = [text = std::move(written.text)](const WriteProgress&, const ByteSink& sink) { sink(text); };
    return {.files = {{request.path, write}}, .remarks = std::move(written.losses)};
}

Need needs_a_map(const Param&, const Recipe&) {
    return "a file that shows the map, such as a .png";
}

Need needs_a_map_unless_title(const Param& param, const Recipe& recipe) {
    return param.name == "title_text" ? Need() : needs_a_map(param, recipe);
}

Format record_format(std::string ending, std::string name, decltype(Format::plan) plan, decltype(Format::needs) needs) {
    return {.ending = std::move(ending),
            .name = std::move(name),
            .content = Content::record,
            .coverage = Coverage::dungeon,
            .plan = plan,
            .needs = needs};
}

}  // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> all{
        picture_format(),
        svg_format(),
        pdf_format(),
        universal_vtt_format(".dd2vtt"),
        universal_vtt_format(".uvtt"),
        tiled_format(),
        record_format(".json", "Dungeon", plan_dungeon, nullptr),
        record_format(".md", "Room key", plan_record<write_key>, needs_a_map_unless_title),
        record_format(".dot", "Graphviz graph", plan_record<write_dot>, needs_a_map_unless_title),
        record_format(".txt", "Shorthand", plan_shorthand, needs_a_map),
    };
    return all;
}

}  // namespace undercroft
