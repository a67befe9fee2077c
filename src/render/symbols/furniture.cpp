#include "render/symbols/furniture.hpp"

#include <charconv>
#include <map>

#include "base/error.hpp"
#include "model/furniture.hpp"
#include "render/marks/steps.hpp"
#include "render/symbols/outlines.hpp"

namespace undercroft::furniture {
namespace {

constexpr double tenth = 0.1;
constexpr double outline_width = 0.06;
constexpr Colour own_ink = rgb(0x211e20);

Colour colour_named(std::string_view name) {
    static const std::map<std::string_view, Colour> colours{{"blue", rgb(0x3a66a8)},
                                                            {"clay", rgb(0xb5a185)},
                                                            {"cream", rgb(0xf6eed8)},
                                                            {"dark", rgb(0x553620)},
                                                            {"flame", rgb(0xf0791e)},
                                                            {"glass", rgb(0xbfe2f2)},
                                                            {"gold", rgb(0xeab93c)},
                                                            {"green", rgb(0x3d7345)},
                                                            {"ink", own_ink},
                                                            {"iron", rgb(0x3f434a)},
                                                            {"leaf", rgb(0x62a052)},
                                                            {"lilac", rgb(0xc3a6f0)},
                                                            {"lime", rgb(0x9ccf62)},
                                                            {"ochre", rgb(0xb08a3c)},
                                                            {"pale", rgb(0xeae7df)},
                                                            {"purple", rgb(0x8257c9)},
                                                            {"red", rgb(0xb0352f)},
                                                            {"rust", rgb(0xb9683a)},
                                                            {"snow", rgb(0xffffff)},
                                                            {"soot", rgb(0x5e504d)},
                                                            {"steel", rgb(0xaab6c2)},
                                                            {"stone", rgb(0x9d9a94)},
                                                            {"tan", rgb(0xcfa56a)},
                                                            {"teal", rgb(0x4f7f7a)},
                                                            {"water", rgb(0x62aed6)},
                                                            {"wood", rgb(0x9a6636)},
                                                            {"gleam", rgb(0xc3a6f0).faded(0.3)},
                                                            {"glow", rgb(0xffdf70).faded(0.33)},
                                                            {"mist", rgb(0xf4fbff).faded(0.8)},
                                                            {"shadow", rgb(0x1a1626).faded(0.24)}};
    const auto found = colours.find(name);
    if (found == colours.end()) throw Error("A furniture symbol names the unknown colour '{}'.", name);
    return found->second;
}

struct Step {
    char shape = 'l';
    bool outlined = false;
    Colour colour;
    /// A line's width or a disc's radius.
    double size = 0;
    /// In cells, from the middle of the symbol's foot or back.
    std::vector<Vec> points;
};

struct Symbol {
    Furniture piece;
    std::vector<Step> steps;
};

Step read_step(std::string_view text, double width, double y_direction) {
    const char letter = take_word(text, ' ').front();
    Step step{static_cast<char>(letter | 0x20), letter >= 'a'};
    step.colour = colour_named(take_word(text, ' '));
    std::vector<double> numbers;
    while (!text.empty()) {
        const std::string_view word = take_word(text, ' ');
        std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
    }
    if (step.shape == 'l') step.size = numbers.front() * tenth;
    if (step.shape == 'd') step.size = numbers.back() * tenth;
    for (size_t i = step.shape == 'l' ? 1 : 0; i + 1 < numbers.size(); i += 2)
        step.points.push_back({numbers[i] * tenth - width / 2, numbers[i + 1] * tenth * y_direction});
    return step;
}

using Symbols = std::map<std::string_view, Symbol>;

Symbols read_symbols(std::span<const Outline> outlines, double y_direction) {
    Symbols symbols;
    for (Outline outline : outlines) {
        const Furniture* piece = find_furniture(outline.kind);
        if (!piece) throw Error("There is a symbol for '{}', but no such furniture.", outline.kind);
        Symbol& symbol = symbols[outline.kind] = {*piece};
        while (!outline.steps.empty())
            symbol.steps.push_back(read_step(take_word(outline.steps, ';'), piece->width, y_direction));
    }
    return symbols;
}

const Symbol* find_in(const Symbols& symbols, std::string_view kind) {
    const auto found = symbols.find(kind);
    return found == symbols.end() ? nullptr : &found->second;
}

const Symbol* upright_symbol(std::string_view kind) {
    static const Symbols symbols = read_symbols(upright_outlines(), -1);
    return find_in(symbols, kind);
}

const Symbol* plan_symbol(std::string_view kind) {
    static const Symbols symbols = read_symbols(plan_outlines(), 1);
    return find_in(symbols, kind);
}

/// With a floor, it is line art: fills are paled towards that colour, and lines darkened.
void draw(const Canvas& canvas, const Symbol& symbol, Pen pen, std::optional<Colour> floor) {
    for (const Step& step : symbol.steps) {
        Colour colour = step.colour == own_ink ? pen.colour : step.colour;
        if (floor && step.colour != own_ink && colour.alpha == 255)
            colour = step.shape == 'l' ? mixed(colour, pen.colour, 0.35) : mixed(colour, *floor, 0.55);
        const std::optional<Pen> outline = step.outlined ? std::optional(pen) : std::nullopt;
        switch (step.shape) {
        case 'b': canvas.box(step.points[0], step.points[1], colour, outline); break;
        case 'p': canvas.polygon(step.points, colour, outline); break;
        case 'd': canvas.disc(step.points[0], step.size, colour, outline); break;
        default: canvas.polyline(step.points, {colour, step.size}); break;
        }
    }
}

}  // namespace

bool draw_upright(const Canvas& canvas, std::string_view kind, Colour ink, std::optional<Colour> floor) {
    const Symbol* symbol = upright_symbol(kind);
    if (symbol) draw(canvas, *symbol, {ink, outline_width}, floor);
    return symbol != nullptr;
}

bool draw_from_above(const Canvas& canvas, std::string_view kind, Vec half, Colour ink, Colour floor) {
    if (const Symbol* symbol = plan_symbol(kind)) {
        const double scale = 2 * std::min(half.x / symbol->piece.width, half.y / symbol->piece.depth);
        draw(canvas.at({0, -scale * symbol->piece.depth / 2}, {scale, 0}), *symbol, {ink, outline_width}, floor);
        return true;
    }
    const Symbol* symbol = upright_symbol(kind);
    if (!symbol) return false;
    const double scale = 1.9 * std::min(half.x, half.y) / std::max(symbol->piece.width, symbol->piece.height);
    draw(canvas.upright().at({0, scale * symbol->piece.height / 2}, {scale, 0}), *symbol,
         {ink, outline_width / scale * 0.8}, floor);
    return true;
}

}  // namespace undercroft::furniture
