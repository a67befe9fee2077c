#include "base/error.hpp"
#include "base/unicode.hpp"
#include "generate/techniques/shorthand/notation/notation.hpp"
#include "model/object_catalog.hpp"

namespace undercroft::shorthand {
namespace {

void check_symbol_name(const std::string& name, const Field& field) {
    if (name.empty() || decode(name, 0).length != std::ssize(name)) field.fail("must be named by one character.");
    const char32_t code = plain_form(decode(name, 0).code);
    constexpr std::u32string_view reserved = U"0123456789-—&+/\\'\"()[]{}«»\n";
    if (kind_of(code) != CharacterKind::other || reserved.find(code) != std::u32string_view::npos)
        field.fail("already has a meaning in shorthand. Choose another symbol, such as @, $, % or ~.");
}

FieldType<SymbolMeaning> symbol_type() {
    const std::vector<RecordField<SymbolMeaning>> fields{
        {&SymbolMeaning::door,
         choice_type<OpeningKind>({"door", "barred", "secret"}),
         {.name = "door", .help = "Makes it a door mark."}},
        {&SymbolMeaning::style, {.name = "style", .help = "Words that describe the door."}},
        {&SymbolMeaning::material, {.name = "material", .help = "What the door is drawn as made of."}},
        {&SymbolMeaning::feature, feature_kind_type(), {.name = "feature", .help = "What it puts in a room."}},
        {&SymbolMeaning::is_long, {.name = "long", .help = "The feature lies along a line, not in a square."}},
        {&SymbolMeaning::grate, {.name = "grate", .help = "Aimed at a wall, it is a grate in that wall."}}};
    const auto check = [](const Field& field, const SymbolMeaning& symbol) {
        if (symbol.door.has_value() != symbol.feature.empty()) field.fail(R"(needs either a "door" or a "feature".)");
        if (symbol.feature == "key") field.fail("cannot be a key, since shorthand has no locks. Rename its feature.");
    };
    return record_type(UnknownFields::refused("is not a property of a symbol."), fields).then(check);
}

}  // namespace

const TypedTable<NamedValues<SymbolMeaning>>& described_symbols() {
    static const TypedTable table(
        map_type(symbol_type(), check_symbol_name),
        {.name = std::string(symbols_table), .help = "What each door mark and feature symbol stands for."});
    return table;
}

SharedJson built_in_symbols() {
    return parse_json(R"({
        ",": {"door": "door", "style": "wooden"},
        ".": {"door": "door", "style": "iron", "material": "iron"},
        ";": {"door": "door", "style": "thick wooden", "material": "thick_wood"},
        ":": {"door": "door", "style": "thick iron", "material": "thick_iron"},
        "!": {"door": "barred"},
        "?": {"door": "secret"},
        "#": {"feature": "bars", "long": true, "grate": true},
        "|": {"feature": "low_wall", "long": true},
        "*": {"feature": "boulder"},
        "_": {"feature": "pit"},
        "^": {"feature": "chimney"},
        "=": {"feature": "ledge", "long": true}
    })");
}

std::vector<std::string> feature_kinds_of(const Recipe& recipe) {
    std::vector<std::string> kinds;
    try {
        for (const auto& symbol : described_symbols().read(recipe)) {
            if (!symbol.second.door) kinds.push_back(symbol.second.feature);
        }
    } catch (const Error&) {
        // A saved map opens in spite of a mistake in its recipe, and generating reports that.
        return {};
    }
    return kinds;
}

}  // namespace undercroft::shorthand
