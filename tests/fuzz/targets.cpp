#include "fuzz/targets.hpp"

#include <nlohmann/json.hpp>

#include "analysis/playthrough.hpp"
#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/unicode.hpp"
#include "charts/graph/draw_graph.hpp"
#include "fuzz/expect.hpp"
#include "fuzz/typed.hpp"
#include "generate/game_rules/game.hpp"
#include "generate/generate.hpp"
#include "generate/graph_of.hpp"
#include "generate/passes/editing/editing.hpp"
#include "generate/passes/stocking/choices.hpp"
#include "generate/passes/stocking/theme.hpp"
#include "generate/presets.hpp"
#include "generate/regions/explain.hpp"
#include "generate/regions/rules.hpp"
#include "generate/techniques.hpp"
#include "generate/techniques/shorthand/explain/explain.hpp"
#include "io/export/export.hpp"
#include "io/import/open.hpp"
#include "io/import/table_file.hpp"
#include "io/png/png.hpp"
#include "io/tiles/tile_map.hpp"
#include "io/tiles/tileset_file.hpp"
#include "model/describe.hpp"
#include "model/dungeon_json.hpp"
#include "model/room_graph.hpp"
#include "render/page/draw.hpp"
#include "render/paint/paint.hpp"
#include "support/extremes.hpp"
#include "support/random_edits.hpp"

namespace undercroft::fuzz {
namespace {

/// Larger maps are only read. They would take the fuzzer's time and show it nothing new.
constexpr int64_t most_cells_used = 300'000;
constexpr int64_t most_cells_exported = 20'000;

bool is_small(const Dungeon& dungeon) {
    int64_t cells = 0;
    for (const LevelEntry& storey : dungeon.levels) cells += storey.level->floor_bounds().area();
    return cells <= most_cells_used;
}

void inspect_rooms(const Dungeon& dungeon, int level, Random& random) {
    if (dungeon.level(level).rooms.empty()) return;
    const RoomRef room{level, random.below(static_cast<int>(dungeon.level(level).rooms.size()))};
    exits_of(dungeon, room);
    regions::explain(dungeon, room);
    regions::holes_of(dungeon);
    if (dungeon.recipe.technique == "shorthand") shorthand::explain_room(dungeon, room);
}

void show(const Dungeon& dungeon, int level) {
    const Viewport frame = fitted_viewport(page_of(dungeon, level, dungeon.recipe.view), 160, 120);
    draw_level(dungeon, level, dungeon.recipe.view, {.pixels_per_cell = frame.pixels_per_cell});
}

void chart(const Dungeon& dungeon, int level) {
    const Graph graph = graph_of(dungeon, level);
    draw_graph(graph, arrange(graph, theme_colours(dungeon, graph)));
}

void edit_by_hand(Dungeon dungeon, Random& random) {
    for (int i = 0; i < 4; ++i) {
        dungeon.recipe.edits.push_back(edits::write_edit(test::random_edit(dungeon, random)));
        editing::make_edits(dungeon, dungeon.recipe.edits.size() - 1, {});
    }
}

void export_as(const Format& format, Dungeon dungeon, int level) {
    if (dungeon.level(level).extent().area() > most_cells_exported) return;
    dungeon.recipe.view["pixels_per_cell"] = 2;
    dungeon.recipe.view["dpi"] = 0;
    const ExportPlan plan = plan_export(dungeon, {{"map" + format.ending}, LevelRange{level, level}});
    for (const ExportBatch& batch : plan.batches) {
        for (const PlannedFile& file : batch.plan.files) file.content();
    }
}

/// What the window and the command line do with a dungeon, sound or not.
void use(const Dungeon& dungeon, Input input) {
    if (dungeon.level_count() == 0) return;
    Random random(hash_of(input.bytes), "use");
    const int level = random.below(dungeon.level_count());
    std::vector<std::function<void()>> uses{
        [&] { chart(dungeon, level); }, [&] { edit_by_hand(dungeon, random); }, [&] { play_through(dungeon); },
        [&] { inspect_rooms(dungeon, level, random); }, [&] { show(dungeon, level); }};
    for (const Format& format : formats()) {
        // Pictures are slow, and share most of their work with `show`.
        if (input.thorough || format.content == FormatContent::record || random.chance(20))
            uses.emplace_back([&] { export_as(format, dungeon, level); });
    }
    if (!input.thorough) uses = {random.pick(uses)};
    for (const auto& one : uses) refusal_from(one);
}

/// A map costs many times what its reader does, so a target whose point is the reader makes one only now and then.
bool is_chosen(Input input, int one_in) {
    return input.thorough || Random(hash_of(input.bytes), "chosen").below(one_in) == 0;
}

void expect_saving_keeps(const Dungeon& dungeon) {
    const std::string saved = write_dungeon(dungeon);
    std::string again;
    const std::string refusal =
        refusal_from([&] { again = write_dungeon(*open_content(saved, "saved.json").dungeon); });
    expect(refusal.empty(), "A saved dungeon does not open: " + refusal);
    expect(again == saved, "A saved dungeon opens as another.");
}

void generate_and_use(Recipe recipe, Input input) {
    test::keep_small(recipe.params);
    const Dungeon dungeon = generate(recipe);
    if (!is_small(dungeon)) return;
    // Hand edits, a designer's graph, an imported map and a world's own tables may break a promise, which the check
    // then reports, but never the geometry.
    const bool own_rules =
        !recipe.edits.empty() || offers(recipe, Capability::room_graph) || offers(recipe, Capability::imported_map) ||
        (recipe.technique == regions::technique_name && recipe.tables != technique_named(recipe.technique).tables);
    Faults faults = check(dungeon);
    if (own_rules && !faults.empty()) faults = check_geometry(dungeon);
    if (!faults.empty()) expect(false, "A generated dungeon fails the check: " + faults.front().message);
    if (is_chosen(input, 8)) expect_saving_keeps(dungeon);
    use(dungeon, input);
}

void open_and_use(Input input, std::string_view name) {
    const OpenedFile opened = open_content(input.bytes, name);
    if (!opened.dungeon) return generate_and_use(opened.recipe, input);
    if (!is_small(*opened.dungeon)) return;
    refusal_from([&] { check(*opened.dungeon); });
    use(*opened.dungeon, input);
}

/// The first byte chooses the parameters, and the rest is a text file.
std::string feed_shorthand(Input input) {
    if (input.bytes.empty()) return {};
    Recipe recipe;
    std::string refusal = refusal_from([&] { recipe = open_content(input.bytes.substr(1), "words.txt").recipe; });
    if (!refusal.empty() || recipe.technique != "shorthand") return refusal;
    Random random(static_cast<uint8_t>(input.bytes[0]), "parameters");
    if (input.bytes[0] != ' ') test::mix_extremes(recipe.params, technique_named("shorthand").params, 25, random);
    const std::string failure = refusal_from([&] { generate_and_use(recipe, input); });
    expect(failure.empty(), "No text is an error, yet: " + failure);
    return {};
}

std::string feed_json(Input input) {
    return refusal_from([&] { open_and_use(input, "file.json"); });
}

std::string feed_graph(Input input) {
    constexpr size_t most_rooms_built = 16;
    Recipe recipe;
    std::string refusal = refusal_from([&] { recipe = open_content(input.bytes, "file.dot").recipe; });
    if (!refusal.empty() || !offers(recipe, Capability::room_graph)) return refusal;
    RoomGraph graph;
    refusal = refusal_from([&] { graph = room_graph_table().read(recipe); });
    expect(refusal.empty(), "A DOT file opens as a recipe that is refused: " + refusal);
    if (graph.rooms.size() > most_rooms_built || !is_chosen(input, 16)) return {};
    return refusal_from([&] { generate_and_use(recipe, input); });
}

/// The input is a recipe's `tables`. A theme and a game's rules go in as their own files do.
std::string feed_tables(Input input) {
    static const Recipe plain =
        completed({.technique = "classic", .params = {{"width", 36}, {"height", 28}, {"stock", true}}});
    static const TableDescriptions known = tables_read_with(technique_named(plain.technique));
    return refusal_from([&] {
        const SharedJson json = parse_json(input.bytes);
        const auto tables = Field(*json).members();
        for (const auto& [name, table] : tables) {
            const auto found = std::ranges::find(known, name, &TableDescription::name);
            if (found != known.end()) (*found)->check(table);
        }
        if (!is_chosen(input, 16)) return;
        Recipe recipe = plain;
        recipe.seed = static_cast<uint32_t>(hash_of(input.bytes));
        std::vector<std::string> warnings;
        for (const auto& [name, table] : tables) {
            if (name == stocking::theme_table().name) {
                use_table_file(recipe, table.json().dump(), "theme.json", stocking::use_theme_file, warnings);
            } else if (name == game_rules::game_table().name) {
                use_table_file(recipe, table.json().dump(), "rules.json", stocking::use_rules_file, warnings);
            } else {
                recipe.tables.insert_or_assign(name, SharedJson(table.json()));
            }
        }
        generate_and_use(recipe, input);
    });
}

/// Anything but a PNG is packed into one, since chance would never get JSON through the compression.
std::string feed_picture(Input input) {
    const std::string picture =
        is_png(input.bytes) ? std::string(input.bytes) : encode_png(Picture(1, 1), payload_chunks(input.bytes));
    if (!is_png(input.bytes))
        expect(read_payload(picture, input.bytes.size() + 1) == input.bytes, "A picture garbles what it carries.");
    return refusal_from([&] { open_and_use({picture, input.thorough}, "file.png"); });
}

std::string feed_tileset(Input input) {
    static const Dungeon dungeon = generate(built_in_preset("flooded-crypt"));
    return refusal_from([&] {
        const tiles::Tileset tileset = tiles::parse_tileset(input.bytes, "set.tsx");
        for (const tiles::PlacedTile tile : tiles::tile_map_of(dungeon, 0, tileset, {}).palette) {
            expect(tileset.is_collection() ? tileset.tiles.contains(tile.id) : tile.id < tileset.tile_count,
                   "A map uses a tile that its set does not have.");
        }
    });
}

std::string feed_query(Input input) {
    static const Dungeon castle = generate(built_in_preset("castle"));
    static const regions::Keywords known = regions::known_keywords(castle);
    const regions::KeywordQuery query(input.bytes, known);
    if (const auto& mistake = query.mistake()) {
        const TextRange place = mistake->place;
        expect(0 <= place.begin && place.begin <= place.end && place.end <= std::ssize(input.bytes),
               "A mistake lies outside its query.");
        expect(first_bad_byte(input.bytes) || !first_bad_byte(mistake->message), "A message cuts a character in two.");
        return mistake->message;
    }
    const regions::KeywordQuery opposite("not (" + std::string(input.bytes) + ")", known);
    if (opposite.mistake()) return {};
    for (const Room& room : castle.level(0).rooms)
        expect(query.matches(room.keywords) != opposite.matches(room.keywords), "A query agrees with its opposite.");
    return {};
}

std::vector<std::string> words_in(std::string_view text) {
    std::vector<std::string> words;
    for (const std::string_view word : split_text(text, " \n")) {
        if (!word.empty()) words.emplace_back(word);
    }
    return words;
}

}  // namespace

const std::vector<Target>& targets() {
    using namespace std::string_literals;
    static const std::vector<std::string> json{"//",      "/*",      "*/",           ",]",       ",}",
                                               "null",    "true",    "1e999",        "9.0",      "-1",
                                               "\\u0000", "\\ud800", "\xEF\xBB\xBF", "\xFF\xFE", "4294967296"};
    static const std::vector<Target> all{
        {"shorthand",
         feed_shorthand,
         shorthand_seeds,
         {"\n\n",
          "\r\n",
          " & ",
          " + ",
          "--",
          " 40 ",
          "#40",
          "(?",
          "'s",
          "/",
          "\\",
          "«",
          "»",
          "“",
          "”",
          "—",
          "é",
          "ß",
          "İ",
          "\u0301",
          "\u200B",
          "\u2028",
          "城",
          "😀",
          "\x1B[0m",
          "\x1B$B",
          "\xFF\xFE",
          "NESW",
          "up",
          "down",
          "*** START OF THE PROJECT GUTENBERG EBOOK ***\n",
          "*** END OF THE PROJECT GUTENBERG EBOOK ***\n"}},
        {"recipe", feed_json, recipe_seeds, json, true},
        {"dungeon", feed_json, dungeon_seeds, json, true},
        {"tables", feed_tables, tables_seeds, json, true},
        {"graph", feed_graph, graph_seeds, words_in(R"(-- -> ; , = { } [ ] " < > : + // /* */ # \N \G \n \, &amp; &#0;
            <br/> <table> subgraph node edge strict digraph label role holds template keywords shape room_shape size
            level drawn_at door lock spends barrier oneway shortcut key room_names first_line true start goal boss
            secret locked grate doorway hidden oak circle cave huge switch é)")},
        {"import", feed_json, import_seeds, json, true},
        {"picture",
         feed_picture,
         picture_seeds,
         {"iTXt", "IEND", "IDAT", "undercroft\0\1\0\0\0"s, "\x78\x01\x01", "\xFF\xFF\xFF\xFF"},
         true},
        {"tileset",
         feed_tileset,
         tileset_seeds,
         {"<tile id=\"1\"/>", "\"-1\"", "999999", "0,", "mixed", "edge", "floor", "&#0;", "<!--"}},
        {"query",
         feed_query,
         query_seeds,
         {" and ", " or ", "not ", " + ", "(", ")", "&", "|", "!", ",", "\"", "castle", "throne room", "LINK_LEFT", "ß",
          "\u00A0"}},
        {"typed", feed_typed, typed_seeds, words_in(R"(>= <= != ≥ .. , : = % + - and or between without at_least
            or_more to twelve loops rooms route 1,000 1e308 1e-320 nan inf 4294967296 0.5 all view. é \ ``` --- | [x] ~~
            &amp; &#0; &nbsp; <!-- --> <![CDATA[ ]]> <p> </p> <br> <pre> <b> </b> <a> <li> <table> </table> <tr> <td>
            <caption> <select> <option> <svg> </svg> <math> <mi> <title> <desc> <template> </template> <frameset>
            <form> <html> </body> <script> <textarea> <isindex>)")},
    };
    return all;
}

const Target& target_named(std::string_view name) {
    const auto found = std::ranges::find(targets(), name, &Target::name);
    if (found == targets().end()) throw Error("There is no fuzz target '{}'.", name);
    return *found;
}

}  // namespace undercroft::fuzz
