#include "sandbox/tools/lab_tool/lab_tool.hpp"

#include <GLFW/glfw3.h>

#include "base/files.hpp"
#include "base/wording.hpp"
#include "generate/techniques.hpp"
#include "io/png/png.hpp"
#include "sandbox/tools/lab_tool/frame_timer.hpp"
#include "sandbox/tools/lab_tool/lab_page.hpp"

namespace undercroft::sandbox::lab_tool {
namespace {

constexpr Icon flask{0xf0c3};
constexpr std::array<uint32_t, 3> seed_counts{100, 1000, 10'000};

struct LabPageType {
    const char* name;
    const char* purpose;
    std::unique_ptr<LabPage> (*make)(LabState&, const WakeCallback&);
    /// It is offered only for a recipe that has this metric.
    std::optional<lab::Metric> needs;
};

constexpr auto page_types = std::to_array<LabPageType>(
    {{"Gallery", "Thumbnails of what these settings make", gallery_page},
     {"Histograms", "How each metric is spread", histogram_page},
     {"Range", "Two metrics against each other", range_page},
     {"Curves", "How each metric answers to the current slider", curve_page},
     {"Search", "Find the seeds that give what you ask for", search_page},
     {"Tune", "Give targets, and watch the sliders find them", tune_page},
     {"Compare", "The frozen recipe and the open one, side by side", compare_page},
     {"Holes", "The room designs that the catalog lacks, over all seeds", holes_page, lab::Metric::holes}});

/// What a figure is of, so that it can be made again: the technique and what differs from its defaults.
std::string provenance(const Recipe& recipe) {
    std::string line = as_title(recipe.technique);
    if (!recipe.name.empty()) line += fmt::format(" ({})", recipe.name);
    std::vector<std::string> changed;
    for (const Param& param : technique_named(recipe.technique).params) {
        if (!recipe.param_is(param.name, param.initial))
            changed.push_back(fmt::format("{}={}", param.name, shortened(to_text(recipe.params.at(param.name)))));
    }
    for (const auto& [name, table] : recipe.tables) {
        const Tables& built_in = technique_named(recipe.technique).tables;
        if (const auto usual = built_in.find(name); usual == built_in.end() || usual->second != table)
            changed.push_back("its own " + name);
    }
    if (!recipe.edits.empty()) changed.push_back(counted(std::ssize(recipe.edits), "edit"));
    return line + " with " + (changed.empty() ? "its default settings" : listed(changed, "and"));
}

class LabTool : public Tool {
public:
    explicit LabTool(const WakeCallback& wake) : wake_(wake) {}

    void update(AppState& app) override {
        if (!state_) state_.emplace(app, wake_);
        if (timer_.wanted()) time_frames(app);
        if (!open_) state_->tuner.stop();
        state_->tuner.update(app.workspace);
        state_->follow();
        if (open_ && !offers(page_)) show(0);
        open_ ? state_->count(page().needs_sweep()) : state_->suspend();
        for (size_t i = 0; i < pages_.size(); ++i) {
            if (pages_[i] && (!open_ || i != page_)) pages_[i]->suspend();
        }
    }

    bool busy() const override { return open_ && (state_->busy() || state_->tuner.running() || page().busy()); }
    bool holds_gesture() const override { return state_ && state_->tuner.running(); }

    DockPlacement dock() const override {
        if (!open_) return DockPlacement::shut;
        return tall_ || page().wants_all_the_height() ? DockPlacement::in_place_of_map : DockPlacement::under_map;
    }

    std::optional<ToolbarButton> toolbar_button(AppState&) override {
        return ToolbarButton{"Lab", flask, "See all that these settings can make, and ask for what you want (Ctrl+L)",
                             open_, [this] { toggle_open(); }};
    }

    Menu menu(AppState&) override {
        constexpr int ctrl = GLFW_MOD_CONTROL;
        constexpr int both = ctrl | GLFW_MOD_SHIFT;
        if (!state_) return {};
        std::vector<Command> tabs;
        for (size_t i = 0; i < page_types.size(); ++i) {
            const auto on_shortcut = [this, i] {
                show(i);
                page().on_shortcut();
            };

            tabs.push_back(
                {page_types[i].name, {{static_cast<int>('1' + i), ctrl}}, on_shortcut, offers(i), open_ && i == page_});
        }
        std::vector<Command> counts;
        counts.reserve(seed_counts.size());
        for (const uint32_t count : seed_counts) {
            counts.push_back({"Try " + counted(count, "seed"),
                              {},
                              [this, count] { state_->seeds = count; },
                              !lab::ranges_over_levels(*state_->settings()),
                              state_->seeds == count});
        }
        return {"Lab",
                {{{"Show the lab", {{'L', ctrl}}, [this] { toggle_open(); }, true, open_},
                  {"In place of the map", {{'L', both}}, [this] { tall_ = !tall_; }, open_, tall_}},
                 std::move(tabs),
                 std::move(counts),
                 {{"Freeze", {{'F', both}}, [this] { toggle_frozen(); }, open_, state_->frozen() != nullptr},
                  {"Export as PNG…", {{'E', both}}, [this] { exporting_ = true; }, open_ && page().can_export()}}}};
    }

    bool takes_key(AppState&, KeyChord chord) override {
        if (!open_) return false;
        if (page().takes_key(chord)) return true;
        if ((chord.modifiers & ~GLFW_MOD_SHIFT) != 0) return false;
        const int steps = chord.modifiers == 0 ? 1 : 10;
        switch (chord.key) {
        case GLFW_KEY_LEFT: page().move({-steps, 0}); return true;
        case GLFW_KEY_RIGHT: page().move({steps, 0}); return true;
        case GLFW_KEY_UP: page().move({0, -steps}); return true;
        case GLFW_KEY_DOWN: page().move({0, steps}); return true;
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: page().confirm(); return true;
        case GLFW_KEY_ESCAPE:
            if (!state_->tuner.running()) return false;
            state_->tuner.stop();
            return true;
        default: return false;
        }
    }

    void draw_dock(AppState& app, FileDialog& files) override {
        // The bar may change the page, which is then shown from the next frame, once it is up to date.
        LabPage& shown = page();
        bar();
        const float foot = ImGui::GetTextLineHeight() + px(8);
        ImGui::SetCursorPos({0, ImGui::GetFrameHeight() + px(12)});
        ImGui::BeginChild(page_types[page_].name, {0, std::max(1.0F, ImGui::GetContentRegionAvail().y - foot)}, false,
                          no_scrolling);
        const std::string line = shown.draw(files);
        ImGui::EndChild();
        if (&shown != &page()) return;
        footer(line, vec(ImGui::GetWindowPos()) + Vec{px(8), ImGui::GetWindowHeight() - foot + px(3)});
        if (std::exchange(exporting_, false) && shown.can_export()) {
            state_->fit_axes();
            files.ask(export_request(app, shown));
        }
    }

private:
    LabPage& page() const { return *pages_[page_]; }

    void toggle_open() {
        if (!std::exchange(open_, false)) show(page_);
    }

    /// The pages have threads and textures, so they wait until they are wanted.
    void show(size_t index) {
        if (!pages_[index]) pages_[index] = page_types[index].make(*state_, wake_);
        page_ = index;
        open_ = true;
    }

    bool offers(size_t index) const {
        const std::optional<lab::Metric> needed = page_types[index].needs;
        return !needed || std::ranges::count(state_->metrics(), *needed) > 0;
    }

    void toggle_frozen() {
        state_->freeze(state_->frozen() ? std::nullopt : std::optional(state_->app.workspace.recipe()));
    }

    void bar() {
        const float width = width_left();
        const bool roomy = width > px(900);
        ImGui::SetCursorPos({px(8), px(6)});
        width > px(760) ? tabs() : tab_list();
        const float square = ImGui::GetFrameHeight();
        const float wide = roomy ? px(88) : square;
        const float less_wide = roomy ? px(72) : square;
        align_right(wide + less_wide + 2 * square + px(14));
        const bool frozen = state_->frozen() != nullptr;
        if (button("freeze", {Icon{0xf2dc},
                              !roomy   ? ""
                              : frozen ? "Frozen"
                                       : "Freeze",
                              frozen ? "Let the frozen settings go (Ctrl+Shift+F)"
                                     : "Keep these settings on the plots, to compare with new ones (Ctrl+Shift+F)",
                              frozen ? Emphasis::on : Emphasis::quiet, true, wide}))
            toggle_frozen();
        exporting_ |= next_button("lab export", {Icon::download, roomy ? "PNG" : "", "Export this page (Ctrl+Shift+E)",
                                                 Emphasis::quiet, page().can_export(), less_wide});
        if (next_button("lab height",
                        {Icon{tall_ ? U'\uf066' : U'\uf065'}, "",
                         tall_ ? "Show the map again (Ctrl+Shift+L)" : "Take the map's place (Ctrl+Shift+L)",
                         Emphasis::quiet, !page().wants_all_the_height()}))
            tall_ = !tall_;
        if (next_button("shut lab", {Icon::close, "", "Shut the lab (Ctrl+L)", Emphasis::quiet})) open_ = false;
    }

    void tabs() {
        for (size_t i = 0; i < pages_.size(); ++i) {
            const LabPageType& one = page_types[i];
            if (!offers(i)) continue;
            if (i > 0) ImGui::SameLine(0, px(2));
            if (button(fmt::format("lab {}", one.name), {.label = one.name,
                                                         .tip = fmt::format("{} (Ctrl+{})", one.purpose, i + 1),
                                                         .emphasis = i == page_ ? Emphasis::on : Emphasis::plain}))
                show(i);
        }
    }

    void tab_list() {
        if (!begin_dropdown("lab page", page_types[page_].name, px(150))) return;
        for (size_t i = 0; i < pages_.size(); ++i) {
            if (offers(i) && list_row(static_cast<int>(i), page_types[i].name, {}, i == page_)) show(i);
        }
        ImGui::EndCombo();
    }

    /// The page's line, and at the right how far the sweep has come.
    void footer(const std::string& line, Vec at) {
        double room = ImGui::GetWindowWidth() - px(16);
        const SweepResults* results = state_->results();
        if (page().needs_sweep() && results) {
            std::string count = state_->counting() ? results->extent() + "…" : results->extent();
            if (results->rejected > 0) count += fmt::format(", {} left out", with_commas(results->rejected));
            const bool by_seed = !lab::ranges_over_levels(*state_->settings());
            const float width = width_of(count) + px(16);
            room -= width;
            ImGui::SetCursorScreenPos(to_imgui(at + Vec{room + px(4), -px(2)}));
            ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(2)});
            const std::string tip =
                (by_seed ? "Click to try 100, 1,000 or 10,000 seeds.\n" : "") + results->first_problem;
            if (button("lab seeds", {Icon::none, count, tip, results->rejected > 0 ? Emphasis::on : Emphasis::quiet,
                                     by_seed, width}))
                state_->seeds = stepped<uint32_t>({seed_counts.begin(), seed_counts.end()}, state_->seeds, 1);
            ImGui::PopStyleVar();
        }
        draw_clipped(line, at, room - px(8), theme::dim);
        if (!tracing() || busy()) return;
        trace_changes_(fmt::format("lab: {}, {}, {} starred, {} current: {}", page_types[page_].name,
                                   results ? results->extent() : "nothing", state_->stars.count(),
                                   state_->current_param->name, line));
    }

    FileRequest export_request(AppState& app, const LabPage& shown) const {
        const auto write = [&app, sheet = shown.to_export()](const std::filesystem::path& file) {
            const std::string of = sheet.settings ? provenance(*sheet.settings) : "Each with its own settings";
            app.working_folder = file.parent_path();
            app.io.start("Exporting " + file.filename().string(),
                         [&app, sheet, of, file](const std::stop_token& stop) -> IoQueue::Completion {
                             const Drawing drawing = plots::on_paper(sheet.figure(stop), sheet.size, sheet.title, of);
                             write_file(file,
                                        encode_png(paint(drawing, viewport_of(drawing.page, export_scale), stop)));
                             return [&app, file] { app.notices.post(Severity::success, "Exported " + file.string()); };
                         });
        };
        return {.access = FileAccess::write,
                .title = "Export this page of the lab",
                .verb = "Export",
                .folder = app.working_folder,
                .name = fmt::format("{}-{}.png", state_->settings()->technique, ascii_lower(page_types[page_].name)),
                .endings = {".png"},
                .chosen = write};
    }

    void time_frames(AppState& app) {
        if (!open_) {
            app.workspace.switch_technique("mission");
            show(1);
        } else if (timer_.tick(busy() || app.workspace.busy() || !state_->results())) {
            state_->seeds = seed_counts.back();
        }
        wake_();
    }

    WakeCallback wake_;
    std::optional<LabState> state_;

    std::array<std::unique_ptr<LabPage>, page_types.size()> pages_;
    size_t page_ = 0;
    bool open_ = false;
    bool tall_ = false;
    bool exporting_ = false;
    ChangeTrace trace_changes_;
    FrameTimer timer_;
};

}  // namespace

std::unique_ptr<Tool> make_tool(const WakeCallback& wake) {
    return std::make_unique<LabTool>(wake);
}

}  // namespace undercroft::sandbox::lab_tool
