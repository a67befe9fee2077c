#include "model/object_art.hpp"

#include <optional>

#include "base/error.hpp"
#include "base/parse_text.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "model/colour_text.hpp"

namespace undercroft {
namespace {

constexpr double tenth = 0.1;

/// These bound the work of drawing one object.
constexpr double largest_art_number = 200;
constexpr size_t most_art_pieces = 1000;

constexpr auto paints = std::to_array<ArtPaint>({
    {"blood", 0x7d1a1c},     {"blue", 0x3a66a8},       {"bone", 0xe2d9c0},       {"clay", 0xb5a185},
    {"cream", 0xf6eed8},     {"dark", 0x553620},       {"ember", 0xb5401a},      {"flame", 0xf0791e},
    {"glass", 0xbfe2f2},     {"gleam", 0xc3a6f0, 0.3}, {"glow", 0xffdf70, 0.33}, {"gold", 0xeab93c},
    {"green", 0x3d7345},     {"ink", 0x211e20},        {"iron", 0x3f434a},       {"leaf", 0x62a052},
    {"lilac", 0xc3a6f0},     {"lime", 0x9ccf62},       {"marble", 0xcfcabf},     {"mist", 0xf4fbff, 0.8},
    {"ochre", 0xb08a3c},     {"pale", 0xeae7df},       {"purple", 0x8257c9},     {"red", 0xb0352f},
    {"rock", 0x85807a},      {"rust", 0xb9683a},       {"sacking", 0xb59c6e},    {"shadow", 0x1a1626, 0.24},
    {"silk", 0xe8eef0, 0.7}, {"slime", 0x7fbd48},      {"snow", 0xffffff},       {"soil", 0x54402c},
    {"soot", 0x5e504d},      {"steel", 0xaab6c2},      {"stone", 0x9d9a94},      {"tan", 0xcfa56a},
    {"teal", 0x4f7f7a},      {"water", 0x62aed6},      {"wood", 0x9a6636},
});

/// What follows a step's letter and paint.
struct StepSyntax {
    char letter;
    ArtShape shape;
    /// The fewest numbers. With `more`, any further points may follow.
    size_t numbers;
    bool more;
    std::string_view usage;
};

constexpr auto step_syntaxes = std::to_array<StepSyntax>({{'b', ArtShape::box, 4, false, "x0 y0 x1 y1"},
                                                          {'k', ArtShape::hollow_box, 4, false, "x0 y0 x1 y1"},
                                                          {'d', ArtShape::disc, 3, false, "x y radius"},
                                                          {'e', ArtShape::hollow_disc, 3, false, "x y radius"},
                                                          {'o', ArtShape::dome, 3, false, "x y radius"},
                                                          {'g', ArtShape::glow, 3, false, "x y radius"},
                                                          {'f', ArtShape::fire, 3, false, "x y radius"},
                                                          {'s', ArtShape::star, 4, false, "x y radius points"},
                                                          {'h', ArtShape::heap, 5, false, "x y radius lumps size"},
                                                          {'p', ArtShape::polygon, 6, true, "x y x y x y…"},
                                                          {'c', ArtShape::peak, 6, true, "x y x y x y…"},
                                                          {'l', ArtShape::line, 5, true, "width x y x y…"}});

/// Cuts what stands before the next of these separators from the front of the text.
std::string_view take_until(std::string_view& text, std::string_view separators) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n;"), text.size()));
    const std::string_view taken = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view take_word(std::string_view& text) {
    return take_until(text, " \t\n");
}

ArtPaint read_paint(std::string_view word) {
    if (const auto named = std::ranges::find(paints, word, &ArtPaint::name); named != paints.end()) return *named;
    if (const std::optional<uint32_t> colour = parse_colour(word)) return {.colour = *colour};
    std::vector<std::string> known;
    known.reserve(paints.size());
    for (const ArtPaint& paint : paints) known.emplace_back(paint.name);
    throw Error("'{}' is neither a material nor a colour such as #3a7bd5. {}", shortened(word),
                suggestion(word, known));
}

std::vector<double> read_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        const std::optional<double> number = parse_number<double>(word);
        if (!number || !(std::abs(*number) <= largest_art_number))
            throw Error("'{0}' is not a number from -{1} to {1}.", shortened(word), largest_art_number);
        numbers.push_back(*number);
    }
    return numbers;
}

ArtStep read_shape(char letter, std::string_view rest) {
    const auto syntax = std::ranges::find(step_syntaxes, static_cast<char>(letter | 0x20), &StepSyntax::letter);
    if (syntax == step_syntaxes.end())
        throw Error("Start it with one of b, k, d, e, o, g, f, s, h, p, c, l, x, a or t.");
    ArtStep step{syntax->shape, letter != syntax->letter, read_paint(take_word(rest))};
    const std::vector<double> numbers = read_numbers(rest);
    const auto extra = std::ssize(numbers) - static_cast<int>(syntax->numbers);
    if (extra < 0 || (syntax->more ? extra % 2 != 0 : extra != 0))
        throw Error("Write it as: {} MATERIAL {}", letter, syntax->usage);

    const bool is_line = step.shape == ArtShape::line;
    const bool is_round = !syntax->more && step.shape != ArtShape::box && step.shape != ArtShape::hollow_box;
    for (size_t i = is_line ? 1 : 0; i < (is_round ? 2 : numbers.size()); i += 2)
        step.points.push_back(Vec{numbers[i], numbers[i + 1]} * tenth);
    if (!is_line && !is_round) return step;
    step.radius = is_line ? numbers[0] * (tenth / 2) : numbers[2] * tenth;
    if (step.radius <= 0) throw Error("Give it a size above 0.");
    if (step.shape != ArtShape::star && step.shape != ArtShape::heap) return step;
    step.count = static_cast<int>(numbers[3]);
    step.lump = step.shape == ArtShape::heap ? numbers[4] * tenth : step.radius;
    if (step.count < 2 || step.lump <= 0) throw Error("Give it 2 or more pieces, of a size above 0.");
    return step;
}

void add_copies(ArtStep& step, bool round_middle, const std::vector<double>& numbers) {
    if (numbers.size() != (round_middle ? 1 : 3))
        throw Error("Write it as: {}", round_middle ? "a times" : "x copies dx dy");
    for (int i = 1; i <= static_cast<int>(numbers[0]) - round_middle; ++i) {
        step.copies.push_back(round_middle ? ArtCopy{heading(full_turn * i / numbers[0]), {}, i}
                                           : ArtCopy{{1, 0}, Vec{numbers[1], numbers[2]} * (tenth * i), i});
    }
}

void add_step(ObjectArt& art, std::string_view step) {
    const std::string_view letter = take_word(step);
    if (letter == "t") {
        art.turns = true;
    } else if (letter == "x" || letter == "a") {
        if (art.empty()) throw Error("It repeats the step before it, so put a shape first.");
        add_copies(art.steps.back(), letter == "a", read_numbers(step));
    } else {
        art.steps.push_back(read_shape(letter.size() == 1 ? letter.front() : '?', step));
    }
    size_t pieces = 0;
    for (const ArtStep& each : art.steps) pieces += (each.points.size() + each.count) * (1 + each.copies.size());
    if (pieces > most_art_pieces)
        throw Error("It brings the art to more than {} points and lumps. Draw fewer.", with_commas(most_art_pieces));
}

}  // namespace

ObjectArt parse_art(std::string text) {
    ObjectArt art{std::move(text)};
    // Pasted text may have any kind of space.
    std::string spaced = art.text;
    for (size_t at = 0; at < spaced.size(); ++at) {
        if (spaced[at] >= ' ' && spaced[at] <= '~') continue;
        const DecodedCharacter next = decode(spaced, at);
        if (next.code == '\r' || kind_of(next.code) == CharacterKind::space) spaced.replace(at, next.length, " ");
    }
    std::string_view rest = spaced;
    for (std::string_view step = take_until(rest, ";"); !step.empty(); step = take_until(rest, ";")) {
        try {
            add_step(art, step);
        } catch (const Error& error) {
            throw Error("has a mistake in the step '{}'. {}", shortened(step), error.what());
        }
    }
    return art;
}

std::vector<Vec> star_corners(Vec middle, double outer, double inner, int points) {
    std::vector<Vec> corners;
    corners.reserve(2 * static_cast<size_t>(points));
    for (int i = 0; i < 2 * points; ++i)
        corners.push_back(middle + heading((0.5 * i / points - 0.25) * full_turn) * (i % 2 == 0 ? outer : inner));
    return corners;
}

}  // namespace undercroft
