#include "render/scene/region_view.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/regions/rules.hpp"
#include "render/scene/view.hpp"

namespace undercroft {
namespace {

constexpr int usual_fade = 30;
/// No parameter can have this name.
constexpr const char* no_marks = "without region marks";

struct LayerListEntry {
    std::string layer;
    int opacity = usual_fade;
    /// What stands in place of an opacity, if it is not one.
    std::string mistake;
};

std::vector<LayerListEntry> entries_in(std::string_view list) {
    std::vector<LayerListEntry> entries;
    while (!list.empty()) {
        list.remove_prefix(std::min(list.find_first_not_of(", "), list.size()));
        std::string_view item = list.substr(0, list.find(','));
        list.remove_prefix(item.size());
        if (item.empty()) break;
        LayerListEntry listed_layer{std::string(item.substr(0, item.find(':')))};
        item.remove_prefix(std::min(item.find_first_not_of(": ", listed_layer.layer.size()), item.size()));
        while (item.ends_with(' ') || item.ends_with('%')) item.remove_suffix(1);
        const auto [end, error] = std::from_chars(item.data(), item.data() + item.size(), listed_layer.opacity);
        if (error != std::errc() || end != item.data() + item.size() || listed_layer.opacity < 0 ||
            listed_layer.opacity > 100)
            listed_layer.mistake = item;
        listed_layer.opacity = std::clamp(listed_layer.opacity, 0, 100);
        entries.push_back(std::move(listed_layer));
    }
    return entries;
}

std::optional<int> opacity_in(std::string_view list, std::string_view layer) {
    for (const LayerListEntry& listed_layer : entries_in(list)) {
        if (regions::as_keyword(listed_layer.layer) == regions::as_keyword(layer)) return listed_layer.opacity;
    }
    return std::nullopt;
}

/// The list with the layer's own entry replaced by this one, or removed if that is empty.
std::string rewritten(std::string_view list, std::string_view layer, const std::string& entry, bool with_opacity) {
    std::string text;
    const auto add = [&](const std::string& item) { text += (text.empty() ? "" : ", ") + item; };
    for (const LayerListEntry& other : entries_in(list)) {
        if (regions::as_keyword(other.layer) == regions::as_keyword(layer)) continue;
        add(with_opacity ? fmt::format("{}:{}", other.layer, other.opacity) : other.layer);
    }
    if (!entry.empty()) add(entry);
    return text;
}

LayerState state_in(const RegionView& view, std::string_view layer) {
    return {opacity_in(view.hidden_layers, layer).has_value(), opacity_in(view.solo_layer, layer).has_value(),
            opacity_in(view.faded_layers, layer).value_or(100)};
}

bool shows_roles(const Values& view) {
    const auto roles = view.find("roles");
    return roles != view.end() && roles->second == Value(true);
}

Need needs_regions(const Recipe& recipe) {
    return first_of({need_unless(has_region_view(recipe), "overlay=true, view.roles=true or the technique regions"),
                     needs_game_master(recipe)});
}

/// A query that is left over from a map with regions is no mistake on one without.
Need needs_query_to_apply(const Recipe& recipe) {
    const std::string query = region_view_schema().read(recipe.view).query;
    const bool applies = has_region_view(recipe) || query.empty() ||
                         !regions::KeywordQuery(query, regions::roles_known_to(recipe)).mistake();
    return first_of({need_unless(applies, "a query of roles alone, such as 'dead_end and deep', or overlay=true"),
                     needs_game_master(recipe)});
}

bool is_role_layer(std::string_view name) {
    return std::ranges::any_of(names_of(RoleLayer{}), [&](std::string_view layer) {
        return regions::as_keyword(layer) == regions::as_keyword(name);
    });
}

Need needs_layers(const Recipe& recipe) {
    const RegionPicture picture = region_view_schema().read(recipe.view).picture;
    return first_of(
        {needs_regions(recipe), need_unless(picture == RegionPicture::layers || picture == RegionPicture::exploded,
                                            "view.picture=layers or exploded")});
}

Need needs_exploded(const Recipe& recipe) {
    return first_of({needs_regions(recipe), need_unless(is_exploded(recipe), "view.picture=exploded")});
}

}  // namespace

const Schema<RegionView>& region_view_schema() {
    static const auto schema =
        Schema<RegionView>()
            .group("Regions")
            .add(&RegionView::picture,
                 {.name = "picture",
                  .help = "What is shown over the map: nothing, the layers, the layers lifted apart, how many regions "
                          "cover each room, how many designs fit it, or the rooms that none fits.",
                  .needs = needs_regions})
            .add(&RegionView::hidden_layers,
                 {.name = "hidden_layers", .help = "Layers to leave out, parted by commas.", .needs = needs_layers})
            .add(&RegionView::faded_layers,
                 {.name = "faded_layers",
                  .help = "Layers to draw faintly, each with its opacity in percent if not 30: 'zone, floor:60'.",
                  .needs = needs_layers})
            .add(&RegionView::solo_layer,
                 {.name = "solo_layer", .help = "Shows only this layer.", .needs = needs_layers})
            .add(&RegionView::query,
                 {.name = "query",
                  .help = "Lights the rooms that match keywords and roles joined by and, or and not, with brackets.",
                  .needs = needs_query_to_apply})
            .add(&RegionView::pin,
                 {.name = "pin",
                  .min = 0,
                  .max = 1'000'000,
                  .help = "The room, from 1, that the exploded view pins. 0 takes the one under most regions.",
                  .needs = needs_exploded})
            .group("Overlays")
            .add(&RegionView::roles,
                 {.name = "roles",
                  .label = "Roles",
                  .help = "Shows the rooms' roles as layers of regions: depth, keys, route, shape and quest.",
                  .needs = needs_game_master});
    return schema;
}

bool has_region_view(const Recipe& recipe) {
    return regions::has_regions(recipe) || shows_roles(recipe.view);
}

RegionPicture picture_on(const Level& level, const Values& view) {
    if (level.regions.empty() && !shows_roles(view)) return RegionPicture::map;
    const RegionPicture picture = region_view_schema().read(view).picture;
    const bool is_of_designs = picture == RegionPicture::design_heat || picture == RegionPicture::holes;
    return level.regions.empty() && is_of_designs ? RegionPicture::map : picture;
}

bool is_exploded(const Recipe& recipe) {
    const auto picture = recipe.view.find("picture");
    return has_region_view(recipe) && picture != recipe.view.end() && picture->second == Value(std::string("exploded"));
}

LayerState layer_state(const Values& view, std::string_view layer) {
    return state_in(region_view_schema().read(view), layer);
}

void set_layer_state(Values& view, std::string_view layer, LayerState state) {
    const RegionView old = region_view_schema().read(view);
    const std::string name(layer);
    view["hidden_layers"] = rewritten(old.hidden_layers, layer, state.hidden ? name : "", false);
    view["faded_layers"] =
        rewritten(old.faded_layers, layer, state.opacity < 100 ? fmt::format("{}:{}", name, state.opacity) : "", true);
    view["solo_layer"] = state.solo ? name : rewritten(old.solo_layer, layer, "", false);
}

double layer_opacity(const RegionView& view, std::string_view layer) {
    const LayerState state = state_in(view, layer);
    // A layer of roles that was soloed must not hide the rest once roles are switched off.
    const bool has_solo = std::ranges::any_of(entries_in(view.solo_layer), [&](const LayerListEntry& solo) {
        return view.roles || !is_role_layer(solo.layer);
    });
    const bool shown = has_solo ? state.solo : !state.hidden;
    return shown ? state.opacity / 100.0 : 0;
}

void verify_layers(const RegionView& view, const Recipe& recipe) {
    const std::shared_ptr<const regions::RegionRules> rules = regions::rules_of(recipe);
    for (const auto& [param, list] :
         {std::pair("hidden_layers", &view.hidden_layers), std::pair("faded_layers", &view.faded_layers),
          std::pair("solo_layer", &view.solo_layer)}) {
        for (const LayerListEntry& listed_layer : entries_in(*list)) {
            if (!rules->layer_named(listed_layer.layer) && !is_role_layer(listed_layer.layer)) {
                std::vector<std::string> known =
                    regions::has_regions(recipe) ? rules->layer_names() : regions::Keywords();
                for (const std::string_view layer : names_of(RoleLayer{})) {
                    if (view.roles) known.emplace_back(layer);
                }
                throw UsageError(
                    "view.{}: there is no layer '{}'. {}", param, shortened(listed_layer.layer),
                    known.empty() ? rules->layer_hint(listed_layer.layer) : suggestion(listed_layer.layer, known));
            }
            if (listed_layer.mistake.empty()) continue;
            throw UsageError("view.{}: the opacity of '{}' must be a whole number from 0 to 100, not '{}'.", param,
                             shortened(listed_layer.layer), shortened(listed_layer.mistake));
        }
    }
}

Values without_region_marks(Values view) {
    view[no_marks] = true;
    return view;
}

bool wants_region_marks(const Values& view) {
    return !view.contains(no_marks);
}

}  // namespace undercroft
