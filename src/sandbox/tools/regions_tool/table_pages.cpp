#include "sandbox/tools/regions_tool/table_pages.hpp"

#include "base/wording.hpp"
#include "generate/regions/edit.hpp"
#include "generate/techniques.hpp"
#include "model/object_catalog.hpp"
#include "render/marks/palette.hpp"
#include "sandbox/tools/regions_tool/form.hpp"
#include "sandbox/tools/regions_tool/table_edits.hpp"

namespace undercroft::sandbox::regions_tool {
namespace {

using namespace regions;

constexpr auto down = Icon{0xf063};
constexpr auto copy = Icon{0xf0c5};

template <class Item>
std::vector<std::string> names_in(const std::vector<Item>& items) {
    std::vector<std::string> all;
    all.reserve(items.size());
    for (const Item& item : items) all.push_back(item.name);
    return all;
}

bool put_layers(AppState& app, const std::vector<Layer>& layers) {
    return attempt(app, [&](Recipe recipe) { return with_layers(std::move(recipe), layers); });
}

bool put_layer(AppState& app, const RegionRules& rules, size_t index, Layer layer) {
    std::vector<Layer> layers = rules.layers;
    layers[index] = std::move(layer);
    return put_layers(app, layers);
}

bool put_catalog(AppState& app, const std::vector<RoomDesign>& catalog) {
    return attempt(app, [&](Recipe recipe) { return with_catalog(std::move(recipe), catalog); });
}

bool back_to(std::string_view place) {
    return button("back", {Icon::previous, shortened(place, 18), "Back to the list", Emphasis::quiet});
}

/// Gives a layer whatever its new method or outline cannot do without.
void add_required_fields(Layer& layer) {
    if (makes_ways(layer.method) && std::ranges::all_of(layer.exits, &std::string::empty)) {
        const bool stairs = layer.method == LayerMethod::staircases;
        const std::string stem = as_keyword(layer.name);
        layer.exits[static_cast<size_t>(stairs ? Side::north : Side::west)] = stem + (stairs ? "_UP" : "_LEFT");
        layer.exits[static_cast<size_t>(stairs ? Side::south : Side::east)] = stem + (stairs ? "_DOWN" : "_RIGHT");
    }
    if (layer.outline == ZoneOutline::stencil && layer.stencil.empty()) layer.stencil = {"..#..", ".###.", "#####"};
}

bool stencil_field(Form& form, std::vector<std::string>& rows) {
    std::string typed;
    for (const std::string& row : rows) typed += (typed.empty() ? "" : "/") + row;
    if (!form.words("Stencil", typed, "Rows from the top, parted by /, in which # is inside the zone.")) return false;
    rows.assign(1, "");
    for (const char letter : typed) {
        if (letter == '/') rows.emplace_back();
        if (letter != '/') rows.back() += letter;
    }
    return true;
}

/// A link has two ends, so giving or clearing one end's keyword does the same for the other.
bool exit_fields(Form& form, Layer& layer) {
    bool changed = false;
    for (const Side side : {Side::north, Side::south, Side::west, Side::east}) {
        std::string& exit = layer.exits[static_cast<size_t>(side)];
        std::string& other = layer.exits[static_cast<size_t>(opposite(side))];
        if (!form.words(as_title(name_of(side)).c_str(), exit, "The keyword of a room that is left by this side."))
            continue;
        changed = true;
        if (exit.empty() || other.empty()) other = exit;
    }
    return changed;
}

}  // namespace

void LayerPage::draw(AppState& app, const RegionRules& rules) {
    if (!layer_ || *layer_ >= rules.layers.size()) return list(app, rules);
    if (!keyword_ || *keyword_ >= rules.layers[*layer_].keywords.size()) return layer_form(app, rules, *layer_);
    keyword_form(app, rules, *layer_, *keyword_);
}

void LayerPage::list(AppState& app, const RegionRules& rules) {
    layer_ = keyword_ = std::nullopt;
    paragraph("Layers are laid in this order. Click one to change it or its keywords.", theme::dim);
    for (size_t i = 0; i < rules.layers.size(); ++i) {
        const Layer& layer = rules.layers[i];
        layer_swatch({layer.name, rgb(layer.colour), layer.pattern, layer.line});
        ImGui::SameLine();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
        if (list_row(static_cast<int>(i), as_title(layer.name), counted(std::ssize(layer.all_keywords()), "keyword")))
            layer_ = i;
    }
    if (!button("add layer", {Icon::plus, "New layer"})) return;
    std::vector<Layer> layers = rules.layers;
    layers.push_back({.name = fresh_name("new layer", names_in(layers)),
                      .colour = group_colour(static_cast<int>(layers.size())).hex(),
                      .pattern = layers.size() % 2 == 0 ? FillPattern::level : FillPattern::upright});
    if (put_layers(app, layers)) layer_ = layers.size() - 1;
}

void LayerPage::layer_form(AppState& app, const RegionRules& rules, size_t index) {
    keyword_.reset();
    Layer layer = rules.layers[index];
    if (back_to("Layers")) layer_.reset();
    const auto move_to = [&](size_t place) {
        std::vector<Layer> layers = rules.layers;
        std::swap(layers[index], layers[place]);
        if (put_layers(app, layers)) layer_ = place;
    };
    align_right(3 * ImGui::GetFrameHeight() + px(4));
    if (button("raise layer", {Icon::up, "", "Lay it earlier", Emphasis::plain, index > 0})) move_to(index - 1);
    if (next_button("lower layer", {down, "", "Lay it later", Emphasis::plain, index + 1 < rules.layers.size()}))
        move_to(index + 1);
    if (next_button("delete layer", {Icon::trash, "", "Delete this layer"}) &&
        attempt(app, [&](Recipe recipe) { return remove_layer(std::move(recipe), layer.name); }))
        layer_.reset();

    Form form("layer", app.notices);
    if (std::string name = layer.name; form.words("Name", name, "The kind of its regions."))
        attempt(app, [&](Recipe recipe) { return rename_layer_and_view(std::move(recipe), layer.name, name); });
    bool changed = form.choice("Method", layer.method, "How its regions are laid. A drawn layer has only your own.");
    changed |= form.colour("Colour", layer.colour);
    changed |= form.choice("Pattern", layer.pattern, "What fills its regions.");
    changed |= form.choice("Line", layer.line, "How its regions are outlined.");
    if (layer.method == LayerMethod::patches)
        changed |= form.number("Density", layer.density, 0, 100, "How many patches to every 100 rooms.");
    if (layer.method == LayerMethod::zone) changed |= form.choice("Outline", layer.outline, "The shape of the world.");
    if (layer.method == LayerMethod::zone && layer.outline == ZoneOutline::stencil)
        changed |= stencil_field(form, layer.stencil);
    if (makes_ways(layer.method)) {
        changed |= exit_fields(form, layer);
        changed |= form.list("Locks", layer.locks, {}, "Add a keyword for ways that each have their own key");
        changed |= form.list("Items", layer.items, {}, "Add an item, which opens every gate that names it");
    }
    if (changed) {
        add_required_fields(layer);
        put_layer(app, rules, index, layer);
    }
    if (!makes_ways(layer.method)) keyword_list(app, rules, index);
}

void LayerPage::keyword_list(AppState& app, const RegionRules& rules, size_t index) {
    const Layer& layer = rules.layers[index];
    heading("Keywords");
    for (size_t i = 0; i < layer.keywords.size(); ++i) {
        const KeywordRule& rule = layer.keywords[i];
        const Vec dot = cursor() + Vec{px(6), ImGui::GetTextLineHeight() / 2};
        fill_circle(dot, px(5), rgb(rule.colour.value_or(layer.colour)));
        ImGui::Indent(px(20));
        if (list_row(static_cast<int>(i), rule.keyword, fmt::format("weight {}", rule.weight))) keyword_ = i;
        ImGui::Unindent(px(20));
    }
    if (!button("add keyword", {Icon::plus, "New keyword"})) return;
    Layer grown = layer;
    grown.keywords.push_back({.keyword = as_keyword(fresh_name("new keyword", rules.keywords)), .size = 3});
    if (put_layer(app, rules, index, grown)) keyword_ = layer.keywords.size();
}

void LayerPage::keyword_form(AppState& app, const RegionRules& rules, size_t index, size_t number) {
    Layer layer = rules.layers[index];
    if (back_to(as_title(layer.name))) keyword_.reset();
    align_right(ImGui::GetFrameHeight());
    if (button("delete keyword", {Icon::trash, "", "Delete this keyword"})) {
        layer.keywords.erase(layer.keywords.begin() + static_cast<std::ptrdiff_t>(number));
        if (put_layer(app, rules, index, layer)) keyword_.reset();
        return;
    }
    KeywordRule& rule = layer.keywords[number];
    Form form("keyword", app.notices);
    if (std::string name = rule.keyword; form.words("Name", name, "Designs and regions that carry it will follow."))
        attempt(app, [&](Recipe recipe) { return rename_keyword(std::move(recipe), rule.keyword, name); });
    bool changed = form.colour("Colour", rule.colour, layer.colour);
    changed |= form.number("Weight", rule.weight, 0, 1000, "How often it is picked, beside the layer's others.");
    if (layer.method == LayerMethod::themes || layer.method == LayerMethod::patches) {
        changed |= form.words("Only on", rule.on, "A query on earlier layers that must hold wherever it lies.");
        changed |= form.number("At least", rule.least, 0, rule.most.value_or(1000), "The fewest regions it may have.");
        changed |=
            form.limit("At most", rule.most, rule.least, 100'000, "The most regions it may have. Empty is no limit.");
    }
    if (layer.method == LayerMethod::storeys) changed |= form.choice("Height", rule.height, "Which storeys it is for.");
    if (layer.method == LayerMethod::patches) {
        changed |= form.choice("Spread", rule.spread, "A blob grows all round. A trail wanders in from the edge.");
        changed |= form.number("Size", rule.size, 1, 1000, "About how many rooms a patch covers.");
    }
    changed |= form.list("Furniture", rule.furniture, furniture_names(app.workspace.recipe()),
                         "Add a piece to each of its rooms");
    if (offers(app.workspace.recipe(), Capability::world)) {
        changed |= form.colour("Tint", rule.tint, rules.setting.inside);
        changed |= form.flag("Water", rule.water, "Whether its rooms are drawn under water.");
        changed |= form.list("Scenery", rule.scenery, furniture_names(app.workspace.recipe()),
                             "Add something that grows or stands on its land");
    }
    if (changed) put_layer(app, rules, index, layer);
}

void CatalogPage::draw(AppState& app, const RegionRules& rules) {
    if (design_ && *design_ < rules.designs.size()) return design_form(app, rules, *design_);
    design_.reset();
    list(app, rules);
}

const std::vector<RoomRef>& CatalogPage::rooms_with(const AppState& app, const std::string& design) {
    const int index = app.selection.level;
    const std::shared_ptr<const Level> level = app.has_map() ? app.dungeon()->levels[index].level : nullptr;
    if (const std::pair wanted(level, index); std::exchange(counted_, wanted) != wanted) {
        rooms_.clear();
        for (RoomId id = 0; level && id < std::ssize(level->rooms); ++id) {
            if (const auto& chosen = level->rooms[id].design) rooms_[*chosen].push_back({index, id});
        }
    }
    return rooms_[design];
}

void CatalogPage::add(AppState& app, const RegionRules& rules, RoomDesign design) {
    std::vector<RoomDesign> catalog = rules.designs;
    design.name = fresh_name(design.name, names_in(catalog));
    catalog.push_back(std::move(design));
    if (put_catalog(app, catalog)) design_ = catalog.size() - 1;
}

void CatalogPage::list(AppState& app, const RegionRules& rules) {
    const float width = width_left() - ImGui::GetFrameHeight() - px(2);
    text_box("find design", sought_, width, 0, "Find by name or keyword");
    if (next_button("add design", {Icon::plus, "", "Add a design"})) add(app, rules, {.name = "New design"});
    if (rules.designs.empty()) paragraph("The catalog is empty, so every room is bare.", theme::dim);

    const std::string sought = as_keyword(sought_);
    const auto holds_it = [&](const std::string& words) { return as_keyword(words).find(sought) != std::string::npos; };
    std::vector<int> found;
    for (int i = 0; i < std::ssize(rules.designs); ++i) {
        const RoomDesign& design = rules.designs[i];
        if (sought.empty() || holds_it(design.name) || std::ranges::any_of(design.meant_for, holds_it) ||
            std::ranges::any_of(design.needs, holds_it) || std::ranges::any_of(design.keywords, holds_it))
            found.push_back(i);
    }
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(found.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const RoomDesign& design = rules.designs[found[row]];
            const std::vector<RoomRef>& rooms = rooms_with(app, design.name);
            if (list_row(found[row], design.name, rooms.empty() ? "" : counted(std::ssize(rooms), "room")))
                design_ = found[row];
            if (ImGui::IsItemHovered()) app.selection.hovering = rooms;
            tooltip(formula_of(design.keywords));
        }
    }
}

void CatalogPage::design_form(AppState& app, const RegionRules& rules, size_t index) {
    RoomDesign design = rules.designs[index];
    if (back_to("Catalog")) design_.reset();
    align_right(2 * ImGui::GetFrameHeight() + px(2));
    if (button("copy design", {copy, "", "Make a copy"})) add(app, rules, design);
    if (next_button("delete design", {Icon::trash, "", "Delete this design"})) {
        std::vector<RoomDesign> catalog = rules.designs;
        catalog.erase(catalog.begin() + static_cast<std::ptrdiff_t>(index));
        if (put_catalog(app, catalog)) design_.reset();
    }
    Form form("design", app.notices);
    bool changed = form.words("Name", design.name, "What a room that takes it is called.");
    changed |= form.number("Weight", design.weight, 1, 1000, "How often it is picked, beside others that fit.");
    changed |= form.list("Keywords", design.keywords, apart_from(rules.keywords, design.keywords),
                         "Add a keyword that it can serve");
    changed |= form.list("Meant for", design.meant_for, apart_from(rules.keywords, design.meant_for),
                         "Add a keyword that it waits for. In a room with none of these it is the last resort.");
    changed |= form.list("Needs", design.needs, apart_from(rules.keywords, design.needs),
                         "Add a keyword that it needs. In a room that lacks any of these it is the last resort.");
    changed |= form.list("Any of", design.any, apart_from(names_in(rules.layers), design.any),
                         "Add a layer whose every keyword it can serve");
    changed |=
        form.list("Furniture", design.furniture, furniture_names(app.workspace.recipe()), "Add a piece of furniture");
    const std::vector<RoomRef>& rooms = rooms_with(app, rules.designs[index].name);
    paragraph(rooms.empty() ? "No room has it. A design fits a room when it carries all that room's keywords."
                            : fmt::format("Chosen for {}.", counted(std::ssize(rooms), "room")),
              theme::dim);
    if (ImGui::IsItemHovered()) app.selection.hovering = rooms;
    if (!changed) return;
    std::vector<RoomDesign> catalog = rules.designs;
    catalog[index] = design;
    put_catalog(app, catalog);
}

}  // namespace undercroft::sandbox::regions_tool
