#include <nlohmann/json.hpp>
#include <unordered_map>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "params/json.hpp"
#include "params/limits.hpp"

namespace undercroft {
namespace {

/// The offset of the last byte of the string or comment that starts at `at`, or `at` if none does.
size_t end_of_string_or_comment(std::string_view text, size_t at) {
    if (text[at] == '"') {
        for (at = text.find('"', at + 1); at != std::string_view::npos; at = text.find('"', at + 1)) {
            const size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
            if (backslashes % 2 == 0) return at;
        }
        return text.size() - 1;
    }
    if (text.substr(at, 2) == "//") return std::min(text.find('\n', at), text.size());
    if (text.substr(at, 2) == "/*") return std::min(text.find("*/", at + 2), text.size()) + 1;
    return at;
}

/// Refuses what is past the limits before any of it is built. Returns where the trailing commas are.
std::vector<size_t> survey_json(std::string_view text) {
    std::vector<size_t> trailing;
    size_t comma = std::string::npos;
    std::array<int, deepest_json + 1> members{};
    int depth = 0;
    int values = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
        case ' ':
        case '\t':
        case '\r':
        case '\n': continue;
        case '/': at = end_of_string_or_comment(text, at); continue;
        case '"': {
            const size_t start = std::exchange(at, end_of_string_or_comment(text, at));
            // Escapes may double a text.
            if (at - start <= 2 * largest_text) break;
            throw Error("line {}: a text is larger than {} MB. Shorten it.", line_at(text, start),
                        largest_text / megabyte);
        }
        case '[':
        case '{':
            if (++depth > deepest_json)
                throw Error("line {}: brackets nest more than {} deep. Flatten them.", line_at(text, at), deepest_json);
            members[depth] = 0;
            ++values;
            break;
        case ']':
        case '}':
            depth = std::max(0, depth - 1);
            if (comma != std::string::npos) trailing.push_back(comma);
            break;
        case ':':
            if (++members[depth] > most_json_members) {
                throw Error("line {}: one object has more than {} names. Remove some.", line_at(text, at),
                            with_commas(most_json_members));
            }
            [[fallthrough]];
        case ',': ++values; break;
        default: break;
        }
        if (values > most_json_values) {
            throw Error("it holds more than {} values. Save fewer levels in one file, or the recipe alone.",
                        with_commas(most_json_values));
        }
        comma = text[at] == ',' ? at : std::string::npos;
    }
    return trailing;
}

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
    explicit Assembler(std::string_view text) : text_(text) {}
    ~Assembler() { std::ranges::for_each(values_, dismantle); }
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
        names_.push_back(name);
        return true;
    }
    bool start_array(size_t) {
        starts_.push_back(values_.size());
        return true;
    }
    bool start_object(size_t size) { return start_array(size); }

    bool end_array() {
        const auto first = values_.begin() + static_cast<ptrdiff_t>(starts_.back());
        Json list = Json::array();
        list.get_ref<Json::array_t&>().assign(std::move_iterator(first), std::move_iterator(values_.end()));
        return close(std::move(list));
    }

    bool end_object() {
        constexpr size_t few = 32;
        const size_t count = values_.size() - starts_.back();
        const size_t first_name = names_.size() - count;
        Json object = Json::object();
        auto& members = object.get_ref<Json::object_t&>();
        members.reserve(count);
        std::unordered_map<std::string_view, Json*> seen;
        // Of two members with one name, the later counts.
        for (size_t i = 0; i < count; ++i) {
            const std::string& name = names_[first_name + i];
            Json& value = values_[starts_.back() + i];
            if (count <= few) {
                members[name] = std::move(value);
            } else {
                Json*& place = seen[name];
                if (!place) place = &members.emplace_back(name, nullptr).second;
                *place = std::move(value);
            }
        }
        names_.resize(first_name);
        return close(std::move(object));
    }

    [[noreturn]] bool parse_error(size_t end, const std::string&, const Json::exception& error) const {
        const size_t at = std::min(end > 0 ? end - 1 : 0, text_.size());
        std::string complaint = complaint_in(error.what());
        if (complaint == "invalid literal") complaint = stray_word_at(text_, at).value_or(complaint);
        throw Error("line {}: this is not valid JSON ({}). Mend that line or the one before.", line_at(text_, at),
                    complaint);
    }

private:
    bool add(Json value) {
        values_.push_back(std::move(value));
        return true;
    }

    bool close(Json whole) {
        values_.resize(starts_.back());
        starts_.pop_back();
        return add(std::move(whole));
    }

    std::string_view text_;
    /// What has been read of the lists and objects that are still open, and where each starts among the values.
    std::vector<Json> values_;
    std::vector<std::string> names_;
    std::vector<size_t> starts_;
};

}  // namespace

SharedJson::SharedJson(Json value)
    : value_(new Json(std::move(value)), [](Json* json) {
          dismantle(*json);
          delete json;
      }) {}

bool is_within_limits(std::string_view json) {
    if (json.size() > largest_file) return false;
    try {
        survey_json(json);
        return true;
    } catch (const Error&) {
        return false;
    }
}

SharedJson parse_json(std::string_view text) {
    std::string tidied;
    if (const std::vector<size_t> commas = survey_json(text); !commas.empty()) {
        tidied = text;
        for (const size_t at : commas) tidied[at] = ' ';
        text = tidied;
    }
    Assembler assembler(text);
    Json::sax_parse(text, &assembler, Json::input_format_t::json, true, true);
    return SharedJson(assembler.result());
}

}  // namespace undercroft
