#include "sandbox/tools/regions_tool/regions_tool.hpp"

#include <GLFW/glfw3.h>

#include "generate/techniques.hpp"
#include "render/overlays/regions/room_marker.hpp"
#include "render/scene/view.hpp"
#include "render/styles/make_scene.hpp"
#include "render/styles/view_schema.hpp"
#include "sandbox/tools/regions_tool/overlap_view.hpp"
#include "sandbox/tools/regions_tool/region_editor.hpp"
#include "sandbox/tools/regions_tool/see_page.hpp"
#include "sandbox/tools/regions_tool/table_forms.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::regions_tool {
namespace {

constexpr const char* caption = "Regions";

class RegionsTool : public Tool {
public:
    explicit RegionsTool(const WakeCallback& wake) : view_(wake) {}

    void update(AppState& app) override {
        const Recipe& recipe = app.workspace.recipe();
        // The picture's controls are the first thing to show someone who has just come to this technique.
        if (std::exchange(technique_, recipe.technique) != recipe.technique && offers(recipe, Capability::world)) {
            app.selection.tab = caption;
            page_ = RegionsPage::see;
        }
        if (std::exchange(app.has_begun_world, false)) {
            app.selection.tab = caption;
            page_ = RegionsPage::world;
        }
        if (shows_regions(app)) {
            view_.update({app.workspace.built()->dungeon, app.selection.level, app.workspace.view(),
                          std::min(4096, largest_texture())});
        } else {
            view_.suspend();
        }
        read_rules(recipe);
    }

    bool busy() const override { return view_.busy(); }

    std::string tab(const AppState& app) const override {
        const Recipe& recipe = app.workspace.recipe();
        return has_region_view(recipe) || !region_view_schema().read(recipe.view).query.empty() ? caption : "";
    }

    bool claims(const AppState&, const Param& param) const override {
        const std::vector<Param>& own = region_view_schema().params();
        return param.group == own.front().group && find_param(own, param.name);
    }

    bool claims_table(const TableDescription& table) const override {
        return &table == &layers_.table() || &table == &catalog_.table() || &table == &regions::drawn_regions_table() ||
               &table == &regions::region_edits_table();
    }

    void draw_tab(AppState& app) override {
        if (!regions::has_regions(app.workspace.recipe())) {
            if (view_.data()) see_page(app, *view_.data());
            return;
        }
        std::vector<std::string> pages{"See", "Draw", "Layers", "Catalog"};
        if (offers(app.workspace.recipe(), Capability::world)) pages.emplace_back("World");
        if (static_cast<size_t>(page_) >= pages.size()) page_ = RegionsPage::see;
        if (choose_segment("page", pages, page_)) show_regions_to_draw(app);
        ImGui::Separator();
        if (!rules_) return paragraph(error_, theme::bad);
        ImGui::BeginChild(static_cast<ImGuiID>(page_) + 1);
        draw_page(app, *rules_);
        ImGui::EndChild();
    }

    Menu menu(AppState& app) override {
        if (!is_drawing(app)) return {};
        const bool selected = editor_.has_selection(app);
        return {"Edit",
                {{{"Delete the region",
                   {{GLFW_KEY_DELETE}},
                   [this, &app] { editor_.delete_selection(app); },
                   selected && !editor_.dragging()},
                  {"Let go of the region",
                   {{GLFW_KEY_ESCAPE}},
                   [this, &app] { editor_.deselect(app); },
                   selected || editor_.dragging()}}}};
    }

    bool works_on_tiles() const override { return false; }

    LeftDrag left_drag(const AppState& app) const override {
        return is_drawing(app) ? LeftDrag::is_free : LeftDrag::pans;
    }

    bool keeps_map_fitted(const AppState& app) const override {
        return app.selection.tab == caption && page_ == RegionsPage::world;
    }

    void adjust_view(const AppState& app, Values& view) const override {
        if (is_drawing(app)) view["isometric"] = false;
        if (shades_regions(app)) view = without_region_marks(std::move(view));
    }

    void draw_over_map(AppState& app, PageView& page_view) override {
        if (!shades_regions(app)) return;
        const std::vector<RoomRef>& hovered = app.selection.hovered;
        const bool one_room = hovered.size() == 1 && hovered[0].level == app.selection.level;
        view_.draw(page_view, one_room ? std::optional(hovered[0].room) : std::nullopt);
        if (tracing()) report(page_view.camera.viewport());
        if (is_drawing(app)) {
            // A selected room would take Escape for itself.
            app.selection.selected.reset();
            return editor_.update_on_map(app, page_view, *rules_);
        }
        const OverlapData* data = view_.data();
        if (!data || !data->stack || data->of.dungeon.get() != app.dungeon() || !page_view.pointer()) return;
        if (const auto room = data->room_on_plate(*page_view.pointer()))
            app.selection.hovering = {{data->of.level, *room}};
        if (page_view.clicked() && one_room) app.workspace.set_view("pin", hovered[0].room + 1);
    }

    void inspect_room(AppState& app, RoomRef room) override {
        if (app.dungeon()->room(room).keywords.empty()) return;
        const std::pair wanted(app.workspace.built(), room);
        if (std::exchange(explained_, wanted) != wanted) explanation_ = regions::explain(*app.dungeon(), room);
        show_explanation(*app.dungeon(), explanation_);
    }

private:
    enum class RegionsPage : uint8_t { see, draw, layers, catalog, world };

    static bool shows_regions(const AppState& app) {
        if (!app.has_map()) return false;
        if (regions::has_regions(app.dungeon()->recipe)) return true;
        const RegionView view = region_view_schema().read(app.workspace.recipe().view);
        return view.roles || !view.query.empty();
    }

    bool is_drawing(const AppState& app) const {
        return app.selection.tab == caption && page_ == RegionsPage::draw && rules_ && shows_regions(app);
    }

    /// The shader knows only the game master's flat map, and leaves any other to the painter.
    bool shades_regions(const AppState& app) const {
        if (!shows_regions(app)) return false;
        const Values& view = app.workspace.view();
        return is_drawing(app) || (view_schema().read(view).audience == Audience::gm &&
                                   !viewpoint_of(app.level(), view).isometric && !needs_painter(app.level(), view));
    }

    /// The shader's rooms are square, so it cannot cut their marks to a coast, and it has nothing to work on without
    /// regions.
    bool needs_painter(const Level& level, const Values& values) const {
        const RegionView view = region_view_schema().read(values);
        if (level.regions.empty() && !view.roles) return true;
        if (!regions::is_open_country(level) || view.picture == RegionPicture::exploded) return false;
        // The painter refuses a query with a mistake, as one that is half typed has.
        const OverlapData* data = view_.data();
        if (!view.query.empty() && (!data || regions::KeywordQuery(view.query, data->known).mistake())) return false;
        return !view.query.empty() || (view.picture != RegionPicture::layers && view.picture != RegionPicture::map);
    }

    void show_regions_to_draw(AppState& app) const {
        const Values& view = app.workspace.recipe().view;
        // The plain map would hide the regions that are to be drawn.
        if (page_ == RegionsPage::draw && region_view_schema().read(view).picture == RegionPicture::map)
            app.workspace.set_view("picture", std::string(name_of(RegionPicture::layers)));
    }

    void read_rules(const Recipe& recipe) {
        rules_.reset();
        try {
            if (regions::has_regions(recipe)) rules_ = regions::rules_of(recipe);
        } catch (const Error& error) {
            error_ = error.what();
        }
    }

    void draw_page(AppState& app, const regions::RegionRules& rules) {
        const OverlapData* data = view_.data();
        if (page_ == RegionsPage::layers) layers_.draw(app);
        if (page_ == RegionsPage::catalog) catalog_.draw(app);
        if (page_ == RegionsPage::world) world_.draw(app);
        if (page_ > RegionsPage::draw || !data) return;
        if (page_ == RegionsPage::see) {
            see_page(app, *data);
        } else {
            editor_.page(app, rules, *data);
        }
        if (!missing_designs(app, *data)) return;
        catalog_.open({std::to_string(rules.designs.size())});
        page_ = RegionsPage::catalog;
    }

    /// What the marks show and where, for a test that reads their pixels.
    void report(const Viewport& viewport) {
        const OverlapData* data = view_.data();
        if (!data || view_.busy()) return;
        trace_changes_(
            fmt::format("regions: {} of {} regions on {} sheets, {} missing designs, {} matches, framed at {} {} {}",
                        name_of(data->picture), data->overlap.regions.size(), data->sheet_count, data->holes.size(),
                        data->matches.value_or(0), viewport.origin.x, viewport.origin.y, viewport.pixels_per_cell));
    }

    OverlapView view_;
    std::string technique_;
    /// The tables of the recipe as this frame began. Null if they have a mistake, or the recipe has no regions.
    std::shared_ptr<const regions::RegionRules> rules_;
    std::string error_;
    RegionsPage page_ = RegionsPage::see;
    RegionEditor editor_;
    LayersForm layers_{rules_};
    CatalogForm catalog_{rules_};
    WorldForm world_{rules_};
    std::pair<std::shared_ptr<const BuiltDungeon>, RoomRef> explained_;
    regions::RoomExplanation explanation_;
    ChangeTrace trace_changes_;
};

}  // namespace

std::unique_ptr<Tool> make_tool(const WakeCallback& wake) {
    return std::make_unique<RegionsTool>(wake);
}

}  // namespace undercroft::sandbox::regions_tool
