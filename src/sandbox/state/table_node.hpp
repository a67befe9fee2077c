#pragma once

#include <nlohmann/json.hpp>

#include "params/field_description.hpp"
#include "sandbox/state/table_edit.hpp"

namespace undercroft::sandbox {

/// One value of a table, with its description. It points into the table and at its parent, which must outlast it.
class TableNode {
public:
    /// `inherited` has the fields that stand in for those which the table lacks.
    TableNode(const FieldDescription& field, const Json* table, const Json* inherited = nullptr);

    const FieldDescription& field() const { return *field_; }
    const TableNode* parent() const { return parent_; }
    /// Its name in a record or a map, or its index in a list or a tuple.
    const std::string& key() const { return key_; }
    size_t index() const { return std::stoul(key_); }
    TablePath path() const;

    /// With a default filled in. Null if it is unset, or is not of the kind described.
    const Json* value() const { return value_; }
    /// A text or a number, as it would be typed.
    std::string text() const;
    /// Whether the table itself has it, rather than a default.
    bool is_given() const { return is_given_; }
    /// Whether it takes the place of an inherited field.
    bool overrides() const { return is_given_ && parent_ && parent_->inherited_; }
    /// Whether it belongs to a list or a map, and so can be removed.
    bool is_item() const { return parent_ && is_collection(parent_->field()); }
    /// Whether its conditions hold.
    bool applies(const Recipe& recipe) const;
    /// An item's name, or else the first words in it.
    std::string title() const;
    /// The first text in it.
    std::string first_text() const;

    /// Its fields, or its items.
    std::vector<TableNode> children() const;

    /// The whole table with this value changed, or with none, removed.
    Json table_with(std::optional<Json> value) const;
    /// This map with one name changed. Throws an Error if the new one is taken.
    Json with_key_renamed(const std::string& from, const std::string& to) const;
    /// This list or map with one more item, under a name that no other has.
    Json with_item(Json item, const std::string& name) const;

    static bool is_collection(const FieldDescription& field) {
        return field.kind == FieldKind::list || field.kind == FieldKind::map;
    }
    static bool is_scalar(const FieldDescription& field) { return field.parts.empty(); }

private:
    TableNode child(const FieldDescription& field, std::string key, const Json* given) const;

    const FieldDescription* field_;
    const Json* value_;
    const Json* inherited_;
    const TableNode* parent_ = nullptr;
    std::string key_;
    bool is_given_;
};

/// The least that the description allows.
Json blank_value(const FieldDescription& field);

}  // namespace undercroft::sandbox
