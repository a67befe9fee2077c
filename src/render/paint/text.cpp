// Pango picks the fonts and shapes each string once, at one size. Painting then only scales the glyphs, since
// asking Pango for a new size costs more than a whole frame.
#include "render/paint/text.hpp"

#include <pango/pangocairo.h>

#include <map>
#include <memory>
#include <mutex>

#include "base/unicode.hpp"
#include "base/wording.hpp"

namespace undercroft {
namespace {

constexpr double shaping_size = 256;
/// Pango measures in an int, so long paragraphs are broken at a small size, and the longest are cut.
constexpr double breaking_size = 32;
constexpr size_t longest_paragraph = 20'000;
constexpr size_t most_cached = 20'000;
/// Larger glyphs are filled as outlines rather than cached as bitmaps.
constexpr double largest_bitmap = 96;

template <class T>
using GObjectPtr = std::unique_ptr<T, void (*)(gpointer)>;
using FontOptions = std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)>;

struct GlyphRun {
    std::shared_ptr<cairo_font_face_t> font;
    /// Placed for size 1.
    std::vector<cairo_glyph_t> glyphs;
    /// Which characters each glyph stands for, since a ligature does not say.
    std::string text;
    std::vector<cairo_text_cluster_t> clusters;
    bool backward = false;
};

struct ShapedText {
    std::vector<GlyphRun> runs;
    std::u32string missing;
    double width = 0;
};

/// Hinting would make a word's width depend on the zoom.
const cairo_font_options_t* unhinted() {
    static const FontOptions options = [] {
        FontOptions made(cairo_font_options_create(), &cairo_font_options_destroy);
        cairo_font_options_set_antialias(made.get(), CAIRO_ANTIALIAS_GRAY);
        cairo_font_options_set_hint_style(made.get(), CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(made.get(), CAIRO_HINT_METRICS_OFF);
        return made;
    }();
    return options.get();
}

class TextShaper {
public:
    TextShaper() {
        pango_cairo_context_set_font_options(context_.get(), unhinted());
        pango_context_set_round_glyph_positions(context_.get(), FALSE);
        // Fonts vary their letters by language, and a map must not vary with the locale.
        pango_context_set_language(context_.get(), pango_language_from_string("en"));
    }

    std::shared_ptr<const ShapedText> shaped(const std::string& text, Typeface face) {
        const std::lock_guard lock(mutex_);
        if (cache_.size() > most_cached) cache_.clear();
        auto& entry = cache_[{face, text}];
        if (!entry) entry = std::make_shared<const ShapedText>(shape(text, face));
        return entry;
    }

    std::vector<std::string> lines(const std::string& text, Typeface face, double width) {
        const std::lock_guard lock(mutex_);
        const GObjectPtr<PangoLayout> layout = laid_out(text, face, breaking_size);
        pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
        pango_layout_set_width(layout.get(), static_cast<int>(width * breaking_size * PANGO_SCALE));
        std::vector<std::string> result;
        for (const GSList* next = pango_layout_get_lines_readonly(layout.get()); next; next = next->next) {
            const auto& line = *static_cast<const PangoLayoutLine*>(next->data);
            std::string words = text.substr(line.start_index, line.length);
            words.erase(words.find_last_not_of(' ') + 1);
            if (!words.empty()) result.push_back(std::move(words));
        }
        return result;
    }

private:
    GObjectPtr<PangoLayout> laid_out(const std::string& text, Typeface face, double size) const {
        constexpr std::array fonts{"EB Garamond 12,EB Garamond,Serif,", "EB Garamond 12,EB Garamond,Serif, Italic",
                                   "Inter,Sans, Semi-Bold"};
        GObjectPtr<PangoLayout> layout(pango_layout_new(context_.get()), &g_object_unref);
        PangoFontDescription* font = pango_font_description_from_string(fonts[static_cast<size_t>(face)]);
        pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
        pango_layout_set_font_description(layout.get(), font);
        pango_font_description_free(font);
        PangoAttrList* attributes = pango_attr_list_new();
        pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum"));
        pango_layout_set_attributes(layout.get(), attributes);
        pango_attr_list_unref(attributes);
        pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
        pango_layout_set_text(layout.get(), text.c_str(), -1);
        return layout;
    }

    ShapedText shape(const std::string& text, Typeface face) const {
        const std::string line = printable(text);
        const GObjectPtr<PangoLayout> layout = laid_out(line, face, shaping_size);
        ShapedText result;
        for (const GSList* run = pango_layout_get_line_readonly(layout.get(), 0)->runs; run; run = run->next) {
            add_run(result, *static_cast<const PangoGlyphItem*>(run->data), line);
        }
        return result;
    }

    static void add_run(ShapedText& result, const PangoGlyphItem& item, const std::string& line) {
        constexpr double unit = 1 / (shaping_size * PANGO_SCALE);
        cairo_scaled_font_t* font =
            pango_cairo_font_get_scaled_font(reinterpret_cast<PangoCairoFont*>(item.item->analysis.font));
        if (!font) return;
        GlyphRun& run = result.runs.emplace_back();
        run.font.reset(cairo_font_face_reference(cairo_scaled_font_get_font_face(font)), &cairo_font_face_destroy);
        run.text = line.substr(item.item->offset, item.item->length);
        run.backward = item.item->analysis.level % 2 != 0;
        std::map<int, int> glyphs_at_byte{{0, 0}};
        for (int i = 0; i < item.glyphs->num_glyphs; ++i) {
            const PangoGlyphInfo& glyph = item.glyphs->glyphs[i];
            if (glyph.glyph != PANGO_GLYPH_EMPTY) {
                if ((glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0)
                    result.missing += glyph.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
                run.glyphs.push_back({(glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 ? 0 : glyph.glyph,
                                      result.width + glyph.geometry.x_offset * unit, glyph.geometry.y_offset * unit});
                ++glyphs_at_byte[item.glyphs->log_clusters[i]];
            }
            result.width += glyph.geometry.width * unit;
        }
        for (auto at = glyphs_at_byte.begin(); at != glyphs_at_byte.end(); ++at) {
            const int end = std::next(at) == glyphs_at_byte.end() ? item.item->length : std::next(at)->first;
            run.clusters.push_back({end - at->first, at->second});
        }
    }

    std::mutex mutex_;
    GObjectPtr<PangoFontMap> fonts_{pango_cairo_font_map_new(), &g_object_unref};
    GObjectPtr<PangoContext> context_{pango_font_map_create_context(fonts_.get()), &g_object_unref};
    std::map<std::pair<Typeface, std::string>, std::shared_ptr<const ShapedText>> cache_;
};

TextShaper& shaper() {
    static TextShaper only;
    return only;
}

}  // namespace

double text_width(const std::string& text, Typeface face) {
    return shaper().shaped(text, face)->width;
}

std::u32string characters_without_font(const std::string& text) {
    return shaper().shaped(text, Typeface::serif)->missing;
}

std::vector<std::string> broken_into_lines(std::string_view text, Typeface face, double width) {
    return shaper().lines(shortened(text, longest_paragraph), face, width);
}

void paint_text(cairo_t* cairo, const Text& text) {
    const auto line = shaper().shaped(text.text, text.face);
    const double left = text.at.x - line->width * text.size * static_cast<int>(text.align) / 2;
    const double baseline = baseline_of(text);
    const bool keeps_text = cairo_surface_has_show_text_glyphs(cairo_get_target(cairo)) != 0;
    cairo_set_font_options(cairo, unhinted());
    cairo_set_font_size(cairo, text.size);
    for (const GlyphRun& run : line->runs) {
        std::vector<cairo_glyph_t> glyphs = run.glyphs;
        for (cairo_glyph_t& glyph : glyphs) {
            glyph.x = left + glyph.x * text.size;
            glyph.y = baseline + glyph.y * text.size;
        }
        cairo_set_font_face(cairo, run.font.get());
        if (keeps_text) {
            cairo_show_text_glyphs(cairo, run.text.data(), static_cast<int>(run.text.size()), glyphs.data(),
                                   static_cast<int>(glyphs.size()), run.clusters.data(),
                                   static_cast<int>(run.clusters.size()),
                                   run.backward ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
        } else if (text.size <= largest_bitmap) {
            cairo_show_glyphs(cairo, glyphs.data(), static_cast<int>(glyphs.size()));
        } else {
            cairo_glyph_path(cairo, glyphs.data(), static_cast<int>(glyphs.size()));
            cairo_fill(cairo);
        }
    }
}

}  // namespace undercroft
