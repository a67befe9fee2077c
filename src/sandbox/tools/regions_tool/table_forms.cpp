#include "sandbox/tools/regions_tool/table_forms.hpp"

#include "base/wording.hpp"
#include "generate/regions/edit.hpp"
#include "generate/techniques.hpp"
#include "model/colour_text.hpp"
#include "render/marks/palette.hpp"
#include "render/page/draw.hpp"
#include "sandbox/state/table_node.hpp"
#include "sandbox/tools/regions_tool/layer_swatch.hpp"
#include "sandbox/tools/regions_tool/table_edits.hpp"
#include "sandbox/widgets/param_control.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::regions_tool {
namespace {

using namespace regions;

/// Null if the edit that added it is still held back.
template <class Items>
auto* item_at(Items& items, const std::string& index) {
    const size_t place = std::stoul(index);
    return place < items.size() ? &items[place] : nullptr;
}

/// Gives a layer whatever its new method or outline cannot do without.
void add_required_fields(RegionLayer& layer) {
    if (makes_connectors(layer.method) && std::ranges::all_of(layer.exits, &std::string::empty)) {
        const bool stairs = layer.method == LayerMethod::staircases;
        const std::string stem = as_keyword(layer.name);
        layer.exits[static_cast<size_t>(stairs ? Side::north : Side::west)] = stem + (stairs ? "_UP" : "_LEFT");
        layer.exits[static_cast<size_t>(stairs ? Side::south : Side::east)] = stem + (stairs ? "_DOWN" : "_RIGHT");
    }
    if (layer.outline == ZoneOutline::stencil && layer.stencil.empty()) layer.stencil = {"..#..", ".###.", "#####"};
}

std::optional<int> widest_zone(const RegionRules& rules) {
    std::optional<int> widest;
    for (int index = 0; index < std::ssize(rules.layers); ++index) {
        const RegionLayer& layer = rules.layers[index];
        if (layer.method == LayerMethod::zone && (!widest || layer.share > rules.layers[*widest].share)) widest = index;
    }
    return widest;
}

}  // namespace

std::optional<SharedJson> RegionTableForm::built_in(const Recipe& recipe) const {
    return built_in_tables(recipe.technique).at(table().name);
}

void LayersForm::apply(Recipe& recipe, const TableEdit& edit) const {
    const TablePath& path = edit.path;
    std::vector<RegionLayer> layers = layers_of(recipe);
    RegionLayer* layer = path.empty() ? nullptr : item_at(layers, path[0]);
    const std::string field = layer && edit.value && path.size() > 1 ? path.back() : "";
    const KeywordRule* rule = field == "keyword" ? item_at(layer->keywords, path[2]) : nullptr;
    if (layer && path.size() == 1 && !edit.value) {
        recipe = remove_layer(recipe, layer->name);
    } else if (field == "name") {
        recipe = rename_layer_and_view(recipe, layer->name, Field(**edit.value).text());
    } else if (rule) {
        recipe = rename_keyword(recipe, rule->keyword, Field(**edit.value).text());
    } else if (field == "method" || field == "outline") {
        if (field == "method") layer->method = Field(**edit.value).choice<LayerMethod>();
        if (field == "outline") layer->outline = Field(**edit.value).choice<ZoneOutline>();
        add_required_fields(*layer);
        recipe = with_layers(recipe, layers);
    } else {
        recipe = with_layers(recipe, layers_table().read(Field(*edit.table, "tables." + table().name)));
    }
}

std::optional<SharedJson> LayersForm::new_item(const TablePath& list) const {
    const RegionLayer* layer = list.size() == 2 && list[1] == "keywords" ? item_at(rules->layers, list[0]) : nullptr;
    if (layer && layer->method == LayerMethod::patches) return json_object({{"size", json_scalar(3)}});
    if (!list.empty()) return std::nullopt;
    const auto count = static_cast<int>(rules->layers.size());
    const auto named = [](auto choice) { return json_scalar(std::string(name_of(choice))); };
    return json_object({{"method", named(RegionLayer{}.method)},
                        {"colour", json_scalar(colour_text(group_colour(count).hex()))},
                        {"pattern", named(count % 2 == 0 ? FillPattern::level : FillPattern::upright)}});
}

bool LayersForm::draw_row(AppState&, const TablePath& item, const std::string& title, const std::string&) {
    const RegionLayer* layer = item_at(rules->layers, item[0]);
    const KeywordRule* rule = layer && item.size() > 1 ? item_at(layer->keywords, item[2]) : nullptr;
    if (rule) {
        fill_circle(cursor() + Vec{px(6), ImGui::GetTextLineHeight() / 2}, px(5),
                    rgb(rule->colour.value_or(layer->colour)));
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(20));
        return list_row(0, rule->keyword, fmt::format("weight {}", rule->weight));
    }
    if (!layer || item.size() > 1) return list_row(0, title);
    layer_swatch({layer->name, rgb(layer->colour), layer->pattern, layer->line});
    ImGui::SameLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    return list_row(0, as_title(title), counted(std::ssize(layer->all_keywords()), "keyword"));
}

bool LayersForm::draw_field(AppState& app, const TableNode& node, const std::string& id, float) {
    if (node.field().name != "stencil") return false;
    std::vector<std::string> rows;
    for (const TableNode& row : node.children()) rows.push_back(row.text());
    if (const auto painted = painter_.draw(app, rows)) change(app, node, Json(*painted));
    if (section("Stencil as text", false)) draw_lines(app, node, id);
    return true;
}

/// Stars on green would be nobody's choice, so another footing brings its own colour.
void WorldForm::apply(Recipe& recipe, const TableEdit& edit) const {
    const GroundKind before = rules->setting.footing;
    TableForm::apply(recipe, edit);
    WorldSettings world = world_table().read(recipe);
    if (edit.path != TablePath{"footing"} || world.footing == before) return;
    world.ground = world.footing == GroundKind::space   ? 0x05060f
                   : world.footing == GroundKind::water ? 0x8fbccb
                   : world.view == Projection::plan     ? 0xa9b98a
                                                        : WorldSettings{}.ground;
    world_table().write(recipe, world);
}

void WorldForm::draw_header(AppState& app, const TablePath&) {
    const std::shared_ptr<const RegionRules> shown = rules;
    const std::vector<Param>& all = technique_named(technique_name).params;
    std::vector<Param> sizes;
    for (const char* name : {"columns", "floors", "levels"}) {
        if (const Param* param = find_param(all, name)) sizes.push_back(*param);
    }
    const Param& title = *find_param(view_params(), "title_text");
    if (const auto typed = param_control(title, app.workspace.recipe().view.at(title.name), "view.", app.notices))
        app.workspace.set_view(title.name, *typed, current_gesture());
    param_controls(app, sizes, &Recipe::params);
    if (const auto zone = widest_zone(*shown); zone && section("Outline")) {
        const RegionLayer& layer = shown->layers[*zone];
        std::optional<std::vector<std::string>> painted;
        if (layer.outline == ZoneOutline::stencil) {
            painted = painter_.draw(app, layer.stencil);
        } else if (button("paint outline", {Icon::pencil, "Paint an outline", "In place of the ready-made one"})) {
            painted = std::vector<std::string>{{on_every_level}};
        }
        const auto paint = [&](Recipe& recipe) {
            std::vector<RegionLayer> layers = layers_of(recipe);
            layers[*zone].outline = ZoneOutline::stencil;
            layers[*zone].stencil = *painted;
            recipe = with_layers(recipe, layers);
        };
        if (painted) app.try_edit(paint, current_gesture());
    }
    heading("Setting");
}

void CatalogForm::apply(Recipe& recipe, const TableEdit& edit) const {
    recipe = with_catalog(recipe, catalog_table().read(Field(*edit.table, "tables." + table().name)));
}

/// Every room has the keywords of a zone and of its exits, so a design that did not serve those would fit none.
std::optional<SharedJson> CatalogForm::new_item(const TablePath& list) const {
    if (!list.empty()) return std::nullopt;
    std::vector<SharedJson> served;
    for (const RegionLayer& layer : rules->layers) {
        if (layer.method == LayerMethod::zone || makes_connectors(layer.method))
            served.push_back(json_scalar(layer.name));
    }
    return json_object({{"any", json_list(served)}});
}

const std::vector<RoomRef>& CatalogForm::rooms_with(const AppState& app, const std::string& design) {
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

bool CatalogForm::draw_row(AppState& app, const TablePath& item, const std::string& title, const std::string&) {
    const std::vector<RoomRef>& rooms = rooms_with(app, title);
    const bool clicked = list_row(0, title, rooms.empty() ? "" : counted(std::ssize(rooms), "room"));
    if (ImGui::IsItemHovered()) app.selection.hovering = rooms;
    if (const RoomDesign* design = item_at(rules->designs, item[0])) tooltip(formula_of(design->keywords));
    return clicked;
}

void CatalogForm::draw_footer(AppState& app, const TablePath& page) {
    if (rules->designs.empty()) paragraph("The catalog is empty, so every room is bare.", theme::dim);
    const RoomDesign* design = page.empty() ? nullptr : item_at(rules->designs, page[0]);
    if (!design) return;
    const std::vector<RoomRef>& rooms = rooms_with(app, design->name);
    paragraph(rooms.empty() ? "No room has it. A design fits a room when it carries all that room's keywords."
                            : fmt::format("Chosen for {}.", counted(std::ssize(rooms), "room")),
              theme::dim);
    if (ImGui::IsItemHovered()) app.selection.hovering = rooms;
}

}  // namespace undercroft::sandbox::regions_tool
