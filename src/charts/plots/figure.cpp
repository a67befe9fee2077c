#include "charts/plots/figure.hpp"

#include "base/wording.hpp"
#include "render/paint/text.hpp"

namespace undercroft::plots {

Drawing on_screen(const PlotDrawer& figure, Point size) {
    Drawing drawing{.page = {0, 0, size.x, size.y}, .paper = screen_colours.paper};
    figure(drawing, drawing.page, screen_colours);
    return drawing;
}

Drawing on_paper(const PlotDrawer& figure, Point size, const std::string& title, const std::string& subtitle) {
    constexpr int margin = 24;
    constexpr int head = 72;
    Drawing drawing{.page = {-margin, -head, size.x + 2 * margin, size.y + head + margin},
                    .paper = paper_colours.paper};
    draw_text(drawing, {title, {8, -42}, 20, paper_colours.text, Typeface::sans, Align::left}, size.x - 16);
    draw_text(drawing, {subtitle, {8, -17}, large_text_size, paper_colours.faint, Typeface::sans, Align::left},
              size.x - 16);
    figure(drawing, {0, 0, size.x, size.y}, paper_colours);
    return drawing;
}

double label_width(const std::string& words, double size) {
    return text_width(words, Typeface::sans) * size;
}

void draw_text(Drawing& drawing, Text text, double widest) {
    if (text.text.empty() || widest < text.size) return;
    text.face = Typeface::sans;
    text.size = std::max(0.86 * text.size, fitted_size(text.text, text.face, text.size, widest));
    const std::string whole = text.text;
    for (size_t bytes = std::min<size_t>(whole.size(), 300); bytes > 1; bytes = bytes * 9 / 10) {
        if (label_width(text.text, text.size) <= widest + 0.5) break;
        text.text = shortened(whole, bytes);
    }
    drawing.add(std::move(text));
}

}  // namespace undercroft::plots
