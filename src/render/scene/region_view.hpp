#pragma once

#include "generate/regions/query.hpp"
#include "params/schema.hpp"

namespace undercroft {

/// What is shown over the map. Holes are marked in every one.
enum class RegionPicture : uint8_t { map, layers, exploded, region_heat, design_heat, holes };
constexpr auto names_of(RegionPicture) {
    return names("map", "layers", "exploded", "region_heat", "design_heat", "holes");
}

/// The view parameters of regions, under these same names.
struct RegionView {
    RegionPicture picture = RegionPicture::layers;
    /// Names of layers, parted by commas. A faded one may add its opacity: "zone, floor:60".
    std::string hidden_layers;
    std::string faded_layers;
    std::string solo_layer;
    std::string query;
    /// The room, from 1, that the exploded view's pin goes through. 0 is the one under most regions.
    int pin = 0;
    /// The rooms' roles are shown as regions too, in layers after the others.
    bool roles = false;
};

const Schema<RegionView>& region_view_schema();

/// The layers that roles are shown in.
enum class RoleLayer : uint8_t { depth, key_area, route, shape, quest };
constexpr auto names_of(RoleLayer) {
    return names("depth roles", "key roles", "route roles", "shape roles", "quest roles");
}

/// Whether the recipe has regions, or its view shows roles as if it had.
bool has_region_view(const Recipe& recipe);

/// The view's picture, or just the map on a level that has nothing to show in it.
RegionPicture picture_on(const Level& level, const Values& view);
/// Whether the recipe's view has layers, and lifts them apart.
bool is_exploded(const Recipe& recipe);

/// How one layer is shown, for a panel to read and write without parsing those lists.
struct LayerState {
    bool hidden = false;
    bool solo = false;
    /// In percent.
    int opacity = 100;

    bool operator==(const LayerState&) const = default;
};

LayerState layer_state(const Values& view, std::string_view layer);
void set_layer_state(Values& view, std::string_view layer, LayerState state);
/// From 0 to 1, once hiding, fading and another layer's solo are counted.
double layer_opacity(const RegionView& view, std::string_view layer);
/// Throws a UsageError if the view names a layer that the recipe lacks, or an opacity that is none.
void verify_layers(const RegionView& view, const Recipe& recipe);

/// The same view for the window, whose shaders draw the marks: outlines, patterns, tints, stripes and plates are left
/// out, with the lettering above them. The map, the paling under the marks and the legend stay, on the same page. With
/// marks, drawing throws a UsageError at a mistake in the query or a layer's name; without, it passes over them. Do
/// not save the result.
Values without_region_marks(Values view);
bool wants_region_marks(const Values& view);

}  // namespace undercroft
