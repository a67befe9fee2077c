#include <nlohmann/json.hpp>
#include <unordered_map>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "params/json.hpp"
#include "params/limits.hpp"
#include "params/typed_json.hpp"

namespace undercroft {
namespace {

/// The library's own account of a fault, without its code, its place or its echo of the input.
std::string complaint_in(std::string_view what) {
    const size_t dash = what.find(" - ");
    what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
    return shortened(what.substr(0, what.find("; last read")), 100);
}

/// Says what to do about a word that is no JSON, such as `True` or one in a word processor's quotes.
std::optional<std::string> stray_word_at(std::string_view text, size_t at) {
    constexpr std::string_view between = " \t\r\n,:[]{}";
    const size_t start = at == 0 ? 0 : text.find_last_of(between, at - 1) + 1;
    const std::string word = shortened(text.substr(start, text.find_first_of(between, at) - start));
    if (word.empty() || first_bad_byte(word)) return std::nullopt;
    return fmt::format("{} is not a number, true, false or text in straight double quotes", word);
}

/// The library's destructor allocates, and so would end the program just when memory has run out.
void dismantle(Json& json) {
    if (!json.is_structured()) return;
    for (Json& item : json) dismantle(item);
    json.clear();
}

/// Makes each list and object once, at its final size. The library's own builder copies an ordered object whole each
/// time that it grows, and searches it for every new name.
class Assembler {
public:
    Assembler(const ByteSource& source, const TypedJson& text, std::vector<std::string>& warnings,
              const ListReaders& lists)
        : source_(source), text_(text), warnings_(warnings), lists_(lists) {}
    ~Assembler() {
        std::ranges::for_each(values_, dismantle);
        dismantle(outermost_);
    }
    Assembler(const Assembler&) = delete;
    Assembler& operator=(const Assembler&) = delete;

    Json result() { return std::move(values_.front()); }

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(int64_t value) { return add(value); }
    bool number_unsigned(uint64_t value) { return add(value); }
    bool number_float(double value, const std::string&) { return add(value); }
    bool string(const std::string& value) { return add(value); }
    bool binary(const Json::binary_t&) { return null(); }

    bool key(const std::string& name) {
        if (++open_.back().members > most_json_members) {
            throw Error("line {}: one object has more than {} names. Remove some.", line(),
                        with_commas(most_json_members));
        }
        names_.push_back(name);
        return true;
    }

    bool start_object(size_t) {
        if (open_.empty()) outermost_ = Json::object();
        return open();
    }

    bool start_array(size_t) {
        if (lists_ && in_outermost_object()) {
            reader_ = lists_(names_.back(), outermost_);
            items_read_ = 0;
        }
        return open();
    }

    bool end_array() {
        if (open_.size() == 2) reader_ = nullptr;
        const auto first = values_.begin() + static_cast<ptrdiff_t>(open_.back().first_value);
        Json list = Json::array();
        list.get_ref<Json::array_t&>().assign(std::move_iterator(first), std::move_iterator(values_.end()));
        return close(std::move(list));
    }

    bool end_object() {
        constexpr size_t few = 32;
        if (open_.size() == 1) return close(std::move(outermost_));
        const size_t count = open_.back().members;
        const size_t first_name = names_.size() - count;
        Json object = Json::object();
        auto& members = object.get_ref<Json::object_t&>();
        members.reserve(count);
        std::unordered_map<std::string_view, Json*> seen;
        for (size_t i = 0; i < count; ++i) {
            const std::string& name = names_[first_name + i];
            Json& value = values_[open_.back().first_value + i];
            const size_t before = members.size();
            if (count <= few) {
                members[name] = std::move(value);
            } else {
                Json*& place = seen[name];
                if (!place) place = &members.emplace_back(name, nullptr).second;
                *place = std::move(value);
            }
            if (members.size() == before) warn_of_repeat(name);
        }
        names_.resize(first_name);
        return close(std::move(object));
    }

    [[noreturn]] bool parse_error(size_t end, const std::string&, const Json::exception& error) const {
        constexpr size_t longest_word = 200;
        const size_t at = end > 0 ? end - 1 : 0;
        std::string complaint = complaint_in(error.what());
        if (complaint == "invalid literal") {
            const size_t start = at - std::min(at, longest_word);
            complaint = stray_word_at(source_(start), at - start).value_or(complaint);
        }
        throw Error("line {}: this is not valid JSON ({}). Mend that line or the one before.", text_.line_at(at),
                    complaint);
    }

private:
    struct Unfinished {
        size_t first_value = 0;
        int members = 0;
        int held_before = 0;
    };

    int line() const { return text_.line_at(text_.offset()); }
    bool in_outermost_object() const { return open_.size() == 1 && outermost_.is_object(); }

    void warn_of_repeat(const std::string& name) {
        constexpr size_t most_warnings = 10;
        if (warnings_.size() >= most_warnings) return;
        std::string warning =
            fmt::format("'{}' is given twice in one object, and the later counts. Remove one.", shortened(name));
        if (std::ranges::find(warnings_, warning) == warnings_.end()) warnings_.push_back(std::move(warning));
    }

    bool open() {
        if (open_.size() == deepest_json)
            throw Error("line {}: brackets nest more than {} deep. Flatten them.", line(), deepest_json);
        open_.push_back({.first_value = values_.size(), .held_before = held_});
        return true;
    }

    bool add(Json value) {
        if (++held_ > most_json_values)
            throw Error("line {}: it holds more than {} values. Remove some.", line(), with_commas(most_json_values));
        if (reader_ && open_.size() == 2) {
            reader_(value, items_read_++);
            dismantle(value);
            held_ = open_.back().held_before;
        } else if (in_outermost_object()) {
            if (outermost_.contains(names_.back())) warn_of_repeat(names_.back());
            put_member(std::move(value));
        } else {
            values_.push_back(std::move(value));
        }
        return true;
    }

    /// Growing would copy the members, so they move to a larger object instead.
    void put_member(Json value) {
        auto& members = outermost_.get_ref<Json::object_t&>();
        if (members.size() == members.capacity()) {
            Json::object_t larger;
            larger.reserve(2 * members.size() + 16);
            for (auto& [name, member] : members) larger.emplace_back(name, std::move(member));
            members.swap(larger);
        }
        members[names_.back()] = std::move(value);
        names_.pop_back();
    }

    bool close(Json whole) {
        values_.resize(open_.back().first_value);
        open_.pop_back();
        return add(std::move(whole));
    }

    const ByteSource& source_;
    const TypedJson& text_;
    std::vector<std::string>& warnings_;
    const ListReaders& lists_;
    /// The outermost object takes each member as soon as it is whole, so that `lists_` can look at those.
    Json outermost_;
    /// What has been read of the other lists and objects that are still open.
    std::vector<Json> values_;
    std::vector<std::string> names_;
    std::vector<Unfinished> open_;
    int held_ = 0;
    ItemReader reader_;
    size_t items_read_ = 0;
};

}  // namespace

SharedJson::SharedJson(Json value)
    : value_(new Json(std::move(value)), [](Json* json) {
          dismantle(*json);
          delete json;
      }) {}

SharedJson parse_json(const ByteSource& source, std::vector<std::string>& warnings, const ListReaders& lists) {
    TypedJson text(source);
    Assembler assembler(source, text, warnings, lists);
    Json::sax_parse(text.begin(), TypedJson::end(), &assembler, Json::input_format_t::json, true, true);
    return SharedJson(assembler.result());
}

SharedJson parse_json(std::string_view text) {
    std::vector<std::string> warnings;
    return parse_json(bytes_in_memory(text), warnings);
}

}  // namespace undercroft
