#include "sandbox/shell/timeline.hpp"

#include "base/wording.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/shell/walker.hpp"
#include "sandbox/widgets/widgets.hpp"
#include "sandbox/state/trace.hpp"

namespace undercroft::sandbox {
namespace {

constexpr double cells_per_second = 14;
constexpr double fewest_steps_per_second = 3;
constexpr double longest_replay_seconds = 20;
constexpr int fastest = 16;

}  // namespace

void Timeline::toggle(TimelineMode what) {
    mode_ = mode_ == what ? TimelineMode::nothing : what;
    generation_job_.cancel();
    walk_job_.cancel();
    generation_.reset();
    walk_.reset();
    unfinished_.reset();
    built_.reset();
    playback_ = {};
    plays_when_ready_ = true;
}

void Timeline::step(int direction) {
    playback_.seek(walk_ ? walk_->end_of_move(playback_.step(), direction) : playback_.step() + direction);
}

void Timeline::update(AppState& app) {
    if (mode_ == TimelineMode::nothing) return;
    if (!app.has_map()) return toggle(mode_);
    request(app);
    receive(app);
    // The first frame after a rest has the whole rest as its length.
    const double seconds = std::min(ImGui::GetIO().DeltaTime, 0.1F) * static_cast<float>(speed_);
    if (walk_) playback_.advance(seconds * cells_per_second);
    if (generation_)
        playback_.advance(seconds * std::max(fewest_steps_per_second, playback_.last() / longest_replay_seconds));
    follow(app);
}

void Timeline::request(const AppState& app) {
    if (built_ == app.workspace.built() && (mode_ == TimelineMode::walk || level_ == app.selection.level)) return;
    built_ = app.workspace.built();
    level_ = app.selection.level;
    generation_.reset();
    walk_.reset();
    unfinished_.reset();
    generation_job_.cancel();
    walk_job_.cancel();
    if (mode_ == TimelineMode::walk) {
        walk_job_.request([dungeon = built_->dungeon](const std::stop_token&) { return WalkReplay(play_through(*dungeon)); });
    } else {
        generation_job_.request([dungeon = built_->dungeon, level = level_](const std::stop_token& stop) {
            return GenerationReplay(dungeon, level, stop);
        });
    }
}

void Timeline::receive(AppState& app) {
    std::string failure;
    if (auto made = generation_job_.take()) {
        generation_ = std::move(made->result);
        failure = made->failure;
    } else if (auto walked = walk_job_.take()) {
        walk_ = std::move(walked->result);
        failure = walk_ && walk_->playthrough().moves.empty() ? "There is no start to walk from." : walked->failure;
    } else {
        return;
    }
    if (!failure.empty()) {
        app.notices.post(Severity::failure, failure);
        return toggle(mode_);
    }
    playback_.set_count(walk_ ? walk_->moment_count() : static_cast<int>(generation_->steps().size()));
    followed_.reset();
    if (std::exchange(plays_when_ready_, false)) playback_.toggle();
}

void Timeline::follow(AppState& app) {
    if (!walk_ && !generation_) return;
    const size_t now = walk_ ? walk_->at(playback_.position()).move : playback_.step();
    if (std::exchange(followed_, now) == now) return;
    if (walk_) {
        app.selection.go_to(walk_->playthrough().moves[now].room);
    } else {
        unfinished_ = playback_.at_end() ? nullptr : generation_->dungeon_at(now);
    }
    trace(fmt::format("timeline: {}", now));
}

std::optional<int> Timeline::graph_nodes() const {
    return generation_ ? generation_->steps()[playback_.step()].graph_nodes : std::nullopt;
}

float Timeline::height() {
    return ImGui::GetFrameHeight() + px(60);
}

void Timeline::draw() {
    const bool ready = walk_ || generation_;
    if (button("play", {playing() ? Icon::pause : Icon::play, "", "Play or pause (Space)", Emphasis::primary, ready}))
        play_or_pause();
    ImGui::SameLine(0, px(2));
    if (button("step back", {Icon::previous, "", "Back one (,)", Emphasis::plain, ready})) step(-1);
    ImGui::SameLine(0, px(2));
    if (button("step on", {Icon::next, "", "On one (.)", Emphasis::plain, ready})) step(1);
    ImGui::SameLine();
    const double last = std::max(1, playback_.last());
    if (const auto place = track("scrubber", playback_.position() / last, ImGui::GetContentRegionAvail().x - px(82),
                                 ImGui::GetFrameHeight())) {
        const auto to = static_cast<int>(std::lround(*place * last));
        // In a short run, an arrow's share of the track is less than a step.
        playback_.seek(to == playback_.step() ? to + nudge().x : to);
    }
    ImGui::SameLine();
    if (button("speed", {.label = fmt::format("{}×", speed_), .tip = "The speed of playing", .width = px(42)}))
        speed_ = speed_ == fastest ? 1 : speed_ * 2;
    ImGui::SameLine(0, px(2));
    if (button("close timeline", {Icon::close, "", "Close", Emphasis::quiet})) return toggle(mode_);
    caption_line();
}

void Timeline::caption_line() const {
    std::string caption = "Working it out…";
    std::string figures;
    if (generation_) {
        caption = generation_->steps()[playback_.step()].caption;
        figures = fmt::format("Step {} of {}", playback_.step() + 1, playback_.last() + 1);
    } else if (walk_) {
        const WalkReplay::WalkPosition now = walk_->at(playback_.position());
        const Playthrough& whole = walk_->playthrough();
        caption = whole.moves[now.move].caption;
        if (playback_.at_end() && built_->dungeon->goal && !whole.reached_goal)
            caption = "Stuck: there is no way on, and the goal was not reached.";
        figures = fmt::format("{} of {} steps walked, {} of {} retraced", with_commas(now.steps_walked),
                              with_commas(whole.steps_walked), with_commas(now.steps_retraced),
                              with_commas(whole.steps_retraced));
    }
    const Vec at = vec(ImGui::GetCursorScreenPos());
    const double width = ImGui::GetContentRegionAvail().x;
    draw_clipped(caption, at, width);
    draw_clipped(figures, at + Vec{0, px(19)}, width, theme::dim);
}

void Timeline::draw_over_map(const PageView& page_view, int level) const {
    if (walk_) draw_walker(page_view, walk_->playthrough(), walk_->at(playback_.position()), level);
}

}  // namespace undercroft::sandbox
