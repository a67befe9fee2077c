
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "generate/edits/edit.hpp"
#include "model/geometry_json.hpp"
#include "params/table.hpp"

namespace undercroft::edits {
namespace {

constexpr int farthest = 1'000'000;
constexpr int longest_track = 20'000;

/// In the order of the variant.
constexpr auto change_names = names("room", "erase", "corridor", "move_room", "resize_room", "remove_room", "door",
                                    "remove_door", "stairs", "object", "move", "remove", "label", "note", "name_object",
                                    "polygon", "cave", "terrain", "erase_terrain", "surfaces", "goal");
static_assert(change_names.size() == std::variant_size_v<Change>);

FieldType<std::vector<Point>> bends_type() {
    const auto limit_length = [](const Field& field, const std::vector<Point>& bends) {
        int64_t length = 0;
        for (size_t i = 1; i < bends.size(); ++i) length += manhattan(bends[i - 1], bends[i]);
        if (length > longest_track)
            field.fail(fmt::format("runs for more than {} cells. Split it.", with_commas(longest_track)));
    };
    return list_type(point_type(-farthest_back, farthest), {.advice_if_empty = "List a cell at least."})
        .then(limit_length);
}

FieldType<Ring> corners_type() {
    const auto read = [](const Field& field) {
        items_within(field, {.most = most_corners});
        Ring ring =
            read_ring(field, {-farthest_back, -farthest_back, farthest + farthest_back, farthest + farthest_back});
        for (const Vec corner : ring) {
            if (vec(cell_at(corner * 2)) != corner * 2) field.fail("must be whole or half cells, such as [3, 4.5].");
        }
        return ring;
    };
    return {bends_type().description, read, [](const Ring& ring) { return SharedJson(list_of(ring)); }};
}

template <class C>
constexpr int greatest_width() {
    if (std::is_same_v<C, PaintCorridor>) return widest_corridor;
    return std::is_same_v<C, PutDoor> ? longest_side : widest_brush;
}

/// An edit as its file holds it, with the change's own fields beside the other two.
template <class C>
struct StoredEdit : C {
    std::string edit;
    int level = 0;
};

/// The one list of fields. A change has those that it has members for.
template <class C>
FieldType<StoredEdit<C>> describe_stored_edit() {
    std::vector<RecordField<StoredEdit<C>>> fields;
    const auto needed = [&](const char* name, auto member, const auto& type) {
        fields.push_back({member, type, {.name = name, .presence = FieldPresence::required}});
    };
    const auto maybe = [&](const char* name, auto member, const auto& type) {
        fields.push_back({member, type, {.name = name, .presence = FieldPresence::always_written}});
    };
    const auto unless_usual = [&](const char* name, auto member, const auto& type) {
        fields.push_back({member, type, {.name = name}});
    };
    const FieldType<Point> point = point_type(-farthest_back, farthest);
    const FieldType<Rect> rect = rect_type(-farthest_back, farthest, longest_side);
    needed("edit", &StoredEdit<C>::edit, text_type());
    maybe("level", &StoredEdit<C>::level, whole_type(0, farthest));
    if constexpr (requires { &C::thing; }) needed("thing", &C::thing, choice_type<EditableItemKind>());
    if constexpr (requires { &C::kind; }) needed("kind", &C::kind, text_type());
    if constexpr (requires { &C::room; }) needed("room", &C::room, rect);
    if constexpr (requires { &C::rect; }) needed("rect", &C::rect, rect);
    if constexpr (requires { &C::at; }) needed("at", &C::at, point);
    if constexpr (requires { &C::side; }) needed("side", &C::side, choice_type<Side>());
    if constexpr (requires { &C::by; }) needed("by", &C::by, point_type(-farthest, farthest));
    if constexpr (requires { &C::bends; }) needed("bends", &C::bends, bends_type());
    if constexpr (requires { &C::corners; }) needed("corners", &C::corners, corners_type());
    if constexpr (requires { &C::terrain; }) needed("terrain", &C::terrain, choice_type<TerrainKind>());
    if constexpr (requires { &C::text; }) needed("text", &C::text, text_type());
    if constexpr (requires { &C::outline; }) maybe("outline", &C::outline, choice_type<DrawnOutline>());
    if constexpr (requires { &C::extends; }) maybe("extends", &C::extends, point);
    if constexpr (requires { &C::width; }) maybe("width", &C::width, whole_type(1, greatest_width<C>()));
    if constexpr (requires { &C::door; }) maybe("door", &C::door, choice_type<OpeningKind>());
    if constexpr (requires { &C::style; }) maybe("style", &C::style, text_type());
    if constexpr (requires { &C::material; }) maybe("material", &C::material, choice_type<DoorMaterial>());
    if constexpr (requires { &C::size; }) maybe("size", &C::size, whole_type(1, largest_stairs));
    if constexpr (requires { &C::direction; }) maybe("direction", &C::direction, choice_type<StairsDirection>());
    if constexpr (requires { &C::trapdoor; }) maybe("trapdoor", &C::trapdoor, flag_type());
    if constexpr (requires { &C::facing; }) maybe("facing", &C::facing, choice_type<Side>());
    if constexpr (requires { &C::key; }) maybe("key", &C::key, whole_type(1, INT32_MAX));
    if constexpr (requires { &C::barrier; }) unless_usual("barrier", &C::barrier, choice_type<Barrier>());
    if constexpr (requires { &C::spends; }) unless_usual("spends", &C::spends, flag_type());
    if constexpr (requires { &C::unlocked; }) unless_usual("unlocked", &C::unlocked, flag_type());
    if constexpr (requires { &C::passing; }) unless_usual("passing", &C::passing, choice_type<DoorDirection>());
    if constexpr (requires { &C::key_kind; }) unless_usual("key_kind", &C::key_kind, choice_type<KeyKind>());
    if constexpr (requires { &C::diagonal; }) unless_usual("diagonal", &C::diagonal, flag_type());
    if constexpr (requires { &C::tunnel; }) unless_usual("tunnel", &C::tunnel, flag_type());
    if constexpr (requires { &C::apart; }) unless_usual("apart", &C::apart, flag_type());
    if constexpr (requires { &C::floor; }) maybe("floor", &C::floor, choice_type<FloorType>());
    if constexpr (requires { &C::walls; }) maybe("walls", &C::walls, choice_type<WallStyle>());
    return record_type(UnknownFields::refused("is not part of this edit."), std::move(fields));
}

template <class C>
const FieldType<StoredEdit<C>>& stored_edit_type(const C&) {
    static const auto type = describe_stored_edit<C>();
    return type;
}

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
    const std::string name(change_names[edit.change.index()]);
    return std::visit(
        [&](const auto& change) {
            return stored_edit_type(change).write({change, name, edit.level});
        },
        edit.change);
}

Edit read_edit(const SharedJson& json, size_t index) {
    const Field field(*json, fmt::format("edits[{}]", index));
    const auto read = [&]<class C>(const C& blank) {
        const StoredEdit<C> stored = stored_edit_type(blank).read(field);
        return Edit{stored.level, static_cast<const C&>(stored)};
    };
    return std::visit(read, blank_change(field["edit"]));
}

std::optional<Edit> read_edit_if_sound(const SharedJson& json) {
    try {
        return read_edit(json, 0);
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace undercroft::edits
