#include "sandbox/tools/shorthand_tool/symbols_page.hpp"

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/techniques/shorthand/explain/explain.hpp"
#include "sandbox/widgets/param_control.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::shorthand_tool {
namespace {

/// A symbol and a compass letter may each be sound, and yet clash.
void require_sound_notation(const Recipe& recipe) {
    const shorthand::Notation throws_if_not(recipe);
}

void compass_boxes(AppState& app) {
    constexpr std::array names{"North", "South", "East", "West", "Up", "Down"};
    const std::string compass = to_text(app.workspace.recipe().params.at("compass"));
    const auto set = [&](const std::string& letters) {
        app.try_edit([&](Recipe& recipe) {
            recipe.params["compass"] = letters;
            require_sound_notation(recipe);
        });
    };
    const float width = width_left();
    const Param& param = *find_param(shorthand::schema().params(), "compass");
    if (const auto letters = choose_suggestion("language", param, compass, width)) set(*letters);
    const float left = ImGui::GetCursorPosX();
    size_t begin = 0;
    for (size_t i = 0; i < names.size() && begin <= compass.size(); ++i) {
        const size_t end = std::min(compass.find(',', begin), compass.size());
        const float column = left + (i % 2 == 1 ? std::floor(width / 2) + px(6) : 0);
        if (i % 2 == 1) ImGui::SameLine(column);
        ImGui::AlignTextToFramePadding();
        text(names[i], theme::dim);
        ImGui::SameLine(column + px(48));
        const std::string id = fmt::format("{} letters", names[i]);
        if (auto typed = entry(id, compass.substr(begin, end - begin), std::floor(width / 2) - px(54))) {
            std::erase(*typed, ',');
            set(std::string(compass).replace(begin, end - begin, *typed));
        }
        begin = end + 1;
    }
}

}  // namespace

void SymbolsPage::draw(AppState& app) {
    if (section("Compass letters")) compass_boxes(app);
    if (!section("Door marks and features")) return;
    try {
        symbols_ = shorthand::described_symbols().read(app.workspace.recipe());
    } catch (const Error& error) {
        symbols_.clear();
        paragraph(error.what(), theme::bad);
    }
    TableForm::draw(app);
}

void SymbolsPage::apply(Recipe& recipe, const TableEdit& edit) const {
    TableForm::apply(recipe, edit);
    require_sound_notation(recipe);
}

std::optional<SharedJson> SymbolsPage::new_item(const TablePath&) const {
    return json_object({{"feature", json_scalar(std::string("statue"))}});
}

std::string SymbolsPage::new_name(const std::string& noun) const {
    for (const char32_t code : std::u32string_view(U"@$%~<>`,.;:!?#|*_^=§¶†‡°¤")) {
        if (std::ranges::none_of(symbols_, [&](const auto& symbol) { return symbol.first == encode(code); }))
            return encode(code);
    }
    return noun;
}

bool SymbolsPage::draw_row(AppState&, const TablePath&, const std::string& title, const std::string&) {
    const auto symbol = std::ranges::find_if(symbols_, [&](const auto& one) { return one.first == title; });
    const Vec at = cursor() + Vec{px(28), 0};
    const float width = width_left() - px(28);
    const bool clicked = list_row(0, title);
    if (symbol != symbols_.end()) draw_clipped(capitalised(shorthand::describe(symbol->second)), at, width, theme::dim);
    return clicked;
}

}  // namespace undercroft::sandbox::shorthand_tool
