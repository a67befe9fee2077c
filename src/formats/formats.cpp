#include "dungeon/dungeon_json.hpp"
#include "formats/as_shorthand.hpp"
#include "formats/dot.hpp"
#include "formats/format.hpp"
#include "formats/key.hpp"
#include "formats/map_picture.hpp"
#include "formats/tabletop/tabletop.hpp"
#include "formats/vector/pdf.hpp"
#include "formats/vector/svg.hpp"

namespace undercroft {
namespace {

template <std::string (*write)(const Dungeon&)>
Delivery plan_record(const Commission& commission) {
    const auto make = [&commission](const Effort&) { return write(excerpt_of(commission.dungeon, commission.levels)); };
    return {.files = {{commission.path, make}}};
}

Delivery plan_shorthand(const Commission& commission) {
    auto written = as_shorthand(excerpt_of(commission.dungeon, commission.levels));
    return {.files = {{commission.path, [text = std::move(written.text)](const Effort&) { return text; }}},
            .remarks = std::move(written.losses)};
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
        {".json", "Dungeon", Content::record, Coverage::dungeon, plan_record<write_dungeon>},
        {".md", "Room key", Content::record, Coverage::dungeon, plan_record<write_key>},
        {".dot", "Graphviz graph", Content::record, Coverage::dungeon, plan_record<write_dot>},
        {".txt", "Shorthand", Content::record, Coverage::dungeon, plan_shorthand},
    };
    return all;
}

}  // namespace undercroft
