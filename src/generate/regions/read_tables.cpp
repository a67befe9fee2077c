#include <set>

#include "base/wording.hpp"
#include "generate/regions/tables.hpp"
#include "model/colour_text.hpp"
#include "model/geometry_json.hpp"

namespace undercroft::regions {
namespace {

constexpr int most_count = 100'000;
constexpr int farthest = 1'000'000;

/// An object whose members are read one by one into fields that hold their defaults.
class Entry {
public:
    Entry(const Field& field, const std::vector<std::string>& known) : field_(field) {
        field.refuse_others(known, "is not a field.");
    }

    template <class Target, class Read>
    void take(std::string_view name, Target& target, Read read) const {
        if (const auto member = field_.find(name)) target = read(*member);
    }
    template <class Target>
    void number(std::string_view name, Target& target, int min, int max) const {
        take(name, target, [&](const Field& member) { return member.integer(min, max); });
    }
    template <class Enum>
    void choice(std::string_view name, Enum& target) const {
        take(name, target, [](const Field& member) { return member.choice<Enum>(); });
    }

private:
    const Field& field_;
};

std::vector<Field> at_most(const Field& list, size_t most) {
    std::vector<Field> items = list.items();
    if (items.size() > most) list.fail(fmt::format("has more than {} entries. Remove some.", with_commas(most)));
    return items;
}

std::string read_name(const Field& field) {
    std::string name = field.text();
    if (name.empty() || name.size() > 200) field.fail("must be a name of 1 to 200 letters.");
    return name;
}

std::string read_keyword(const Field& field) {
    std::string keyword = as_keyword(read_name(field));
    if (keyword.empty() || keyword.find_first_of("()+\t\r\n") != std::string::npos || keyword == "AND" ||
        keyword == "OR" || keyword == "NOT") {
        field.fail(fmt::format("cannot be '{}', which a query could not name. Rename it.", shortened(field.text())));
    }
    return keyword;
}

Keywords read_keywords(const Field& list) {
    Keywords keywords;
    for (const Field& item : at_most(list, 500)) add_once(keywords, read_keyword(item));
    return keywords;
}

std::vector<std::string> read_names(const Field& list) {
    std::vector<std::string> all;
    for (const Field& item : at_most(list, 200)) all.push_back(read_name(item));
    return all;
}

Rect read_slots(const Field& field) {
    return read_rect(field, -farthest, farthest, farthest);
}

KeywordRule read_rule(const Field& field) {
    const Entry entry(field, {"keyword", "weight", "colour", "on", "least", "most", "height", "spread", "size",
                              "furniture", "tint", "scenery", "water"});
    KeywordRule rule{.keyword = read_keyword(field["keyword"]), .on = field.text_or("on")};
    entry.number("weight", rule.weight, 0, 1000);
    entry.take("colour", rule.colour, read_colour);
    entry.number("least", rule.least, 0, 1000);
    entry.number("most", rule.most, rule.least, most_count);
    entry.choice("height", rule.height);
    entry.choice("spread", rule.spread);
    entry.number("size", rule.size, 1, 1000);
    entry.take("furniture", rule.furniture, read_names);
    entry.take("tint", rule.tint, read_colour);
    entry.take("scenery", rule.scenery, read_names);
    rule.water = field.flag_or("water", false);
    return rule;
}

void read_exits(const Field& field, Layer& layer) {
    const Entry entry(field, all_names<Side>());
    for (const Side side : all_sides) entry.take(name_of(side), layer.exits[static_cast<size_t>(side)], read_keyword);
    for (const Side side : all_sides) {
        if (layer.exit(side).empty() || !layer.exit(opposite(side)).empty()) continue;
        field.fail(fmt::format("has a keyword for {} but none for {}. A way has two ends, so add it.", name_of(side),
                               name_of(opposite(side))));
    }
}

Layer read_layer(const Field& field) {
    const Entry entry(field, {"name", "method", "colour", "pattern", "line", "keywords", "outline", "stencil",
                              "density", "exits", "locks", "items"});
    Layer layer{.name = read_name(field["name"]), .method = field["method"].choice<LayerMethod>()};
    if (layer.name.find_first_of(",:") != std::string::npos) field["name"].fail("cannot hold ',' or ':'. Rename it.");
    entry.take("colour", layer.colour, read_colour);
    entry.choice("pattern", layer.pattern);
    entry.choice("line", layer.line);
    if (const auto rules = field.find("keywords")) {
        for (const Field& rule : at_most(*rules, 200)) layer.keywords.push_back(read_rule(rule));
    }
    entry.choice("outline", layer.outline);
    entry.take("stencil", layer.stencil, read_names);
    const auto marks = [](const std::string& row) { return row.find('#') != std::string::npos; };
    if (layer.method == LayerMethod::zone && layer.outline == ZoneOutline::stencil &&
        std::ranges::none_of(layer.stencil, marks))
        field.fail("needs a \"stencil\": rows of text in which # is inside the zone.");
    entry.number("density", layer.density, 0, 100);
    if (const auto exits = field.find("exits")) read_exits(*exits, layer);
    if (makes_ways(layer.method) && layer.exit(Side::north).empty() && layer.exit(Side::east).empty())
        field.fail("needs \"exits\": the keywords for north and south, or for west and east.");
    entry.take("locks", layer.locks, read_keywords);
    entry.take("items", layer.items, read_keywords);
    return layer;
}

}  // namespace

Keywords Layer::all_keywords() const {
    Keywords all;
    for (const KeywordRule& rule : keywords) add_once(all, rule.keyword);
    for (const std::string& keyword : exits) add_once(all, keyword);
    for (const std::string& keyword : locks) add_once(all, keyword);
    for (const std::string& keyword : items) add_once(all, keyword);
    return all;
}

WorldSettings read_setting(const Field& table) {
    const Entry entry(table, {"view", "slot", "margin", "headroom", "footroom", "entrance", "fabric", "footing",
                              "parapet", "crown", "sky", "horizon", "ground", "wall", "inside", "trim"});
    WorldSettings setting;
    entry.choice("view", setting.view);
    entry.take("slot", setting.slot, [](const Field& field) { return read_point(field, 4, 16); });
    entry.number("margin", setting.margin, 1, 100);
    entry.number("headroom", setting.headroom, 1, 100);
    entry.number("footroom", setting.footroom, 1, 100);
    entry.choice("entrance", setting.entrance);
    entry.choice("fabric", setting.fabric);
    entry.choice("footing", setting.footing);
    entry.choice("parapet", setting.parapet);
    entry.choice("crown", setting.crown);
    entry.take("sky", setting.sky, read_colour);
    entry.take("horizon", setting.horizon, read_colour);
    entry.take("ground", setting.ground, read_colour);
    entry.take("wall", setting.wall, read_colour);
    entry.take("inside", setting.inside, read_colour);
    entry.take("trim", setting.trim, read_colour);
    return setting;
}

std::vector<Layer> read_layers(const Field& table) {
    std::vector<Layer> layers;
    for (const Field& field : at_most(table, 24)) {
        Layer layer = read_layer(field);
        for (const Layer& earlier : layers) {
            if (as_keyword(earlier.name) == as_keyword(layer.name))
                field["name"].fail("is used twice. Give each layer its own name.");
            if (layer.method == LayerMethod::zone)
                field.fail("is a zone, which only the first layer may be. Move it up.");
            if (layer.method == LayerMethod::themes && earlier.method == LayerMethod::themes)
                field.fail("is a second layer of themes, and a room has one. Give it the method 'patches'.");
        }
        layers.push_back(std::move(layer));
    }
    return layers;
}

std::vector<RoomDesign> read_catalog(const Field& table) {
    std::vector<RoomDesign> catalog;
    std::set<std::string> taken;
    for (const Field& field : at_most(table, 5000)) {
        const Entry entry(field, {"name", "keywords", "any", "meant_for", "needs", "weight", "furniture"});
        RoomDesign& design = catalog.emplace_back();
        design.name = read_name(field["name"]);
        if (!taken.insert(design.name).second) field["name"].fail("is used twice. Give each design its own name.");
        entry.take("keywords", design.keywords, read_keywords);
        entry.take("any", design.any, read_names);
        entry.take("meant_for", design.meant_for, read_keywords);
        entry.take("needs", design.needs, read_keywords);
        entry.number("weight", design.weight, 1, 1000);
        entry.take("furniture", design.furniture, read_names);
    }
    return catalog;
}

std::vector<DrawnRegion> read_drawn_regions(const Field& table) {
    std::vector<DrawnRegion> regions;
    std::set<int> taken;
    for (const Field& field : at_most(table, 500)) {
        const Entry entry(field, {"number", "layer", "name", "keywords", "rect", "level", "colour"});
        DrawnRegion region{.number = taken.empty() ? 1 : *taken.rbegin() + 1,
                           .layer = field.text_or("layer", drawn_layer),
                           .name = field.text_or("name"),
                           .rect = read_slots(field["rect"])};
        entry.number("number", region.number, 1, farthest);
        if (!taken.insert(region.number).second) field["number"].fail("is used twice. Give each region its own.");
        entry.take("keywords", region.keywords, read_keywords);
        entry.number("level", region.level, 0, farthest);
        entry.take("colour", region.colour, read_colour);
        regions.push_back(std::move(region));
    }
    return regions;
}

std::vector<RegionEdit> read_region_edits(const Field& table) {
    std::vector<RegionEdit> edits;
    for (const Field& field : at_most(table, 5000)) {
        const Entry entry(field, {"handle", "rect", "name", "keywords", "colour", "deleted"});
        RegionEdit edit{.handle = field["handle"].text(), .deleted = field.flag_or("deleted", false)};
        entry.take("rect", edit.rect, read_slots);
        entry.take("name", edit.name, [](const Field& name) { return name.text(); });
        entry.take("keywords", edit.keywords, read_keywords);
        entry.take("colour", edit.colour, read_colour);
        edits.push_back(std::move(edit));
    }
    return edits;
}

}  // namespace undercroft::regions
