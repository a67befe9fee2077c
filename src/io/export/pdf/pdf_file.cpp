#include "io/export/pdf/pdf_file.hpp"

#include <cairo-pdf.h>

#include <charconv>
#include <span>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "io/export/format/raster_layers.hpp"
#include "render/paint/cairo_images.hpp"
#include "render/paint/cairo_marks.hpp"
#include "render/paint/text.hpp"

namespace undercroft {
namespace {

using CairoSurface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// A whole page at 300 dpi.
constexpr int pixels_at_once = 9'000'000;
/// Viewers draw many short paths faster than one long one.
constexpr int segments_in_a_path = 200;

cairo_status_t append_to(void* content, const unsigned char* bytes, unsigned size) {
    try {
        static_cast<std::string*>(content)->append(reinterpret_cast<const char*>(bytes), size);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
}

cairo_t* cairo_writing_to(std::string& content) {
    const CairoSurface surface(cairo_pdf_surface_create_for_stream(append_to, &content, 1, 1), &cairo_surface_destroy);
    // Later versions of Cairo would pack the catalog where forbid_scaling cannot reach it.
    if (cairo_version() >= CAIRO_VERSION_ENCODE(1, 17, 6))
        cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
    return cairo_create(surface.get());
}

/// Cairo cannot write viewer preferences. Its catalog is the last object, so only the table after that moves.
void forbid_scaling(std::string& pdf) {
    constexpr std::string_view catalog_mark = "/Type /Catalog";
    constexpr std::string_view table_mark = "startxref\n";
    constexpr std::string_view preferences = "\n   /Version /1.6\n   /ViewerPreferences << /PrintScaling /None >>";
    const size_t catalog = pdf.rfind(catalog_mark);
    const size_t pointer = pdf.rfind(table_mark) + table_mark.size();
    if (catalog == std::string::npos || pdf.find(" obj", catalog) != std::string::npos)
        throw Error("The PDF could not be made with Cairo {}. Export a PNG or an SVG instead.", cairo_version_string());
    size_t table = 0;
    const char* end = std::from_chars(pdf.data() + pointer, pdf.data() + pdf.size(), table).ptr;
    pdf.replace(pointer, end - pdf.data() - pointer, std::to_string(table + preferences.size()));
    pdf.insert(catalog + catalog_mark.size(), preferences);
}

/// Prints the marks that a placement shows, and leaves the rest out of the file.
struct PdfMarkWriter {
    cairo_t* cairo;
    const MapPlacement& placement;
    ImagePainter& images;

    void operator()(const Shape& shape) const {
        Shape shown{{}, shape.colour};
        shape.for_each_polygon([&](std::span<const Vec> polygon) {
            if (!box_of(polygon).meets(placement.shown)) return;
            shown.corners.insert(shown.corners.end(), polygon.begin(), polygon.end());
            shown.ends.push_back(static_cast<int>(shown.corners.size()));
        });
        if (!shown.ends.empty())
            fill_shape(cairo, shown, {placement.origin * (-1 / placement.points_per_cell), placement.points_per_cell});
    }

    void operator()(const Strokes& strokes) const {
        const BoundingBox reach = placement.shown.grown(strokes.pen.width / 2);
        // A see-through pen darkens where it crosses itself, which one path would not.
        const int batch = strokes.pen.colour.alpha == 255 ? segments_in_a_path : 1;
        use_colour(cairo, strokes.pen.colour);
        cairo_set_line_width(cairo, strokes.pen.width * placement.points_per_cell);
        int traced = 0;
        Vec last;
        for (const Segment& segment : strokes.segments) {
            if (!box_of(segment).meets(reach)) continue;
            const Vec from = placement.on_paper(segment.from);
            // Some printers drop a line of no length, though its round ends make a disc.
            const Vec to = segment.to == segment.from ? from + Vec{0.01, 0} : placement.on_paper(segment.to);
            if (traced == 0 || from != last) cairo_move_to(cairo, from.x, from.y);
            cairo_line_to(cairo, to.x, to.y);
            last = to;
            traced = (traced + 1) % batch;
            if (traced == 0) cairo_stroke(cairo);
        }
        if (traced > 0) cairo_stroke(cairo);
    }

    void operator()(const Text& text) const {
        const double size = text.size * placement.points_per_cell;
        if (size < 0.1 || !box_of(text).meets(placement.shown)) return;
        use_colour(cairo, text.colour);
        paint_text(cairo, {text.text, placement.on_paper(text.at), size, text.colour, text.face, text.align});
    }

    void operator()(const RasterLayer& layer) const {
        constexpr double dots_per_point = 600.0 / 72;
        if (!layer.image || !box_of(layer.image->corners).meets(placement.shown)) return;
        images.paint(cairo, *layer.image,
                     {placement.origin * (-1 / placement.points_per_cell), placement.points_per_cell}, dots_per_point);
    }
};

}  // namespace

BoundingBox box_of(const Text& text) {
    const double width = text_width(text.text, text.face) * text.size;
    const double left = text.at.x - width * static_cast<int>(text.align) / 2;
    return BoundingBox{{left, text.at.y - text.size / 2}, {left + width, text.at.y + text.size / 2}}.grown(text.size /
                                                                                                           8);
}

PdfFile::PdfFile(const std::string& title) : cairo_(cairo_writing_to(content_), &cairo_destroy) {
    cairo_surface_t* surface = cairo_get_target(cairo_.get());
    if (!title.empty())
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, shortened(title, 200).c_str());
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Undercroft");
    // Cairo leaves out a date that it cannot read.
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
}

void PdfFile::add(const PdfPage& pdf_page, const Drawing& map, double pixels_per_cell, const std::stop_token& stop) {
    cairo_t* cairo = cairo_.get();
    cairo_surface_t* surface = cairo_get_target(cairo);
    cairo_pdf_surface_set_size(surface, pdf_page.size.x, pdf_page.size.y);
    ++pages_;
    if (pdf_page.placement) {
        const BoundingBox window = pdf_page.placement->window();
        cairo_save(cairo);
        cairo_rectangle(cairo, window.low.x, window.low.y, window.size().x, window.size().y);
        cairo_clip(cairo);
        if (has_raster_layers(map)) {
            print_underlay(map, *pdf_page.placement, pixels_per_cell, stop);
        } else if (map.paper.alpha > 0) {
            use_colour(cairo, map.paper);
            cairo_paint(cairo);
        }
        print_vectors(map, *pdf_page.placement, stop);
        cairo_restore(cairo);
    }
    print_vectors(pdf_page.marks, {.shown = {{}, pdf_page.size}}, stop);
    cairo_show_page(cairo);

    for (const PdfBookmark& bookmark : pdf_page.bookmarks) {
        const std::string link =
            fmt::format("page={} pos=[{} {}]", pages_, std::lround(bookmark.at.x), std::lround(bookmark.at.y));
        const int id = cairo_pdf_surface_add_outline(surface, bookmark.nested ? chapter_ : CAIRO_PDF_OUTLINE_ROOT,
                                                     shortened(bookmark.title, 200).c_str(), link.c_str(), {});
        if (!bookmark.nested) chapter_ = id;
    }
    throw_if_failed();
}

std::string PdfFile::finish(PrintScaling scaling) {
    cairo_surface_finish(cairo_get_target(cairo_.get()));
    throw_if_failed();
    if (scaling == PrintScaling::none) forbid_scaling(content_);
    return std::move(content_);
}

void PdfFile::print_underlay(const Drawing& map, const MapPlacement& placement, double pixels_per_cell,
                             const std::stop_token& stop) {
    cairo_t* cairo = cairo_.get();
    constexpr int stand_in_side = 64;
    const Drawing underlay = underlay_of(map);
    const auto pixels = [&](double cells) {
        return std::max(1, static_cast<int>(std::ceil(cells * pixels_per_cell - 1e-6)));
    };
    const Viewport whole{placement.shown.low, pixels_per_cell, pixels(placement.shown.size().x),
                         pixels(placement.shown.size().y)};
    for (const Viewport& strip : strips_of(whole, pixels_at_once)) {
        auto* jpeg = new std::string(underlay_file(underlay, strip, ImageEncoding::jpeg, stop));
        const auto discard = [](void* file) { delete static_cast<std::string*>(file); };
        // Cairo stretches the JPEG over the surface and never shows its pixels, but would clear or copy them all.
        const CairoSurface image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, stand_in_side, stand_in_side),
                                 &cairo_surface_destroy);
        if (cairo_surface_set_mime_data(image.get(), CAIRO_MIME_TYPE_JPEG,
                                        reinterpret_cast<unsigned char*>(jpeg->data()), jpeg->size(), discard,
                                        jpeg) != CAIRO_STATUS_SUCCESS) {
            discard(jpeg);
            throw std::bad_alloc();
        }
        const Vec corner = placement.on_paper(strip.origin);
        cairo_save(cairo);
        cairo_translate(cairo, corner.x, corner.y);
        const Vec scale =
            vec({strip.width, strip.height}) * (placement.points_per_cell / pixels_per_cell / stand_in_side);
        cairo_scale(cairo, scale.x, scale.y);
        cairo_set_source_surface(cairo, image.get(), 0, 0);
        cairo_paint(cairo);
        cairo_restore(cairo);
    }
}

void PdfFile::print_vectors(const Drawing& drawing, const MapPlacement& placement, const std::stop_token& stop) {
    ImagePainter images;
    const PdfMarkWriter writer{cairo_.get(), placement, images};
    for (const Mark* mark : vectors_of(drawing)) {
        throw_if_stopped(stop);
        std::visit(writer, *mark);
    }
}

void PdfFile::throw_if_failed() const {
    for (const cairo_status_t status :
         {cairo_status(cairo_.get()), cairo_surface_status(cairo_get_target(cairo_.get()))}) {
        if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
        if (status != CAIRO_STATUS_SUCCESS)
            throw Error("The PDF could not be made: {}. Export a PNG or an SVG instead.",
                        cairo_status_to_string(status));
    }
}

}  // namespace undercroft
