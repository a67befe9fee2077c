#pragma once

#include <nlohmann/json_fwd.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/names.hpp"
#include "params/param.hpp"

namespace undercroft {

using Json = nlohmann::ordered_json;

/// An immutable JSON value, cheap to copy. It lets most code hold JSON without compiling the whole library.
class SharedJson {
public:
    explicit SharedJson(Json value);
    const Json& operator*() const { return *value_; }
    bool operator==(const SharedJson& other) const;

private:
    std::shared_ptr<const Json> value_;
};

/// Reads JSON as people type it, with a byte-order mark, comments and trailing commas. An Error gives the line.
SharedJson parse_json(std::string_view text);

/// Indented, but with each value that fits on one line kept on one.
std::string pretty(const Json& json);

Json to_json(const Value& value);

/// A JSON value and its place, such as `rooms[3].kind`, so that every complaint can say where.
class Field {
public:
    explicit Field(const Json& json, std::string path = {}) : json_(&json), path_(std::move(path)) {}

    const Json& json() const { return *json_; }
    const std::string& path() const { return path_; }
    bool is_null() const;

    /// A member that must be there.
    Field operator[](std::string_view name) const;
    /// A member that may be absent or null.
    std::optional<Field> find(std::string_view name) const;
    std::vector<Field> items() const;
    /// The items of a list that must have exactly this many.
    std::vector<Field> items(size_t count) const;
    /// The items of a member, none if it is absent.
    std::vector<Field> items_of(std::string_view name) const;
    std::vector<std::pair<std::string, Field>> members() const;

    int64_t wide_integer(int64_t min, int64_t max) const;
    int integer(int min, int max) const { return static_cast<int>(wide_integer(min, max)); }
    bool flag() const;
    std::string text() const;
    Value value() const;
    bool flag_or(std::string_view name, bool otherwise) const;
    std::string text_or(std::string_view name, std::string_view otherwise = {}) const;

    template <class Enum>
    Enum choice() const {
        if (const auto found = named<Enum>(text())) return *found;
        fail_choice(all_names<Enum>());
    }

    /// Where only some of the enum will do.
    template <class Enum>
    Enum choice(const std::vector<std::string>& allowed) const {
        if (std::ranges::find(allowed, text()) == allowed.end()) fail_choice(allowed);
        return choice<Enum>();
    }

    /// Fails at the first member of another name, with the complaint and a suggestion.
    void refuse_others(const std::vector<std::string>& known, std::string_view complaint) const;

    /// Throws an Error: the place, then the complaint.
    [[noreturn]] void fail(std::string_view complaint) const;
    [[noreturn]] void fail_choice(const std::vector<std::string>& known) const;

private:
    std::string path_to(std::string_view name) const;

    const Json* json_;
    std::string path_;
};

}  // namespace undercroft
