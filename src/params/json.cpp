#include "params/json.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/wording.hpp"

namespace undercroft {
namespace {

constexpr size_t line_width = 116;

/// Appends the value on one line, giving up once the text is longer than the limit.
void write_flat(std::string& out, const Json& json, size_t limit) {
    if (!json.is_structured()) {
        out += json.dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }
    out += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end() && out.size() <= limit; ++item) {
        if (item != json.begin()) out += ", ";
        if (json.is_object()) out += Json(item.key()).dump() + ": ";
        write_flat(out, *item, limit);
    }
    out += json.is_array() ? ']' : '}';
}

void write_pretty(std::string& out, const Json& json, size_t indent) {
    const size_t start = out.size();
    const size_t limit = out.rfind('\n') + 1 + line_width;
    write_flat(out, json, limit);
    if (out.size() <= limit || !json.is_structured() || json.empty()) return;
    out.resize(start + 1);
    for (auto item = json.begin(); item != json.end(); ++item) {
        out += item == json.begin() ? "\n" : ",\n";
        out.append(indent + 2, ' ');
        if (json.is_object()) out += Json(item.key()).dump() + ": ";
        write_pretty(out, *item, indent + 2);
    }
    out += '\n';
    out.append(indent, ' ');
    out += json.is_array() ? ']' : '}';
}

std::string member_path(const std::string& path, std::string_view name) {
    return path.empty() ? shortened(name) : path + '.' + shortened(name);
}

/// The steps from `within` to a part of it, last first.
bool find_steps(const Json& within, const Json* part, std::vector<std::variant<size_t, std::string_view>>& steps) {
    if (&within == part) return true;
    if (!within.is_structured()) return false;
    size_t index = 0;
    for (auto item = within.begin(); item != within.end(); ++item, ++index) {
        if (!find_steps(*item, part, steps)) continue;
        if (within.is_array()) steps.emplace_back(index);
        if (within.is_object()) steps.emplace_back(item.key());
        return true;
    }
    return false;
}

}  // namespace

bool SharedJson::operator==(const SharedJson& other) const {
    return value_ == other.value_ || *value_ == *other.value_;
}

std::string pretty(const Json& json) {
    std::string out;
    write_pretty(out, json, 0);
    return out + '\n';
}

Json to_json(const Value& value) {
    return std::visit([](const auto& held) { return Json(held); }, value);
}

SharedJson json_scalar(const Value& value) {
    return SharedJson(to_json(value));
}

SharedJson json_list(const std::vector<SharedJson>& items) {
    Json list = Json::array();
    for (const SharedJson& item : items) list.push_back(*item);
    return SharedJson(std::move(list));
}

SharedJson json_object(const std::vector<std::pair<std::string, SharedJson>>& members) {
    Json object = Json::object();
    for (const auto& [name, value] : members) object[name] = *value;
    return SharedJson(std::move(object));
}

std::string Field::path() const {
    std::vector<std::variant<size_t, std::string_view>> steps;
    find_steps(*root_->json, json_, steps);
    std::ranges::reverse(steps);
    std::string place = root_->path;
    for (const auto& step : steps) {
        const auto* index = std::get_if<size_t>(&step);
        place = index ? fmt::format("{}[{}]", place, *index) : member_path(place, std::get<std::string_view>(step));
    }
    return place;
}

bool Field::is_null() const {
    return json_->is_null();
}

Field Field::operator[](std::string_view name) const {
    if (auto found = find(name)) return *std::move(found);
    for (auto item = json_->begin(); item != json_->end(); ++item) {
        if (item.key() != name && nearest_name(item.key(), {std::string(name)}))
            throw Error("{} is missing. Add it, or correct '{}'.", member_path(path(), name), shortened(item.key()));
    }
    throw Error("{} is missing. Add it.", member_path(path(), name));
}

std::optional<Field> Field::find(std::string_view name) const {
    if (!json_->is_object()) fail("must be an object in { }.");
    const auto found = json_->find(name);
    if (found == json_->end() || found->is_null()) return std::nullopt;
    return Field(*found, root_);
}

std::vector<Field> Field::items() const {
    if (!json_->is_array()) fail("must be a list in [ ].");
    std::vector<Field> fields;
    fields.reserve(json_->size());
    for (const Json& item : *json_) fields.push_back({item, root_});
    return fields;
}

std::vector<Field> Field::items(size_t count) const {
    if (!json_->is_array() || json_->size() != count) fail(fmt::format("must be a list of {} values.", count));
    return items();
}

std::vector<Field> Field::items_of(std::string_view name) const {
    const auto list = find(name);
    return list ? list->items() : std::vector<Field>();
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    if (!json_->is_object()) fail("must be an object in { }.");
    std::vector<std::pair<std::string, Field>> fields;
    for (auto item = json_->begin(); item != json_->end(); ++item) {
        fields.emplace_back(item.key(), Field(*item, root_));
    }
    return fields;
}

int64_t Field::wide_integer(int64_t min, int64_t max) const {
    if (json_->is_number_integer()) {
        const auto number = json_->get<int64_t>();
        const bool wrapped = json_->is_number_unsigned() && number < 0;
        if (!wrapped && number >= min && number <= max) return number;
    } else if (json_->is_primitive() && !json_->is_null()) {
        try {
            const Param any{.min = static_cast<double>(min), .max = static_cast<double>(max), .type = ParamType::real};
            const double number = std::get<double>(accept(any, value()));
            if (number == std::floor(number)) return static_cast<int64_t>(number);
        } catch (const UsageError&) {
            // The complaint below says more.
        }
    }
    std::string written;
    write_flat(written, *json_, line_width);
    fail(fmt::format("must be a whole number from {} to {}, not {}.", min, max, shortened(written)));
}

bool Field::flag() const {
    if (json_->is_boolean()) return json_->get<bool>();
    if (*json_ == "true" || *json_ == "false") return *json_ == "true";
    fail("must be true or false.");
}

std::string Field::text() const {
    if (!json_->is_string()) fail("must be text in quotes.");
    return json_->get<std::string>();
}

Value Field::value() const {
    if (json_->is_boolean()) return flag();
    if (json_->is_string()) return text();
    if (!json_->is_number()) fail("must be a number, true, false or text in quotes.");
    const auto number = json_->get<double>();
    if (json_->is_number_integer() && std::abs(number) <= INT32_MAX) return static_cast<int>(number);
    return number;
}

bool Field::flag_or(std::string_view name, bool otherwise) const {
    const auto found = find(name);
    return found ? found->flag() : otherwise;
}

std::string Field::text_or(std::string_view name, std::string_view otherwise) const {
    const auto found = find(name);
    return found ? found->text() : std::string(otherwise);
}

void Field::refuse_others(const std::vector<std::string>& known, std::string_view complaint) const {
    if (!json_->is_object()) fail("must be an object in { }.");
    for (auto item = json_->begin(); item != json_->end(); ++item) {
        if (std::ranges::find(known, item.key()) == known.end())
            Field(*item, root_).fail(fmt::format("{} {}", complaint, suggestion(item.key(), known)));
    }
}

bool Field::takes_warnings() const {
    constexpr size_t most_warnings = 50;
    return root_->warnings && root_->warnings->messages.size() < most_warnings;
}

void Field::warn_of_others(std::span<const std::string_view> known) const {
    if (!takes_warnings() || !json_->is_object()) return;
    for (auto item = json_->begin(); item != json_->end(); ++item) {
        if (std::ranges::find(known, item.key()) != known.end()) continue;
        // A file that another program has added to may have the same name on every room.
        const std::string complaint =
            fmt::format("there is no field '{}' here, so it was ignored.", shortened(item.key()));
        if (!root_->warnings->complaints.insert(complaint).second) continue;
        Field(*item, root_).warn(complaint + " " + suggestion(item.key(), {known.begin(), known.end()}));
    }
}

void Field::warn(std::string_view complaint) const {
    if (takes_warnings() && root_->warnings->complaints.emplace(complaint).second)
        root_->warnings->messages.push_back(fmt::format("{}: {}", path(), complaint));
}

void Field::fail(std::string_view complaint) const {
    const bool ended = complaint.ends_with('.') || complaint.ends_with('?');
    const std::string place = path();
    throw Error("{} {}{}", place.empty() ? "the file" : place, complaint, ended ? "" : ".");
}

void Field::fail_choice(const std::vector<std::string>& known) const {
    fail(fmt::format("cannot be '{}'. {}", shortened(text()), suggestion(text(), known)));
}

}  // namespace undercroft
