#include "cli/cli.hpp"

#include <CLI/CLI.hpp>
#include <map>

#include "base/error.hpp"
#include "base/user_folder.hpp"
#include "base/wording.hpp"
#include "cli/lab_commands.hpp"
#include "generate/presets.hpp"
#include "generate/techniques.hpp"
#include "io/export/export.hpp"

namespace undercroft::cli {
namespace {

constexpr const char* examples = R"(Examples:
  undercroft                                  open the sandbox
  undercroft poem.txt                         open it on a text
  undercroft generate shorthand --text poem.txt --level 1 -o map.png
  undercroft generate map.png --set gap=20 -o wider.png -o wider.json
  undercroft params shorthand                 list what --set can change
  undercroft sweep mission --seeds 1..1000 --vary critical_rooms=4:12:4 -o range.csv
  undercroft search mission "at least 3 loops and 2 locks, under 30 rooms"
  undercroft tune classic --target rooms=30 --target loops=5 -o tuned.json

Exit status: 0 done, 1 the work failed, 2 the command line is wrong.)";

/// `form` is what the help shows for its value.
template <class MetricTarget>
CLI::Option* add_value(CLI::App& command, const std::string& name, MetricTarget& target, const std::string& form,
                       const std::string& help) {
    return command.add_option(name, target, help)->type_name(form);
}

CLI::Option* add_repeatable(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                            const std::string& form, const std::string& help) {
    return add_value(command, name, values, form, help)->allow_extra_args(false);
}

void add_encoding(CLI::App& command, std::optional<std::string>& encoding) {
    add_value(command, "--encoding", encoding, "NAME",
              "The file's encoding, such as WINDOWS-1250; the default is to detect it");
}

void add_force(CLI::App& command, bool& force) {
    command.add_flag("--force", force, "Write even over the input, where that loses some of it");
}

void add_recipe_options(CLI::App& command, RecipeOptions& source) {
    add_value(command, "WHAT", source.what, "",
              fmt::format("A technique ({}), a preset's name or file,\na saved dungeon, a text, a DOT graph, an "
                          "exported PNG,\nor a map from Watabou or donjon",
                          listed(technique_names())))
        ->required();
    add_repeatable(command, "--set", source.settings, "NAME=VALUE",
                   "Set a parameter; drawing parameters start with 'view.'");
    add_value(command, "--text", source.text_file, "FILE", "The text for shorthand; - is standard input");
    add_repeatable(command, "--templates", source.template_sources, "FILE",
                   "Add the room templates of a preset or a saved dungeon");
    add_value(command, "--theme", source.theme_file, "FILE", "Stock the map with a theme of your own");
    add_value(command, "--rules", source.rules_file, "FILE", "Take the numbers from a game of your own");
    add_encoding(command, source.encoding);
}

void add_lab_options(CLI::App& command, LabOptions& options) {
    add_recipe_options(command, options.source);
    add_value(command, "--jobs", options.jobs, "N", "Threads to use; the default is one for each core");
    command.add_flag("--by-level", options.by_level, "Measure each level alone, rather than whole dungeons");
}

void add_options(CLI::App& command, GenerateOptions& options) {
    std::vector<std::string> endings;
    for (const Format& format : formats()) endings.push_back(format.ending);
    add_recipe_options(command, options.source);
    add_value(command, "--seed", options.source.seed, "N",
              "0 to 4294967295, or a word; the default is 1, or the file's own");
    add_value(
        command, "--level", options.levels, "N",
        "Only this level, or FROM..TO; the first is 1.\nSeveral pictures are named NAME-1.png, NAME-2.png and so on");
    add_value(command, "--place", options.place, "NAME",
              "Only this place of a world: its number, or words of its name.\nIts levels then count from 1");
    add_value(command, "--for", options.export_preset, "USE",
              "Size the map for a use, before any --set:\n" + listed(export_preset_names()));
    add_value(command, "--audience", options.audiences, "WHO",
              "gm, player, table (every room but no marks, for use under fog) or both\n(the players' maps are "
              "NAME-player). A picture for a tabletop or a battlemat\nis the players' unless this says otherwise");
    add_repeatable(command, "-o,--output", options.outputs, "FILE",
                   "Write a file; its ending picks the format: " + listed(endings) +
                       ".\n- is the dungeon's JSON on standard output");
    add_force(command, options.force);
}

void add_options(CLI::App& command, ParamsOptions& options) {
    auto* technique = add_value(command, "TECHNIQUE", options.technique, "", listed(technique_names()));
    auto* json = command.add_flag("--json", options.json, "As a JSON list");
    command.add_flag("--markdown", options.markdown, "Those of every technique, as a page of Markdown")
        ->excludes(technique, json);
}

void add_options(CLI::App& command, CheckOptions& options) {
    add_value(command, "DUNGEON", options.files, "", "A .json file or an exported PNG")->required();
}

void add_options(CLI::App& command, SweepOptions& options) {
    add_lab_options(command, options);
    add_value(command, "--seeds", options.seeds, "FROM..TO", "The default is 1..1000, or for a text its own seed");
    add_repeatable(command, "--vary", options.variations, "NAME=FROM:TO:STEP",
                   "Try each value with each seed; NAME=A,B,C lists them");
    add_repeatable(command, "--where", options.conditions, "CONDITION",
                   "Keep only valid dungeons that match, such as 'loops>=3'");
    command.add_flag("--no-header", options.no_header, "Leave out the header, for parts to be joined");
    add_value(command, "-o,--output", options.output, "FILE.csv", "The default is -, standard output");
    add_force(command, options.force);
}

void add_options(CLI::App& command, SearchOptions& options) {
    add_lab_options(command, options);
    add_value(command, "CONDITIONS", options.conditions, "",
              "Such as 'at least 3 loops and 2 locks, under 30 rooms' or 'loops>=3'")
        ->required();
    add_value(command, "--seeds", options.seeds, "FROM..TO", "The default is 1..10000; a text is searched by level");
    add_value(command, "--count", options.count, "N", "Stop after this many; the default is 5");
}

void add_options(CLI::App& command, TuneOptions& options) {
    add_lab_options(command, options);
    add_repeatable(command, "--target", options.targets, "METRIC=MEAN",
                   "A mean to aim for, such as rooms=30, loops=8..10 or 'depth<15'")
        ->required();
    add_repeatable(command, "--move", options.movable, "NAME",
                   "A parameter that may move; the default is those that shape the map")
        ->delimiter(',');
    add_value(command, "-o,--output", options.output, "FILE.json", "Write the result as a preset");
    add_force(command, options.force);
}

void add_options(CLI::App& command, BenchOptions& options) {
    command.add_flag("--json", options.json, "As a JSON list");
    add_value(command, "--only", options.only, "WORD", "Only the figures whose name holds this word");
}

void add_options(CLI::App&, NoOptions&) {}

class CommandLine {
public:
    CommandLine(const Console& console, const AppCommands& launchers) : console_(console), launchers_(launchers) {
        app_.set_version_flag("--version", "Undercroft " UNDERCROFT_VERSION);
        add_value(app_, "FILE", file_, "",
                  "Open the sandbox on anything that generate takes, such as\na technique, a preset, a saved dungeon "
                  "or a text");
        add_encoding(app_, encoding_);
        app_.require_subcommand(0, 1);
        add<GenerateOptions>("generate", "Make a dungeon and write it to files; needs no display", generate_command);
        add<ParamsOptions>("params", "List a technique's parameters", params_command);
        add<NoOptions>("presets", "List the built-in presets, and those saved in the window", presets_command);
        const auto check = [this](const CheckOptions& options, const Console& to) {
            return check_command(options, encoding_, to);
        };
        add_encoding(add<CheckOptions>("check", "Verify saved dungeons from their geometry", check), encoding_);
        add<SweepOptions>("sweep", "Measure many dungeons, and write a CSV row for each", sweep_command);
        add<SearchOptions>("search", "Find seeds whose dungeons meet conditions", search_command);
        add<TuneOptions>("tune", "Find parameters that give the means you ask for", tune_command);
        add<NoOptions>("metrics", "List what sweep, search and tune measure", metrics_command);
        add<BenchOptions>("bench", "Measure speed against the project's targets",
                          [this](const BenchOptions& options, const Console& to) {
                              launchers_.bench(options, to.out);
                              return ExitStatus::done;
                          });
        app_.footer(examples);
    }

    ExitStatus run(std::vector<std::string> arguments) {
        refuse_misspelt_command(arguments);
        std::ranges::reverse(arguments);
        try {
            app_.parse(arguments);
        } catch (const CLI::Success& request) {
            app_.exit(request, console_.out, console_.errors);
            return ExitStatus::done;
        } catch (const CLI::ParseError& error) {
            throw UsageError("{}. See 'undercroft {}--help'.", error.what(), chosen().empty() ? "" : chosen() + " ");
        }
        if (chosen().empty()) {
            ResolvedRecipe resolved =
                resolve({.what = file_.value_or(std::string(opening_preset)), .encoding = encoding_});
            launchers_.sandbox(resolved.inputs.empty() ? "" : resolved.inputs.front().path, std::move(resolved.opened));
            return ExitStatus::done;
        }
        if (file_) throw UsageError("'{}' was not expected. See 'undercroft --help'.", *file_);
        if (encoding_ && chosen() != "check")
            throw UsageError(
                "--encoding goes after the command, as in 'undercroft generate poem.txt --encoding NAME'.");
        return commands_.at(chosen())();
    }

private:
    template <class Options, class Command>
    CLI::App& add(const std::string& name, const std::string& purpose, Command command) {
        CLI::App& parser = *app_.add_subcommand(name, purpose);
        const auto options = std::make_shared<Options>();
        add_options(parser, *options);
        commands_[name] = [this, options, command] { return command(*options, console_); };
        return parser;
    }

    std::string chosen() const {
        return app_.get_subcommands().empty() ? "" : app_.get_subcommands().front()->get_name();
    }

    /// A bare word that names no file is more likely a command than something to open.
    void refuse_misspelt_command(const std::vector<std::string>& arguments) const {
        if (arguments.empty() || arguments[0].starts_with('-') || arguments[0].find_first_of("./") != std::string::npos)
            return;
        std::vector<std::string> commands;
        for (const CLI::App* command : app_.get_subcommands({})) commands.push_back(command->get_name());
        std::error_code absent;
        if (commands_.contains(arguments[0]) || built_in(arguments[0]) ||
            std::filesystem::exists(arguments[0], absent) ||
            stamp_of(presets_in(user_folder()) / (arguments[0] + ".json")))
            return;
        throw UsageError("'{}' is not a command or a file. {}", shortened(arguments[0]),
                         suggestion(arguments[0], commands));
    }

    CLI::App app_{"Undercroft, a sandbox for generating dungeons.", "undercroft"};
    const Console& console_;
    const AppCommands& launchers_;
    std::map<std::string, std::function<ExitStatus()>> commands_;
    std::optional<std::string> file_;
    std::optional<std::string> encoding_;
};

}  // namespace

ExitStatus run(std::vector<std::string> arguments, const Console& console, const AppCommands& launchers) {
    try {
        const ExitStatus status = CommandLine(console, launchers).run(std::move(arguments));
        flush_output(console);
        return status;
    } catch (const UsageError& error) {
        console.errors << error.what() << '\n';
        return ExitStatus::wrong_usage;
    } catch (const std::exception& error) {
        console.errors << message_of(error) << '\n';
        return ExitStatus::failed;
    }
}

}  // namespace undercroft::cli
