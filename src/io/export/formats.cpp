#include "io/export/formats.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/export/graphviz/dot.hpp"
#include "io/export/json/json.hpp"
#include "io/export/markdown/markdown.hpp"
#include "io/export/pdf/pdf.hpp"
#include "io/export/picture/picture_formats.hpp"
#include "io/export/svg/svg.hpp"
#include "io/export/tabletop/foundry_scene.hpp"
#include "io/export/tabletop/universal_vtt.hpp"
#include "io/export/tiled/tiled.hpp"
#include "io/export/transcript/as_shorthand.hpp"

namespace undercroft {
namespace {

Format holding_places(Format format) {
    format.holds_places = true;
    return format;
}

}  // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> all{
        png_format(),
        jpeg_format(".jpg"),
        jpeg_format(".jpeg"),
        webp_format(),
        svg_format(),
        holding_places(pdf_format()),
        tabletop::universal_vtt_format(".dd2vtt"),
        tabletop::universal_vtt_format(".uvtt"),
        tabletop::foundry_scene_format(),
        tiled::tmx_format(),
        tiled::tmj_format(),
        holding_places(json_format()),
        holding_places(markdown_format()),
        dot_format(),
        shorthand_format(),
    };
    return all;
}

const Format& format_of(const std::filesystem::path& path) {
    std::vector<std::string> endings;
    for (const Format& format : formats()) {
        if (format.ending == ending_of(path)) return format;
        endings.push_back(format.ending);
    }
    throw UsageError("Cannot tell what to write to {}. End its name with {}.", path.string(), listed(endings));
}

}  // namespace undercroft
