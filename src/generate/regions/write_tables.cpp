#include <nlohmann/json.hpp>

#include "generate/regions/tables.hpp"
#include "model/colour_text.hpp"
#include "model/geometry_json.hpp"

namespace undercroft::regions {
namespace {

/// Defaults are left out, so that a table stays short enough to edit by hand.
template <class Item>
void put(Json& json, const char* name, const Item& item, const Item& usual = {}) {
    if (item == usual) return;
    if constexpr (std::is_enum_v<Item>) {
        json[name] = name_of(item);
    } else {
        json[name] = item;
    }
}

void put_colour(Json& json, const char* name, std::optional<uint32_t> colour) {
    if (colour) json[name] = colour_text(*colour);
}

Json json_of(const KeywordRule& rule) {
    const KeywordRule usual;
    Json json{{"keyword", rule.keyword}};
    put(json, "weight", rule.weight, usual.weight);
    put_colour(json, "colour", rule.colour);
    put(json, "on", rule.on);
    put(json, "least", rule.least);
    if (rule.most) json["most"] = *rule.most;
    put(json, "height", rule.height, usual.height);
    put(json, "spread", rule.spread);
    put(json, "size", rule.size, usual.size);
    put(json, "furniture", rule.furniture);
    put_colour(json, "tint", rule.tint);
    put(json, "scenery", rule.scenery);
    put(json, "water", rule.water);
    return json;
}

Json json_of(const Layer& layer) {
    const Layer usual;
    Json json{{"name", layer.name}, {"method", name_of(layer.method)}, {"colour", colour_text(layer.colour)}};
    put(json, "pattern", layer.pattern, usual.pattern);
    put(json, "line", layer.line);
    put(json, "outline", layer.outline);
    put(json, "stencil", layer.stencil);
    put(json, "density", layer.density, usual.density);
    for (const Side side : all_sides) {
        if (!layer.exit(side).empty()) json["exits"][std::string(name_of(side))] = layer.exit(side);
    }
    put(json, "locks", layer.locks);
    put(json, "items", layer.items);
    for (const KeywordRule& rule : layer.keywords) json["keywords"].push_back(json_of(rule));
    return json;
}

Json json_of(const RoomDesign& design) {
    Json json{{"name", design.name}, {"keywords", design.keywords}};
    put(json, "any", design.any);
    put(json, "meant_for", design.meant_for);
    put(json, "needs", design.needs);
    put(json, "weight", design.weight, 1);
    put(json, "furniture", design.furniture);
    return json;
}

Json json_of(const DrawnRegion& region) {
    Json json{{"number", region.number}, {"layer", region.layer}, {"rect", quad_of(region.rect)}};
    put(json, "name", region.name);
    put(json, "keywords", region.keywords);
    put(json, "level", region.level);
    put_colour(json, "colour", region.colour);
    return json;
}

Json json_of(const RegionEdit& edit) {
    Json json{{"handle", edit.handle}};
    if (edit.rect) json["rect"] = quad_of(*edit.rect);
    if (edit.name) json["name"] = *edit.name;
    if (edit.keywords) json["keywords"] = *edit.keywords;
    put_colour(json, "colour", edit.colour);
    put(json, "deleted", edit.deleted);
    return json;
}

template <class Item>
SharedJson list_of(const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(json_of(item));
    return SharedJson(std::move(list));
}

}  // namespace

SharedJson as_table(const std::vector<Layer>& layers) {
    return list_of(layers);
}

SharedJson as_table(const std::vector<RoomDesign>& catalog) {
    return list_of(catalog);
}

SharedJson as_table(const std::vector<DrawnRegion>& regions) {
    return list_of(regions);
}

SharedJson as_table(const std::vector<RegionEdit>& edits) {
    return list_of(edits);
}

}  // namespace undercroft::regions
