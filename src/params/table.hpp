#pragma once

#include <functional>

#include "geometry/rect.hpp"
#include "params/field_description.hpp"
#include "params/recipe.hpp"

// The one description of a table, which gives its reader, its writer, its JSON Schema and its form.
// generate/regions/tables.cpp has examples.
namespace undercroft {

/// How values of one C++ type stand in JSON. A custom type is one of these, filled in by hand.
template <class T>
struct FieldType {
    FieldDescription description;
    /// Throws an Error that gives the place, the cause and the fix.
    std::function<T(const Field&)> read;
    std::function<SharedJson(const T&)> write;

    /// The same, but `finish(field, value)` then sees each value read, and may change it or fail.
    template <class Finish>
    FieldType then(Finish finish) const {
        const auto read_and_finish = [first = read, finish](const Field& field) {
            T value = first(field);
            finish(field, value);
            return value;
        };
        return {description, read_and_finish, write};
    }
};

FieldType<int> whole_type(int min, int max);
FieldType<uint32_t> seed_type();
FieldType<bool> flag_type();
FieldType<SharedJson> object_type();
/// With advice, such as "Give it a name.", an empty text is refused.
FieldType<std::string> text_type(std::string_view advice_if_empty = {});
/// [x, y]
FieldType<Point> point_type(int least, int most);
/// [x, y, width, height]. `least` and `most` bound the corner, and `longest` the sides.
FieldType<Rect> rect_type(int least, int most, int longest);

template <class Enum>
FieldType<Enum> choice_type(const std::vector<std::string>& allowed = all_names<Enum>()) {
    return {{.kind = FieldKind::choice, .choices = allowed},
            [allowed](const Field& field) { return field.choice<Enum>(allowed); },
            [](Enum value) { return json_scalar(std::string(name_of(value))); }};
}

struct ListLimits {
    int most = INT32_MAX;
    /// With advice, an empty list is refused.
    std::string_view advice_if_empty;
};

std::vector<Field> items_within(const Field& list, const ListLimits& limits);

template <class T>
FieldType<std::vector<T>> list_type(const FieldType<T>& item, ListLimits limits = {}) {
    const auto read = [read_item = item.read, limits](const Field& list) {
        std::vector<T> values;
        for (const Field& field : items_within(list, limits)) values.push_back(read_item(field));
        return values;
    };
    const auto write = [write_item = item.write](const std::vector<T>& values) {
        std::vector<SharedJson> items;
        items.reserve(values.size());
        for (const T& value : values) items.push_back(write_item(value));
        return json_list(items);
    };
    const int least = limits.advice_if_empty.empty() ? 0 : 1;
    return {{.kind = FieldKind::list, .min = least, .max = limits.most, .parts = {item.description}}, read, write};
}

/// The members of an object whose names the user chooses, in the file's order.
template <class T>
using NamedValues = std::vector<std::pair<std::string, T>>;

/// `check_name` is shown each name with its value's field, and may fail.
template <class T>
FieldType<NamedValues<T>> map_type(const FieldType<T>& item,
                                   void (*check_name)(const std::string&, const Field&) = nullptr) {
    const auto read = [read_item = item.read, check_name](const Field& map) {
        NamedValues<T> values;
        for (const auto& [name, field] : map.members()) {
            if (check_name) check_name(name, field);
            values.emplace_back(name, read_item(field));
        }
        return values;
    };
    const auto write = [write_item = item.write](const NamedValues<T>& values) {
        NamedValues<SharedJson> members;
        for (const auto& [name, value] : values) members.emplace_back(name, write_item(value));
        return json_object(members);
    };
    return {{.kind = FieldKind::map, .parts = {item.description}}, read, write};
}

/// Ties a field to a member of a struct. The member is a `T` or an optional one, and is given as `&Record::member` or,
/// if it lies deeper, as `[](auto& record) -> auto& { return record.room.rects; }`.
template <class Record>
struct RecordField {
    template <class Member, class T>
    RecordField(Member member, const FieldType<T>& type, FieldDescription field)
        : description(with_type(std::move(field), type.description)),
          read([member, read_value = type.read](const Field& from, Record& record) {
              std::invoke(member, record) = read_value(from);
          }),
          write([member, write_value = type.write](const Record& record) -> std::optional<SharedJson> {
              const auto& value = std::invoke(member, record);
              if constexpr (std::is_same_v<decltype(value), const std::optional<T>&>) {
                  return value ? std::optional(write_value(*value)) : std::nullopt;
              } else {
                  return write_value(value);
              }
          }) {}

    // A flag, a plain text or any value of an enum needs no type.
    RecordField(bool Record::*member, FieldDescription field) : RecordField(member, flag_type(), std::move(field)) {}
    RecordField(std::string Record::*member, FieldDescription field)
        : RecordField(member, text_type(), std::move(field)) {}
    template <class Enum>
    RecordField(Enum Record::*member, FieldDescription field)
        : RecordField(member, choice_type<Enum>(), std::move(field)) {}

    FieldDescription description;
    std::function<void(const Field&, Record&)> read;
    /// Gives nothing for an empty optional.
    std::function<std::optional<SharedJson>(const Record&)> write;
};

/// What a record does about a name that is not one of its fields.
struct UnknownFields {
    static constexpr UnknownFields refused(std::string_view complaint = "is not a field.") { return {complaint}; }
    /// For where a release passed over other names, so that its files must still open.
    static constexpr UnknownFields warned_of() { return {}; }

    void check(const Field& record, const std::vector<std::string>& known) const;

    std::string_view refusal;
};

/// An object in { }. Its fields are read and written in this order, and `initial` holds their defaults.
template <class Record>
FieldType<Record> record_type(UnknownFields unknown, std::vector<RecordField<Record>> listed,
                              const Record& initial = {}) {
    FieldDescription description{.kind = FieldKind::record, .refuses_others = !unknown.refusal.empty()};
    std::vector<std::string> known;
    for (RecordField<Record>& field : listed) {
        if (field.description.presence != FieldPresence::required) field.description.initial = field.write(initial);
        description.parts.push_back(field.description);
        known.push_back(field.description.name);
    }
    const auto fields = std::make_shared<const std::vector<RecordField<Record>>>(std::move(listed));
    const auto read = [fields, known, unknown, initial](const Field& object) {
        unknown.check(object, known);
        Record record = initial;
        for (const RecordField<Record>& field : *fields) {
            if (const std::optional<Field> found = field.description.find_in(object)) field.read(*found, record);
        }
        return record;
    };
    const auto write = [fields](const Record& record) {
        NamedValues<SharedJson> members;
        for (const RecordField<Record>& field : *fields) {
            const std::optional<SharedJson> json = field.write(record);
            if (json && !field.description.omits(*json)) members.emplace_back(field.description.name, *json);
        }
        return json_object(members);
    };
    return {std::move(description), read, write};
}

/// A list of fixed length, with one item for each field.
template <class Record>
FieldType<Record> tuple_type(std::vector<RecordField<Record>> listed) {
    FieldDescription description{.kind = FieldKind::tuple};
    for (const RecordField<Record>& field : listed) description.parts.push_back(field.description);
    const auto fields = std::make_shared<const std::vector<RecordField<Record>>>(std::move(listed));
    const auto read = [fields](const Field& list) {
        const std::vector<Field> items = list.items(fields->size());
        Record record{};
        for (size_t i = 0; i < items.size(); ++i) (*fields)[i].read(items[i], record);
        return record;
    };
    const auto write = [fields](const Record& record) {
        std::vector<SharedJson> items;
        for (const RecordField<Record>& field : *fields) items.push_back(*field.write(record));
        return json_list(items);
    };
    return {std::move(description), read, write};
}

/// A table of the recipe, whatever type it is read into.
struct TableDescription : FieldDescription {
    /// Reads it, only for the Error or the warnings.
    std::function<void(const Field&)> check;
};

/// Each lasts as long as the program.
using TableDescriptions = std::vector<const TableDescription*>;

/// A table of the recipe that is read into a `T`.
template <class T>
class TypedTable : public TableDescription {
public:
    TypedTable(const FieldType<T>& type, FieldDescription table)
        : TableDescription{with_type(std::move(table), type.description), type.read},
          read_(type.read),
          write_(type.write) {}

    T read(const Field& table) const { return read_(table); }
    /// A table that the recipe lacks is empty.
    T read(const Recipe& recipe, std::vector<std::string>* warnings = nullptr) const {
        const std::optional<Field> table = recipe.table(name, warnings);
        return table ? read_(*table) : T();
    }

    SharedJson write(const T& value) const { return write_(value); }
    void write(Recipe& recipe, const T& value) const { recipe.tables.insert_or_assign(name, write_(value)); }

private:
    std::function<T(const Field&)> read_;
    std::function<SharedJson(const T&)> write_;
};

}  // namespace undercroft
