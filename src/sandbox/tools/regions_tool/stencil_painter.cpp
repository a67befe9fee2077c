#include "sandbox/tools/regions_tool/stencil_painter.hpp"

#include "generate/regions/rules.hpp"
#include "render/marks/palette.hpp"
#include "sandbox/widgets/draw.hpp"
#include "sandbox/widgets/focus_ring.hpp"
#include "sandbox/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace undercroft::sandbox::regions_tool {
namespace {

/// Any more squares would be too small to hit.
constexpr int most_squares_across = 48;

/// A square for each slot, unless there are too many, or other zones take some of the columns.
Point size_to_paint(const AppState& app, const Stencil& stencil) {
    const Point own{stencil.area().w, stencil.area().h};
    if (!app.has_map() || !app.level().region_lattice()) return own;
    const Lattice& lattice = *app.level().region_lattice();
    const auto zones = std::ranges::count(regions::rules_of(app.dungeon()->recipe)->layers, regions::LayerMethod::zone,
                                          &regions::RegionLayer::method);
    return zones > 1 || std::max(lattice.columns, lattice.floors) > most_squares_across
               ? own
               : Point{lattice.columns, lattice.floors};
}

void draw_squares(const Stencil& stencil, Vec corner, double side) {
    const double gap = side >= px(6) ? 1 : 0;
    for (const Point at : stencil.area()) {
        const char mark = stencil[at];
        const Vec low = corner + vec(at) * side;
        const Colour colour = mark == outside_stencil  ? theme::ground
                              : mark == on_every_level ? theme::accent
                                                       : group_colour(mark - '1');
        fill_box(low, low + Vec{side - gap, side - gap}, colour);
        if (mark == outside_stencil || mark == on_every_level || side < ImGui::GetTextLineHeight()) continue;
        const std::string digit(1, mark);
        draw_clipped(digit, low + Vec{std::round((side - width_of(digit)) / 2), 0}, side);
    }
}

}  // namespace

std::optional<std::vector<std::string>> StencilPainter::draw(const AppState& app,
                                                             const std::vector<std::string>& rows) {
    const Stencil given = stencil_of(rows);
    const Stencil shown = stretched(given, size_to_paint(app, given));
    Stencil stencil = shown;
    canvas(stencil);

    if (button("fill stencil", {.label = "Fill"})) stencil = Stencil(shown.area(), on_every_level);
    if (next_button("clear stencil", {.label = "Clear", .tip = "All but the middle, since a zone needs a room"})) {
        stencil = Stencil(shown.area(), outside_stencil);
        stencil[shown.area().centre()] = on_every_level;
    }
    brush_line(app.has_map() ? app.dungeon()->level_count() : 1);
    if (std::ranges::equal(stencil.cells(), shown.cells()) || is_blank(stencil)) return std::nullopt;
    return rows_of(stencil);
}

void StencilPainter::brush_line(int levels) {
    const auto mirror = [](const char* id, Icon icon, const char* tip, bool& on) {
        if (next_button(id, {icon, "", tip, on ? Emphasis::on : Emphasis::plain})) on = !on;
    };
    ImGui::SameLine(0, px(6));
    ImGui::Dummy({0, 0});
    mirror("mirror left right", Icon{0xf07e}, "Paint the left and the right alike", brush_.mirrors_left_right);
    mirror("mirror top bottom", Icon{0xf07d}, "Paint the top and the bottom alike", brush_.mirrors_top_bottom);

    std::string marks{on_every_level};
    for (int level = 0; levels > 1 && level < std::min(levels, 9); ++level) marks += static_cast<char>('1' + level);
    if (marks.find(brush_.mark) == std::string::npos) brush_.mark = on_every_level;
    if (levels == 1) return;
    const auto levels_of = [](char mark) {
        return mark == on_every_level ? std::string("All levels") : fmt::format("Level {}", mark);
    };
    const auto row_of = [&](char mark) { return ListRow{levels_of(mark), {}, mark == brush_.mark}; };
    ImGui::SameLine(0, px(8));
    if (const char* chosen = dropdown("stencil level", levels_of(brush_.mark), width_left(), marks, row_of))
        brush_.mark = *chosen;
    tooltip("The levels that painted squares are on.");
}

void StencilPainter::canvas(Stencil& stencil) {
    const Rect area = stencil.area();
    const double fitting =
        std::min<double>(width_left() / static_cast<float>(area.w), px(240) / static_cast<float>(area.h));
    const double side = fitting >= 1 ? std::min<double>(std::floor(fitting), px(32)) : fitting;
    const Vec corner = cursor();
    ImGui::InvisibleButton("stencil", to_imgui(vec(Point{area.w, area.h}) * side));
    trace_item("stencil");
    const bool by_keys = tab_stop(StopKind::area, "stencil");

    if (by_keys) {
        caret_ = {std::clamp(caret_.x + nudge().x, 0, area.w - 1), std::clamp(caret_.y + nudge().y, 0, area.h - 1)};
        if (key_pressed(ImGuiKey_Space) || key_pressed(ImGuiKey_Enter)) stroke_to(stencil, caret_);
        stroke_.reset();
    } else if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        stroke_to(stencil, cell_at((vec(ImGui::GetIO().MousePos) - corner) * (1 / side)));
    } else {
        stroke_.reset();
    }
    draw_squares(stencil, corner, side);
    const Vec caret = corner + vec(caret_) * side;
    if (by_keys) outline_box(caret, caret + Vec{side, side}, theme::pointed_at, px(2));
    tooltip("Drag to paint where there are rooms. A drag that starts on paint rubs it out.");
}

void StencilPainter::stroke_to(Stencil& stencil, Point cell) {
    if (!stroke_ && !stencil.area().contains(cell)) return;
    if (!stroke_) stroke_ = {cell, stencil[cell] == brush_.mark ? outside_stencil : brush_.mark};
    StencilBrush brush = brush_;
    brush.mark = stroke_->mark;
    paint_line(stencil, std::exchange(stroke_->last, cell), cell, brush);
}

}  // namespace undercroft::sandbox::regions_tool
