#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/edits/edit.hpp"
#include "model/geometry_json.hpp"

namespace undercroft::edits {
namespace {

constexpr int farthest = 1'000'000;
constexpr int longest_track = 20'000;

/// In the order of the variant.
constexpr auto change_names =
    names("room", "erase", "corridor", "move_room", "resize_room", "remove_room", "door", "remove_door", "stairs",
          "object", "move", "remove", "label", "note", "name_object");
static_assert(change_names.size() == std::variant_size_v<Change>);

/// The one list of fields, for reading and writing. A change has those that it has members for.
template <class Form, class AnyChange>
void each_field(Form& form, AnyChange& change) {
    if constexpr (requires { change.thing; }) form.needed("thing", change.thing);
    if constexpr (requires { change.kind; }) form.needed("kind", change.kind);
    if constexpr (requires { change.room; }) form.needed("room", change.room);
    if constexpr (requires { change.rect; }) form.needed("rect", change.rect);
    if constexpr (requires { change.at; }) form.needed("at", change.at);
    if constexpr (requires { change.side; }) form.needed("side", change.side);
    if constexpr (requires { change.by; }) form.needed("by", change.by, -farthest);
    if constexpr (requires { change.bends; }) form.needed("bends", change.bends);
    if constexpr (requires { change.text; }) form.needed("text", change.text);
    if constexpr (requires { change.outline; }) form.maybe("outline", change.outline);
    if constexpr (requires { change.extends; }) form.maybe("extends", change.extends);
    if constexpr (requires { change.width; })
        form.maybe("width", change.width, std::is_same_v<AnyChange, PaintCorridor> ? widest_corridor : longest_side);
    if constexpr (requires { change.door; }) form.maybe("door", change.door);
    if constexpr (requires { change.style; }) form.maybe("style", change.style);
    if constexpr (requires { change.material; }) form.maybe("material", change.material);
    if constexpr (requires { change.size; }) form.maybe("size", change.size, widest_corridor);
    if constexpr (requires { change.direction; }) form.maybe("direction", change.direction);
    if constexpr (requires { change.trapdoor; }) form.maybe("trapdoor", change.trapdoor);
    if constexpr (requires { change.facing; }) form.maybe("facing", change.facing);
    if constexpr (requires { change.key; }) form.maybe("key", change.key, INT32_MAX);
}

class Writing {
public:
    explicit Writing(Json& json) : json_(json) {}

    template <class T>
    void needed(const char* name, const T& value, int = 0) {
        json_[name] = json_of(value);
    }
    template <class T>
    void maybe(const char* name, const T& value, int = 0) {
        needed(name, value);
    }
    template <class T>
    void maybe(const char* name, const std::optional<T>& value, int = 0) {
        if (value) needed(name, *value);
    }

private:
    static Json json_of(Point point) { return pair_of(point); }
    static Json json_of(Rect rect) { return quad_of(rect); }
    static Json json_of(const std::vector<Point>& points) {
        Json list = Json::array();
        for (const Point point : points) list.push_back(json_of(point));
        return list;
    }
    template <class T>
    static Json json_of(const T& value) {
        if constexpr (std::is_enum_v<T>) {
            return name_of(value);
        } else {
            return value;
        }
    }

    Json& json_;
};

class Reading {
public:
    explicit Reading(const Field& edit) : edit_(edit) {}

    template <class T, class... Limit>
    void needed(const char* name, T& value, Limit... limit) {
        known_.emplace_back(name);
        read(edit_[name], value, limit...);
    }
    template <class T, class... Limit>
    void maybe(const char* name, T& value, Limit... limit) {
        known_.emplace_back(name);
        if (const auto field = edit_.find(name)) read(*field, value, limit...);
    }

    void refuse_the_rest() const { edit_.refuse_others(known_, "is not part of this edit."); }

private:
    static void read(const Field& field, int& number, int most) { number = field.integer(1, most); }
    static void read(const Field& field, bool& flag) { flag = field.flag(); }
    static void read(const Field& field, std::string& text) { text = field.text(); }
    static void read(const Field& field, Point& point, int least = -farthest_back) {
        point = read_point(field, least, farthest);
    }

    static void read(const Field& field, Rect& rect) {
        rect = read_rect(field, -farthest_back, farthest, longest_side);
    }

    static void read(const Field& field, std::vector<Point>& bends) {
        int length = 0;
        for (const Field& item : field.items()) {
            read(item, bends.emplace_back());
            if (bends.size() > 1) length += manhattan(bends.back(), bends[bends.size() - 2]);
            if (length > longest_track)
                field.fail(fmt::format("runs for more than {} cells. Split it.", with_commas(longest_track)));
        }
        if (bends.empty()) field.fail("is empty. List a cell at least.");
    }
    template <class T, class... Limit>
    static void read(const Field& field, std::optional<T>& value, Limit... limit) {
        read(field, value.emplace(), limit...);
    }
    template <class Enum>
    requires std::is_enum_v<Enum>
    static void read(const Field& field, Enum& value) { value = field.choice<Enum>(); }

    const Field& edit_;
    std::vector<std::string> known_{"edit", "level"};
};

template <size_t index = 0>
Change blank_change(const Field& name) {
    if constexpr (index == change_names.size()) {
        name.fail_choice({change_names.begin(), change_names.end()});
    } else {
        return name.text() == change_names[index] ? Change(std::in_place_index<index>) : blank_change<index + 1>(name);
    }
}

}  // namespace

SharedJson write_edit(const Edit& edit) {
    Json json{{"edit", change_names[edit.change.index()]}, {"level", edit.level}};
    Writing writing(json);
    std::visit([&](const auto& change) { each_field(writing, change); }, edit.change);
    return SharedJson(std::move(json));
}

Edit read_edit(const SharedJson& json, size_t index) {
    const Field field(*json, fmt::format("edits[{}]", index));
    Edit edit{.change = blank_change(field["edit"])};
    if (const auto level = field.find("level")) edit.level = level->integer(0, farthest);
    Reading reading(field);
    std::visit([&](auto& change) { each_field(reading, change); }, edit.change);
    reading.refuse_the_rest();
    return edit;
}

std::optional<Edit> read_edit_if_sound(const SharedJson& json) {
    try {
        return read_edit(json, 0);
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace undercroft::edits
