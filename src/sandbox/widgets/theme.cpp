#include "sandbox/widgets/theme.hpp"

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "sandbox/gl/font_file.hpp"
#include "sandbox/gl/spare_glyphs.hpp"

namespace undercroft::sandbox {
namespace {

double current_scale = 1;
bool has_icons = false;

void add_font(const char* name, double size) {
    // Latin, Greek, Cyrillic, punctuation, arrows and the replacement character.
    static constexpr std::array<ImWchar, 15> letters{0x20,   0x17f,  0x384,  0x3ce,  0x400,  0x45f,  0x2010, 0x203a,
                                                     0x2190, 0x2193, 0x2212, 0x2212, 0xfffd, 0xfffd, 0};
    ImFontConfig config;
    config.SizePixels = px(size);
    config.OversampleH = 2;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (const auto file = font_file(name)) {
        atlas.AddFontFromFileTTF(file->c_str(), config.SizePixels, &config, letters.data());
    } else {
        atlas.AddFontDefault(&config);
    }
}

void merge_icons(double size) {
    static constexpr std::array<ImWchar, 3> icons{0xf000, 0xf2e0, 0};
    const auto file = font_file("forkawesome");
    has_icons = file && ascii_lower(*file).find("forkawesome") != std::string::npos;
    if (!has_icons) return;
    ImFontConfig config;
    config.MergeMode = true;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.GlyphMinAdvanceX = px(size);
    ImGui::GetIO().Fonts->AddFontFromFileTTF(file->c_str(), px(size), &config, icons.data());
}

void set_colours(ImGuiStyle& style) {
    const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(packed(colour));
    };
    set(theme::text, {ImGuiCol_Text});
    set(theme::dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(theme::pane, {ImGuiCol_WindowBg});
    set(theme::ground,
        {ImGuiCol_MenuBarBg, ImGuiCol_FrameBg, ImGuiCol_FrameBgActive, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(theme::raised, {ImGuiCol_PopupBg, ImGuiCol_FrameBgHovered, ImGuiCol_TableHeaderBg});
    set(theme::control, {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TableBorderLight});
    set(theme::hover, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_Border});
    set(mixed(theme::hover, theme::text, 0.15),
        {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered});
    set(mixed(theme::control, theme::accent, 0.28), {ImGuiCol_Header});
    set(mixed(theme::hover, theme::dim, 0.35), {ImGuiCol_ScrollbarGrab});
    set(theme::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight});
    set(theme::accent.faded(0.35), {ImGuiCol_TextSelectedBg});
    set(theme::ground.faded(0.6), {ImGuiCol_ModalWindowDimBg});
    set(theme::ground.faded(0), {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
}

}  // namespace

std::string glyph(Icon icon) {
    if (icon == Icon::none) return {};
    if (has_icons) return encode(static_cast<char32_t>(icon));
    switch (icon) {
    case Icon::zoom_in:
    case Icon::plus: return "+";
    case Icon::zoom_out: return "-";
    case Icon::close:
    case Icon::trash: return "x";
    case Icon::previous:
    case Icon::undo: return "<";
    case Icon::next:
    case Icon::play: return ">";
    case Icon::pause: return "||";
    case Icon::warning: return "!";
    case Icon::up: return "..";
    case Icon::home: return "~";
    case Icon::folder: return "/";
    case Icon::fit: return "[]";
    default: return "·";
    }
}

void apply_theme(double scale) {
    current_scale = scale;
    ImGui::GetIO().Fonts->Clear();
    add_font("Inter", 16);
    merge_icons(13);
    add_font("Inter:weight=180", 16);
    add_font("Inter:weight=180", 21);
    add_font("monospace", 15);
    reserve_spare_glyphs(scale);

    ImGuiStyle style;
    style.WindowPadding = {px(12), px(10)};
    style.FramePadding = {px(8), px(5)};
    style.ItemSpacing = {px(6), px(6)};
    style.ItemInnerSpacing = {px(6), px(4)};
    style.CellPadding = {px(6), px(3)};
    style.ScrollbarSize = px(10);
    style.IndentSpacing = px(14);
    style.WindowRounding = style.PopupRounding = px(6);
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = px(4);
    style.ChildBorderSize = style.WindowBorderSize = 0;
    style.DisabledAlpha = 0.4F;
    set_colours(style);
    ImGui::GetStyle() = style;
}

float px(double length) {
    return static_cast<float>(std::round(length * current_scale));
}

ImFont* font(Font which) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)];
}

}  // namespace undercroft::sandbox
