#include <nlohmann/json.hpp>
#include <unordered_map>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "params/json.hpp"
#include "params/limits.hpp"
#include "params/trailing_comma_filter.hpp"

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

/// Builds the tree from the library's parser. Its own builders will not do for a file of our size: they copy an ordered
/// object whole each time that it grows and search it for every new name, and the one that can drop items as it goes
/// searches a list after each object in it.
class TreeBuilder {
public:
    TreeBuilder(const ByteSource& source, const TrailingCommaFilter& text, std::vector<std::string>& warnings,
                const ListReaders& lists)
        : source_(source), text_(text), warnings_(warnings), lists_(lists) {}
    ~TreeBuilder() { dismantle(root_); }
    TreeBuilder(const TreeBuilder&) = delete;
    TreeBuilder& operator=(const TreeBuilder&) = delete;

    Json result() { return std::move(root_); }
    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(int64_t value) { return add(value); }
    bool number_unsigned(uint64_t value) { return add(value); }
    bool number_float(double value, const std::string&) { return add(value); }
    bool string(const std::string& value) { return add(value); }
    bool binary(const Json::binary_t&) { return null(); }

    bool key(const std::string& name) {
        if (++open_.back().names > most_json_members)
            throw Error("line {}: one object has more than {} names. Remove some.", line(),
                        with_commas(most_json_members));
        name_ = name;
        return true;
    }

    bool start_object(size_t) { return open(Json::object()); }
    bool end_object() { return close(); }
    bool start_array(size_t) {
        if (lists_ && open_.size() == 1 && root_.is_object()) {
            reader_ = lists_(name_, root_);
            items_read_ = 0;
        }
        return open(Json::array());
    }
    bool end_array() { return close(); }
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
    struct OpenContainer {
        Json* json = nullptr;
        int held_before = 0;
        int names = 0;
        /// Where each name is, once there are too many to search.
        std::unordered_map<std::string, size_t> index;
    };

    int line() const { return text_.line_at(text_.offset()); }
    void warn_of_repeat(const std::string& name) {
        constexpr size_t most_warnings = 10;
        if (warnings_.size() >= most_warnings) return;
        std::string warning =
            fmt::format("'{}' is given twice in one object, and the later counts. Remove one.", shortened(name));
        if (std::ranges::find(warnings_, warning) == warnings_.end()) warnings_.push_back(std::move(warning));
    }

    bool add(Json value) {
        next_slot() = std::move(value);
        return finish_value();
    }

    bool open(Json empty) {
        if (open_.size() == deepest_json)
            throw Error("line {}: brackets nest more than {} deep. Flatten them.", line(), deepest_json);
        open_.push_back({&(next_slot() = std::move(empty)), held_});
        return true;
    }

    bool close() {
        open_.pop_back();
        if (open_.size() == 1) reader_ = nullptr;
        return finish_value();
    }

    bool finish_value() {
        if (++held_ > most_json_values)
            throw Error("line {}: it holds more than {} values. Remove some.", line(), with_commas(most_json_values));
        if (!reader_ || open_.size() != 2) return true;
        reader_(open_.back().json->back(), items_read_++);
        dismantle(*open_.back().json);
        held_ = open_.back().held_before;
        return true;
    }

    Json& next_slot() {
        if (open_.empty()) return root_;
        if (open_.back().json->is_object()) return member_slot(open_.back());
        auto& items = open_.back().json->get_ref<Json::array_t&>();
        items.reserve(first_capacity);
        return items.emplace_back();
    }

    Json& member_slot(OpenContainer& object) {
        constexpr size_t most_searched = 32;
        auto& members = object.json->get_ref<Json::object_t&>();
        const auto searched = members.begin() + static_cast<ptrdiff_t>(std::min(members.size(), most_searched));
        auto found = std::find_if(members.begin(), searched, [&](const auto& member) { return member.first == name_; });
        if (found == searched && members.size() >= most_searched)
            found =
                members.begin() + static_cast<ptrdiff_t>(object.index.try_emplace(name_, members.size()).first->second);
        if (found != members.end()) {
            warn_of_repeat(name_);
            return found->second;
        }
        if (members.size() == members.capacity()) {
            Json::object_t larger;
            larger.reserve(std::max(first_capacity, 4 * members.size()));
            for (auto& [name, member] : members) larger.emplace_back(name, std::move(member));
            members.swap(larger);
        }
        return members.emplace_back(name_, nullptr).second;
    }

    static constexpr size_t first_capacity = 4;
    const ByteSource& source_;
    const TrailingCommaFilter& text_;
    std::vector<std::string>& warnings_;
    const ListReaders& lists_;
    Json root_;
    std::vector<OpenContainer> open_;
    /// The name of the member that comes next.
    std::string name_;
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
    TrailingCommaFilter text(source);
    TreeBuilder builder(source, text, warnings, lists);
    Json::sax_parse(text.begin(), TrailingCommaFilter::end(), &builder, Json::input_format_t::json, true, true);
    return SharedJson(builder.result());
}

SharedJson parse_json(std::string_view text) {
    std::vector<std::string> warnings;
    return parse_json(bytes_in_memory(text), warnings);
}

}  // namespace undercroft
