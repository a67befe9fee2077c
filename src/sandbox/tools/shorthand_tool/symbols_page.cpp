#include "sandbox/tools/shorthand_tool/symbols_page.hpp"

#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "generate/techniques/shorthand/notation.hpp"
#include "sandbox/widgets/param_control.hpp"
#include "sandbox/widgets/widgets.hpp"

namespace undercroft::sandbox::shorthand_tool {
namespace {

/// What a symbol can be, as the properties that make it so.
struct SymbolKind {
    const char* name;
    const char* help;
    std::string_view door;
    bool is_long = false;
    bool grate = false;
};

constexpr std::array<SymbolKind, 7> kinds{{{"Door", "", "door"},
                                           {"Barred", "from one side", "barred"},
                                           {"Secret", "hidden in the wall", "secret"},
                                           {"Thing", "fills a square"},
                                           {"Long", "lies along a line", "", true},
                                           {"Bars", "long; aimed, a grate", "", true, true},
                                           {"Cage", "square; aimed, a grate", "", false, true}}};

/// One line of the table.
struct SymbolRow {
    std::string mark;
    const SymbolKind* kind = nullptr;
    /// A door's style, or a feature's name.
    std::string name;
};

std::vector<SymbolRow> entries_of(const Field& table) {
    std::vector<SymbolRow> entries;
    for (const auto& member : table.members()) {
        const Field& field = member.second;
        const std::string door = field.text_or("door");
        const auto* kind = std::ranges::find_if(kinds, [&](const SymbolKind& one) {
            return one.door == door && (!door.empty() || (one.is_long == field.flag_or("long", false) &&
                                                          one.grate == field.flag_or("grate", false)));
        });
        entries.push_back({member.first, kind == kinds.end() ? kinds.data() : kind,
                           field.text_or(door.empty() ? "feature" : "style")});
    }
    return entries;
}

SharedJson table_of(const std::vector<SymbolRow>& entries) {
    Json table = Json::object();
    for (const SymbolRow& entry : entries) {
        if (table.contains(entry.mark))
            throw Error("The table already has {}. Change that line, or choose another symbol.", entry.mark);
        Json& symbol = table[entry.mark];
        if (entry.kind->door.empty()) {
            symbol["feature"] = entry.name.empty() ? "statue" : entry.name;
        } else {
            symbol["door"] = entry.kind->door;
            if (!entry.name.empty()) symbol["style"] = entry.name;
        }
        if (entry.kind->is_long) symbol["long"] = true;
        if (entry.kind->grate) symbol["grate"] = true;
    }
    return SharedJson(std::move(table));
}

void change(AppState& app, const std::function<void(Recipe&)>& edit) {
    try {
        Recipe recipe = app.workspace.recipe();
        edit(recipe);
        const shorthand::Notation readable(recipe);
        app.workspace.edit(std::move(recipe));
    } catch (const Error& error) {
        // The path of a line in a recipe's file means nothing to someone who typed in a box.
        const std::string path = fmt::format("tables.{}.", shorthand::symbols_table);
        std::string message = error.what();
        if (message.starts_with(path)) message.replace(0, path.size(), "The symbol ");
        app.notices.post(Severity::failure, std::move(message));
    }
}

void compass_boxes(AppState& app) {
    constexpr std::array names{"North", "South", "East", "West", "Up", "Down"};
    const std::string compass = to_text(app.workspace.recipe().params.at("compass"));
    const auto set = [&](const std::string& letters) {
        change(app, [&](Recipe& recipe) { recipe.params["compass"] = letters; });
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

/// Returns whether it changed the entry. One with no sort is to be removed.
bool entry_line(SymbolRow& line, size_t index) {
    const auto id = [&](std::string_view part) { return fmt::format("symbol {} {}", index + 1, part); };
    const float gap = px(3);
    const float name_width = width_left() - px(30) - px(82) - ImGui::GetFrameHeight() - 3 * gap;
    const SymbolRow before = line;
    if (const auto typed = entry(id("mark"), line.mark, px(30))) line.mark = normalised(*typed);
    ImGui::SameLine(0, gap);
    const auto row_of = [&](const SymbolKind& kind) { return ListRow{kind.name, kind.help, &kind == line.kind}; };
    if (const SymbolKind* chosen = dropdown(id("sort"), line.kind->name, px(82), kinds, row_of, px(230)))
        line.kind = chosen;
    ImGui::SameLine(0, gap);
    if (const auto typed = entry(id("name"), line.name, name_width)) line.name = *typed;
    tooltip(line.kind->door.empty()
                ? "The feature's name. One that the style has no picture for is drawn as its initial."
                : "What the door is made of, such as thick iron.");
    ImGui::SameLine(0, gap);
    if (button(id("remove"), {Icon::trash, "", "Remove this symbol", Emphasis::quiet})) line.kind = nullptr;
    return line.mark != before.mark || line.kind != before.kind || line.name != before.name;
}

std::optional<std::string> free_mark(const std::vector<SymbolRow>& entries) {
    for (const char32_t code : std::u32string_view(U"@$%~<>`,.;:!?#|*_^=§¶†‡°¤")) {
        if (std::ranges::count(entries, encode(code), &SymbolRow::mark) == 0) return encode(code);
    }
    return std::nullopt;
}

void symbol_lines(AppState& app) {
    const std::string name(shorthand::symbols_table);
    std::vector<SymbolRow> entries;
    try {
        if (const auto table = app.workspace.recipe().table(name)) entries = entries_of(*table);
    } catch (const Error& error) {
        paragraph(error.what(), theme::bad);
    }
    bool changed = false;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(3)});
    for (size_t i = 0; i < entries.size(); ++i) changed = entry_line(entries[i], i) || changed;
    ImGui::PopStyleVar();
    std::erase_if(entries, [](const SymbolRow& line) { return !line.kind; });
    ImGui::Dummy({0, 0});
    const std::optional<std::string> mark = free_mark(entries);
    if (button("add symbol", {Icon::plus, "Add", "Give another symbol a meaning", Emphasis::plain, mark.has_value()})) {
        entries.push_back({*mark, &kinds[3]});
        changed = true;
    }
    if (changed) change(app, [&](Recipe& recipe) { recipe.tables.insert_or_assign(name, table_of(entries)); });
    ImGui::SameLine();
    if (button("reset symbols", {Icon::undo, "Reset", "Go back to the built-in table"}))
        change(app, [&](Recipe& recipe) { recipe.tables.insert_or_assign(name, shorthand::built_in_symbols()); });
    ImGui::Dummy({0, px(4)});
}

}  // namespace

void symbols_page(AppState& app) {
    if (section("Compass letters")) compass_boxes(app);
    if (section("Door marks and features")) symbol_lines(app);
}

}  // namespace undercroft::sandbox::shorthand_tool
