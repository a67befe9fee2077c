#include "sandbox/widgets/table_form.hpp"

#include <fmt/format.h>
#include <sstream>

#include "base/wording.hpp"
#include "generate/common/place_recipes.hpp"
#include "generate/techniques.hpp"
#include "model/colour_text.hpp"
#include "sandbox/state/table_node.hpp"
#include "sandbox/state/typed_number.hpp"
#include "sandbox/widgets/modal.hpp"
#include "sandbox/widgets/pickers.hpp"

namespace undercroft::sandbox {
namespace {

constexpr Icon move_down_icon{0xf063};
constexpr Icon copy_icon{0xf0c5};
/// A longer list gets a page of its own, and a box to search it.
constexpr size_t most_items_inline = 12;

bool holds_recipes(const TableDescription& table) {
    return &table == &recipes_table();
}

bool is_tag_list(const FieldDescription& field) {
    return field.kind == FieldKind::list && field.suggestions && field.parts[0].kind == FieldKind::text;
}

/// Phrases, or the rows of a plan. They are typed in one box, an item to a line.
bool is_line_list(const FieldDescription& field) {
    return field.kind == FieldKind::list && !field.suggestions && field.parts[0].kind == FieldKind::text;
}

bool fits_on_a_line(const FieldDescription& field) {
    return (TableNode::is_scalar(field) && !field.separator && field.kind != FieldKind::object) || is_tag_list(field) ||
           (field.kind == FieldKind::tuple && std::ranges::all_of(field.parts, TableNode::is_scalar));
}

std::vector<TableNode> applicable_fields(const TableNode& record, const Recipe& recipe) {
    if (TableNode::is_collection(record.field())) return {};
    std::vector<TableNode> fields = record.children();
    std::erase_if(fields, [&](const TableNode& node) { return !node.applies(recipe); });
    return fields;
}

/// Wide enough for the labels of these fields, within reason.
float caption_column(const std::vector<TableNode>& fields) {
    float column = px(64);
    for (const TableNode& node : fields) {
        if (fits_on_a_line(node.field())) column = std::max(column, width_of(node.field().label) + px(10));
    }
    return std::min(column, std::floor(width_left() * 0.45F));
}

/// Returns the width left for the control.
float start_line(const std::string& caption, const std::string& help, float column) {
    draw_clipped(caption, text_cursor(), column - px(4), theme::dim);
    ImGui::InvisibleButton(caption.c_str(), {column, ImGui::GetFrameHeight()});
    tooltip(help);
    ImGui::SameLine(0, 0);
    return width_left();
}

bool mentions(const Json& json, const std::string& sought) {
    if (json.is_string()) return ascii_lower(as_title(json.get<std::string>())).find(sought) != std::string::npos;
    return json.is_structured() &&
           std::any_of(json.begin(), json.end(), [&](const Json& part) { return mentions(part, sought); });
}

/// Small print for its row: a list's size, or what a map's entry holds.
std::string summary_of(const TableNode& node) {
    if (node.field().kind == FieldKind::object) return summary_of_object(node);
    if (!TableNode::is_collection(node.field()))
        return node.is_item() && node.title() == node.key() ? node.first_text() : "";
    return counted(node.value() ? std::ssize(*node.value()) : 0, "item") + (node.overrides() ? ", your own" : "");
}

TableEdit edit_of(const TableNode& node, const std::optional<Json>& value) {
    return {node.path(), value ? std::optional(SharedJson(*value)) : std::nullopt, SharedJson(node.table_with(value))};
}

OptionSource suggestions_for(const FieldDescription& field, const Recipe& recipe) {
    return [&]() -> std::vector<std::string> {
        try {
            return field.suggestions(recipe);
        } catch (const Error&) {
            // They come from another table, whose mistake the workspace reports.
            return {};
        }
    };
}

}  // namespace

TableDescriptions tables_read_by(const Recipe& recipe) {
    TableDescriptions tables = technique_named(recipe.technique).table_descriptions;
    for (const GenerationPass& pass : passes()) {
        if (pass.needs(recipe)) continue;
        for (const TableDescription* table : pass.table_descriptions) {
            if (std::ranges::count(tables, table) == 0) tables.push_back(table);
        }
    }
    std::erase_if(tables,
                  [&](const TableDescription* table) { return table->applies_to && !table->applies_to(recipe); });
    return tables;
}

std::optional<SharedJson> TableForm::built_in(const Recipe& recipe) const {
    const Tables& tables = technique_named(recipe.technique).tables;
    const auto found = tables.find(table_.name);
    return found == tables.end() ? std::nullopt : std::optional(found->second);
}

void TableForm::apply(Recipe& recipe, const TableEdit& edit) const {
    recipe.tables.insert_or_assign(table_.name, edit.table);
    table_.check(*recipe.table(table_.name));
}

bool TableForm::draw_row(AppState&, const TablePath&, const std::string& title, const std::string& detail) {
    return list_row(0, title, detail);
}

bool TableForm::draw(AppState& app, std::string_view home) {
    std::optional<SharedJson> table = app.workspace.recipe().shared_table(table_.name);
    if (refused_ && refused_->made_on != table) refused_.reset();
    if (refused_) table = refused_->table;
    if (!table) table = built_in(app.workspace.recipe());
    const std::optional<SharedJson> defaults = inherited(app);
    return draw_page(app, {table_, table ? &**table : nullptr, defaults ? &**defaults : nullptr}, 0, home);
}

bool TableForm::draw_page(AppState& app, const TableNode& node, size_t depth, std::string_view home) {
    const TablePath path = pages_.back();
    if (depth < path.size()) {
        const std::vector<TableNode> children = node.children();
        const auto next = std::ranges::find(children, path[depth], &TableNode::key);
        const bool is_page = std::ranges::count(pages_, node.path()) > 0;
        if (next != children.end()) return draw_page(app, *next, depth + 1, is_page ? as_title(node.title()) : home);
        // Undo has taken the item away.
        pages_.pop_back();
        return true;
    }

    // A box that is being typed in must not carry its words over to another page.
    ImGui::PushID(fmt::format("{}", fmt::join(path, "/")).c_str());
    const bool back =
        !home.empty() && button("back", {Icon::previous, shortened(home, 14), "Go back", Emphasis::quiet});
    if (home.empty()) {
        ImGui::AlignTextToFramePadding();
        text(summary_of(node), theme::dim);
    }
    page_buttons(app, node);
    if (!node.is_item()) {
        if (!home.empty()) text(node.title(), theme::accent, Font::strong);
        if (!node.field().help.empty()) paragraph(node.field().help, theme::dim);
    }
    const std::string subject = node.is_item() ? noun_for(*node.parent()) : node.field().name;
    const float column = caption_column(applicable_fields(node, app.workspace.recipe()));
    draw_header(app, path);
    if (node.is_item() && node.parent()->field().kind == FieldKind::map) {
        if (const auto name = entry(subject + " Name", node.key(), start_line("Name", {}, column))) {
            try {
                if (change(app, *node.parent(), node.parent()->with_key_renamed(node.key(), normalised(*name))) ||
                    refused_)
                    pages_.back().back() = normalised(*name);
            } catch (const Error& error) {
                app.notices.post(Severity::failure, error.what());
            }
        }
    }
    if (fits_on_a_line(node.field())) {
        draw_control(app, node, subject + " Value", start_line("Value", {}, column));
    } else if (TableNode::is_collection(node.field())) {
        draw_items(app, node, subject);
    } else {
        draw_fields(app, node, subject);
    }
    if (!refused_) draw_footer(app, path);
    ImGui::PopID();

    if (!back) return true;
    sought_.clear();
    if (pages_.size() == 1) return false;
    pages_.pop_back();
    return true;
}

void TableForm::page_buttons(AppState& app, const TableNode& node) {
    const float side = ImGui::GetFrameHeight() + px(2);
    if (refused_) {
        align_right(px(96));
        if (button("discard change",
                   {Icon::warning, "Discard", "Not applied yet. " + refused_->error, Emphasis::on, true, px(96)}))
            refused_.reset();
        return;
    }
    if (!node.is_item()) {
        const std::optional<SharedJson> usual = built_in(app.workspace.recipe());
        const bool differs = node.is_given() && node.field().presence != FieldPresence::required &&
                             (node.parent() || app.workspace.recipe().shared_table(table_.name) != usual);
        align_right(side - px(2));
        if (!button("reset table", {Icon::undo, "", "Go back to what is built in", Emphasis::plain, differs})) return;
        if (node.parent() || usual) {
            change(app, node, node.parent() ? std::nullopt : std::optional(**usual));
        } else {
            app.try_edit([&](Recipe& recipe) { recipe.tables.erase(table_.name); });
        }
        return;
    }

    const TableNode& list = *node.parent();
    const std::string noun = noun_for(list);
    const bool ordered = list.field().kind == FieldKind::list;
    // None of these is held back if it is refused, since the other items would seem to have moved.
    const auto change_now = [&](const TableNode& changed, const std::optional<Json>& value) {
        const bool taken = change(app, changed, value);
        refused_.reset();
        return taken;
    };
    const auto swap_with = [&](size_t other) {
        Json items = *list.value();
        std::swap(items[node.index()], items[other]);
        if (change_now(list, std::move(items))) pages_.back().back() = std::to_string(other);
    };
    align_right((ordered ? 4.0F : 2.0F) * side - px(2));
    if (button("copy " + noun, {copy_icon, "", "Make a copy"})) add_item(app, list, &node);
    if (ordered) {
        const size_t index = node.index();
        if (next_button("raise " + noun, {Icon::up, "", "Move it up", Emphasis::plain, index > 0}))
            swap_with(index - 1);
        if (next_button("lower " + noun,
                        {move_down_icon, "", "Move it down", Emphasis::plain, index + 1 < list.value()->size()}))
            swap_with(index + 1);
    }
    if (next_button("delete " + noun, {Icon::trash, "", "Delete this " + noun}) && change_now(node, std::nullopt))
        pages_.pop_back();
}

void TableForm::draw_fields(AppState& app, const TableNode& record, const std::string& subject) {
    if (record.field().kind == FieldKind::object) {
        if (const auto changed = objects_.draw(app, record, subject, holds_recipes(table_)))
            change(app, record, **changed);
        return;
    }
    const std::vector<TableNode> fields = applicable_fields(record, app.workspace.recipe());
    const float column = caption_column(fields);
    const auto collections = std::ranges::count_if(fields, std::not_fn(fits_on_a_line), &TableNode::field);

    for (const TableNode& node : fields) {
        const FieldDescription& field = node.field();
        const std::string id = subject + " " + field.label;
        ImGui::PushID(node.key().c_str());
        if (draw_field(app, node, id, column)) {
            ImGui::PopID();
            continue;
        }
        if (fits_on_a_line(field)) {
            draw_control(app, node, id, start_line(field.label, field.help, column));
        } else if (field.separator) {
            draw_parted_text(app, node, id);
        } else if (collections > 5 ||
                   (node.value() && node.value()->size() > most_items_inline && &node != &fields.back())) {
            if (list_row(0, field.label + "…", summary_of(node))) pages_.push_back(node.path());
            tooltip(field.help);
        } else {
            heading(field.label);
            if (!field.help.empty()) paragraph(field.help, theme::dim);
            TableNode::is_collection(field) ? draw_items(app, node, id) : draw_fields(app, node, id);
            if (&node != &fields.back() && fits_on_a_line((&node + 1)->field())) ImGui::Separator();
        }
        ImGui::PopID();
    }
}

void TableForm::draw_control(AppState& app, const TableNode& node, const std::string& id, float width) {
    const FieldDescription& field = node.field();
    const Recipe& recipe = app.workspace.recipe();
    const std::string shown = node.text();
    const bool may_be_unset =
        node.parent() && node.parent()->field().kind == FieldKind::record && field.presence != FieldPresence::required;
    switch (field.kind) {
    case FieldKind::flag:
        if (toggle(id, shown == "true")) change(app, node, shown != "true");
        break;
    case FieldKind::choice: {
        std::vector<std::string> choices = field.choices;
        if (may_be_unset && !field.initial) choices.insert(choices.begin(), "");
        const auto title = [](const std::string& choice) { return choice.empty() ? "Not set" : as_title(choice); };
        const auto row_of = [&](const std::string& choice) { return ListRow{title(choice), {}, choice == shown}; };
        if (const auto* chosen = dropdown(id, title(shown), width, choices, row_of))
            change(app, node, chosen->empty() ? std::nullopt : std::optional<Json>(*chosen));
        break;
    }
    case FieldKind::colour:
        if (const auto colour =
                colour_picker(id, typed_number<uint32_t>(shown.substr(!shown.empty()), 16), app.notices))
            change(app, node, colour_text(*colour));
        if (!may_be_unset || field.initial || !node.is_given()) return;
        align_right(ImGui::GetFrameHeight());
        if (button(id + " clear", {Icon::close, "", "Leave it unset", Emphasis::quiet}))
            change(app, node, std::nullopt);
        return;
    case FieldKind::tuple: {
        const auto count = static_cast<float>(field.parts.size());
        for (const TableNode& part : node.children()) {
            if (part.index() > 0) ImGui::SameLine(0, px(2));
            draw_control(app, part, id + " " + part.field().name, std::floor((width + px(2)) / count) - px(2));
        }
        return;
    }
    case FieldKind::list: {
        std::vector<std::string> tags;
        for (const TableNode& item : node.children()) tags.push_back(item.text());
        if (tag_list(id, tags, suggestions_for(field, recipe), field.help)) change(app, node, tags);
        return;
    }
    default:
        std::optional<std::string> typed =
            entry(id, shown, width - (field.suggestions ? ImGui::GetFrameHeight() + px(2) : 0));
        // The box may show only the start of a long text.
        const std::string& help = field.help.empty() && !node.is_item() ? field.label : field.help;
        width_of(shown) > width - px(16) ? tooltip(shown, help) : tooltip(help);
        if (field.suggestions) {
            ImGui::SameLine(0, px(2));
            if (auto picked = word_picker(id + " pick", suggestions_for(field, recipe), "Pick one"))
                typed = std::move(picked);
        }
        if (typed == "" && may_be_unset) {
            change(app, node, std::nullopt);
        } else if (typed && field.kind == FieldKind::text) {
            change(app, node, normalised(*typed));
        } else if (const auto number = whole_number(typed, field.label.empty() ? "This" : field.label, field.min,
                                                    field.max, app.notices)) {
            change(app, node, *number);
        }
        return;
    }
    tooltip(field.help);
}

void TableForm::draw_parted_text(AppState& app, const TableNode& node, const std::string& id) {
    std::string lines;
    std::istringstream parts(node.text());
    for (std::string part; std::getline(parts >> std::ws, part, *node.field().separator);) lines += part + '\n';
    text(node.field().label, theme::dim);
    ImGui::PushFont(font(Font::fixed_width));
    const auto rows = static_cast<float>(std::clamp<ptrdiff_t>(std::ranges::count(lines, '\n') + 1, 2, 12));
    const std::optional<std::string> typed = entry(id, lines, width_left(), rows * ImGui::GetTextLineHeight() + px(12));
    ImGui::PopFont();
    tooltip(node.field().help, "One to a line. Click outside the box to apply them.");
    if (!typed) return;
    std::vector<std::string> kept;
    std::istringstream stream(normalised(*typed));
    for (std::string line; std::getline(stream >> std::ws, line);) kept.push_back(line);
    change(app, node, fmt::format("{}", fmt::join(kept, std::string{*node.field().separator, ' '})));
}

void TableForm::draw_lines(AppState& app, const TableNode& list, const std::string& id) {
    const std::vector<TableNode> items = list.children();
    std::string lines;
    for (const TableNode& item : items) lines += item.text() + '\n';
    ImGui::PushFont(font(Font::fixed_width));
    const bool fits = width_of(lines) < width_left() - px(24);
    const float height = static_cast<float>(std::clamp<size_t>(items.size() + 1, 2, 18)) * ImGui::GetTextLineHeight();
    std::optional<std::string> typed = fits ? entry(id, lines, width_left(), height + px(12)) : std::nullopt;
    ImGui::PopFont();
    if (fits) {
        tooltip("One to a line. Click outside the box to apply them.");
    } else {
        // ImGui's box does not wrap, so these are read here and typed in a wide dialog.
        if (button(id + " edit", {Icon::pencil, "Edit…"})) dialog_text_ = {list.path(), lines};
        for_first_rows(items.size(), [&](int i) { paragraph("•  " + items[i].text()); });
    }
    if (dialog_text_ && dialog_text_->first == list.path() && begin_modal("lines", shortened(list.title()), 980)) {
        text("One to a line.", theme::dim);
        // ImGui takes Escape to mean that all the typing should be thrown away.
        const std::string before = dialog_text_->second;
        text_area("lines", dialog_text_->second, std::max(px(80), ImGui::GetIO().DisplaySize.y - px(270)));
        if (escape_pressed()) dialog_text_->second = before;
        ImGui::Dummy({0, 0});
        const DialogAnswer answer = dialog_buttons("Apply", true, " lines");
        if (answer == DialogAnswer::confirm) typed = dialog_text_->second;
        if (answer != DialogAnswer::none || (escape_pressed() && before == lines)) dialog_text_.reset();
        end_modal(dialog_text_.has_value());
    }
    if (!typed) return;
    Json changed = Json::array();
    std::istringstream stream(normalised(*typed));
    for (std::string line; std::getline(stream, line);) {
        if (!line.empty()) changed.push_back(line);
    }
    change(app, list, changed);
}

void TableForm::draw_items(AppState& app, const TableNode& list, const std::string& id) {
    if (is_line_list(list.field())) return draw_lines(app, list, id);
    const std::string noun = noun_for(list);
    const bool in_place = list.field().kind == FieldKind::list && fits_on_a_line(list.field().parts[0]) &&
                          !is_tag_list(list.field().parts[0]);
    const float side = ImGui::GetFrameHeight() + px(2);
    std::vector<TableNode> items = list.children();
    const bool has_room = std::ssize(items) < list.field().max;
    const bool searchable = items.size() > most_items_inline && list.path() == pages_.back();
    if (searchable) {
        text_box("find " + noun, sought_, width_left() - side, 0, "Find");
        if (next_button("add " + noun, {Icon::plus, "", "New " + noun, Emphasis::plain, has_room}))
            add_item(app, list, nullptr);
        const std::string sought = ascii_lower(as_title(sought_));
        if (!sought.empty())
            std::erase_if(items, [&](const TableNode& item) {
                return !mentions(item.title(), sought) && !(item.value() && mentions(*item.value(), sought));
            });
    }
    for_rows_in_sight(items.size(), [&](int row) {
        const TableNode& item = items[row];
        ImGui::PushID(item.key().c_str());
        if (in_place) {
            const std::string item_id = fmt::format("{} {}", id, item.index() + 1);
            draw_control(app, item, item_id, width_left() - side);
            if (next_button(item_id + " remove", {Icon::trash, "", "Remove it", Emphasis::quiet}))
                change(app, item, std::nullopt);
        } else if (refused_ ? list_row(0, item.title(), summary_of(item))
                            : draw_row(app, item.path(), item.title(), summary_of(item))) {
            pages_.push_back(item.path());
        }
        ImGui::PopID();
    });
    if (!searchable && button("add " + noun, {Icon::plus, "New " + noun, "", Emphasis::plain, has_room}))
        add_item(app, list, nullptr);
}

void TableForm::add_item(AppState& app, const TableNode& list, const TableNode* original) {
    const FieldDescription& described = list.field().parts[0];
    const std::vector<TableNode> items = list.children();
    const auto grown_by = [&](const TableNode* copied) {
        const std::optional<SharedJson> made =
            holds_recipes(table_) ? SharedJson(Json{{"technique", techniques().front().name}}) : new_item(list.path());
        const Json item = copied && copied->value() ? *copied->value() : made ? **made : blank_value(described);
        return list.with_item(item, original ? original->title() : new_name(noun_for(list)));
    };
    Json grown = grown_by(original);
    // Where a blank is not allowed, the last item is a better start than a refusal.
    if (!original && !items.empty() && !accepts(app.workspace.recipe(), edit_of(list, grown)))
        grown = grown_by(&items.back());
    change(app, list, grown);
    sought_.clear();
    if (grown.is_array() && fits_on_a_line(described) && !is_tag_list(described)) return;
    TablePath page = list.path();
    page.push_back(grown.is_array() ? std::to_string(items.size()) : std::prev(grown.end()).key());
    // A copy takes its original's place on show.
    if (pages_.back().size() == page.size()) pages_.pop_back();
    pages_.push_back(std::move(page));
}

bool TableForm::accepts(Recipe recipe, const TableEdit& edit) const {
    try {
        apply(recipe, edit);
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool TableForm::change(AppState& app, const TableNode& node, const std::optional<Json>& value) {
    const TableEdit edit = edit_of(node, value);
    const bool taken = app.try_edit([&](Recipe& recipe) { apply(recipe, edit); }, current_gesture());
    refused_.reset();
    if (!taken)
        refused_ = {edit.table, app.notices.all().back().message, app.workspace.recipe().shared_table(table_.name)};
    return taken;
}

std::string TableForm::noun_for(const TableNode& list) const {
    if (!list.parent() && !noun_.empty()) return noun_;
    if (list.is_item()) return "item";
    std::string name = ascii_lower(list.field().label);
    if (name.ends_with("ies")) return name.replace(name.size() - 3, 3, "y");
    return name.ends_with('s') && !name.ends_with("ss") ? name.substr(0, name.size() - 1) : "item";
}

}  // namespace undercroft::sandbox
