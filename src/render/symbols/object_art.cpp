#include "render/symbols/object_art.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "render/paint/picture_text.hpp"
#include "render/paint/text.hpp"

namespace undercroft::symbols {
namespace {

constexpr double outline_width = 0.06;

/// Line art has no relief, so a dome or a hollow is just its outline.
void draw_step(const Canvas& canvas, const ArtStep& step, std::span<const Vec> points, Colour colour,
               std::optional<Pen> outline) {
    switch (step.shape) {
    case ArtShape::box:
    case ArtShape::hollow_box: return canvas.box(points[0], points[1], colour, outline);
    case ArtShape::polygon:
    case ArtShape::peak: return canvas.polygon(points, colour, outline);
    case ArtShape::line: return canvas.polyline(points, {colour, 2 * step.radius});
    case ArtShape::star:
        return canvas.polygon(star_corners(points[0], step.radius, inner_radius(step), step.count), colour, outline);
    case ArtShape::glow: return canvas.disc(points[0], step.radius, colour.faded(0.33));
    case ArtShape::heap:
        for (int n = step.count - 1; n >= 0; --n)
            canvas.disc(points[0] + heading(n * 2.4) * (step.radius * std::sqrt(1.0 * n / step.count)), step.lump,
                        colour, outline);
        return;
    default: return canvas.disc(points[0], step.radius, colour, outline);
    }
}

/// Half the size of the largest copy that fits within `half`.
Vec fitted_half(const Bitmap& bitmap, Vec half) {
    return bitmap.size() * std::min(half.x / bitmap.size().x, half.y / bitmap.size().y);
}

/// "Con" for "console", and "CrP" for "cryo_pod".
std::string first_letters_of(const std::string& name) {
    const size_t last_word = name.find_last_of(' ') + 1;
    const bool has_two_words = last_word > 0 && last_word < name.size();
    std::string letters;
    for (int count = has_two_words ? 2 : 3; count > 0 && letters.size() < name.size(); --count)
        letters += name.substr(letters.size(), decode(name, letters.size()).length);
    return has_two_words ? letters + ascii_upper(encode(decode(name, last_word).code)) : letters;
}

/// About its middle. `y_direction` is -1 where y runs up. With a floor, fills are paled towards it and lines darkened.
void draw_art(const Canvas& canvas, const ObjectArt& art, Point size, double y_direction, Pen pen,
              std::optional<Colour> floor) {
    std::vector<Vec> points;
    for (const ArtStep& step : art.steps) {
        const bool is_ink = step.paint.name == "ink";
        Colour colour = is_ink ? pen.colour : rgb(step.paint.colour).faded(step.paint.opacity);
        if (floor && !is_ink && colour.alpha == 255)
            colour = step.shape == ArtShape::line ? mixed(colour, pen.colour, 0.35) : mixed(colour, *floor, 0.55);
        const std::optional<Pen> outline = step.inlaid ? std::nullopt : std::optional(pen);
        const bool is_hole = is_ink && outline && (step.shape == ArtShape::box || step.shape == ArtShape::polygon);
        points.clear();
        for (const Vec point : step.points)
            points.push_back({point.x - size.x / 2.0, (point.y - size.y / 2.0) * y_direction});
        draw_step(is_hole ? canvas.as(MarkRole::hole) : canvas, step, points, colour, outline);
        for (const ArtCopy& copy : step.copies)
            draw_step(canvas.at({copy.shift.x, copy.shift.y * y_direction}, copy.across), step, points, colour,
                      outline);
    }
}

}  // namespace

bool draw_side_art(const Canvas& canvas, const ObjectKind& kind, Colour ink, std::optional<Colour> floor) {
    if (const auto bitmap = kind->side.empty() ? bitmap_of(kind->picture) : nullptr) {
        const Vec half = fitted_half(*bitmap, vec({kind->width, kind->height}) * 0.5);
        return draw_picture(canvas.at({0, -half.y}), kind, half);
    }
    draw_art(canvas.at({0, -kind->height / 2.0}), kind->side, {kind->width, kind->height}, -1, {ink, outline_width},
             floor);
    return !kind->side.empty();
}

bool draw_plan_art(const Canvas& canvas, const ObjectKind& kind, Vec half, Colour ink, Colour floor) {
    if (kind->plan.empty() && !kind->side.empty()) {
        const double scale = 1.9 * std::min(half.x, half.y) / std::max(kind->width, kind->height);
        draw_art(canvas.upright().at({}, {scale, 0}), kind->side, {kind->width, kind->height}, -1,
                 {ink, outline_width / scale * 0.8}, floor);
        return true;
    }
    const ObjectArt& art = kind->plan.empty() ? kind->battlemat : kind->plan;
    const double scale = 2 * std::min(half.x / kind->width, half.y / kind->depth);
    draw_art(canvas.at({}, {scale, 0}), art, {kind->width, kind->depth}, 1, {ink, outline_width}, floor);
    return !art.empty();
}

bool draw_picture(const Canvas& canvas, const ObjectKind& kind, Vec half) {
    std::shared_ptr<const Bitmap> bitmap = bitmap_of(kind->picture);
    if (!bitmap) return false;
    const auto [x, y] = fitted_half(*bitmap, half);
    canvas.image({std::move(bitmap), {{{-x, -y}, {x, -y}, {x, y}, {-x, y}}}});
    return true;
}

void draw_name_of(const Canvas& canvas, const ObjectKind& kind, Vec half, Colour ink) {
    constexpr double smallest_alone = 0.36;
    const std::string name = as_title(shortened(kind->name));
    // Lettering is level however the frame is turned.
    const Vec across = canvas.place({1, 0}) - canvas.place({});
    const Vec space = (std::abs(across.x) >= std::abs(across.y) ? half : Vec{half.y, half.x}) * 2;
    const Canvas level = canvas.upright();
    const auto size_of = [&](const std::string& text, double share_of_height) {
        return fitted_size(text, Typeface::sans, std::min(space.y * share_of_height, 0.8), space.x);
    };
    const std::string letters = first_letters_of(name);
    if (letters == name || size_of(name, 0.6) >= smallest_alone)
        return level.text({name, {}, size_of(name, 0.6), ink, Typeface::sans});
    const double size = size_of(letters, 0.52);
    level.text({letters, {0, -0.3 * size}, size, ink, Typeface::sans});
    level.text({name, {0, 0.6 * size}, size_of(name, 0.26), ink, Typeface::sans});
}

}  // namespace undercroft::symbols
