#include "io/export/svg/svg.hpp"

#include <fmt/format.h>
#include <map>
#include "base/error.hpp"
#include "base/unicode.hpp"
#include "io/export/format/drawing_size.hpp"
#include "io/export/format/picture.hpp"
#include "io/export/format/raster_layers.hpp"
#include "io/export/format/titles.hpp"
#include "io/png/png.hpp"
#include "render/page/draw.hpp"
#include "render/paint/bitmap.hpp"
#include "render/paint/text.hpp"
#include "render/styles/view_schema.hpp"

namespace undercroft {
namespace {

constexpr double units_per_cell = 100;
/// libxml2 refuses an attribute of 10 MB, so paths and pictures come in smaller pieces.
constexpr size_t longest_path = 4000;
constexpr int pixels_in_a_strip = 1'500'000;
/// It also gives up after 10 MB of long tags, unless blanks between them let it empty its buffer.
constexpr size_t blanks_after_a_strip = 8192;
/// So many strokes in one pen are hatching, where a hundredth of a cell is close enough.
constexpr size_t strokes_in_a_texture = 1000;
constexpr size_t bytes_at_once = 1 << 18;

/// XML cannot hold most control characters even as references, so they become Unicode's pictures of them.
std::string as_xml(std::string_view text) {
    std::string xml;
    for (size_t at = 0; at < text.size();) {
        const auto [code, length] = decode(text, at);
        at += length;
        switch (code) {
        case '<': xml += "&lt;"; break;
        case '>': xml += "&gt;"; break;
        case '&': xml += "&amp;"; break;
        case '\t':
        case '\n':
        case '\r': xml += fmt::format("&#{};", static_cast<int>(code)); break;
        case 0xfffe:
        case 0xffff: xml += encode(0xfffd); break;
        default: xml += encode(code < ' ' ? 0x2400 + code : code);
        }
    }
    return xml;
}

/// A length in cells as tenths of a unit. Steps between whole numbers add up to no error.
int64_t in_tenths(double cells, int grain = 1) {
    return std::llround(cells * units_per_cell * 10 / grain) * grain;
}

void append_decimal(std::string& text, int64_t tenths) {
    const int64_t size = std::abs(tenths);
    if (tenths < 0) text += '-';
    if (size >= 10 || size == 0) {
        const fmt::format_int whole(size / 10);
        text.append(whole.data(), whole.size());
    }
    if (size % 10 == 0) return;
    text += '.';
    text += static_cast<char>('0' + size % 10);
}

std::string decimal(int64_t tenths) {
    std::string text;
    append_decimal(text, tenths);
    return text;
}

std::string in_units(double cells) {
    return decimal(in_tenths(cells));
}

/// `property` is fill or stroke.
std::string coloured(std::string_view property, Colour colour) {
    std::string text = fmt::format(R"( {}="#{:06x}")", property, colour.hex());
    if (colour.alpha < 255) text += fmt::format(R"( {}-opacity="{:.3f}")", property, colour.alpha / 255.0);
    return text;
}

class SvgWriter {
public:
    SvgWriter(const ByteSink& sink, Vec origin) : sink_(sink), origin_(origin) {}

    void operator()(const Shape& shape) {
        if (shape.corners.empty() || shape.colour.alpha == 0) return;
        // Plain polygons can share a path if all wind the same way. Otherwise their overlaps would be holes.
        const bool simple = shape.ends.size() == 1 && shape.colour.alpha == 255;
        begin_path(attributes_of(shape.colour), simple);
        shape.for_each_polygon([&](std::span<const Vec> polygon) {
            if (polygon.size() < 3) return;
            const bool reversed = simple && signed_area(polygon) < 0;
            const auto corner = [&](size_t i) { return spot(polygon[reversed ? polygon.size() - 1 - i : i]); };
            const SvgPoint start = corner(0);
            go('m', start);
            for (size_t i = 1; i < polygon.size(); ++i) go('l', corner(i));
            path_ += 'z';
            pen_ = start;
        });
        if (!simple) end_path();
    }

    void operator()(const Strokes& strokes) {
        if (strokes.pen.colour.alpha == 0) return;
        const std::string& pen = attributes_of(strokes.pen);
        // A see-through pen darkens where it crosses itself, which one path would not.
        const bool solid = strokes.pen.colour.alpha == 255;
        const int grain = strokes.segments.size() > strokes_in_a_texture ? 10 : 1;
        if (!solid) {
            end_path();
            svg_ += fmt::format("<g{}>\n", pen);
        }
        for (const Segment& segment : strokes.segments) {
            begin_path(solid ? std::string_view(pen) : std::string_view(), solid);
            const SvgPoint from = spot(segment.from, grain);
            const SvgPoint to = spot(segment.to, grain);
            if (path_.empty() || from != pen_) go('m', from);
            go('l', to);
        }
        if (!solid) {
            end_path();
            svg_ += "</g>\n";
        }
    }

    void operator()(const Text& text) {
        if (text.text.empty() || in_tenths(text.size) <= 0) return;
        constexpr std::array faces{"", R"( font-style="italic")",
                                   R"( font-family="Inter,sans-serif" font-weight="600")"};
        constexpr std::array anchors{R"( text-anchor="start")", "", R"( text-anchor="end")"};
        end_path();
        svg_ += fmt::format(R"(<text x="{}" y="{}" font-size="{}"{}{}{} xml:space="preserve">{}</text>)"
                            "\n",
                            in_units(text.at.x - origin_.x), in_units(baseline_of(text) - origin_.y),
                            in_units(text.size), faces[static_cast<size_t>(text.face)],
                            anchors[static_cast<size_t>(text.align)], coloured("fill", text.colour), as_xml(text.text));
    }

    /// An object's own picture is written once, however often it is shown.
    void operator()(const RasterLayer& layer) {
        if (!layer.image) return;
        end_path();
        const auto& [bitmap, corners] = *layer.image;
        const auto [entry, is_new] = image_ids_.try_emplace(bitmap.get(), image_ids_.size());
        const Picture& pixels = bitmap->at_least(1024);
        if (is_new) {
            Picture copy(pixels.width(), pixels.height());
            std::ranges::copy(pixels.pixels(), copy.pixels().begin());
            svg_ += fmt::format(
                R"(<defs><image id="picture{}" width="{}" height="{}" xlink:href="data:image/png;base64,{}"/></defs>)",
                entry->second, pixels.width(), pixels.height(),
                base64_of(encode_png(std::move(copy), {}, Opacity::see_through)));
            svg_.append(blanks_after_a_strip, ' ') += '\n';
        }
        const Vec across = (corners[1] - corners[0]) * (units_per_cell / pixels.width());
        const Vec down = (corners[3] - corners[0]) * (units_per_cell / pixels.height());
        svg_ += fmt::format(
            "<use xlink:href=\"#picture{}\" transform=\"matrix({:.5f} {:.5f} {:.5f} {:.5f} {} {})\"/>\n", entry->second,
            across.x, across.y, down.x, down.y, in_units(corners[0].x - origin_.x), in_units(corners[0].y - origin_.y));
    }

    void finish() {
        end_path();
        sink_(svg_ += "</svg>\n");
    }

private:
    using SvgPoint = std::array<int64_t, 2>;

    SvgPoint spot(Vec place, int grain = 1) const {
        return {in_tenths(place.x - origin_.x, grain), in_tenths(place.y - origin_.y, grain)};
    }

    /// A map has few colours and pens, and up to millions of marks in them.
    const std::string& attributes_of(Colour fill) {
        std::string& known = known_attributes_[{fill.hex() << 8 | fill.alpha, 0}];
        if (known.empty()) known = coloured("fill", fill);
        return known;
    }

    const std::string& attributes_of(const Pen& pen) {
        const int64_t width = std::max<int64_t>(1, in_tenths(pen.width));
        std::string& known = known_attributes_[{pen.colour.hex() << 8 | pen.colour.alpha, width}];
        if (known.empty())
            known = fmt::format(R"({} stroke-width="{}")", coloured("stroke", pen.colour), decimal(width));
        return known;
    }

    void end_path() {
        if (!path_.empty()) svg_.append("<path").append(attributes_).append(" d=\"").append(path_).append("\"/>\n");
        path_.clear();
        pen_ = {};
        if (svg_.size() < bytes_at_once) return;
        sink_(svg_);
        svg_.clear();
    }

    void begin_path(std::string_view attributes, bool may_continue) {
        if (may_continue && attributes == attributes_ && path_.size() < longest_path) return;
        end_path();
        attributes_ = attributes;
    }

    /// A relative move or line, in its shortest spelling.
    void go(char command, SvgPoint to) {
        const int64_t dx = to[0] - pen_[0];
        const int64_t dy = to[1] - pen_[1];
        pen_ = to;
        if (command == 'l' && (dx == 0 || dy == 0)) {
            last_ = dy == 0 ? 'h' : 'v';
            return append_decimal(path_ += last_, dx + dy);
        }
        if (command == 'm' || (last_ != 'm' && last_ != 'l')) {
            path_ += command;
        } else if (dx >= 0) {
            path_ += ' ';
        }
        last_ = command;
        append_decimal(path_, dx);
        if (dy >= 0) path_ += ' ';
        append_decimal(path_, dy);
    }

    const ByteSink& sink_;
    Vec origin_;
    /// What the sink has yet to be given.
    std::string svg_;
    /// By colour and width, which is 0 for a fill.
    std::map<std::pair<uint32_t, int64_t>, std::string> known_attributes_;
    /// The path that is still open to more of its kind.
    std::string attributes_;
    std::string path_;
    SvgPoint pen_{};
    char last_ = 'm';
    std::map<const Bitmap*, size_t> image_ids_;
};

void write_underlay(const ByteSink& sink, const Drawing& drawing, int pixels_per_cell, const WriteProgress& progress) {
    const Drawing underlay = underlay_of(drawing);
    const bool opaque = drawing.paper.alpha == 255;
    for (const Viewport& strip : strips_of(viewport_of(drawing.page, pixels_per_cell), pixels_in_a_strip)) {
        const std::string file =
            underlay_file(underlay, strip, opaque ? ImageEncoding::jpeg : ImageEncoding::png, progress.stop);
        std::string image = fmt::format(
            R"(<image y="{}" width="{}" height="{}" preserveAspectRatio="none" xlink:href="data:image/{};base64,{}"/>)",
            in_units(strip.origin.y - drawing.page.y), in_units(drawing.page.w),
            in_units(strip.height / strip.pixels_per_cell), opaque ? "jpeg" : "png", base64_of(file));
        sink(image.append(blanks_after_a_strip, ' ') += '\n');
        progress.reach((strip.origin.y - drawing.page.y) / drawing.page.h);
    }
}

FormatPlan plan_svg(const FormatRequest& request) {
    FormatPlan plan;
    const Dungeon& dungeon = request.dungeon;
    for (int level = request.levels.first; level <= request.levels.last; ++level) {
        const Rect page = page_of(dungeon, level, dungeon.recipe.view);
        const SvgOptions options{document_title(request, level), request.print.cells_per_inch,
                                 pixels_per_cell_of(request, page)};
        const bool textured = request.style().textured;
        FileSize size{.inches = vec({page.w, page.h}) * (1 / options.cells_per_inch)};
        if (textured) size = checked_picture_size(request, level, page, options.pixels_per_cell, plan);
        // Vectors may be seen at any size, so they keep every detail.
        const VisibleArea visible =
            textured ? VisibleArea{.pixels_per_cell = static_cast<double>(options.pixels_per_cell)} : VisibleArea{};
        check_drawing_size(request, level, visible.pixels_per_cell);
        const auto write = [&dungeon, level, visible, options](const WriteProgress& progress, const ByteSink& sink) {
            write_svg(draw_level(dungeon, level, dungeon.recipe.view, visible), options, sink, progress);
        };
        plan.files.push_back({request.file_of(level), write, size, level});
    }
    return plan;
}

Need needs_textures_without_dpi(const Recipe& recipe) {
    return first_of({needs_textures(recipe), needs_no_dpi(recipe)});
}

}  // namespace

Format svg_format() {
    return {.ending = ".svg",
            .name = "Vector drawing",
            .plan = plan_svg,
            .settings = {"cells_per_inch", "crop", "grid", "transparent", "title", "legend", "scale", "compass",
                         "labels", "notes"},
            .needs = NeedsByParam{
                {"title_text", nullptr}, {"dpi", needs_textures}, {"pixels_per_cell", needs_textures_without_dpi}}};
}

void write_svg(const Drawing& drawing, const SvgOptions& options, const ByteSink& sink, const WriteProgress& progress) {
    const Rect page = drawing.page;
    sink(fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{:.7g}in" height="{:.7g}in" viewBox="0 0 {} {}"
 fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="'EB Garamond 12','EB Garamond',Garamond,serif" text-anchor="middle"
 style="font-variant-numeric:lining-nums">
)",
        page.w / options.cells_per_inch, page.h / options.cells_per_inch, in_units(page.w), in_units(page.h)));
    if (!options.title.empty()) sink(fmt::format("<title>{}</title>\n", as_xml(options.title)));
    if (has_raster_layers(drawing)) {
        write_underlay(sink, drawing, options.pixels_per_cell, progress);
    } else if (drawing.paper.alpha > 0) {
        sink(fmt::format("<rect width=\"{}\" height=\"{}\"{}/>\n", in_units(page.w), in_units(page.h),
                         coloured("fill", drawing.paper)));
    }
    SvgWriter writer(sink, vec(page.corner()));
    for (const Mark* mark : vectors_of(drawing)) {
        throw_if_stopped(progress.stop);
        std::visit(writer, *mark);
    }
    writer.finish();
}

}  // namespace undercroft
