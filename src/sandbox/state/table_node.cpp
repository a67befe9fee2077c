#include "sandbox/state/table_node.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace undercroft::sandbox {
namespace {

/// A file may have anything in a table.
const Json* if_of_kind(const Json* value, FieldKind kind) {
    if (!value) return nullptr;
    switch (kind) {
    case FieldKind::whole: return value->is_number() ? value : nullptr;
    case FieldKind::flag: return value->is_boolean() ? value : nullptr;
    case FieldKind::list:
    case FieldKind::tuple: return value->is_array() ? value : nullptr;
    case FieldKind::map:
    case FieldKind::object:
    case FieldKind::record: return value->is_object() ? value : nullptr;
    default: return value->is_string() ? value : nullptr;
    }
}

const Json* member_of(const Json* object, const std::string& name) {
    return object && object->contains(name) ? &object->at(name) : nullptr;
}

std::string first_words(const Json& json) {
    if (json.is_string()) return json.get<std::string>();
    if (!json.is_structured()) return {};
    for (const Json& part : json) {
        if (std::string words = first_words(part); !words.empty()) return words;
    }
    return {};
}

/// The field by which a list's records are told apart. Null if they have none.
const FieldDescription* name_field_of(const FieldDescription& item) {
    if (item.kind != FieldKind::record) return nullptr;
    const FieldDescription& first = item.parts.front();
    // A rule may start with the query that it holds on, which is no name.
    return first.kind == FieldKind::text && !first.suggestions && first.name != "on" ? &first : nullptr;
}

}  // namespace

std::string fresh_name(const std::string& stem, const std::vector<std::string>& taken) {
    std::string name = stem;
    const auto is_it = [&](const std::string& other) {
        return ascii_lower(as_title(other)) == ascii_lower(as_title(name));
    };
    for (int number = 2; std::ranges::any_of(taken, is_it); ++number) name = fmt::format("{} {}", stem, number);
    return name;
}

Json blank_value(const FieldDescription& field) {
    Json blank = field.kind == FieldKind::list || field.kind == FieldKind::tuple ? Json::array() : Json::object();
    switch (field.kind) {
    case FieldKind::whole: return std::clamp<int64_t>(0, field.min, field.max);
    case FieldKind::flag: return false;
    case FieldKind::choice: return field.choices.front();
    case FieldKind::text: return field.min > 0 ? "new" : "";
    case FieldKind::colour: return "#808080";
    default:
        for (const FieldDescription& part : field.parts) {
            if (field.kind == FieldKind::tuple || (field.kind == FieldKind::list && field.min > 0))
                blank.push_back(blank_value(part));
            if (field.kind == FieldKind::record && part.presence == FieldPresence::required)
                blank[part.name] = blank_value(part);
        }
        return blank;
    }
}

TableNode::TableNode(const FieldDescription& field, const Json* table, const Json* inherited)
    : field_(&field), value_(if_of_kind(table, field.kind)), inherited_(inherited), is_given_(table != nullptr) {}

TablePath TableNode::path() const {
    if (!parent_) return {};
    TablePath path = parent_->path();
    path.push_back(key_);
    return path;
}

std::string TableNode::text() const {
    return !value_ ? "" : value_->is_string() ? value_->get<std::string>() : value_->dump();
}

bool TableNode::applies(const Recipe& recipe) const {
    const auto holds = [&](const FieldCondition& condition) {
        for (const TableNode* record = parent_; record; record = record->parent_) {
            const FieldDescription* choice = record->field_->part(condition.field);
            if (!choice) continue;
            const TableNode chosen = record->child(*choice, choice->name, member_of(record->value_, choice->name));
            return std::ranges::count(condition.values, as_choice(chosen.text())) > 0;
        }
        return true;
    };
    return (!field_->applies_to || field_->applies_to(recipe)) && std::ranges::all_of(field_->only_if, holds);
}

std::string TableNode::first_text() const {
    return value_ ? first_words(*value_) : "";
}

std::string TableNode::title() const {
    if (!is_item()) return field_->label;
    if (parent_->field_->kind == FieldKind::map) return key_;
    const FieldDescription* named_by = name_field_of(*field_);
    const Json* name = named_by ? member_of(value_, named_by->name) : nullptr;
    const std::string words = name ? first_words(*name) : first_text();
    return words.empty() ? std::to_string(index() + 1) : words;
}

TableNode TableNode::child(const FieldDescription& field, std::string key, const Json* given) const {
    const Json* value = given ? given : member_of(inherited_, key);
    TableNode node(field, !value && field.initial ? &**field.initial : value);
    node.parent_ = this;
    node.key_ = std::move(key);
    node.is_given_ = given != nullptr;
    return node;
}

std::vector<TableNode> TableNode::children() const {
    const std::vector<FieldDescription>& parts = field_->parts;
    const size_t size = value_ ? value_->size() : 0;
    std::vector<TableNode> all;
    if (field_->kind == FieldKind::record) {
        for (const FieldDescription& part : parts) all.push_back(child(part, part.name, member_of(value_, part.name)));
    } else if (field_->kind == FieldKind::map && value_) {
        for (const auto& member : value_->items()) all.push_back(child(parts[0], member.key(), &member.value()));
    } else if (field_->kind == FieldKind::tuple) {
        for (size_t i = 0; i < parts.size(); ++i)
            all.push_back(child(parts[i], std::to_string(i), i < size ? &(*value_)[i] : nullptr));
    } else if (field_->kind == FieldKind::list) {
        for (size_t i = 0; i < size; ++i) all.push_back(child(parts[0], std::to_string(i), &(*value_)[i]));
    }
    return all;
}

Json TableNode::table_with(std::optional<Json> value) const {
    if (!parent_) return value.value_or(blank_value(*field_));
    Json around = parent_->value_ ? *parent_->value_ : blank_value(*parent_->field_);
    if (around.is_array()) {
        if (value) around[index()] = std::move(*value);
        if (!value) around.erase(index());
    } else if (!value || (!parent_->inherited_ && field_->omits(SharedJson(*value)))) {
        around.erase(key_);
    } else {
        around[key_] = std::move(*value);
    }
    return parent_->table_with(std::move(around));
}

Json TableNode::with_key_renamed(const std::string& from, const std::string& to) const {
    if (value_->contains(to)) throw Error("There is a {} already. Choose another name.", shortened(to));
    Json renamed = Json::object();
    for (const auto& member : value_->items()) renamed[member.key() == from ? to : member.key()] = member.value();
    return renamed;
}

Json TableNode::with_item(Json item, const std::string& name) const {
    std::vector<std::string> taken;
    for (const TableNode& other : children()) taken.push_back(other.title());
    if (field_->kind == FieldKind::map) {
        Json map = value_ ? *value_ : Json::object();
        map[fresh_name(name, taken)] = std::move(item);
        return map;
    }
    if (const FieldDescription* named_by = name_field_of(field_->parts[0]))
        item[named_by->name] = fresh_name(name, taken);
    Json list = value_ ? *value_ : Json::array();
    list.push_back(std::move(item));
    return list;
}

}  // namespace undercroft::sandbox
