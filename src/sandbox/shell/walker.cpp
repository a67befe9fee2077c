#include "sandbox/shell/walker.hpp"

#include <span>

#include "render/marks/palette.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox {
namespace {

/// Older moves leave the trail, so that a frame costs the same however long the walk.
constexpr size_t longest_trail = 400;
constexpr Colour first_time = rgb(0x1f66b3);
constexpr Colour retraced = rgb(0xd55e00);

void draw_trail(const PageView& page_view, const Playthrough& playthrough, const WalkReplay::WalkPosition& now,
                int level) {
    const double scale = page_view.pixels_per_cell();
    const auto width = static_cast<float>(std::clamp<double>(scale * 0.2, px(2), px(5)));
    std::vector<ImVec2> line;
    for (size_t i = now.move - std::min(now.move, longest_trail); i <= now.move; ++i) {
        const PlaythroughMove& move = playthrough.moves[i];
        if (move.room.level != level) continue;
        // The way back runs beside the way out, so that both show.
        const Vec aside = move.retraced ? Vec{0.24, 0.24} : Vec{};
        line.clear();
        for (size_t n = 0; n < (i == now.move ? now.cells_reached : move.cells.size()); ++n)
            line.push_back(to_imgui(page_view.to_screen(centre_of(cell_rect(move.cells[n])) + aside)));
        ImGui::GetWindowDrawList()->AddPolyline(line.data(), static_cast<int>(line.size()),
                                                packed(move.retraced ? retraced : first_time), 0, width);
    }
}

void draw_keys(const PageView& page_view, std::span<const int> keys) {
    if (keys.empty()) return;
    const float pitch = px(28);
    const std::string caption = keys.size() == 1 ? "1 key" : std::to_string(keys.size()) + " keys";
    const auto fitting =
        static_cast<size_t>(std::max(1.0F, (static_cast<float>(page_view.area().w) - px(120)) / pitch));
    keys = keys.last(std::min(keys.size(), fitting));
    Vec at{page_view.area().x + px(10), page_view.area().bottom() - px(44)};
    const Vec size{width_of(caption) + px(22) + pitch * static_cast<float>(keys.size()), px(34)};
    fill_box(at, at + size, theme::ground.faded(0.9), px(17));
    draw_clipped(caption, at + Vec{px(12), px(9)}, size.x);
    at = at + Vec{width_of(caption) + px(32), px(17)};
    for (const int key : keys) {
        const std::string number = std::to_string(key);
        fill_circle(at, px(12), key_colour(key));
        draw_clipped(number, at - Vec{std::round(width_of(number) / 2), px(8)}, size.x, rgb(0xffffff));
        at.x += pitch;
    }
}

}  // namespace

void draw_walker(const PageView& page_view, const Playthrough& playthrough, const WalkReplay::WalkPosition& now,
                 int level) {
    draw_trail(page_view, playthrough, now, level);
    if (playthrough.moves[now.move].room.level == level) {
        const auto radius = static_cast<float>(std::max<double>(px(6), page_view.pixels_per_cell() * 0.42));
        fill_circle(page_view.to_screen(now.place), radius + px(3), theme::ground);
        fill_circle(page_view.to_screen(now.place), radius + px(2), rgb(0xffffff));
        fill_circle(page_view.to_screen(now.place), radius, first_time);
    }
    draw_keys(page_view, now.keys);
}

}  // namespace undercroft::sandbox
