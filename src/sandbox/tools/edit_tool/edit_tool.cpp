#include "sandbox/tools/edit_tool/edit_tool.hpp"

#include <GLFW/glfw3.h>

#include "generate/edited_pins.hpp"
#include "generate/techniques.hpp"
#include "generate/techniques/classic/pins/pins.hpp"
#include "sandbox/state/trace.hpp"
#include "sandbox/tools/edit_tool/edit_controller.hpp"
#include "sandbox/tools/edit_tool/edit_tab.hpp"
#include "sandbox/tools/edit_tool/marks.hpp"
#include "sandbox/tools/edit_tool/mode_settings.hpp"
#include "sandbox/tools/edit_tool/problem_marks.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::edit_tool {
namespace {

/// What is marked on one map, worked out in the background.
struct MapAnnotations {
    ProblemReport report;
    std::shared_ptr<const RoomOrigins> origins;
    std::vector<RoomRef> pinned;
};

MapAnnotations annotations_on(const std::shared_ptr<const Dungeon>& dungeon,
                              const std::shared_ptr<const Dungeon>& unedited, const std::stop_token& stop) {
    MapAnnotations annotations{report_on(dungeon, stop)};
    if (!dungeon->recipe.tables.contains(classic::pin_table)) return annotations;
    annotations.origins = std::make_shared<const RoomOrigins>(dungeon, unedited, stop);
    annotations.pinned = pinned_rooms(*annotations.origins);
    return annotations;
}

class EditTool : public Tool {
public:
    explicit EditTool(const WakeCallback& wake) : job_(wake) {}

    void update(AppState& app) override {
        if (!is_offered(controller_.options.mode, app.workspace.recipe())) controller_.options.mode = EditMode::select;
        if (!is_open(app) || std::exchange(level_, app.selection.level) != app.selection.level) controller_.deselect();
        hover_ = {};
        if (const auto& built = app.workspace.built(); built != built_) on_new_build(built);
        auto outcome = job_.take();
        if (outcome) annotations_ = std::move(outcome->result);
        if (!outcome || !annotations_) return;
        controller_.origins = annotations_->origins;
        const editing::EditProblems& problems = annotations_->report.problems;
        trace(fmt::format("problems: {} cut off, {} walked around, {} without a bridge", problems.stranded.size(),
                          problems.bypasses.size(), annotations_->report.unbridged.size()));
    }

    bool busy() const override { return job_.busy(); }
    std::string tab(const AppState&) const override { return std::string(tab_name); }

    void draw_tab(AppState& app) override {
        mode_picker(app, controller_.options);
        mode_settings(app, controller_.options, objects_, controller_.origins.get());
        if (!app.dungeon()) return;
        hover_ = edit_list(app, rows_);
        if (hover_.clicked && hover_.pointed_at->level) app.selection.level = *hover_.pointed_at->level;
    }

    Menu menu(AppState& app) override {
        std::vector<Command> modes;
        for (size_t i = 0; i < names_of(EditMode{}).size(); ++i) {
            const auto mode = static_cast<EditMode>(i);
            const auto take = [this, &app, mode] {
                app.selection.tab = tab_name;
                controller_.set_mode(mode);
            };
            modes.push_back({std::string(name_of(mode)),
                             {{info_of(mode).key}},
                             take,
                             is_offered(mode, app.workspace.recipe()),
                             is_open(app) && controller_.options.mode == mode});
        }
        EditOptions& options = controller_.options;
        return {"Tools",
                {std::move(modes),
                 {{"Turn the object",
                   {{'Q'}},
                   [&options] { options.facing = turned(options.facing, 1); },
                   is_open(app) && options.mode == EditMode::object},
                  {"Remove the selection",
                   {{GLFW_KEY_DELETE}, {GLFW_KEY_BACKSPACE}},
                   [this, &app] { controller_.remove_selection(app); },
                   is_open(app) && controller_.has_selection(app)}}}};
    }

    bool works_on_tiles() const override { return false; }

    LeftDrag left_drag(const AppState& app) const override { return is_open(app) ? LeftDrag::is_free : LeftDrag::pans; }

    void adjust_view(const AppState& app, Values& view) const override {
        if (is_open(app)) view["isometric"] = false;
        // They would stand where the next room is to be drawn.
        if (!offers(app.dungeon()->recipe, Capability::blank_paper) || (!is_open(app) && !app.level().rooms.empty()))
            return;
        for (const char* margin : {"title", "scale", "compass", "legend"}) view[margin] = false;
    }

    void draw_over_map(AppState& app, PageView& page_view) override {
        const Dungeon& dungeon = *app.dungeon();
        const int level = app.selection.level;

        if (annotations_ && level < annotations_->report.dungeon->level_count()) {
            if (is_open(app) || editing::promises_reachable_rooms(dungeon.recipe))
                draw_problems(page_view, annotations_->report, level, stranded_);
            draw_pins(page_view, level);
        }
        if (!is_open(app)) return;
        draw_listed(page_view, level);
        controller_.update(app, page_view);
        if (!tracing()) return;
        const Vec corner = page_view.to_screen({});
        trace_place("100 cells", corner, page_view.to_screen({100, 100}) - corner);
    }

private:
    static bool is_open(const AppState& app) { return app.selection.tab == tab_name; }

    void on_new_build(const std::shared_ptr<const BuiltDungeon>& built) {
        const std::shared_ptr<const Dungeon>& dungeon = built->dungeon;
        if (!built_ || built_->document != built->document) {
            controller_.deselect();
            controller_.options.adapt_to(*dungeon);
            if (offers(dungeon->recipe, Capability::blank_paper) && dungeon->recipe.edits.empty())
                controller_.set_mode(EditMode::room);
        }
        built_ = built;

        rows_ = list_edits(*dungeon, edits::EditOriginOffsets(dungeon->recipe.edits));
        if (dungeon->recipe.edits.empty() && !dungeon->recipe.tables.contains(classic::pin_table)) {
            job_.cancel();
            return annotations_.reset();
        }
        const auto unedited =
            built->unedited || !controller_.origins ? built->unedited : controller_.origins->unedited();
        job_.request(
            [dungeon, unedited](const std::stop_token& stop) { return annotations_on(dungeon, unedited, stop); });
    }

    void draw_pins(const PageView& page_view, int level) const {
        for (const RoomRef ref : annotations_->pinned) {
            if (ref.level != level) continue;
            const Rect largest = annotations_->report.dungeon->room(ref).largest_rect();
            draw_tag(page_view.to_screen(vec(Point{largest.right(), largest.y})),
                     glyph(Icon{info_of(EditMode::pin).icon}), theme::pointed_at);
        }
    }

    /// The edits that do not fit, and the one that is pointed at in the list.
    void draw_listed(PageView& page_view, int level) const {
        constexpr Colour amber = rgb(0xb36b00);
        for (size_t i = 0; i < rows_.size(); ++i) {
            const EditRow& edit = rows_[i];
            if (edit.level != level || edit.skip_reason.empty()) continue;
            outline(page_view, edit.cells, amber);
            draw_tag(page_view.to_screen({centre_of(edit.cells).x, static_cast<double>(edit.cells.y)}) - Vec{0, px(13)},
                     fmt::format("{} {}", glyph(Icon::warning), i + 1), amber);
        }
        if (!hover_.pointed_at || hover_.pointed_at->level != level) return;
        const Rect cells = hover_.pointed_at->cells;
        box(page_view, cells, theme::pointed_at);
        if (hover_.clicked && !page_view.camera.viewport().cells().contains(cells))
            page_view.camera.look_at(centre_of(cells));
    }

    EditController controller_;
    ObjectPicker objects_;
    int level_ = 0;
    std::shared_ptr<const BuiltDungeon> built_;

    std::vector<EditRow> rows_;
    EditListHover hover_;

    std::optional<MapAnnotations> annotations_;
    RoomHighlight stranded_;
    LatestJob<MapAnnotations> job_;
};

}  // namespace

std::unique_ptr<Tool> make_tool(const WakeCallback& wake) {
    return std::make_unique<EditTool>(wake);
}

}  // namespace undercroft::sandbox::edit_tool
