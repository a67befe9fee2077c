#pragma once

#include <nlohmann/json_fwd.hpp>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/files.hpp"
#include "base/names.hpp"
#include "base/unicode.hpp"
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

/// Takes each item of a list as soon as it has been read.
using ItemReader = std::function<void(const Json& item, size_t index)>;
/// Is asked about each list that is a member of the outermost object, and shown the members before it. If it gives a
/// reader, the items go there instead of being held, and the list is left empty.
using ListReaders = std::function<ItemReader(std::string_view name, const Json& earlier)>;

/// The same as a stream, for a file too large to hold. A name given twice in one object adds a warning.
SharedJson parse_json(const ByteSource& source, std::vector<std::string>& warnings, const ListReaders& lists = {});
/// Indented, but with each value that fits on one line kept on one.
std::string pretty(const Json& json);

Json to_json(const Value& value);

// For code that writes JSON without compiling the library.
SharedJson json_scalar(const Value& value);
SharedJson json_list(const std::vector<SharedJson>& items);
SharedJson json_object(const std::vector<std::pair<std::string, SharedJson>>& members);

/// Collects the warnings about one table or list, in which each complaint is made once.
struct FieldWarnings {
    explicit FieldWarnings(std::vector<std::string>& all) : messages(all) {}

    std::vector<std::string>& messages;
    std::set<std::string, std::less<>> complaints;
};

/// A JSON value and its place, such as `rooms[3].kind`, so that every complaint can say where.
class Field {
public:
    /// The remarks of `warn` on it and its parts go to `warnings`, or nowhere.
    explicit Field(const Json& json, std::string path = {}, std::shared_ptr<FieldWarnings> warnings = nullptr,
                   const Recipe* recipe = nullptr)
        : json_(&json),
          root_(std::make_shared<const Root>(Root{&json, std::move(path), std::move(warnings), recipe})) {}

    const Json& json() const { return *json_; }
    std::string path() const;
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
        if (const auto found = named<Enum>(as_choice(text()))) return *found;
        fail_choice(all_names<Enum>());
    }

    /// Where only some of the enum will do.
    template <class Enum>
    Enum choice(const std::vector<std::string>& allowed) const {
        const auto is_allowed = [&](const std::string& name) { return std::ranges::count(allowed, name) > 0; };
        if (!is_allowed(text()) && !is_allowed(as_choice(text()))) fail_choice(allowed);
        return choice<Enum>();
    }

    /// Fails at the first member of another name, with the complaint and a suggestion.
    void refuse_others(const std::vector<std::string>& known, std::string_view complaint) const;

    /// The same as a warning, for where a release passed over other names, so that its files must still open.
    void warn_of_others(std::span<const std::string_view> known) const;
    void warn_of_others(std::initializer_list<std::string_view> known) const { warn_of_others(std::span(known)); }
    /// Adds a warning: the place, then the complaint. Each complaint is made once for a table or a list.
    void warn(std::string_view complaint) const;
    bool takes_warnings() const;
    /// The recipe that it is part of, for a name that another table defines. Null elsewhere.
    const Recipe* recipe() const { return root_->recipe; }
    /// Throws an Error: the place, then the complaint.
    [[noreturn]] void fail(std::string_view complaint) const;
    [[noreturn]] void fail_choice(const std::vector<std::string>& known) const;

private:
    /// A part's place is found by searching from here, since a novel has too many parts to write each one's down.
    struct Root {
        const Json* json;
        std::string path;
        std::shared_ptr<FieldWarnings> warnings;
        const Recipe* recipe;
    };

    Field(const Json& json, std::shared_ptr<const Root> root) : json_(&json), root_(std::move(root)) {}

    const Json* json_;
    std::shared_ptr<const Root> root_;
};

}  // namespace undercroft
