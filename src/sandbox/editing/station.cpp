#include "sandbox/editing/station.hpp"

#include <GLFW/glfw3.h>

#include "generate/techniques/classic/pins.hpp"
#include "sandbox/editing/hand.hpp"
#include "sandbox/editing/marks.hpp"
#include "sandbox/editing/tab.hpp"
#include "sandbox/panels/widgets.hpp"
#include "sandbox/trace.hpp"

namespace undercroft::sandbox {
namespace {

using namespace edit_tools;

constexpr std::string_view tab_name = "Edit";

/// What is marked on one map, worked out in the background.
struct Findings {
    Survey survey;
    std::shared_ptr<const editing::RoomOrigins> origins;
    std::vector<RoomRef> pinned;
};

Findings findings_on(const std::shared_ptr<const Dungeon>& dungeon, const std::shared_ptr<const Dungeon>& unedited,
                     const std::stop_token& stop) {
    Findings findings{survey_of(dungeon, stop)};
    if (!dungeon->recipe.tables.contains(classic::pin_table)) return findings;
    findings.origins = std::make_shared<const editing::RoomOrigins>(dungeon, unedited, stop);
    findings.pinned = classic::pinned_rooms(*findings.origins);
    return findings;
}

class EditingStation : public Station {
public:
    explicit EditingStation(const Wake& wake) : job_(wake) {}

    void update(Desk& desk) override {
        if (!is_offered(hand_.kit.tool, desk.workspace.recipe())) hand_.kit.tool = Tool::select;
        if (!is_open(desk) || std::exchange(level_, desk.attention.level) != desk.attention.level) hand_.let_go();
        touch_ = {};
        if (const auto& built = desk.workspace.built(); built != built_) take_up(built);
        auto outcome = job_.take();
        if (outcome) findings_ = std::move(outcome->result);
        if (!outcome || !findings_) return;
        hand_.origins = findings_->origins;
        const editing::EditProblems& problems = findings_->survey.problems;
        trace(
            fmt::format("troubles: {} cut off, {} walked around", problems.stranded.size(), problems.bypasses.size()));
    }

    bool busy() const override { return job_.busy(); }
    std::string tab(const Desk&) const override { return std::string(tab_name); }

    void draw_tab(Desk& desk) override {
        tool_box(desk, hand_.kit, hand_.origins.get());
        if (!desk.dungeon()) return;
        touch_ = edit_list(desk, listed_);
        if (touch_.clicked && touch_.pointed_at->level) desk.attention.level = *touch_.pointed_at->level;
    }

    Menu menu(Desk& desk) override {
        std::vector<Command> tools;
        for (size_t i = 0; i < names_of(Tool{}).size(); ++i) {
            const auto tool = static_cast<Tool>(i);
            const auto take = [this, &desk, tool] {
                desk.attention.tab = tab_name;
                hand_.take(tool);
            };
            tools.push_back({std::string(name_of(tool)),
                             {{look_of(tool).key}},
                             take,
                             is_offered(tool, desk.workspace.recipe()),
                             is_open(desk) && hand_.kit.tool == tool});
        }
        Kit& kit = hand_.kit;
        return {"Tools",
                {std::move(tools),
                 {{"Turn the object",
                   {{'Q'}},
                   [&kit] { kit.facing = turned(kit.facing, 1); },
                   is_open(desk) && kit.tool == Tool::object},
                  {"Remove the selection",
                   {{GLFW_KEY_DELETE}, {GLFW_KEY_BACKSPACE}},
                   [this, &desk] { hand_.remove_selection(desk); },
                   is_open(desk) && hand_.has_selection(desk)}}}};
    }

    LeftDrag left_drag(const Desk& desk) const override { return is_open(desk) ? LeftDrag::is_free : LeftDrag::pans; }

    void adjust_view(const Desk& desk, Values& view) const override {
        if (is_open(desk)) view["isometric"] = false;
    }

    void draw_over_map(Desk& desk, PageView& page_view) override {
        const Dungeon& dungeon = *desk.dungeon();
        const int level = desk.attention.level;
        hold_still(page_view, {built_->document, level, offsets_.of(dungeon.recipe_level(level))});
        if (findings_ && level < findings_->survey.dungeon->level_count()) {
            if (is_open(desk) || editing::promises_a_way_everywhere(dungeon.recipe))
                draw_troubles(page_view, findings_->survey, level, stranded_);
            draw_pins(page_view, level);
        }
        if (!is_open(desk)) return;
        draw_listed(page_view, level);
        hand_.work(desk, page_view);
        if (!tracing()) return;
        const Vec corner = vec(page_view.to_screen({}));
        trace_place("100 cells", to_imgui(corner), to_imgui(vec(page_view.to_screen({100, 100})) - corner));
    }

private:
    /// Where the generated map's corner was, when the map was last drawn.
    struct Anchor {
        DocumentId document = 0;
        int level = 0;
        Point offset;
    };

    static bool is_open(const Desk& desk) { return desk.attention.tab == tab_name; }

    void take_up(const std::shared_ptr<const Built>& built) {
        const std::shared_ptr<const Dungeon>& dungeon = built->dungeon;
        if (!built_ || built_->document != built->document) {
            hand_.let_go();
            hand_.kit.suit(*dungeon);
        }
        built_ = built;
        offsets_ = edits::Offsets(dungeon->recipe.edits);
        listed_ = list_edits(*dungeon, offsets_);
        if (dungeon->recipe.edits.empty() && !dungeon->recipe.tables.contains(classic::pin_table)) {
            job_.cancel();
            return findings_.reset();
        }
        const auto unedited = built->unedited || !hand_.origins ? built->unedited : hand_.origins->unedited();
        job_.request([dungeon, unedited](const std::stop_token& stop) { return findings_on(dungeon, unedited, stop); });
    }

    /// An edit beyond the north or west edge pushes the level over, which should not show.
    void hold_still(PageView& page_view, Anchor now) {
        if (anchor_ && anchor_->document == now.document && anchor_->level == now.level &&
            anchor_->offset != now.offset)
            page_view.camera.pan(vec(anchor_->offset - now.offset) * page_view.camera.frame().pixels_per_cell);
        anchor_ = now;
    }

    void draw_pins(const PageView& page_view, int level) const {
        for (const RoomRef ref : findings_->pinned) {
            if (ref.level != level) continue;
            const Rect heart = findings_->survey.dungeon->room(ref).largest_rect();
            draw_tag(vec(page_view.to_screen(vec(Point{heart.right(), heart.y}))), glyph(Icon{look_of(Tool::pin).icon}),
                     theme::pointed_at);
        }
    }

    /// The edits that do not fit, and the one that is pointed at in the list.
    void draw_listed(PageView& page_view, int level) const {
        constexpr Colour amber = rgb(0xb36b00);
        for (size_t i = 0; i < listed_.size(); ++i) {
            const Listed& edit = listed_[i];
            if (edit.level != level || edit.misfit.empty()) continue;
            outline(page_view, edit.cells, amber);
            draw_tag(
                vec(page_view.to_screen({centre_of(edit.cells).x, static_cast<double>(edit.cells.y)})) - Vec{0, px(13)},
                fmt::format("{} {}", glyph(Icon::warning), i + 1), amber);
        }
        if (!touch_.pointed_at || touch_.pointed_at->level != level) return;
        const Rect cells = touch_.pointed_at->cells;
        box(page_view, cells, theme::pointed_at);
        if (touch_.clicked && !page_view.camera.frame().cells().contains(cells))
            page_view.camera.look_at(centre_of(cells));
    }

    Hand hand_;
    int level_ = 0;
    std::shared_ptr<const Built> built_;
    edits::Offsets offsets_;
    std::vector<Listed> listed_;
    ListTouch touch_;
    std::optional<Anchor> anchor_;
    std::optional<Findings> findings_;
    RoomLight stranded_;
    LatestJob<Findings> job_;
};

}  // namespace

std::unique_ptr<Station> editing_station(const Wake& wake) {
    return std::make_unique<EditingStation>(wake);
}

}  // namespace undercroft::sandbox
