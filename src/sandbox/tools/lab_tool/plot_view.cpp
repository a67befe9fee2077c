#include "sandbox/tools/lab_tool/plot_view.hpp"

#include "sandbox/gl/imgui_version.hpp"
#include "sandbox/widgets/focus_ring.hpp"

namespace undercroft::sandbox::lab_tool {

void PlotView::begin(const char* id, double share) {
    const Vec room = vec(ImGui::GetContentRegionAvail());
    const Vec size{std::max(1.0, std::floor(room.x * share)), std::max(1.0, room.y)};
    const Point units = cell_at(size * (1 / interface_scale()));
    corner_ = vec(cell_at(cursor()));
    extent_ = {0, 0, std::max(1, units.x), std::max(1, units.y)};
    clicked_ = ImGui::InvisibleButton(id, to_imgui(size));
    trace_item(id);
    ringed_ = tab_stop(StopKind::area, id);
    nudged_ = nudge();
    pointer_.reset();
    if (ImGui::IsItemHovered()) {
        pointer_ = (vec(ImGui::GetIO().MousePos) - corner_) * (1 / interface_scale());
        wheel_ -= ImGui::GetIO().MouseWheel;
    }
    scrolled_ = static_cast<int>(wheel_);
    wheel_ -= scrolled_;
}

void PlotView::show(const std::string& version, const std::function<plots::PlotDrawer()>& make, bool dimmed) {
    const Point size{extent_.w, extent_.h};
    const std::string wanted = fmt::format("{} {} {}", version, size.x, size.y);
    if (std::exchange(version_, wanted) != wanted)
        painted_.set_subject([figure = make(), size](const VisibleArea&) { return plots::on_screen(figure, size); });
    const Point pixels = cell_at(vec(size) * interface_scale());
    painted_.update({{}, interface_scale(), std::max(1, pixels.x), std::max(1, pixels.y)});
    if (!painted_.shown()) return;
    const Texture& texture = painted_.texture();
    draw_texture(texture, corner_, corner_ + vec(texture.size()), dimmed ? 0.6 : 1);
}

void PlotView::say(std::string_view words, Colour colour) {
    suspend();
    if (words.empty()) return;
    const float widest = std::min(px(560), px(extent_.w - 24));
    width_of(words);  // Loads its glyphs.
    const Vec size = vec(ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, widest));
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(),
                                        to_imgui(vec(cell_at(to_screen(centre_of(extent_)) - size * 0.5))),
                                        packed(colour), words.data(), words.data() + words.size(), widest);
}

Vec PlotView::to_screen(Vec place) const {
    return corner_ + vec(cell_at(place * interface_scale() + Vec{0.5, 0.5}));
}

void PlotView::outline(Vec low, Vec high, Colour colour) const {
    for (int out = 1; out <= static_cast<int>(px(2)); ++out) {
        const Vec by = vec(Point{out, out});
        outline_box(to_screen(low) - by, to_screen(high) + by, colour);
    }
}

void PlotView::trace_box(std::string_view name, Rect box) const {
    if (tracing()) trace_place(name, to_screen(vec(box.corner())), vec(Point{box.w, box.h}) * interface_scale());
}

void PlotView::suspend() {
    painted_.suspend();
    version_.clear();
    ringed_ = false;
}

}  // namespace undercroft::sandbox::lab_tool
