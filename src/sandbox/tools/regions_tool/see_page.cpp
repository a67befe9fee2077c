#include "sandbox/tools/regions_tool/see_page.hpp"

#include "base/wording.hpp"
#include "generate/regions/edit.hpp"
#include "sandbox/tools/regions_tool/layer_swatch.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/pickers.hpp"

namespace undercroft::sandbox::regions_tool {
namespace {

using namespace regions;

constexpr size_t most_candidates_named = 12;

struct PictureChoice {
    RegionPicture picture;
    const char* caption;
    const char* help;
};

constexpr std::array<PictureChoice, 6> pictures{{
    {RegionPicture::layers, "Overlaps", "Every layer over the map, each in its own outline and pattern"},
    {RegionPicture::exploded, "Exploded", "The layers lifted apart, with a pin through one room"},
    {RegionPicture::map, "Plain", "The map alone"},
    {RegionPicture::region_heat, "Region heat", "A heat map of how many regions cover each room"},
    {RegionPicture::design_heat, "Design heat", "A heat map of how many designs fit each room"},
    {RegionPicture::holes, "Holes", "The rooms that no design fits"},
}};

void set_view(AppState& app, const char* name, Value value) {
    app.workspace.set_view(name, std::move(value), current_gesture());
}

void picture_buttons(AppState& app, RegionPicture current) {
    const float width = std::floor((width_left() - 2 * px(2)) / 3);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(2)});
    for (size_t i = 0; i < pictures.size(); ++i) {
        const PictureChoice& choice = pictures[i];
        if (i % 3 != 0) ImGui::SameLine();
        const std::string name(name_of(choice.picture));
        const Emphasis emphasis = choice.picture == current ? Emphasis::on : Emphasis::plain;
        if (button("picture " + name, {Icon::none, choice.caption, choice.help, emphasis, true, width}))
            set_view(app, "picture", name);
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({0, 0});
}

void heat_scale(const OverlapData& data) {
    text(data.picture == RegionPicture::region_heat ? "Regions over each room" : "Designs that fit each room",
         theme::dim);
    const int range = data.hottest - data.coolest;
    const int steps = std::min(range, 7);
    const Vec at = cursor();
    const Vec size{width_left() / static_cast<float>(steps + 1), ImGui::GetTextLineHeight() + px(6)};
    for (int i = 0; i <= steps; ++i) {
        const int count = data.coolest + range * i / std::max(1, steps);
        const double share = HeatScale{data.coolest, data.hottest}.share(count);
        const Vec corner = at + Vec{size.x * i, 0};
        fill_box(corner, corner + size, heat_colour(share));
        const std::string figure = std::to_string(count);
        draw_clipped(figure, corner + Vec{std::round((size.x - width_of(figure)) / 2), px(3)}, size.x,
                     share > 0.5 ? theme::text : theme::ground);
    }
    ImGui::Dummy({0, static_cast<float>(size.y)});
}

/// The query again, cut to the part round the mistake, with that part underlined.
void quote_mistake(std::string_view query, TextRange place) {
    const auto begin = std::min<size_t>(place.begin, query.size());
    const auto end = std::clamp<size_t>(place.end, begin, query.size());
    const std::string fault = begin == end ? " ? " : shortened(query.substr(begin, end - begin), 24);
    std::string_view before = query.substr(0, begin);
    const float width = width_left();
    while (!before.empty() && width_of(before) + width_of(fault) > width)
        before.remove_prefix(std::min(before.find(' '), before.size() - 1) + 1);
    const Vec at = cursor();
    const Vec from = at + Vec{width_of(before), 0};
    const Vec to = from + Vec{width_of(fault), 0};
    const Vec under{0, ImGui::GetTextLineHeight()};
    draw_clipped(before, at, width);
    draw_clipped(fault, from, width, theme::bad);
    if (const double left = width - (to.x - at.x); left > px(20)) draw_clipped(query.substr(end), to, left);
    draw_line(from + under, to + under, theme::bad, px(2));
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
    trace_item("query mistake");
}

void query_box(AppState& app, const OverlapData& data, std::string query) {
    const float side = ImGui::GetFrameHeight() + px(2);
    const float width = width_left() - (query.empty() ? side : 2 * side);
    if (text_box("query", query, width, 0, "Find rooms: A and not B")) set_view(app, "query", query);
    tooltip("Lights the rooms that match keywords joined by and, or and not, with brackets.");
    if (!query.empty()) {
        if (next_button("clear query", {Icon::close, "", "Clear the query"})) set_view(app, "query", std::string());
    }
    const KeywordQuery parsed(query, data.known);
    ImGui::SameLine(0, px(2));
    const auto known = [&] { return data.known; };
    if (const auto keyword = word_picker("query keyword", known, "Add a keyword to the query"))
        set_view(app, "query", query + (query.empty() ? "" : parsed.mistake() ? " " : " and ") + *keyword);
    if (const auto& mistake = parsed.mistake()) {
        quote_mistake(query, mistake->place);
        paragraph(mistake->message, theme::bad);
    } else if (data.matches) {
        text(counted(*data.matches, "room") + (data.matches == 1 ? " matches" : " match"), theme::dim);
    }
}

void layer_line(AppState& app, const RegionOverlaps::LayerLook& layer) {
    const LayerState before = layer_state(app.workspace.recipe().view, layer.name);
    LayerState state = before;
    const auto id = [&](std::string_view what) { return fmt::format("{} {}", what, layer.name); };
    if (button(id("show"), {state.hidden ? Icon::eye_shut : Icon::eye, "",
                            state.hidden ? "Show this layer" : "Hide this layer", Emphasis::quiet}))
        state = {.hidden = !state.hidden, .opacity = state.opacity};
    ImGui::SameLine();
    layer_swatch(layer);
    ImGui::SameLine(0, px(6));
    const float solo_width = px(40);
    const float left = width_left() - solo_width - px(4);
    const float name_width = std::max(px(20), std::round(left * 0.58F));
    draw_clipped(as_title(layer.name), text_cursor(), name_width,
                 layer.opacity > 0 ? theme::text : theme::dim.faded(0.6));
    ImGui::InvisibleButton(id("name").c_str(), {name_width, ImGui::GetFrameHeight()});
    tooltip(counted(layer.count, "region"));
    ImGui::SameLine();
    if (const auto place = slider(id("fade"), state.opacity / 100.0, left - name_width, ImGui::GetFrameHeight()))
        state.opacity = 5 * static_cast<int>(std::lround(*place * 20));
    tooltip(fmt::format("Fade this layer. Its opacity is {}%.", state.opacity));
    ImGui::SameLine();
    if (button(id("solo"), {Icon::none, "Solo", "Show only this layer", state.solo ? Emphasis::on : Emphasis::quiet,
                            true, solo_width}))
        state.solo = !state.solo;
    if (state == before) return;
    Recipe recipe = app.workspace.recipe();
    set_layer_state(recipe.view, layer.name, state);
    app.workspace.edit(std::move(recipe), current_gesture());
}

std::string names_of_designs(const Dungeon& dungeon, const std::vector<int>& designs) {
    std::string words;
    for (size_t i = 0; i < std::min(designs.size(), most_candidates_named); ++i)
        words += (i == 0 ? "" : ", ") + dungeon.catalog[designs[i]].name;
    if (designs.size() > most_candidates_named)
        words += fmt::format(" and {} more", designs.size() - most_candidates_named);
    return words;
}

/// A line over a bar whose length is the share of the catalog that is left.
void narrowing_line(const std::string& words, size_t left, size_t all, std::string_view tip) {
    const Vec at = cursor();
    const Vec size{width_left(), ImGui::GetTextLineHeight()};
    const double share = static_cast<double>(left) / static_cast<double>(std::max<size_t>(all, 1));
    fill_box(at, at + size, theme::raised, px(2));
    fill_box(at, at + Vec{std::ceil(size.x * share), size.y}, theme::accent.faded(0.34), px(2));
    const Colour ink = left == 0 ? theme::bad : theme::text;
    draw_with_detail(words, std::to_string(left), at + Vec{px(5), 0}, size.x - px(10), ink, ink);
    ImGui::InvisibleButton(words.c_str(), to_imgui(size));
    trace_item(fmt::format("candidates {} {}", words, left));
    tooltip(tip);
}

}  // namespace

void see_page(AppState& app, const OverlapData& data) {
    const RegionView view = region_view_schema().read(app.workspace.recipe().view);
    picture_buttons(app, view.picture);
    query_box(app, data, view.query);
    if (button("show roles", {Icon::none, "Show roles", "Shows the rooms' roles as layers too",
                              view.roles ? Emphasis::on : Emphasis::plain}))
        set_view(app, "roles", !view.roles);
    if (data.picture == RegionPicture::region_heat || data.picture == RegionPicture::design_heat)
        return heat_scale(data);
    if (data.picture != RegionPicture::layers && data.picture != RegionPicture::exploded) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(2)});
    const bool shown = section("Legend");
    for (const RegionOverlaps::LayerLook& layer : data.overlap.layers) {
        // A layer that has lost its regions must not keep the others soloed away.
        if (shown && (layer.count > 0 || layer_state(app.workspace.recipe().view, layer.name).solo))
            layer_line(app, layer);
    }
    ImGui::PopStyleVar();
    if (!data.stack) return;
    paragraph("The pin follows the pointer. Click a room to leave it there for Export.", theme::dim);
    const std::optional<RoomRef> room = app.selection.selected;
    if (room && room->level == app.selection.level && button("pin selected", {.label = "Pin the selected room"}))
        set_view(app, "pin", room->room + 1);
}

bool missing_designs(AppState& app, const OverlapData& data) {
    if (!section("Missing designs")) return false;
    if (data.holes.empty()) paragraph("None. A design fits every room.", theme::dim);
    // The rooms of an earlier dungeon may not be in this one.
    const bool current = data.of.dungeon.get() == app.dungeon();
    bool added = false;
    for_first_rows(data.holes.size(), [&](int i) {
        const CatalogHole& hole = data.holes[i];
        if (button(fmt::format("fill hole {}", i + 1), {Icon::plus, "", "Add a design that fits these rooms"})) {
            added = app.try_edit([&](Recipe& recipe) {
                std::vector<RoomDesign> catalog = catalog_of(recipe);
                catalog.push_back(design_for(hole, catalog));
                recipe = with_catalog(recipe, catalog);
            });
        }
        ImGui::SameLine();
        ImGui::BeginGroup();
        paragraph(formula_of(hole.missing), theme::bad);
        text(counted(std::ssize(hole.rooms), "bare room"), theme::dim);
        ImGui::EndGroup();
        const bool clicked = pressable(fmt::format("hole {}", i + 1));
        if (!current) return;
        if (ImGui::IsItemHovered() || has_ring()) app.selection.hovering = hole.rooms;
        if (clicked) app.selection.go_to(hole.rooms.front());
    });
    return added;
}

void show_explanation(const Dungeon& dungeon, const RoomExplanation& explanation) {
    if (explanation.steps.empty()) return;
    paragraph(explanation.formula, theme::accent, Font::strong);
    trace_item("formula " + explanation.formula);
    if (!explanation.roles.empty()) paragraph("Roles: " + listed(explanation.roles, "and"), theme::dim);
    const size_t all = dungeon.catalog.size();
    const Keywords& missing = explanation.missing;
    // The outcome comes first, since a long formula's steps may run off the pane.
    if (explanation.design) {
        paragraph("Chosen: " + *explanation.design, theme::good, Font::strong);
    } else if (all == 0) {
        paragraph("The catalog is empty.", theme::dim);
    } else {
        paragraph(fmt::format("No design carries {}{}.", listed(missing, "and"), missing.size() > 1 ? " together" : ""),
                  theme::bad);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    narrowing_line("All designs", all, all, {});
    for (const RoomExplanation::KeywordStep& step : explanation.steps)
        narrowing_line("+ " + step.keyword, step.candidates.size(), all, names_of_designs(dungeon, step.candidates));
    ImGui::PopStyleVar();
    ImGui::Dummy({0, 0});
    std::vector<int> others = explanation.steps.back().candidates;
    std::erase_if(others, [&](int design) { return dungeon.catalog[design].name == explanation.design; });
    if (!others.empty()) paragraph("Also fit: " + names_of_designs(dungeon, others), theme::dim);
}

}  // namespace undercroft::sandbox::regions_tool
