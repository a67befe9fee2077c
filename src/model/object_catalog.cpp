#include "model/object_catalog.hpp"

#include <unordered_map>

#include "base/embedded.hpp"
#include "base/wording.hpp"
#include "model/colour_text.hpp"

namespace undercroft {
namespace {

FieldType<ObjectArt> art_type() {
    const auto read = [](const Field& field) {
        std::string text = field.text();
        try {
            return parse_art(std::move(text));
        } catch (const Error& error) {
            field.fail(error.what());
        }
    };
    return {
        {.kind = FieldKind::text, .separator = ';'}, read, [](const ObjectArt& art) { return json_scalar(art.text); }};
}

FieldType<ObjectPicture> picture_type() {
    return {{.kind = FieldKind::text, .is_picture = true},
            [](const Field& field) { return ObjectPicture(field.text()); },
            [](const ObjectPicture& picture) { return json_scalar(std::string(picture.text())); }};
}

std::vector<RecordField<ObjectDefinition>> definition_fields() {
    using Definition = ObjectDefinition;
    const FieldType<int> cells = whole_type(1, 8);
    return {
        {&Definition::width, cells, {.name = "width", .help = "In cells, along the wall behind it."}},
        {&Definition::height, cells, {.name = "height", .help = "In cells, seen from the side."}},
        {&Definition::depth, cells, {.name = "depth", .help = "In cells, out from the wall behind it."}},
        {&Definition::mount,
         {.name = "mount", .help = "It stands free or backed against a wall, or hangs on a wall or from the ceiling."}},
        {&Definition::blocks, {.name = "blocks", .help = "It has to be walked round."}},
        {&Definition::blocks_sight,
         {.name = "blocks_sight", .help = "A tabletop gets a ring of wall round its middle."}},
        {&Definition::secret, {.name = "secret", .help = "It is left off the players' map."}},
        {&Definition::light, whole_type(0, 12), {.name = "light", .help = "How many cells it lights."}},
        {&Definition::light_colour, colour_type(), {.name = "light_colour", .help = "The colour of that light."}},
        {&Definition::picture,
         picture_type(),
         {.name = "picture",
          .help = "A PNG of it from above, with its back at the top. It is kept inside the saved file."}},
        {&Definition::symbol, {.name = "symbol", .help = "A built-in picture, in place of the art from above."}},
        {&Definition::plan,
         art_type(),
         {.name = "plan", .help = "Its art from above, in steps such as: b wood 1 1 9 9"}},
        {&Definition::side,
         art_type(),
         {.name = "side", .help = "Its art from the side, with y running up from the floor."}},
        {&Definition::battlemat, art_type(), {.name = "battlemat", .help = "Its art on a battlemat, if not the plan."}},
        {&Definition::isometric, {.name = "isometric", .help = "How the isometric view stands it up."}},
        {&Definition::isometric_height,
         whole_type(10, 200),
         {.name = "isometric_height",
          .help = "The height of that solid, as a percentage of a cell.",
          .only_if = {{"isometric", {"block", "legs", "shelves"}}}}}};
}

struct BuiltInObjects {
    std::vector<ObjectKind> in_order;
    std::unordered_map<std::string_view, ObjectKind> by_name;
};

/// It owns nothing, so that copies on several threads share no counter.
ObjectKind unowned(const ObjectDefinition& definition) {
    return ObjectKind(std::shared_ptr<const ObjectDefinition>(std::shared_ptr<void>(), &definition));
}

const BuiltInObjects& built_in_objects() {
    static NamedValues<ObjectDefinition> definitions;
    static const BuiltInObjects objects = [] {
        std::vector<RecordField<ObjectDefinition>> fields = definition_fields();
        fields.emplace_back(&ObjectDefinition::role, FieldDescription{.name = "role"});
        const SharedJson file = parse_json(embedded_file("presets/objects/catalog.json"));
        definitions = map_type(record_type(UnknownFields::refused(), std::move(fields))).read(Field(*file, "objects"));
        BuiltInObjects read;
        for (auto& [name, definition] : definitions) {
            definition.name = name;
            read.in_order.push_back(unowned(definition));
            read.by_name.emplace(name, unowned(definition));
        }
        return read;
    }();
    return objects;
}

void check_own_name(const std::string& name, const Field& field) {
    if (name.empty()) throw Error("tables.objects has an object with no name. Give it one.");
    const ObjectKind built_in(name);
    if (!built_in->is_scenery() && built_in->role != ObjectRole::unknown)
        field.fail("is part of the game, and cannot be redefined. Choose another name.");
}

ObjectDefinition unknown_object(std::string_view name) {
    return {.name = std::string(name), .role = ObjectRole::unknown, .secret = true};
}

}  // namespace

ObjectKind::ObjectKind() {
    static const ObjectDefinition nameless = unknown_object("");
    *this = unowned(nameless);
}

ObjectKind::ObjectKind(std::string_view name) {
    const auto& known = built_in_objects().by_name;
    const auto found = known.find(name);
    definition_ = found != known.end() ? found->second.definition_
                                       : std::make_shared<const ObjectDefinition>(unknown_object(name));
}

const TypedTable<NamedValues<ObjectDefinition>>& objects_table() {
    static const TypedTable table(
        map_type(record_type(UnknownFields::refused(), definition_fields()), check_own_name),
        {.name = "objects", .help = "Your own kinds of object, by name. Any table or edit can then place them."});
    return table;
}

ObjectCatalog::ObjectCatalog(const Recipe& recipe) {
    const std::optional<SharedJson> table = recipe.shared_table(objects_table().name);
    if (!table) return;
    struct KeptObjects {
        SharedJson table;
        decltype(own_) kinds;
    };
    const auto read = [&] {
        auto kept = std::make_shared<KeptObjects>(KeptObjects{*table});
        for (auto& [name, definition] : objects_table().read(recipe)) {
            definition.name = name;
            if (ObjectKind(name)->role == ObjectRole::fixture) definition.role = ObjectRole::fixture;
            kept->kinds.emplace(name, ObjectKind(std::make_shared<const ObjectDefinition>(std::move(definition))));
        }
        return kept;
    };
    own_ = recipe.memo.find_or_make<KeptObjects>([&](const KeptObjects& kept) { return kept.table == *table; }, read)
               ->kinds;
}

ObjectKind ObjectCatalog::operator[](std::string_view name) const {
    const auto found = own_.find(name);
    return found != own_.end() ? found->second : ObjectKind(name);
}

std::vector<ObjectKind> ObjectCatalog::all() const {
    std::vector<ObjectKind> kinds;
    for (const auto& [name, kind] : own_) kinds.push_back(kind);
    for (const ObjectKind& kind : built_in_objects().in_order) {
        if (!own_.contains(kind->name)) kinds.push_back(kind);
    }
    return kinds;
}

void ObjectCatalog::define_features(Dungeon& dungeon) const {
    if (own_.empty()) return;
    const auto lacks_definition = [&](const Feature& feature) {
        const auto own = own_.find(feature.kind->name);
        return own != own_.end() && own->second != feature.kind;
    };
    for (LevelEntry& entry : dungeon.levels) {
        if (std::ranges::none_of(entry.level->features, lacks_definition)) continue;
        Level level = *entry.level;
        for (Feature& feature : level.features) feature.kind = (*this)[feature.kind->name];
        entry.level = std::make_shared<const Level>(std::move(level));
    }
}

std::vector<std::string> furniture_names(const Recipe& recipe) {
    std::vector<std::string> known;
    for (const ObjectKind& kind : ObjectCatalog(recipe).all()) {
        if (kind->role == ObjectRole::furniture) known.push_back(kind->name);
    }
    return known;
}

std::optional<std::string> remark_on_kind(std::string_view name, const Recipe& recipe) {
    if (built_in_objects().by_name.contains(name)) return std::nullopt;
    // Names alone, so that a mistake in a definition is reported once, by its own table.
    std::vector<std::string> known;
    if (const std::optional<Field> own = recipe.table(objects_table().name)) {
        for (const auto& member : own->members()) known.push_back(member.first);
    }
    if (std::ranges::count(known, name) > 0) return std::nullopt;
    for (const ObjectKind& kind : built_in_objects().in_order) {
        if (kind->role != ObjectRole::key) known.push_back(kind->name);
    }
    const std::optional<std::string> nearest = nearest_name(name, known);
    return fmt::format("'{}' has no symbol, so it is drawn as its name.{}", shortened(name),
                       nearest ? fmt::format(" Did you mean '{}'?", *nearest) : "");
}

FieldType<std::string> feature_kind_type(std::string_view advice_if_empty) {
    FieldType<std::string> type = text_type(advice_if_empty);
    type.description.suggestions = furniture_names;
    return type.then([](const Field& field, const std::string& name) {
        if (!field.takes_warnings() || !field.recipe()) return;
        if (const auto remark = remark_on_kind(name, *field.recipe())) field.warn(*remark);
    });
}

}  // namespace undercroft
