
#include "base/wording.hpp"
#include "generate/generate.hpp"
#include "generate/presets.hpp"
#include "render/page/draw.hpp"
#include "sandbox/gl/characters.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"
#include "sandbox/widgets/page_view.hpp"
#include "sandbox/widgets/param_control.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

/// One of the two maps.
class ComparedMap {
public:
    explicit ComparedMap(const WakeCallback& wake) : painted_(wake) {}

    /// Returns whether it is another map than before.
    bool set(std::shared_ptr<const Dungeon> dungeon, int level, const Values& view) {
        if (dungeon && dungeon->level_count() == 0) dungeon.reset();
        level = dungeon ? std::min(level, dungeon->level_count() - 1) : 0;
        if (dungeon == dungeon_ && level == level_ && view == view_) return false;
        dungeon_ = dungeon;
        level_ = level;
        view_ = view;
        page_ = {};
        if (!dungeon) return true;
        painted_.set_subject([=](const VisibleArea& focus) { return draw_level(*dungeon, level, view, focus); });
        try {
            page_ = page_of(*dungeon, level, view);
        } catch (const Error&) {
            // The painter meets the same error, and shows it.
            page_ = dungeon->level(level).extent();
        }
        return true;
    }

    /// Fills the pane. What the user does to this view is done to the camera.
    void draw(const char* id, Camera& camera, std::string_view otherwise) {
        page_view_.camera = camera;
        page_view_.begin(id);
        camera = page_view_.camera;
        if (dungeon_) {
            painted_.update(camera.viewport());
            page_view_.show(painted_);
        } else {
            painted_.suspend();
            page_view_.fill(theme::ground);
            page_view_.say(otherwise, theme::dim);
        }
        page_view_.end();
    }

    Rect page() const { return page_; }
    void suspend() { painted_.suspend(); }
    bool busy() const { return painted_.busy(); }

private:
    PageView page_view_;
    PaintedView painted_;
    std::shared_ptr<const Dungeon> dungeon_;
    int level_ = 0;
    Values view_;
    Rect page_;
};

class ComparePage : public LabPage {
public:
    ComparePage(LabState& shared, const WakeCallback& wake)
        : LabPage(shared), left_(wake), right_(wake), made_(make, wake) {}

    /// That is where a level's measures come from.
    bool needs_sweep() const override { return lab::ranges_over_levels(*state.settings()); }
    bool wants_all_the_height() const override { return true; }
    bool can_export() const override { return false; }

    std::string draw(FileDialog& files) override {
        const AppState& app = state.app;
        if (!std::exchange(in_sight_, true) && !state.frozen()) state.freeze(app.workspace.recipe());
        if (*from_file_) state.freeze(std::exchange(*from_file_, std::nullopt));
        const int level = app.selection.level;
        if (const SharedRecipe& frozen = state.frozen()) {
            made_.ask({frozen, {same_seed_ ? app.workspace.recipe().seed : frozen->seed, level}});
        } else {
            made_.suspend();
        }
        const SweepItem* made = state.frozen() && made_.failure().empty() ? made_.result().get() : nullptr;
        bool changed = left_.set(made ? made->dungeon : nullptr, level, made ? made->settings->view : Values());
        changed |= right_.set(app.dungeon() ? app.workspace.built()->dungeon : nullptr, level, app.workspace.view());
        if (changed && (camera_.fitted() || !std::exchange(aimed_, true))) fit();

        controls(files);
        const Vec room = vec(ImGui::GetContentRegionAvail());
        const double table = 3 * ImGui::GetTextLineHeight() + px(14);
        const Vec size{std::floor((room.x - px(4)) / 2), std::max(1.0, room.y - table)};
        ImGui::BeginChild("left", to_imgui(size));
        left_.draw("frozen map", camera_,
                   !state.frozen() ? "Nothing is frozen. Choose from the list above."
                   : made_.busy()  ? "Generating…"
                                   : made_.failure());
        ImGui::EndChild();
        ImGui::SameLine(0, px(4));
        ImGui::BeginChild("right", to_imgui(size));
        right_.draw("open map", camera_, "There is no map yet.");
        ImGui::EndChild();
        figures(made);
        const std::string differences = state.frozen_differences();
        return (differences.empty() ? "" : "The left has " + differences + ". ") +
               "Drag or scroll either map, and both follow. The sliders change the right one. F fits.";
    }

    void move(Point by) override { camera_.pan(vec(by) * -px(48)); }

    bool takes_key(KeyChord chord) override {
        if (chord == KeyChord{'F'}) {
            fit();
        } else if (chord == chord_typing('+') || chord == chord_typing('=')) {
            camera_.zoom(1.3);
        } else if (chord == chord_typing('-')) {
            camera_.zoom(1 / 1.3);
        } else {
            return false;
        }
        return true;
    }

    void suspend() override {
        left_.suspend();
        right_.suspend();
        made_.suspend();
        in_sight_ = false;
    }
    bool busy() const override { return left_.busy() || right_.busy() || made_.busy(); }

private:
    static SweepItem make(const SweepItem& wanted, const std::stop_token& stop, ResultPublisher<SweepItem>&) {
        SweepItem made = wanted;
        made.dungeon = std::make_shared<const Dungeon>(generate(wanted.recipe(), {stop}));
        const int level = std::min(wanted.sample.level.value_or(0), made.dungeon->level_count() - 1);
        const bool alone = lab::ranges_over_levels(*wanted.settings) && level >= 0;
        made.measures = lab::measure(alone ? excerpt_of(*made.dungeon, {level, level}) : *made.dungeon);
        return made;
    }

    void fit() {
        const Rect both = united(left_.page(), right_.page());
        if (!both.empty()) camera_.fit(both, px(48));
    }

    static std::string caption_of(const Recipe& recipe, uint32_t seed) {
        return fmt::format("{}, seed {}", recipe.name.empty() ? as_title(recipe.technique) : recipe.name, seed);
    }

    void controls(FileDialog& files) {
        AppState& app = state.app;
        const float half = width_left() / 2;
        const SharedRecipe frozen = state.frozen();
        const uint32_t seed = same_seed_ || !frozen ? app.workspace.recipe().seed : frozen->seed;
        start_row();
        text("Frozen", plots::screen_colours.frozen, Font::strong);
        ImGui::SameLine();
        if (begin_dropdown("frozen recipe", frozen ? caption_of(*frozen, seed) : "Nothing",
                           std::max(px(60), half - ImGui::GetCursorPosX() - px(136)), px(280))) {
            choices(files);
            ImGui::EndCombo();
        }
        ImGui::SameLine();
        if (toggle("same seed", same_seed_)) same_seed_ = !same_seed_;
        tooltip("Give the frozen recipe whatever seed the open one has");
        ImGui::SameLine();
        text("Same seed", theme::dim);
        ImGui::SameLine(half + px(8));
        text("Open", theme::accent, Font::strong);
        ImGui::SameLine();
        std::string caption = caption_of(app.workspace.recipe(), app.workspace.recipe().seed);
        if (app.has_map() && app.dungeon()->level_count() > 1)
            caption += fmt::format(", level {} of {}", app.selection.level + 1, app.dungeon()->level_count());
        draw_clipped(caption, text_cursor(), width_left() - px(136));
        ImGui::Dummy({0, 0});
        align_right(px(90) + ImGui::GetFrameHeight() + px(10));
        if (button("fit both", {Icon::fit, "", "Fit both maps to the view (F)", Emphasis::quiet})) fit();
        if (next_button("swap", {Icon{0xf0ec}, "Swap", "Open the frozen recipe, and freeze the open one",
                                 Emphasis::plain, frozen != nullptr, px(90)})) {
            state.freeze(app.workspace.recipe());
            state.open_whole({frozen, {seed}});
        }
    }

    void choices(FileDialog& files) {
        AppState& app = state.app;
        int index = 0;
        if (list_row(index++, "The open recipe, as it is now")) state.freeze(app.workspace.recipe());
        if (list_row(index++, "From a file…")) {
            files.ask({.title = "Compare with a preset, a dungeon, a text or an exported PNG",
                       .verb = "Compare",
                       .folder = app.working_folder,
                       .chosen = [this](const std::filesystem::path& file) { freeze_file(file); }});
        }
        const std::vector<SweepItem> starred = state.stars.listed();
        if (!starred.empty()) text("Starred", theme::accent, Font::strong);
        for (const SweepItem& star : starred) {
            if (list_row(index++, caption_of(*star.settings, star.sample.seed))) state.freeze(star.recipe());
        }
        text("Presets", theme::accent, Font::strong);
        for (const Preset& preset : built_in_presets()) {
            if (list_row(index++, preset.recipe.name, preset.recipe.technique)) state.freeze(completed(preset.recipe));
        }
    }

    void freeze_file(const std::filesystem::path& file) {
        state.app.io.start("Opening " + file.filename().string(),
                           [from_file = from_file_, file](const std::stop_token&) -> IoQueue::Completion {
                               Recipe recipe = open_file(file).recipe;
                               if (recipe.name.empty()) recipe.name = file.filename().string();
                               return [from_file, recipe] { *from_file = recipe; };
                           });
    }

    /// Each metric of the two maps, the frozen one's over the open one's.
    void figures(const SweepItem* made) const {
        const std::optional<lab::MetricValues> open = state.open_measures();
        const Vec corner = cursor() + Vec{px(8), 0};
        const double line = ImGui::GetTextLineHeight() + px(2);
        const auto width_for = [](lab::Metric metric) { return std::max(px(30), width_of(title_of(metric))) + px(14); };
        double needed = 0;
        for (const lab::Metric metric : state.metrics()) needed += width_for(metric);
        const double stretch = (width_left() - px(16)) / needed;
        double x = 0;
        for (const lab::Metric metric : state.metrics()) {
            const double width = width_for(metric) * stretch;
            const Vec at = corner + Vec{std::round(x), 0};
            draw_clipped(title_of(metric), at, width - px(4), theme::dim);
            if (made)
                draw_clipped(with_commas(made->measures[metric]), at + Vec{0, line}, width,
                             plots::screen_colours.frozen);
            if (open) draw_clipped(with_commas((*open)[metric]), at + Vec{0, 2 * line}, width, theme::accent);
            x += width;
        }
    }

    ComparedMap left_;
    ComparedMap right_;
    ProgressiveJob<SweepItem, SweepItem> made_;
    /// Shared with the I/O task that reads it, which may end after the window has gone.
    std::shared_ptr<std::optional<Recipe>> from_file_ = std::make_shared<std::optional<Recipe>>();
    Camera camera_;
    bool aimed_ = false;
    bool same_seed_ = false;
    bool in_sight_ = false;
};

}  // namespace

std::unique_ptr<LabPage> compare_page(LabState& state, const WakeCallback& wake) {
    return std::make_unique<ComparePage>(state, wake);
}

}  // namespace undercroft::sandbox::lab_tool
