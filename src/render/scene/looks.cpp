#include "render/scene/looks.hpp"

#include "render/styles/battlemat/battlemat.hpp"
#include "render/symbols/stock_symbols.hpp"

namespace undercroft {
namespace {

/// From 0 for white to 1 for black.
double darkness_of(Colour colour) {
    return 1 - (0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue) / 255;
}

bool is_key_colour(Colour colour) {
    for (int key = 1; key == 1 || key_colour(key) != key_colour(1); ++key) {
        if (colour == key_colour(key)) return true;
    }
    return false;
}

bool is_switched_on(const Values& view, std::string_view name) {
    const auto found = view.find(name);
    return found != view.end() && found->second == Value(true);
}

}  // namespace

Palette palette_of(Style style) {
    constexpr Colour white = rgb(0xffffff);
    if (style == Style::blue) return {rgb(0x3778b2), white, rgb(0x174a7c), rgb(0xd6e6f4), rgb(0x9fc2e0), rgb(0x44739f)};
    if (style == Style::plain) return {white, white, rgb(0x222222), rgb(0xf4f4f4), rgb(0xc6c6c6), rgb(0x6a6a6a)};
    return style == Style::battlemat ? battlemat::palette() : Palette{};
}

bool is_dark(Colour paper) {
    return paper.alpha > 0 && darkness_of(paper) > 0.5;
}

MonochromeFilter::MonochromeFilter(const Scene& scene)
    : style_(scene.view.style),
      palette_(scene.palette),
      keeps_key_colours_(is_switched_on(scene.view_values, "key_areas") ||
                         is_switched_on(scene.view_values, "key_arrows")) {}

Colour MonochromeFilter::toned(Colour colour, bool as_line) const {
    if (!is_monochrome(style_)) return colour;
    const Colour solid{colour.red, colour.green, colour.blue};
    for (const Colour own :
         {palette_.ink, palette_.floor, palette_.shade, palette_.grid, palette_.faint, palette_.repair}) {
        if (solid == own) return colour;
    }
    const bool key = is_key_colour(solid);
    if (key && keeps_key_colours_) return colour;
    const double darkness = darkness_of(colour);
    double share = style_ == Style::blue ? darkness * std::sqrt(darkness) : std::max(0.0, darkness - 0.5) * 0.3;
    if (as_line) share = std::clamp((darkness - 0.15) * 1.5, share, 1.0);
    // Signs carry a white figure, so they stay solid.
    if (key || solid == danger_colour) share = 1;
    // Blue passes through its paper's colour, since the dark ink thinned with white would be grey.
    constexpr double paper_share = 0.7;
    Colour shade = style_ == Style::plain ? mixed(palette_.floor, palette_.ink, share)
                   : share < paper_share
                       ? mixed(palette_.floor, palette_.paper, share / paper_share)
                       : mixed(palette_.paper, palette_.ink, (share - paper_share) / (1 - paper_share));
    if (share == 1) shade = palette_.ink;
    shade.alpha = colour.alpha;
    return shade;
}

void MonochromeFilter::tone(Drawing& drawing, size_t first) const {
    if (!is_monochrome(style_)) return;
    for (Mark& mark : std::span(drawing.marks).subspan(first)) {
        if (auto* shape = std::get_if<Shape>(&mark)) {
            shape->colour = fill(shape->colour);
        } else if (auto* strokes = std::get_if<Strokes>(&mark)) {
            const bool discs = std::ranges::all_of(strokes->segments, [](Segment s) { return s.from == s.to; });
            // A pale line, such as a bone or a candle, would be lost on the white floor.
            Colour& colour = strokes->pen.colour;
            const bool lost = !discs && strokes->pen.width < 0.3 && colour != palette_.floor && colour.alpha == 255 &&
                              darkness_of(colour) < 0.15;
            colour = lost ? palette_.grid : toned(colour, !discs);
        } else if (auto* text = std::get_if<Text>(&mark)) {
            text->colour = line(text->colour);
        }
    }
}

void MonochromeFilter::tone(Legend& legend, size_t first) const {
    if (!is_monochrome(style_)) return;
    for (LegendEntry& entry : std::span(legend.entries).subspan(first)) {
        entry.draw = [monochrome = *this, in_colour = std::move(entry.draw)](const Canvas& canvas) {
            Drawing symbol;
            in_colour(Canvas(symbol));
            monochrome.tone(symbol);
            redraw(symbol, canvas);
        };
    }
}

void redraw(const Drawing& drawing, const Canvas& canvas) {
    for (const Mark& mark : drawing.marks) {
        if (const auto* shape = std::get_if<Shape>(&mark)) {
            int start = 0;
            for (const int end : shape->ends) {
                canvas.polygon(std::span(shape->corners).subspan(start, end - start), shape->colour);
                start = end;
            }
        } else if (const auto* strokes = std::get_if<Strokes>(&mark)) {
            for (const Segment& segment : strokes->segments) canvas.line(segment.from, segment.to, strokes->pen);
        } else if (const auto* text = std::get_if<Text>(&mark)) {
            canvas.text(*text);
        }
    }
}

}  // namespace undercroft
