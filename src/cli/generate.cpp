#include "generate/generate.hpp"

#include <ostream>
#include <set>

#include "base/error.hpp"
#include "base/platform/interruption.hpp"
#include "base/stopwatch.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "cli/progress_line.hpp"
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

Audiences parse_audiences(const std::string& text) {
    if (const auto audiences = named<Audiences>(text)) return *audiences;
    throw UsageError("--audience takes {}, not '{}'.", listed(all_names<Audiences>()), shortened(text));
}

/// The preset's settings come first, so that the user's own override them.
Subject with_export_preset(Subject subject, const std::optional<std::string>& name) {
    // A dpi from the preset or the file would overrule a size that was asked for by name.
    const auto sets_pixels = [](const std::string& setting) { return setting.starts_with("view.pixels_per_cell="); };
    if (std::ranges::any_of(subject.settings, sets_pixels))
        subject.settings.emplace(subject.settings.begin(), "view.dpi=0");
    if (!name) return subject;
    const auto preset = std::ranges::find(export_presets(), *name, &ExportPreset::name);
    if (preset == export_presets().end())
        throw UsageError("--for takes {}, not '{}'.", listed(export_preset_names()), shortened(*name));
    for (const auto& [param, value] : preset->view)
        subject.settings.insert(subject.settings.begin(), fmt::format("view.{}={}", param, to_text(value)));
    return subject;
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

void write_files(const ExportPlan& plan, const Console& console) {
    print_warnings(plan.warnings(), console);
    console.out.flush();
    {
        const TidyInterruption tidy;
        ProgressLine progress(console);
        run_export(plan, {}, [&](const std::filesystem::path& file, double share) {
            if (progress.due()) progress.show(fmt::format("{:3.0f}% {}", share * 100, file.filename().string()));
        });
    }
    for (const Batch& batch : plan.batches) {
        const std::vector<PlannedFile>& files = batch.delivery.files;
        const std::string size = files.size() == 1 ? describe_size(files.front().size) : "";
        console.out << "Wrote " << describe_files(batch.files()) << (size.empty() ? "" : " (" + size + ")") << '\n';
        for (const std::string& remark : batch.delivery.remarks) console.out << "  " << remark << '\n';
    }
}

}  // namespace

void generate_command(const GenerateOptions& options, const Console& console) {
    ExportRequest request{.paths = {options.outputs.begin(), options.outputs.end()}};
    if (options.levels) request.levels = parse_levels(*options.levels);
    if (options.audiences) request.audiences = parse_audiences(*options.audiences);
    for (const std::string& output : options.outputs) format_of(output);
    const Opened opened = resolve(with_export_preset(options.subject, options.export_preset));
    print_warnings(opened.warnings, console);

    const Stopwatch stopwatch;
    Dungeon dungeon = opened.dungeon ? *opened.dungeon : generate(opened.recipe);
    dungeon.recipe.view = opened.recipe.view;
    const double milliseconds = stopwatch.milliseconds();

    const ExportPlan plan = plan_export(dungeon, request);
    print_summary(dungeon, milliseconds, console.out);
    write_files(plan, console);
    if (plan.batches.empty()) console.out << "Nothing was written. Add -o map.png or -o map.json to keep it.\n";
}

}  // namespace undercroft::cli
