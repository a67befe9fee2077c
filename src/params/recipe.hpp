#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/memo.hpp"
#include "params/json.hpp"
#include "params/param.hpp"

namespace undercroft {

/// An immutable text, cheap to copy, so that undo can hold many recipes of one novel.
class SharedText {
public:
    explicit SharedText(std::string text) : text_(std::make_shared<const std::string>(std::move(text))) {}
    const std::string& operator*() const { return *text_; }
    bool operator==(const SharedText& other) const { return text_ == other.text_ || *text_ == *other.text_; }

private:
    std::shared_ptr<const std::string> text_;
};

using Tables = std::map<std::string, SharedJson, std::less<>>;

/// Everything that decides a dungeon and its look.
struct Recipe {
    /// What a list of presets shows.
    std::string name;
    std::string description;
    std::string technique;
    /// The technique's revision when this was saved; 0 if the file did not say.
    int revision = 0;
    uint32_t seed = 1;
    Values params;
    /// Drawing parameters, without their `view.` prefix.
    Values view;
    std::optional<SharedText> text;
    /// What is not a single value. A missing table is the built-in one.
    Tables tables;
    /// Changes made by hand, applied in order after generating.
    std::vector<SharedJson> edits;
    /// Its tables, once read.
    Memo memo;

    bool operator==(const Recipe&) const = default;

    std::string_view text_or_nothing() const { return text ? std::string_view(**text) : std::string_view(); }
    bool param_is(std::string_view param, const Value& value) const {
        const auto found = params.find(param);
        return found != params.end() && found->second == value;
    }
    std::optional<Field> table(std::string_view table_name, std::vector<std::string>* warnings = nullptr) const;
    /// The same, to keep and to compare.
    std::optional<SharedJson> shared_table(std::string_view table_name) const;
};

/// Whether the two give the same dungeon until their hand edits are made, however it is drawn.
bool same_before_edits(const Recipe& a, const Recipe& b);

inline constexpr std::string_view recipe_format = "undercroft-recipe";
inline constexpr int recipe_version = 2;

Json to_json(const Recipe& recipe);
/// The content of a preset file.
std::string write_recipe(const Recipe& recipe);
/// Reads the form alone: only the technique can say whether the values suit it. Unknown fields add warnings.
Recipe read_recipe(const Field& field, std::vector<std::string>& warnings);

/// The file's format version. Refuses a file from a later release.
int require_version(const Field& file, int newest);

}  // namespace undercroft
