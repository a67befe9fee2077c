#include "render/symbols/monochrome.hpp"

#include "render/marks/contrast.hpp"
#include "render/paint/bitmap.hpp"

namespace undercroft {
namespace {

bool is_switched_on(const Values& view, std::string_view name) {
    const auto found = view.find(name);
    return found != view.end() && found->second == Value(true);
}

}  // namespace

MonochromeFilter::MonochromeFilter(const Scene& scene)
    : style_(scene.style),
      shades_(style_.monochrome),
      keeps_key_colours_(is_switched_on(scene.view_values, "key_areas") ||
                         is_switched_on(scene.view_values, "key_arrows")) {}

MonochromeFilter MonochromeFilter::for_symbols(const Scene& scene) {
    MonochromeFilter filter(scene);
    if (scene.style.pen_symbols) filter.shades_ = scene.style.pen_symbols;
    return filter;
}

Colour MonochromeFilter::toned(Colour colour, bool as_line, MarkRole role) const {
    if (!shades_) return colour;
    const Palette& palette = style_.palette;
    const Colour solid{colour.red, colour.green, colour.blue};
    for (const Colour own : {palette.ink, palette.floor, palette.shade, palette.grid, palette.faint, palette.repair,
                             rgb(palette.water.hex())}) {
        if (solid == own) return colour;
    }
    const bool key = (role == MarkRole::key || role == MarkRole::badge) && solid != rgb(0xffffff);
    if (key && keeps_key_colours_) return colour;
    const double darkness = darkness_of(colour);
    double share = shades_->share_for(darkness);
    if (as_line) share = std::clamp((darkness - 0.15) * 1.5, share, 1.0);
    // Signs carry a white figure, so they stay solid.
    if (key || role == MarkRole::danger) share = 1;
    Colour shade = share == 1 ? palette.ink : shades_->shade(palette, share);
    shade.alpha = colour.alpha;
    return shade;
}

void MonochromeFilter::tone(Drawing& drawing, size_t first) const {
    if (!shades_) return;
    for (Mark& mark : std::span(drawing.marks).subspan(first)) {
        if (auto* shape = std::get_if<Shape>(&mark)) {
            shape->colour = toned(shape->colour, false, shape->role);
        } else if (auto* strokes = std::get_if<Strokes>(&mark)) {
            const bool discs = std::ranges::all_of(strokes->segments, [](Segment s) { return s.from == s.to; });
            // A pale line, such as a bone or a candle, would be lost on the white floor.
            Colour& colour = strokes->pen.colour;
            const bool lost = !discs && strokes->pen.width < 0.3 && colour != style_.palette.floor &&
                              colour.alpha == 255 && darkness_of(colour) < 0.15;
            colour = lost ? (style_.monochrome ? style_.palette.grid : style_.palette.faint)
                          : toned(colour, !discs, strokes->role);
        } else if (auto* text = std::get_if<Text>(&mark)) {
            text->colour = line(text->colour);
        } else if (PlacedImage* image = image_of(mark); image && style_.monochrome) {
            image->bitmap = image->bitmap->toned(style_.palette.ink, style_.palette.floor);
        }
    }
}

void MonochromeFilter::tone(std::span<LegendEntry> entries) const {
    if (!shades_) return;
    for (LegendEntry& entry : entries) {
        entry.draw = [monochrome = *this, in_colour = std::move(entry.draw)](const Canvas& canvas) {
            Drawing symbol;
            in_colour(Canvas(symbol));
            monochrome.tone(symbol);
            canvas.copy(symbol);
        };
    }
}

}  // namespace undercroft
