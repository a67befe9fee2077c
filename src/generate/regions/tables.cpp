#include "generate/regions/tables.hpp"

#include <set>

#include "base/wording.hpp"
#include "generate/common/place_recipes.hpp"
#include "generate/regions/rules.hpp"
#include "generate/templates/template_table.hpp"
#include "model/colour_text.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::regions {
namespace {

constexpr int most_regions = 100'000;
constexpr int farthest = 1'000'000;
constexpr UnknownFields refused = UnknownFields::refused();
constexpr FieldPresence required = FieldPresence::required;
constexpr FieldPresence always_written = FieldPresence::always_written;

std::vector<std::string> suggest_keywords(const Recipe& recipe) {
    return rules_of(recipe)->keywords;
}

std::vector<std::string> suggest_layers(const Recipe& recipe) {
    return rules_of(recipe)->layer_names();
}

std::vector<std::string> suggest_templates(const Recipe& recipe) {
    const auto templates = templates_of(recipe);
    std::vector<std::string> known;
    for (const RoomTemplate& design : *templates) known.push_back(design.name);
    return known;
}

bool is_own_world(const Recipe& recipe) {
    return recipe.technique == technique_name;
}

FieldType<std::string> name_type() {
    return text_type().then([](const Field& field, const std::string& name) {
        if (name.empty() || name.size() > 200) field.fail("must be a name of 1 to 200 letters.");
    });
}

FieldType<std::vector<std::string>> names_type() {
    return list_type(name_type(), {.most = 200});
}

void spell_keyword(const Field& field, std::string& keyword) {
    keyword = as_keyword(keyword);
    if (keyword.empty() || keyword.find_first_of("()+\t\r\n") != std::string::npos || keyword == "AND" ||
        keyword == "OR" || keyword == "NOT")
        field.fail(fmt::format("cannot be '{}', which a query could not name. Rename it.", shortened(field.text())));
}

FieldType<std::string> keyword_type() {
    return name_type().then(spell_keyword);
}

FieldType<std::string> optional_keyword_type() {
    return text_type().then([](const Field& field, std::string& keyword) {
        if (!keyword.empty()) spell_keyword(field, keyword);
    });
}

FieldType<Keywords> keywords_type() {
    return list_type(keyword_type(), {.most = 500}).then([](const Field&, Keywords& keywords) {
        for (const std::string& keyword : std::exchange(keywords, {})) add_once(keywords, keyword);
    });
}

FieldType<Rect> slots_type() {
    return rect_type(-farthest, farthest, farthest);
}

FieldType<KeywordRule> keyword_rule_type() {
    const FieldCondition areas{"method", {"themes", "patches"}};
    const FieldCondition patches{"method", {"patches"}};
    const std::vector<RecordField<KeywordRule>> fields{
        {&KeywordRule::keyword,
         keyword_type(),
         {.name = "keyword", .label = "Name", .help = "What its regions lay on their rooms.", .presence = required}},
        {&KeywordRule::weight,
         whole_type(0, 1000),
         {.name = "weight", .help = "How often it is picked, beside the layer's others."}},
        {&KeywordRule::colour,
         colour_type(),
         {.name = "colour", .help = "Its regions' colour, in place of the layer's."}},
        {&KeywordRule::on,
         {.name = "on",
          .label = "Only on",
          .help = "A query on earlier layers that must hold wherever it lies.",
          .only_if = {areas}}},
        {&KeywordRule::least,
         whole_type(0, 1000),
         {.name = "least", .label = "At least", .help = "The fewest regions it may have.", .only_if = {areas}}},
        {&KeywordRule::most,
         whole_type(0, most_regions),
         {.name = "most",
          .label = "At most",
          .help = "The most regions it may have. Empty is no limit.",
          .only_if = {areas}}},
        {&KeywordRule::height,
         {.name = "height", .help = "Which storeys it is for.", .only_if = {{"method", {"storeys"}}}}},
        {&KeywordRule::spread,
         {.name = "spread", .help = "A blob grows all round. A trail wanders in from the edge.", .only_if = {patches}}},
        {&KeywordRule::size,
         whole_type(1, 1000),
         {.name = "size", .help = "About how many rooms a patch covers.", .only_if = {patches}}},
        {&KeywordRule::furniture,
         names_type(),
         {.name = "furniture", .help = "Pieces added to each of its rooms.", .suggestions = furniture_names}},
        {&KeywordRule::terrain,
         choice_type<TerrainKind>({"water", "deep_water", "lava", "chasm", "rubble"}),
         {.name = "terrain", .help = "What it lays on the floor of each of its rooms."}},
        {&KeywordRule::tint,
         colour_type(),
         {.name = "tint", .help = "The colour of its walls or its land.", .applies_to = is_own_world}},
        {&KeywordRule::scenery,
         names_type(),
         {.name = "scenery",
          .help = "What grows or stands on its land.",
          .suggestions = furniture_names,
          .applies_to = is_own_world}},
        {&KeywordRule::water,
         {.name = "water", .help = "Whether its rooms are drawn under water.", .applies_to = is_own_world}}};
    return record_type(refused, fields).then([](const Field& field, const KeywordRule& rule) {
        if (rule.most) field["most"].integer(rule.least, most_regions);
    });
}

FieldType<ExitKeywords> exits_type() {
    std::vector<RecordField<ExitKeywords>> fields;
    fields.reserve(all_sides.size());
    for (const Side side : all_sides) {
        fields.emplace_back(
            [side](auto& exits) -> auto& { return exits[static_cast<size_t>(side)]; }, keyword_type(),
            FieldDescription{.name = std::string(name_of(side)),
                             .help = "The keyword of a room that is left by this side."});
    }
    return record_type(refused, fields).then([](const Field& field, const ExitKeywords&) {
        for (const Side side : all_sides) {
            if (!field.find(name_of(side)) || field.find(name_of(opposite(side)))) continue;
            field.fail(fmt::format("has a keyword for {} but none for {}. Exits come in opposite pairs, so add it.",
                                   name_of(side), name_of(opposite(side))));
        }
    });
}

void check_layer(const Field& field, const RegionLayer& layer) {
    if (layer.name.find_first_of(",:") != std::string::npos) field["name"].fail("cannot hold ',' or ':'. Rename it.");
    const auto marks = [](const std::string& row) { return row.find('#') != std::string::npos; };
    if (layer.method == LayerMethod::zone && layer.outline == ZoneOutline::stencil &&
        std::ranges::none_of(layer.stencil, marks))
        field.fail("needs a \"stencil\": rows of text in which # is inside the zone.");
    if (makes_connectors(layer.method) && layer.exit(Side::north).empty() && layer.exit(Side::east).empty())
        field.fail("needs \"exits\": the keywords for north and south, or for west and east.");
}

FieldType<RegionLayer> layer_type() {
    const FieldCondition zone{"method", {"zone"}};
    const FieldCondition links{"method", {"staircases", "links"}};
    const std::vector<RecordField<RegionLayer>> fields{
        {&RegionLayer::name, name_type(), {.name = "name", .help = "The kind of its regions.", .presence = required}},
        {&RegionLayer::method,
         {.name = "method",
          .help = "How its regions are laid. A drawn layer has only your own.",
          .presence = required}},
        {&RegionLayer::colour, colour_type(), {.name = "colour", .presence = always_written}},
        {&RegionLayer::pattern, {.name = "pattern", .help = "What fills its regions."}},
        {&RegionLayer::line, {.name = "line", .help = "How its regions are outlined."}},
        {&RegionLayer::outline, {.name = "outline", .help = "The shape of the world.", .only_if = {zone}}},
        {&RegionLayer::stencil,
         names_type(),
         {.name = "stencil",
          .help = "Rows from the top, in which # is inside the zone. Indoors, a digit is inside on that level alone.",
          .only_if = {{"outline", {"stencil"}}, zone}}},
        {&RegionLayer::pieces,
         {.name = "pieces",
          .help = "Of a stencil in several pieces: keep the largest, or keep all and join them by bridges.",
          .only_if = {{"outline", {"stencil"}}, zone}}},
        {&RegionLayer::share,
         whole_type(1, 100),
         {.name = "share", .help = "Its part of the columns, beside the other zones.", .only_if = {zone}}},
        {&RegionLayer::bridge,
         optional_keyword_type(),
         {.name = "bridge",
          .help = "A keyword for the rooms that join it to another zone or piece.",
          .only_if = {zone}}},
        {&RegionLayer::density,
         whole_type(0, 100),
         {.name = "density", .help = "How many patches to every 100 rooms.", .only_if = {{"method", {"patches"}}}}},
        {&RegionLayer::exits, exits_type(), {.name = "exits", .help = "In opposite pairs.", .only_if = {links}}},
        {&RegionLayer::locks,
         keywords_type(),
         {.name = "locks", .help = "Keywords of locks that each have their own key.", .only_if = {links}}},
        {&RegionLayer::items,
         keywords_type(),
         {.name = "items", .help = "An item opens every gate that names it.", .only_if = {links}}},
        {&RegionLayer::keywords,
         list_type(keyword_rule_type(), {.most = 200}),
         {.name = "keywords", .help = "The keywords that it can lay."}}};
    return record_type(refused, fields).then(check_layer);
}

void check_layers(const Field& table, const std::vector<RegionLayer>& layers) {
    const std::vector<Field> fields = table.items();
    for (size_t i = 0; i < layers.size(); ++i) {
        for (const RegionLayer& earlier : std::span(layers).first(i)) {
            if (as_keyword(earlier.name) == as_keyword(layers[i].name))
                fields[i]["name"].fail("is used twice. Give each layer its own name.");
            if (layers[i].method == LayerMethod::zone && earlier.method != LayerMethod::zone)
                fields[i].fail("is a zone, and zones come before all other layers. Move it up.");
            if (layers[i].method == LayerMethod::themes && earlier.method == LayerMethod::themes)
                fields[i].fail("is a second layer of themes, and a room has one. Give it the method 'patches'.");
        }
    }
}

FieldType<RoomDesign> room_design_type() {
    return record_type<RoomDesign>(
        refused, {{&RoomDesign::name,
                   name_type(),
                   {.name = "name", .help = "What a room that takes it is called.", .presence = required}},
                  {&RoomDesign::keywords,
                   keywords_type(),
                   {.name = "keywords",
                    .help = "The keywords that it can serve.",
                    .presence = always_written,
                    .suggestions = suggest_keywords}},
                  {&RoomDesign::any,
                   names_type(),
                   {.name = "any",
                    .label = "Any of",
                    .help = "Layers whose every keyword it can serve.",
                    .suggestions = suggest_layers}},
                  {&RoomDesign::meant_for,
                   keywords_type(),
                   {.name = "meant_for",
                    .help = "In a room with none of these keywords it is the last resort.",
                    .suggestions = suggest_keywords}},
                  {&RoomDesign::needs,
                   keywords_type(),
                   {.name = "needs",
                    .help = "In a room that lacks any of these keywords it is the last resort.",
                    .suggestions = suggest_keywords}},
                  {&RoomDesign::weight,
                   whole_type(1, 1000),
                   {.name = "weight", .help = "How often it is picked, beside others that fit."}},
                  {&RoomDesign::furniture,
                   names_type(),
                   {.name = "furniture", .help = "Its pieces, placed in this order.", .suggestions = furniture_names}},
                  {&RoomDesign::room_template,
                   {.name = "template",
                    .help = "Indoors, the room template that gives its rooms their shape and objects.",
                    .suggestions = suggest_templates,
                    .applies_to = is_own_world}},
                  {&RoomDesign::roles,
                   keywords_type(),
                   {.name = "roles",
                    .help = "It is only for a room that has all of these roles.",
                    .suggestions = suggest_keywords}},
                  {&RoomDesign::place,
                   {.name = "place",
                    .label = "Leads to",
                    .help = "The dungeon that its rooms have stairs into: a name from the table of recipes, a "
                            "technique or a preset.",
                    .suggestions = place_recipe_names}}});
}

void check_design_names(const Field& table, const std::vector<RoomDesign>& designs) {
    std::set<std::string_view> taken;
    for (size_t i = 0; i < designs.size(); ++i) {
        if (!taken.insert(designs[i].name).second)
            table.items()[i]["name"].fail("is used twice. Give each design its own name.");
    }
}

FieldType<DrawnRegion> drawn_region_type() {
    return record_type<DrawnRegion>(
        refused,
        {{&DrawnRegion::number,
          whole_type(1, farthest),
          {.name = "number", .help = "Its own among the drawn regions."}},
         {&DrawnRegion::layer, {.name = "layer", .presence = always_written, .suggestions = suggest_layers}},
         {&DrawnRegion::rect,
          slots_type(),
          {.name = "rect", .help = "In slots, or in cells under an overlay.", .presence = required}},
         {&DrawnRegion::name, {.name = "name"}},
         {&DrawnRegion::keywords, keywords_type(), {.name = "keywords", .suggestions = suggest_keywords}},
         {&DrawnRegion::level, whole_type(0, farthest), {.name = "level"}},
         {&DrawnRegion::colour, colour_type(), {.name = "colour"}}},
        {.layer = std::string(drawn_layer)});
}

void number_regions(const Field& table, std::vector<DrawnRegion>& regions) {
    std::set<int> taken;
    for (size_t i = 0; i < regions.size(); ++i) {
        if (regions[i].number == 0) regions[i].number = taken.empty() ? 1 : *taken.rbegin() + 1;
        if (!taken.insert(regions[i].number).second)
            table.items()[i]["number"].fail("is used twice. Give each region its own.");
    }
}

FieldType<RegionEdit> region_edit_type() {
    return record_type<RegionEdit>(
        refused,
        {{&RegionEdit::handle,
          {.name = "handle", .help = "The region, as a saved dungeon names it.", .presence = required}},
         {&RegionEdit::rect, slots_type(), {.name = "rect", .help = "The bounds that it is moved and stretched to."}},
         {&RegionEdit::name, text_type(), {.name = "name"}},
         {&RegionEdit::keywords, keywords_type(), {.name = "keywords", .suggestions = suggest_keywords}},
         {&RegionEdit::colour, colour_type(), {.name = "colour"}},
         {&RegionEdit::deleted, {.name = "deleted"}}});
}

FieldType<WorldSettings> world_type() {
    const FieldType<int> cells = whole_type(1, 100);
    const FieldCondition side{"view", {"side"}};
    return record_type<WorldSettings>(
        refused,
        {{&WorldSettings::view,
          {.name = "view", .help = "side draws a cross-section, and plan looks down from above."}},
         {&WorldSettings::indoors,
          {.name = "indoors",
           .help = "Rooms with walls, doors and corridors, on one level or several, in place of open country.",
           .only_if = {{"view", {"plan"}}}}},
         {&WorldSettings::scenery, {.name = "scenery", .help = "Trees, clouds, beaches and stars."}},
         {&WorldSettings::slot, point_type(4, 32), {.name = "slot", .help = "A room's width and height in cells."}},
         {&WorldSettings::margin, cells, {.name = "margin", .help = "Cells beside the lattice."}},
         {&WorldSettings::headroom, cells, {.name = "headroom", .help = "Cells above the lattice."}},
         {&WorldSettings::footroom, cells, {.name = "footroom", .help = "Cells below the lattice."}},
         {&WorldSettings::entrance, {.name = "entrance", .help = "The side that the start lies nearest to."}},
         {&WorldSettings::start,
          {.name = "start", .help = "A query that the first room must match.", .suggestions = suggest_keywords}},
         {&WorldSettings::goal,
          {.name = "goal", .help = "A query that the goal's room must match.", .suggestions = suggest_keywords}},
         {&WorldSettings::fabric, {.name = "fabric", .help = "What it is built of, from the side or indoors."}},
         {&WorldSettings::footing, {.name = "footing", .help = "What lies round it, from the side or indoors."}},
         {&WorldSettings::parapet, {.name = "parapet", .only_if = {side}}},
         {&WorldSettings::crown, {.name = "crown", .only_if = {side}}},
         {&WorldSettings::sky, colour_type(), {.name = "sky", .only_if = {side}}},
         {&WorldSettings::horizon, colour_type(), {.name = "horizon", .only_if = {side}}},
         {&WorldSettings::ground, colour_type(), {.name = "ground", .help = "The earth, the sea or space."}},
         {&WorldSettings::wall, colour_type(), {.name = "wall", .help = "Outer walls, a hull, or frontiers."}},
         {&WorldSettings::inside,
          colour_type(),
          {.name = "inside", .help = "Back walls, floors or land that no keyword tints."}},
         {&WorldSettings::trim, colour_type(), {.name = "trim", .help = "Roofs, flags and the stripe on a hull."}}});
}

}  // namespace

Keywords RegionLayer::all_keywords() const {
    Keywords all;
    for (const KeywordRule& rule : keywords) add_once(all, rule.keyword);
    for (const std::string& keyword : exits) add_once(all, keyword);
    for (const std::string& keyword : locks) add_once(all, keyword);
    for (const std::string& keyword : items) add_once(all, keyword);
    if (method == LayerMethod::zone) add_once(all, bridge);
    return all;
}

const TypedTable<WorldSettings>& world_table() {
    static const TypedTable table(world_type(),
                                  {.name = "world", .help = "How the lattice is seen, and what surrounds it."});
    return table;
}

const TypedTable<std::vector<RegionLayer>>& layers_table() {
    static const TypedTable table(list_type(layer_type(), {.most = 24}).then(check_layers),
                                  {.name = "layers", .help = "The layers of regions, laid in this order."});
    return table;
}

const TypedTable<std::vector<RoomDesign>>& catalog_table() {
    static const TypedTable table(list_type(room_design_type(), {.most = 5000}).then(check_design_names),
                                  {.name = "catalog", .help = "The designs that a room's keywords choose among."});
    return table;
}

const TypedTable<std::vector<DrawnRegion>>& drawn_regions_table() {
    static const TypedTable table(list_type(drawn_region_type(), {.most = 500}).then(number_regions),
                                  {.name = "drawn_regions", .help = "Regions drawn by hand."});
    return table;
}

const TypedTable<std::vector<RegionEdit>>& region_edits_table() {
    static const TypedTable table(list_type(region_edit_type(), {.most = 5000}),
                                  {.name = "region_edits", .help = "Changes to generated regions."});
    return table;
}

}  // namespace undercroft::regions
