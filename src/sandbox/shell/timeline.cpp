#include "sandbox/shell/timeline.hpp"

#include "base/wording.hpp"
#include "sandbox/shell/walker.hpp"
#include "sandbox/state/trace.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

constexpr double cells_per_second = 14;
constexpr double fewest_steps_per_second = 3;
constexpr double longest_replay_seconds = 20;
constexpr int fastest = 16;

}  // namespace

void Timeline::toggle(TimelineMode what) {
    mode_ = mode_ == what ? TimelineMode::nothing : what;
    clear();
    playback_ = {};
    plays_when_ready_ = true;
}

void Timeline::step(int direction) {
    playback_.seek(walk() ? walk()->end_of_move(playback_.step(), direction) : playback_.step() + direction);
}

void Timeline::update(AppState& app) {
    if (mode_ == TimelineMode::nothing) return;
    if (!app.has_map()) return toggle(mode_);
    const ReplayRequest wanted{app.workspace.built(),
                               mode_ == TimelineMode::walk ? std::nullopt : std::optional(app.selection.level)};
    if (job_.requested() != wanted) clear();
    job_.request(wanted);
    if (job_.poll()) receive(app);
    // The first frame after a rest has the whole rest as its length.
    const double seconds = std::min(ImGui::GetIO().DeltaTime, 0.1F) * static_cast<float>(speed_);
    if (walk()) playback_.advance(seconds * cells_per_second);
    if (generation())
        playback_.advance(seconds * std::max(fewest_steps_per_second, playback_.last() / longest_replay_seconds));
    follow(app);
}

Timeline::Replay Timeline::replay_of(const ReplayRequest& request, const std::stop_token& stop) {
    if (request.level) return GenerationReplay(request.built->dungeon, *request.level, stop);
    Playthrough playthrough = play_through(*request.built->dungeon);
    if (playthrough.moves.empty()) throw Error("There is no start to walk from.");
    return WalkReplay(std::move(playthrough));
}

void Timeline::clear() {
    job_.clear();
    unfinished_.reset();
}

void Timeline::receive(AppState& app) {
    if (!job_.result) {
        app.notices.post(Severity::failure, job_.failure);
        return toggle(mode_);
    }
    playback_.set_count(walk() ? walk()->moment_count() : static_cast<int>(generation()->steps().size()));
    followed_.reset();
    if (std::exchange(plays_when_ready_, false)) playback_.toggle();
}

void Timeline::follow(AppState& app) {
    if (!walk() && !generation()) return;
    const size_t now = walk() ? walk()->at(playback_.position()).move : playback_.step();
    if (std::exchange(followed_, now) == now) return;
    if (walk()) {
        app.selection.go_to(walk()->playthrough().moves[now].room);
    } else {
        unfinished_ = playback_.at_end() ? nullptr : generation()->dungeon_at(now);
    }
    trace(fmt::format("timeline: {}", now));
}

std::optional<int> Timeline::graph_nodes() const {
    return generation() ? generation()->steps()[playback_.step()].graph_nodes : std::nullopt;
}

float Timeline::height() {
    return ImGui::GetFrameHeight() + px(60);
}

void Timeline::draw() {
    const bool ready = walk() || generation();
    if (button("play", {playing() ? Icon::pause : Icon::play, "", "Play or pause (Space)", Emphasis::primary, ready}))
        play_or_pause();
    if (next_button("step back", {Icon::previous, "", "Back one (,)", Emphasis::plain, ready})) step(-1);
    if (next_button("step on", {Icon::next, "", "On one (.)", Emphasis::plain, ready})) step(1);
    ImGui::SameLine();
    const double last = std::max(1, playback_.last());
    if (const auto place =
            slider("scrubber", playback_.position() / last, width_left() - px(82), ImGui::GetFrameHeight())) {
        const auto to = static_cast<int>(std::lround(*place * last));
        // In a short run, an arrow's share of the track is less than a step.
        playback_.seek(to == playback_.step() ? to + nudge().x : to);
    }
    ImGui::SameLine();
    if (button("speed", {.label = fmt::format("{}×", speed_), .tip = "The speed of playing", .width = px(42)}))
        speed_ = speed_ == fastest ? 1 : speed_ * 2;
    if (next_button("close timeline", {Icon::close, "", "Close", Emphasis::quiet})) return toggle(mode_);
    caption_line();
}

void Timeline::caption_line() const {
    std::string caption = "Working it out…";
    std::string figures;
    if (generation()) {
        caption = generation()->steps()[playback_.step()].caption;
        figures = fmt::format("Step {} of {}", playback_.step() + 1, playback_.last() + 1);
    } else if (walk()) {
        const WalkReplay::WalkPosition now = walk()->at(playback_.position());
        const Playthrough& whole = walk()->playthrough();
        caption = whole.moves[now.move].caption;
        if (playback_.at_end() && job_.requested()->built->dungeon->goal && !whole.reached_goal)
            caption = "Stuck: there is no way on, and the goal was not reached.";
        figures = fmt::format("{} of {} steps walked, {} of {} retraced", with_commas(now.steps_walked),
                              with_commas(whole.steps_walked), with_commas(now.steps_retraced),
                              with_commas(whole.steps_retraced));
    }
    const Vec at = cursor();
    const double width = width_left();
    draw_clipped(caption, at, width);
    draw_clipped(figures, at + Vec{0, px(19)}, width, theme::dim);
}

void Timeline::draw_over_map(const PageView& page_view, int level) const {
    if (walk()) draw_walker(page_view, walk()->playthrough(), walk()->at(playback_.position()), level);
}

}  // namespace undercroft::sandbox
