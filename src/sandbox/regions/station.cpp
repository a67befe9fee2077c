#include "sandbox/regions/station.hpp"

#include <GLFW/glfw3.h>

#include "render/scene/view.hpp"
#include "sandbox/panels/widgets.hpp"
#include "sandbox/regions/drafting.hpp"
#include "sandbox/regions/overlap_view.hpp"
#include "sandbox/regions/seeing.hpp"
#include "sandbox/regions/table_pages.hpp"

namespace undercroft::sandbox {
namespace {

using namespace overlaps;

constexpr const char* caption = "Regions";

class RegionsStation : public Station {
public:
    explicit RegionsStation(const Wake& wake) : view_(wake) {}

    void update(Desk& desk) override {
        const Recipe& recipe = desk.workspace.recipe();
        // The picture's controls are the first thing to show someone who has just come to this technique.
        if (std::exchange(technique_, recipe.technique) != recipe.technique && technique_ == regions::technique_name) {
            desk.attention.tab = caption;
            page_ = Page::see;
        }
        if (shows_regions(desk)) {
            view_.update({desk.workspace.built()->dungeon, desk.attention.level, desk.workspace.view(),
                          std::min(4096, largest_texture())});
        } else {
            view_.rest();
        }
        read_world(recipe);
    }

    bool busy() const override { return view_.busy(); }

    std::string tab(const Desk& desk) const override {
        return regions::has_regions(desk.workspace.recipe()) ? caption : "";
    }

    bool claims(const Desk&, const Param& param) const override {
        const std::vector<Param>& own = regions::region_view_schema().params();
        return param.group == own.front().group && find_param(own, param.name);
    }

    void draw_tab(Desk& desk) override {
        if (const auto clicked = segments("page", {"See", "Draw", "Layers", "Catalog"}, static_cast<size_t>(page_),
                                          ImGui::GetContentRegionAvail().x))
            turn_to(desk, static_cast<Page>(*clicked));
        ImGui::Separator();
        if (!world_) return paragraph(mistake_, theme::bad);
        ImGui::BeginChild(static_cast<ImGuiID>(page_) + 1);
        draw_page(desk, *world_);
        ImGui::EndChild();
    }

    Menu menu(Desk& desk) override {
        if (!drafts(desk)) return {};
        const bool selected = drafting_.has_selection(desk);
        return {"Edit",
                {{{"Delete the region",
                   {{GLFW_KEY_DELETE}},
                   [this, &desk] { drafting_.delete_selection(desk); },
                   selected && !drafting_.dragging()},
                  {"Let go of the region",
                   {{GLFW_KEY_ESCAPE}},
                   [this, &desk] { drafting_.let_go(desk); },
                   selected || drafting_.dragging()}}}};
    }

    LeftDrag left_drag(const Desk& desk) const override { return drafts(desk) ? LeftDrag::is_free : LeftDrag::pans; }

    void adjust_view(const Desk& desk, Values& view) const override {
        if (drafts(desk)) view["isometric"] = false;
        if (shades_regions(desk)) view = regions::without_region_marks(std::move(view));
    }

    void draw_over_map(Desk& desk, PageView& page_view) override {
        if (!shades_regions(desk)) return;
        const std::vector<RoomRef>& hovered = desk.attention.hovered;
        const bool one_room = hovered.size() == 1 && hovered[0].level == desk.attention.level;
        view_.draw(page_view, one_room ? std::optional(hovered[0].room) : std::nullopt);
        if (tracing()) report(page_view.camera.frame());
        if (drafts(desk)) {
            // A selected room would take Escape for itself.
            desk.attention.selected.reset();
            return drafting_.work_on_map(desk, page_view, *world_);
        }
        const Survey* survey = view_.survey();
        if (!survey || !survey->stack || survey->of.dungeon.get() != desk.dungeon() || !page_view.pointer()) return;
        if (const auto room = survey->room_on_plate(*page_view.pointer()))
            desk.attention.hovering = {{survey->of.level, *room}};
        if (page_view.clicked() && one_room) desk.workspace.set_view("pin", hovered[0].room + 1);
    }

    void inspect_room(Desk& desk, RoomRef room) override {
        if (desk.dungeon()->room(room).keywords.empty()) return;
        const std::pair wanted(desk.workspace.built(), room);
        if (std::exchange(explained_, wanted) != wanted) explanation_ = regions::explain(*desk.dungeon(), room);
        show_explanation(*desk.dungeon(), explanation_);
    }

private:
    enum class Page : uint8_t { see, draw, layers, catalog };

    static bool shows_regions(const Desk& desk) {
        return desk.has_map() && regions::has_regions(desk.dungeon()->recipe);
    }

    bool drafts(const Desk& desk) const {
        return desk.attention.tab == caption && page_ == Page::draw && world_ && shows_regions(desk);
    }

    /// The shader knows only the game master's flat map, and leaves any other to the painter.
    bool shades_regions(const Desk& desk) const {
        if (!shows_regions(desk)) return false;
        const Values& view = desk.workspace.view();
        return drafts(desk) || (view_schema().read(view).audience == Audience::gm &&
                                !viewpoint_of(desk.dungeon()->level(desk.attention.level), view).isometric);
    }

    void turn_to(Desk& desk, Page page) {
        page_ = page;
        const Values& view = desk.workspace.recipe().view;
        // The plain map would hide the regions that are to be drawn.
        if (page == Page::draw && regions::region_view_schema().read(view).picture == regions::RegionPicture::map)
            desk.workspace.set_view("picture", std::string(name_of(regions::RegionPicture::layers)));
    }

    void read_world(const Recipe& recipe) {
        world_.reset();
        try {
            if (regions::has_regions(recipe)) world_ = regions::rules_of(recipe);
        } catch (const Error& error) {
            mistake_ = error.what();
        }
    }

    void draw_page(Desk& desk, const regions::RegionRules& world) {
        const Survey* survey = view_.survey();
        if (page_ == Page::layers) return layers_.draw(desk, world);
        if (page_ == Page::catalog) return catalog_.draw(desk, world);
        if (!survey) return;
        if (page_ == Page::see) {
            see_page(desk, *survey);
        } else {
            drafting_.page(desk, world, *survey);
        }
        if (!missing_designs(desk, *survey)) return;
        catalog_.open(world.designs.size());
        page_ = Page::catalog;
    }

    /// What the marks show and where, for a test that reads their pixels.
    void report(const Viewport& frame) {
        const Survey* survey = view_.survey();
        if (!survey || view_.busy()) return;
        const std::string state = fmt::format(
            "regions: {} of {} regions on {} sheets, {} missing designs, {} matches, framed at {} {} {}",
            name_of(survey->picture), survey->overlap.regions.size(), survey->sheet_count, survey->holes.size(),
            survey->matches.value_or(0), frame.origin.x, frame.origin.y, frame.pixels_per_cell);
        if (std::exchange(reported_, state) != state) trace(state);
    }

    OverlapView view_;
    std::string technique_;
    /// The tables of the recipe as this frame began. Null if they have a mistake, or the recipe has no regions.
    std::shared_ptr<const regions::RegionRules> world_;
    std::string mistake_;
    Page page_ = Page::see;
    Drafting drafting_;
    LayerPage layers_;
    CatalogPage catalog_;
    std::pair<std::shared_ptr<const Built>, RoomRef> explained_;
    regions::Explanation explanation_;
    std::string reported_;
};

}  // namespace

std::unique_ptr<Station> regions_station(const Wake& wake) {
    return std::make_unique<RegionsStation>(wake);
}

}  // namespace undercroft::sandbox
