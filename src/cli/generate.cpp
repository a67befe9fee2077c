#include "generate/generate.hpp"

#include <ostream>
#include <set>
#include <span>

#include "analysis/check_quest.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/platform/signal_guard.hpp"
#include "base/stopwatch.hpp"
#include "base/unicode.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "cli/progress_line.hpp"
#include "io/existing_files.hpp"
#include "io/export/chosen_maps.hpp"
#include "io/export/export.hpp"
#include "io/tiles/tileset_file.hpp"
#include "model/describe.hpp"
#include "render/page/draw.hpp"
#include "render/page/place_view.hpp"
#include "render/page/tile_settings.hpp"

namespace undercroft::cli {
namespace {

/// Notes on a text are many and slight. The others are mostly mistakes in the recipe.
constexpr size_t most_notes_on_text = 5;
constexpr size_t most_notes_shown = 20;

LevelRange parse_levels(std::string_view text) {
    const auto [first, last] = whole_range("--level", "--level", text, 1, 10'000'000);
    return {static_cast<int>(first) - 1, static_cast<int>(last) - 1};
}

ExportAudience parse_audiences(const std::string& text) {
    if (const auto audiences = named<ExportAudience>(text)) return *audiences;
    throw UsageError("--audience takes {}, not '{}'.", listed(all_names<ExportAudience>()), shortened(text));
}

ExportPreset export_preset_named(const std::string& name) {
    const auto preset = std::ranges::find(export_presets(), name, &ExportPreset::name);
    if (preset == export_presets().end())
        throw UsageError("--for takes {}, not '{}'.", listed(export_preset_names()), shortened(name));
    return *preset;
}

/// With --place, what --set says of a single map is about that place. Returns the other options.
RecipeOptions take_place_settings(RecipeOptions source, Values& settings) {
    for (Param param : view_params()) {
        const std::string name = std::exchange(param.name, "view." + param.name);
        std::erase_if(source.settings, [&](const std::string& setting) {
            if (!is_per_map(name) || !setting.starts_with(param.name + "=")) return false;
            settings[name] = accept(param, setting.substr(param.name.size() + 1));
            return true;
        });
    }
    return source;
}

/// Each with the numbers that --place and --level know it by.
void print_places(const Dungeon& world, std::ostream& out) {
    constexpr size_t most_shown = 20;
    const std::vector<WorldMap> maps = maps_of(world);
    for (size_t number = 1; number < std::min(maps.size(), most_shown + 1); ++number) {
        const WorldMap& map = maps[number];
        const std::string levels = map.levels.count() == 1
                                       ? fmt::format("level {}", map.levels.first + 1)
                                       : fmt::format("levels {}..{}", map.levels.first + 1, map.levels.last + 1);
        out << fmt::format("{}{}. {}: {}, {}, {}\n", std::string(2 * map.path.size(), ' '), number,
                           shortened(map.dungeon->name, 60), map.dungeon->recipe.technique, levels,
                           counted(map.dungeon->room_count(), "room"));
    }
    if (maps.size() > most_shown + 1)
        out << fmt::format("  and {}.\n", counted(std::ssize(maps) - 1 - most_shown, "more place"));
}

/// A place's are put after its name, since their lines are not those of the world's text.
std::vector<Note> notes_of_world(const Dungeon& world) {
    std::vector<Note> notes = world.all_notes();
    for (const Place& place : world.places) {
        for (const Note& note : notes_of_world(*place.dungeon))
            notes.push_back({fmt::format("{}: {}", shortened(place.dungeon->name, 60), note.message)});
    }
    return notes;
}

void print_summary(const Dungeon& dungeon, double milliseconds, std::ostream& out) {
    const Faults faults = check(dungeon);
    out << fmt::format("{}, seed {}: {}, in {:.1f} ms. {}\n", dungeon.recipe.technique, dungeon.recipe.seed,
                       describe_world(dungeon), milliseconds, verdict_on(faults));
    for (const Fault& fault : faults) {
        if (!fault.play) continue;
        if (&fault != faults.data()) out << "  " << fault.message << '\n';
        out << "  " << describe_play(dungeon, *fault.play) << '\n';
        if (dungeon.recipe.view.at("stranding_play") != Value(true))
            out << "  --set view.stranding_play=true draws it.\n";
    }
    print_places(dungeon, out);
    const std::vector<Note> notes = notes_of_world(dungeon);
    // A text repeats the same few notes, which would crowd out a rare one.
    std::set<std::string_view> shown;
    for (const Note& note : notes) {
        if (shown.size() >= (note.source ? most_notes_on_text : most_notes_shown)) break;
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

/// Says who a map is for, where only its use has decided that.
std::string_view remark_on_audience(const ExportBatch& batch, const ExportRequest& request) {
    if (request.audiences || request.made_for != MapPurpose::play || batch.format->content == FormatContent::record)
        return {};
    if (batch.audience == ExportAudience::table)
        return "It is for the table: it has the hidden rooms, for fog to cover, and shows the players no secret door.";
    return "It is the players' map, without secrets, and cut to what they know. --audience table adds the hidden "
           "rooms, for use under fog, and "
           "--audience gm shows everything.";
}

void print_written(const ExportBatch& batch, std::span<const WrittenFile> written, std::ostream& out) {
    std::string size;
    if (written.size() == 1) size = describe_size(batch.plan.files.front().size);
    const bool lists_each = written.size() > 1 && written.size() <= most_files_unasked;
    if (!lists_each) size += (size.empty() ? "" : ", ") + describe_bytes({written.begin(), written.end()});
    out << "Wrote " << describe_files(batch.files()) << (size.empty() ? "" : " (" + size + ")") << '\n';
    for (const WrittenFile& file : written) {
        if (lists_each) out << fmt::format("  {}: {}\n", file.path.filename().string(), describe_bytes(file.bytes));
        for (const std::string& remark : file.notes.remarks) out << "  " << remark << '\n';
    }
}

/// Like a text, an artist's tileset holds what no output does.
std::vector<InputFile> with_tileset_files(std::vector<InputFile> inputs, const Values& view) {
    const std::string tileset = tile_schema().read(view).tileset;
    if (tileset.empty()) return inputs;
    for (const std::filesystem::path& file : tiles::files_of_tileset_at(tileset))
        inputs.push_back({file, FileKind::text});
    return inputs;
}

ExportPlan plan_standard_output(const Dungeon& dungeon, ExportRequest request) {
    request.paths = {"the .json"};
    return plan_export(dungeon, request);
}

/// It comes after the files, so that a reader that stops early loses none of them.
void write_to_standard_output(const ExportPlan& plan, const Console& console) {
    for (const ExportBatch& batch : plan.batches) {
        write_planned(batch.plan.files.front(), {}, [&](std::string_view part) {
            console.out << part;
            flush_output(console);
        });
    }
}

void write_files(const ExportPlan& plan, const ExportRequest& request, const Console& console) {
    std::vector<std::vector<std::filesystem::path>> replaced;
    for (const ExportBatch& batch : plan.batches) replaced.push_back(unnamed_files_replaced(batch, request));
    print_warnings(plan.warnings(), console);
    console.out.flush();
    std::vector<WrittenFile> written;
    {
        const SignalGuard guard(abandon_file_sets);
        ProgressLine progress(console);
        written = run_export(plan, {}, [&](const std::filesystem::path& file, double share) {
            if (progress.due()) progress.show(fmt::format("{:3.0f}% {}", share * 100, file.filename().string()));
        });
    }
    // What holds for each place of a world is said once.
    std::set<std::string_view> said;
    std::span<const WrittenFile> unsaid = written;
    for (size_t i = 0; i < plan.batches.size(); ++i) {
        const ExportBatch& batch = plan.batches[i];
        print_written(batch, unsaid.first(batch.plan.files.size()), console.out);
        unsaid = unsaid.subspan(batch.plan.files.size());
        if (!replaced[i].empty()) console.out << "  This replaced " << names_of_files(replaced[i]) << ".\n";
        if (batch.request->place == 0) said.clear();
        const auto say = [&](std::string_view remark) {
            if (!remark.empty() && said.insert(remark).second) console.out << "  " << remark << '\n';
        };
        say(remark_on_audience(batch, request));
        for (const std::string& remark : batch.plan.remarks) say(remark);
    }
    if (const auto remark = remark_on_files_left_over(plan)) console.out << *remark << '\n';
    console.out.flush();
    for (const WrittenFile& file : written) print_warnings(file.notes.warnings, console);
}

void warn_of_unused_options(const GenerateOptions& options, const ExportPlan& plan, const Console& console) {
    if (options.audiences && options.source.sets("view.audience"))
        print_warnings({"view.audience has no effect here: --audience overrules it."}, console);
    const std::string ending = options.export_preset ? export_preset_named(*options.export_preset).ending : "";
    const auto suits_use = [&](const ExportBatch& batch) {
        return batch.format->ending == ending || !batch.format->needs;
    };
    if (!ending.empty() && !plan.batches.empty() && std::ranges::none_of(plan.batches, suits_use))
        return print_warnings(
            {fmt::format("--for {} has no effect here: it needs a {} file.", *options.export_preset, ending)}, console);
    const auto is_map = [](const ExportBatch& batch) { return batch.format->content != FormatContent::record; };
    const auto stores_view = [](const ExportBatch& batch) { return !batch.format->needs; };
    if (plan.batches.empty() || std::ranges::any_of(plan.batches, is_map)) return;
    constexpr std::string_view why = " has no effect here: it needs a file that shows the map, such as a .png.";
    if (options.export_preset && std::ranges::none_of(plan.batches, stores_view))
        print_warnings({std::string("--for").append(why)}, console);
    if (options.audiences.value_or("gm") != "gm") print_warnings({std::string("--audience").append(why)}, console);
}

}  // namespace

ExitStatus generate_command(const GenerateOptions& options, const Console& console) {
    const ExportPreset use = options.export_preset ? export_preset_named(*options.export_preset) : ExportPreset();
    ExportRequest request{.paths = {options.outputs.begin(), options.outputs.end()}};
    const bool is_piped = std::erase(request.paths, "-") > 0;
    const Console messages{is_piped ? console.errors : console.out, console.errors};

    if (options.levels) request.levels = parse_levels(*options.levels);
    if (options.audiences) request.audiences = parse_audiences(*options.audiences);
    for (const std::filesystem::path& path : request.paths) format_of(path);

    const RecipeOptions source =
        options.place ? take_place_settings(options.source, request.place_settings) : options.source;
    const auto [opened, inputs, saved_for] = resolve(source, use.view);
    if (!options.source.sets("view.audience")) {
        request.made_for = options.export_preset ? use.made_for : saved_for;
        if (!request.audiences) request.audiences = use.audience;
    }
    print_warnings(opened.warnings, console);
    const Stopwatch stopwatch;
    Dungeon dungeon = opened.dungeon ? *opened.dungeon : generate(opened.recipe);
    dungeon.recipe.view = opened.recipe.view;
    const double milliseconds = stopwatch.milliseconds();

    if (options.place) request.place = place_named(dungeon, *options.place);
    const ExportPlan plan = plan_export(dungeon, request);
    for (const InputFile& input : with_tileset_files(inputs, dungeon.recipe.view)) {
        if (const auto file =
                options.force ? std::nullopt : file_that_loses(plan, input.path, input.kind, input.unused_map.get()))
            refuse_to_replace(*file);
    }
    const ExportPlan piped = is_piped ? plan_standard_output(dungeon, request) : ExportPlan();
    ExportPlan everything = plan;
    everything.batches.insert(everything.batches.end(), piped.batches.begin(), piped.batches.end());
    print_warnings(warnings_on_settings(source, dungeon.recipe, everything), console);
    warn_of_unused_options(options, everything, console);
    print_summary(dungeon, milliseconds, messages.out);
    write_files(plan, request, messages);
    write_to_standard_output(piped, console);
    if (everything.batches.empty()) console.out << "Nothing was written. Add -o map.png or -o map.json to keep it.\n";
    return ExitStatus::done;
}

}  // namespace undercroft::cli
