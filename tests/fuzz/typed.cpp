#include "fuzz/typed.hpp"

#include <cmath>

#include "analysis/players/discovery.hpp"
#include "base/unicode.hpp"
#include "cli/lab_commands.hpp"
#include "fuzz/expect.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "io/import/text_file.hpp"
#include "lab/metric_target.hpp"
#include "params/seed.hpp"
#include "render/page/draw.hpp"
#include "render/scene/region_view.hpp"

namespace undercroft::fuzz {
namespace {

const Recipe& typed_recipe() {
    static const Recipe recipe = completed({.technique = "mission"});
    return recipe;
}

lab::Conditions typed_conditions(std::string_view text, lab::Measured measured) {
    static const std::vector<lab::Metric> known = lab::metrics_of(typed_recipe());
    return lab::parse_conditions(text, known, measured);
}

void type_conditions(std::string_view text) {
    const lab::Conditions conditions = typed_conditions(text, lab::Measured::dungeon);
    lab::Conditions again;
    refusal_from([&] { again = typed_conditions(to_text(conditions), lab::Measured::dungeon); });
    expect(again == conditions, "Conditions do not read back from " + to_text(conditions));
}

void type_targets(std::string_view text) {
    for (const lab::MetricTarget& target : lab::targets_from(typed_conditions(text, lab::Measured::mean))) {
        lab::require_possible(target);
        expect(std::isfinite(target.aim_from(5)), "There is nothing to aim at in " + to_text(target));
    }
}

void type_seeds(std::string_view text) {
    const std::optional<uint32_t> seed = seed_of(text);
    expect(!seed || seed_of(std::to_string(*seed)) == seed, "A seed does not read back.");
    const auto [first, last] = cli::whole_range("--seeds", "--seeds", text, 0, UINT32_MAX);
    expect(0 <= first && first <= last && last <= UINT32_MAX, "A range of seeds is out of order.");
}

void type_variation(std::string_view text) {
    const lab::Variation variation = cli::parse_variation(typed_recipe(), std::string(text));
    expect(!variation.values.empty(), "A variation has no values.");
}

/// As the value of a text parameter, such as the compass or the tile names. Each of them must have its turn.
void type_parameter(std::string_view text) {
    for (const std::vector<Param>* params : {&text_technique().params, &view_params()}) {
        for (const Param& param : *params) {
            if (param.verify) refusal_from([&] { accept(param, std::string(text)); });
        }
    }
}

void type_found_places(std::string_view text) {
    const std::string written = players::write_found_places(players::read_found_places(text));
    std::string again;
    refusal_from([&] { again = players::write_found_places(players::read_found_places(written)); });
    expect(again == written, "Found places do not read back from " + written);
}

void type_layers(std::string_view text) {
    static const Recipe castle = completed(built_in_preset("castle"));
    const RegionView view{.faded_layers = std::string(text)};
    const double opacity = layer_opacity(view, "zone");
    expect(0 <= opacity && opacity <= 1, "A layer's opacity is out of range.");
    verify_layers(view, castle);
}

void type_document(std::string_view bytes, const char* name) {
    std::vector<std::string> warnings;
    expect(!first_bad_byte(*decode_text(bytes, name, {}, warnings)), "A document's words are not UTF-8.");
}

struct TypedReader {
    void (*read)(std::string_view);
    std::vector<std::string> seeds;
};

const std::vector<TypedReader>& typed_readers() {
    static const std::vector<TypedReader> readers{
        {type_conditions,
         {"loops>=3, rooms<30", "at least 3 loops and two locks, under 1,000 cells but no secret doors",
          "between 10 and 20 rooms with a key; 3 <= depth, fill 40% or more"}},
        {type_targets, {"rooms=12, loops=2..4", "dead_ends<1.5, doors over 10 and under 20"}},
        {type_seeds, {"7", "1..1000"}},
        {type_variation, {"critical_rooms=4:12:2", "stock=true,false", "detour_chance=0,50"}},
        {type_parameter, {"n,s,e,w,au,bd", "floor=Sand, wall=Brick"}},
        {type_found_places, {"12 2:7 2:10.5,-4 all"}},
        {type_layers, {"zone, floor:60%"}},
        {[](std::string_view text) { type_document(text, "page.html"); },
         {"<!doctype html><title>No</title><h1>Gate &amp; keep</h1><p hidden>x<p>hall<br>pit&nbsp;<b>well</b>",
          "<table><caption>a<tr><td>b<td><svg><desc>c</desc></svg><select><option>d</table><pre>e\n f</pre>"}},
        {[](std::string_view text) { type_document(text, "page.md"); },
         {"---\ntitle: a\n---\n# Gate\n\n- [x] *hall* ~~pit~~\n> [well](b) `c`\n\n| a | b |\n| - | - |\n| c | <i>d |\n",
          "Caf\xE9 cr\xE8me\r\n\n    na\xEFve\n"}}};
    return readers;
}

}  // namespace

std::string feed_typed(Input input) {
    if (input.bytes.empty()) return {};
    const TypedReader& reader = typed_readers()[static_cast<uint8_t>(input.bytes[0] - 'a') % typed_readers().size()];
    const std::string_view text = input.bytes.substr(1);
    std::string refusal = refusal_from([&] { reader.read(text); });
    expect(first_bad_byte(text) || !first_bad_byte(refusal), "A message cuts a character in two: " + refusal);
    return refusal;
}

std::vector<std::string> typed_seeds() {
    std::vector<std::string> seeds;
    char letter = 'a';
    for (const TypedReader& reader : typed_readers()) {
        for (const std::string& seed : reader.seeds) seeds.push_back(letter + seed);
        ++letter;
    }
    return seeds;
}

}  // namespace undercroft::fuzz
