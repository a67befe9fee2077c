#include "sandbox/gl/spare_glyphs.hpp"

#include <fmt/core.h>
#include <glad/gl.h>
#include <imgui.h>
#include <pango/pangocairo.h>

#include <cmath>
#include <set>
#include <vector>

#include "base/unicode.hpp"
#include "geometry/rect.hpp"
#include "sandbox/gl/display_text.hpp"
#include "sandbox/gl/font_file.hpp"
#include "sandbox/gl/texture.hpp"

namespace undercroft::sandbox {

#if IMGUI_VERSION_NUM < 19200

namespace {

/// The free corner, in equal square slots.
struct SpareAtlasArea {
    int rect = -1;
    int slot = 0;
    int slots_a_side = 0;
    int used = 0;
};

SpareAtlasArea spare;

/// White, with the character's coverage as alpha. Returns how far it moves the pen.
int paint_glyph(const ImFont& font, char32_t code, std::vector<uint32_t>& pixels) {
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32, spare.slot, spare.slot, 4 * spare.slot);
    cairo_t* cairo = cairo_create(surface);
    PangoLayout* layout = pango_cairo_create_layout(cairo);
    PangoFontDescription* face = pango_font_description_from_string("Inter,Sans");
    // ImGui's size is a line's height, and Pango's an em.
    pango_font_description_set_absolute_size(face, font.FontSize * 0.85 * PANGO_SCALE);
    pango_layout_set_font_description(layout, face);
    pango_layout_set_text(layout, encode(stand_ins().original_of(code)).c_str(), -1);
    cairo_move_to(cairo, 1, 2 + std::round(font.Ascent));
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
    int advance = 0;
    pango_layout_get_pixel_size(layout, &advance, nullptr);
    pango_font_description_free(face);
    g_object_unref(layout);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    for (uint32_t& pixel : pixels) pixel |= 0xffffff;
    return advance;
}

/// Once the corner is full it starts again, and what is still on screen is loaded afresh.
void forget_spare_glyphs(ImFontAtlas& atlas, const ImFontAtlasCustomRect& area) {
    for (ImFont* font : atlas.Fonts) {
        const auto* kept = std::remove_if(font->Glyphs.begin(), font->Glyphs.end(), [&](const ImFontGlyph& glyph) {
            const Point middle{static_cast<int>((glyph.U0 + glyph.U1) / 2 * static_cast<float>(atlas.TexWidth)),
                               static_cast<int>((glyph.V0 + glyph.V1) / 2 * static_cast<float>(atlas.TexHeight))};
            return Rect{area.X, area.Y, area.Width, area.Height}.contains(middle);
        });
        font->Glyphs.resize(static_cast<int>(kept - font->Glyphs.begin()));
        font->BuildLookupTable();
    }
    spare.used = 0;
}

void load_glyph(ImFont& font, char32_t code) {
    if (font.FindGlyphNoFallback(static_cast<ImWchar>(code))) return;
    ImFontAtlas& atlas = *font.ContainerAtlas;
    const ImFontAtlasCustomRect& area = *atlas.GetCustomRectByIndex(spare.rect);
    if (!area.IsPacked()) return;
    if (spare.used == spare.slots_a_side * spare.slots_a_side) forget_spare_glyphs(atlas, area);
    const Point at =
        Point{area.X, area.Y} + Point{spare.used % spare.slots_a_side, spare.used / spare.slots_a_side} * spare.slot;
    ++spare.used;

    std::vector<uint32_t> pixels(static_cast<size_t>(spare.slot) * spare.slot);
    const int advance = paint_glyph(font, code, pixels);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(reinterpret_cast<uintptr_t>(atlas.TexID)));
    glTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, spare.slot, spare.slot, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                    pixels.data());

    const auto side = static_cast<float>(spare.slot);
    const auto u = [&](int x) { return static_cast<float>(x) * atlas.TexUvScale.x; };
    const auto v = [&](int y) { return static_cast<float>(y) * atlas.TexUvScale.y; };
    // Building the table puts the tab last, and would add another each time.
    if (font.Glyphs.back().Codepoint == '\t') font.Glyphs.pop_back();
    font.AddGlyph(nullptr, static_cast<ImWchar>(code), -1, -2, side - 1, side - 2, u(at.x), v(at.y),
                  u(at.x + spare.slot), v(at.y + spare.slot), static_cast<float>(advance));
    font.BuildLookupTable();
}

}  // namespace

void reserve_spare_glyphs(double scale) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    spare = {.slot = static_cast<int>(std::ceil(26 * scale))};
    spare.slots_a_side = std::min(30, largest_texture() / 3 / spare.slot);
    const int side = spare.slot * spare.slots_a_side;
    atlas.TexDesiredWidth = std::min(largest_texture(), 60 * spare.slot);
    atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
    spare.rect = atlas.AddCustomRectRegular(side, side);
}

bool fonts_fit_in_a_texture() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Build();
    return atlas.TexHeight <= largest_texture();
}

#else

namespace {

/// So that no font is sought twice for a character that none has.
std::set<std::pair<const ImFont*, char32_t>> sought_glyphs;

/// This ImGui bakes glyphs on demand, and only needs a font that has them.
void load_glyph(ImFont& font, char32_t code) {
    if (!sought_glyphs.emplace(&font, code).second || font.IsGlyphInFont(static_cast<ImWchar>(code))) return;
    const auto file = font_file(fmt::format("Sans:charset={:x}", static_cast<uint32_t>(code)).c_str());
    if (!file ||
        std::ranges::any_of(font.Sources, [&](const ImFontConfig* source) { return file->ends_with(source->Name); }))
        return;
    ImFontConfig config;
    config.MergeMode = true;
    config.DstFont = &font;
    config.Flags |= ImFontFlags_NoLoadError;
    ImGui::GetIO().Fonts->AddFontFromFileTTF(file->c_str(), font.LegacySize, &config);
}

}  // namespace

void reserve_spare_glyphs(double) {
    sought_glyphs.clear();
}

bool fonts_fit_in_a_texture() {
    // This ImGui keeps within the card's limit itself.
    return true;
}

#endif

void load_glyphs(ImFont& font, std::string_view words) {
    for (size_t at = 0; at < words.size(); ++at) {
        if (static_cast<uint8_t>(words[at]) < 0xc0) continue;
        const char32_t code = decode(words, at).code;
        if (code <= IM_UNICODE_CODEPOINT_MAX) load_glyph(font, code);
    }
}

}  // namespace undercroft::sandbox
