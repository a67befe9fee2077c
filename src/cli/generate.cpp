#include "generate/generate.hpp"

#include <ostream>
#include <set>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "dungeon/describe.hpp"
#include "formats/export.hpp"

namespace undercroft::cli {
namespace {

constexpr size_t most_notes_shown = 5;

LevelRange parse_levels(std::string_view text) {
    const size_t dots = text.find("..");
    const auto level = [](std::string_view number) {
        return static_cast<int>(whole_number("--level", number, 1, 10'000'000)) - 1;
    };
    const LevelRange range{level(text.substr(0, dots)),
                           level(dots == std::string_view::npos ? text : text.substr(dots + 2))};
    if (range.count() < 1)
        throw UsageError("--level {} runs backwards. Write --level {}..{}.", text, range.last + 1, range.first + 1);
    return range;
}

void print_summary(const Dungeon& dungeon, double milliseconds, std::ostream& out) {
    const Faults faults = check(dungeon);
    out << fmt::format("{}, seed {}: {}, in {:.1f} ms. {}\n", dungeon.recipe.technique, dungeon.recipe.seed,
                       describe_extent(dungeon), milliseconds,
                       faults.empty() ? "The check passes." : "The check fails: " + faults.front().message);
    const std::vector<Note> notes = dungeon.all_notes();
    // A text repeats the same few notes, which would crowd out a rare one.
    std::set<std::string_view> shown;
    for (const Note& note : notes) {
        if (shown.size() == most_notes_shown) break;
        if (!shown.insert(note.message).second) continue;
        out << fmt::format(
            "  {}{}\n",
            note.source ? fmt::format("line {}: ", line_at(dungeon.recipe.text_or_nothing(), note.source->begin)) : "",
            note.message);
    }
    if (notes.size() > shown.size())
        out << fmt::format("  and {}; a .json file lists them all.\n",
                           counted(std::ssize(notes) - std::ssize(shown), "more note"));
}

}  // namespace

void generate_command(const GenerateOptions& options, const Console& console) {
    std::optional<LevelRange> levels;
    if (options.levels) levels = parse_levels(*options.levels);
    for (const std::string& output : options.outputs) format_of(output);
    const Opened opened = resolve(options.subject);
    for (const std::string& warning : opened.warnings) console.errors << "Warning: " << warning << '\n';

    const Stopwatch stopwatch;
    Dungeon dungeon = opened.dungeon ? *opened.dungeon : generate(opened.recipe);
    dungeon.recipe.view = opened.recipe.view;
    const double milliseconds = stopwatch.milliseconds();

    const ExportPlan plan = plan_export(dungeon, {{options.outputs.begin(), options.outputs.end()}, levels});
    print_summary(dungeon, milliseconds, console.out);
    for (const std::string& warning : plan.warnings()) console.errors << "Warning: " << warning << '\n';
    run_export(plan);
    for (const Batch& batch : plan.batches) {
        console.out << "Wrote " << describe_files(batch.delivery) << '\n';
        for (const std::string& remark : batch.delivery.remarks) console.out << "  " << remark << '\n';
    }
    if (plan.batches.empty()) console.out << "Nothing was written. Add -o map.png or -o map.json to keep it.\n";
}

}  // namespace undercroft::cli
