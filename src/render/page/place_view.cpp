#include "render/page/place_view.hpp"

#include "render/page/draw.hpp"
#include "render/scene/region_view.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {

bool is_per_map(std::string_view param) {
    return param == "title_text" || param == "revealed" || param == "explored" || param == "scale" ||
           find_param(region_view_schema().params(), param);
}

Values place_view(const Values& world_view, const Recipe& place) {
    Values view;
    for (const Param& param : view_params()) {
        const Values& source = is_per_map(param.name) ? place.view : world_view;
        const auto found = source.find(param.name);
        view.emplace(param.name, found == source.end() ? param.initial : found->second);
    }
    // Open country goes without a scale in feet, which a dungeon wants unless the page is to be bare.
    if (!place.view.contains("scale")) view["scale"] = has_margins(view_schema().read(world_view));
    return view;
}

}  // namespace undercroft
