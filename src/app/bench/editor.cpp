#include "app/bench/bench.hpp"
#include "generate/generate.hpp"
#include "sandbox/state/text_editor.hpp"

namespace undercroft::bench {
namespace {

/// From a key to the painted text, in the middle of 1.2 MB made of numbered copies of a phrase.
double keystroke(std::string_view phrase) {
    std::string text;
    for (int copy = 0; text.size() < 1'200'000; ++copy) text += std::to_string(copy).append(phrase);
    constexpr Point pane{900, 300};
    sandbox::TextEditor editor;
    Recipe recipe{.technique = "shorthand"};
    std::vector<std::string> warnings;
    complete(recipe, warnings);
    editor.layout().set_notation(shorthand::Notation(recipe));
    editor.open(SharedText(std::move(text)));
    editor.resize(pane, 15);
    editor.select(600'000, 600'000);
    return median_milliseconds(41, [&](int) {
        editor.type("e");
        editor.lowest_top();
        editor.layout().paint(editor.top(), pane, {}, {}, {});
    });
}

}  // namespace

Benchmarks editor_benchmarks() {
    return {{"editor: a key to the painted text, 1.2 MB of lines", "ms", 16,
             [] { return keystroke(" lanterns swung beneath the hollow stair, and nobody answered;\n"); }},
            {"editor: the same in one line", "ms", 16,
             [] { return keystroke(" lanterns swung beneath the hollow stair, and nobody answered; "); }}};
}

}  // namespace undercroft::bench
