#include "sandbox/sandbox.hpp"

#include <GLFW/glfw3.h>

#include <fmt/format.h>
#include <iostream>

#include "base/platform/system.hpp"
#include "base/user_folder.hpp"
#include "sandbox/gl/spare_glyphs.hpp"
#include "sandbox/gl/window.hpp"
#include "sandbox/shell/shell.hpp"
#include "sandbox/state/trace.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

/// Empty for the current one, which the notice then need not spell out.
std::filesystem::path screenshot_folder() {
    const std::filesystem::path folder = first_folder({});
    return folder == "." ? std::filesystem::path() : folder;
}

/// Draws frames while anything changes, and sleeps otherwise.
class MainLoop {
public:
    MainLoop(Window& window, AppState& app) : window_(window), app_(app), shell_(app, &Window::wake) {}

    void run() {
        for (frame(); !shell_.quitting(); frame()) {
            const std::optional<double> pause = longest_pause();
            const Stopwatch slept;
            window_.wait(pause);
            const bool woken =
                window_.input().waiting() || !pause || (*pause > 0 && slept.milliseconds() < *pause * 900);
            frames_owed_ = woken ? frames_to_settle : std::max(0, frames_owed_ - 1);
            if (window_.input().waiting()) last_input_ = {};
        }
    }

private:
    /// ImGui takes a frame or two to show the outcome of an event.
    static constexpr int frames_to_settle = 3;

    void frame() {
        rescale();
        // Whichever is opened last stays on screen, and Undo reaches the others.
        for (const std::filesystem::path& file : window_.input().take_dropped_files()) shell_.take_dropped_file(file);
        if (window_.take_close_request()) shell_.ask_to_quit();
        app_.update();
        const Workspace& workspace = app_.workspace;
        window_.set_title(fmt::format("{}{} — Undercroft", workspace.document_name(workspace.world_document()),
                                      workspace.unsaved() ? " •" : ""));
        const std::vector<KeyChord> pressed = window_.begin_frame();
        settlings_asked_ += static_cast<int>(std::ranges::count(pressed, KeyChord{GLFW_KEY_PAUSE}));
        if (std::ranges::count(pressed, KeyChord{GLFW_KEY_PAUSE, GLFW_MOD_SHIFT}) > 0)
            frames_until_heard_ = frames_to_settle;
        shell_.draw(take_keyboard(pressed));
        window_.render();
        if (const auto& area = shell_.screenshot_area())
            app_.file_actions.save_screenshot(window_.read_pixels(*area), screenshot_folder());
        window_.present();
        if (frames_until_heard_ > 0 && --frames_until_heard_ == 0) trace("heard");
        if (tracing()) report();
    }

    void rescale() {
        const int percent = app_.preferences.scale_percent;
        const double wanted = percent == 0 ? window_.screen_scale()
                                           : std::clamp(percent, smallest_scale_percent, largest_scale_percent) / 100.0;
        if (std::exchange(scale_, wanted) == wanted) return;
        apply_theme(wanted);
        // A smaller interface is better than one without letters.
        for (double smaller = wanted; !fonts_fit_in_a_texture();) apply_theme(smaller *= 0.85);
        window_.reload_fonts();
    }

    /// In seconds. Empty means until something happens.
    std::optional<double> longest_pause() const {
        if (frames_owed_ > 1 || frames_until_heard_ > 0 || shell_.animating()) return 0;
        if (shell_.busy() || app_.io.busy()) return 0.1;
        if (last_input_.milliseconds() < tooltip_seconds * 1000 + 300) return 0.15;
        if (app_.autosave.waiting()) return 1;
        return app_.notices.seconds_to_expiry();
    }

    void report() {
        const Workspace& workspace = app_.workspace;
        if (shell_.busy() || !app_.dungeon()) return;
        if (std::exchange(place_, workspace.place()) != workspace.place())
            trace(place_.empty() ? "place: the world" : fmt::format("place: {}", fmt::join(place_, " / ")));
        trace_changes_(fmt::format("shown: {} seed {}, level {} of {}, {} rooms, hovered {}, selected {}",
                                   workspace.recipe().technique, workspace.recipe().seed, app_.selection.level + 1,
                                   app_.dungeon()->level_count(), workspace.built()->room_count,
                                   app_.selection.hovered.empty() ? 0 : app_.selection.hovered.front().room + 1,
                                   app_.selection.selected ? app_.selection.selected->room + 1 : 0));
        if (std::exchange(failure_, workspace.failure()) != workspace.failure()) trace("failure: " + failure_);
        if (frames_owed_ > 1 || app_.io.busy() || window_.input().waiting()) return;
        for (; settlings_asked_ > 0; --settlings_asked_) trace("settled");
    }

    Window& window_;
    AppState& app_;
    Shell shell_;
    double scale_ = 0;
    int frames_owed_ = frames_to_settle;
    Stopwatch last_input_;
    ChangeTrace trace_changes_;
    std::string failure_;
    PlacePath place_;
    /// The Pause key asks the trace to say when everything before it has been shown.
    int settlings_asked_ = 0;
    /// With Shift it asks only that the input has been taken, whatever goes on in the background.
    int frames_until_heard_ = 0;
};

}  // namespace

void run(const std::filesystem::path& file, OpenedFile content) {
    Window window;
    AppState app({file, std::move(content)}, user_folder(), &Window::wake);
    const auto finish = [&](QuitKind ending) {
        window.hide();
        for (const std::string& failure : app.close(ending)) std::cerr << failure << '\n';
    };
    try {
        MainLoop(window, app).run();
    } catch (...) {
        finish(QuitKind::forced);
        throw;
    }
    finish(QuitKind::chosen);
}

}  // namespace undercroft::sandbox
