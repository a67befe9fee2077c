#include "cli/cli.hpp"

#include <CLI/CLI.hpp>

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

CLI::Option* add_repeatable(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                            const std::string& form, const std::string& help) {
    return command.add_option(name, values, help)->type_name(form)->allow_extra_args(false);
}

void add_encoding(CLI::App& command, std::optional<std::string>& encoding) {
    command
        .add_option("--encoding", encoding, "The file's encoding, such as WINDOWS-1250; the default is to detect it")
        ->type_name("NAME");
}

void add_force(CLI::App& command, bool& force) {
    command.add_flag("--force", force, "Write even over the input, where that loses some of it");
}

void add_recipe_options(CLI::App& command, RecipeOptions& source) {
    command
        .add_option(
            "WHAT", source.what,
            fmt::format("A technique ({}), a preset's name or file,\na saved dungeon, a text or an exported PNG",
                        listed(technique_names())))
        ->required()
        ->type_name("");
    add_repeatable(command, "--set", source.settings, "NAME=VALUE",
                   "Set a parameter; drawing parameters start with 'view.'");
    command.add_option("--text", source.text_file, "The text for shorthand; - is standard input")->type_name("FILE");
    add_encoding(command, source.encoding);
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "Undercroft " UNDERCROFT_VERSION);
        app_.add_option("FILE", file_,
                        "Open the sandbox on anything that generate takes: a technique,\na preset, a saved dungeon, a "
                        "text or an exported PNG")
            ->type_name("");
        add_encoding(app_, encoding_);
        app_.require_subcommand(0, 1);
        add_generate();
        params_ = app_.add_subcommand("params", "List a technique's parameters");
        auto* technique = params_->add_option("TECHNIQUE", technique_, listed(technique_names()))->type_name("");
        auto* json = params_->add_flag("--json", params_as_json_, "As a JSON list");
        params_->add_flag("--markdown", params_as_page_, "Those of every technique, as a page of Markdown")
            ->excludes(technique, json);
        presets_ = app_.add_subcommand("presets", "List the built-in presets, and those saved in the window");
        check_ = app_.add_subcommand("check", "Verify saved dungeons from their geometry");
        check_->add_option("DUNGEON", checked_files_, "A .json file or an exported PNG")->required()->type_name("");
        add_encoding(*check_, encoding_);
        add_sweep();
        add_search();
        add_tune();
        metrics_ = app_.add_subcommand("metrics", "List what sweep, search and tune measure");
        bench_ = app_.add_subcommand("bench", "Measure speed against the project's targets");
        bench_->add_flag("--json", bench_options_.json, "As a JSON list");
        bench_->add_option("--only", bench_options_.only, "Only the figures whose name holds this word")
            ->type_name("WORD");
        app_.footer(examples);
    }

    Status run(std::vector<std::string> arguments, const Console& console, const Launchers& launchers) {
        refuse_misspelt_command(arguments);
        std::ranges::reverse(arguments);
        try {
            app_.parse(arguments);
        } catch (const CLI::Success& request) {
            app_.exit(request, console.out, console.errors);
            return Status::done;
        } catch (const CLI::ParseError& error) {
            const auto chosen = app_.get_subcommands();
            throw UsageError("{}. See 'undercroft {}--help'.", error.what(),
                             chosen.empty() ? "" : chosen.front()->get_name() + " ");
        }
        if (file_ && !app_.get_subcommands().empty())
            throw UsageError("'{}' was not expected. See 'undercroft --help'.", *file_);
        if (encoding_ && !*check_ && !app_.get_subcommands().empty())
            throw UsageError(
                "--encoding goes after the command, as in 'undercroft generate poem.txt --encoding NAME'.");
        if (*check_) return check_command(checked_files_, encoding_, console);
        if (*search_) return search_command(search_options_, console);
        if (*tune_) return tune_command(tune_options_, console);
        if (*generate_) {
            generate_command(generate_options_, console);
        } else if (params_as_page_) {
            reference_command(console);
        } else if (*sweep_) {
            sweep_command(sweep_options_, console);
        } else if (*metrics_) {
            metrics_command(console);
        } else if (*params_) {
            params_command(technique_, params_as_json_, console);
        } else if (*presets_) {
            presets_command(console);
        } else if (*bench_) {
            launchers.bench(bench_options_, console.out);
        } else {
            const std::string what = file_.value_or(std::string(opening_preset));
            ResolvedRecipe resolved = resolve({.what = what, .encoding = encoding_});
            launchers.sandbox(resolved.inputs.empty() ? "" : resolved.inputs.front().path, std::move(resolved.opened));
        }
        return Status::done;
    }

private:
    void add_generate() {
        std::vector<std::string> endings;
        for (const Format& format : formats()) endings.push_back(format.ending);
        RecipeOptions& source = generate_options_.source;
        generate_ = app_.add_subcommand("generate", "Make a dungeon and write it to files; needs no display");
        add_recipe_options(*generate_, source);
        generate_->add_option("--seed", source.seed, "0 to 4294967295; the default is 1, or the file's own")
            ->type_name("N");
        generate_
            ->add_option("--level", generate_options_.levels,
                         "Only this level, or FROM..TO; the first is 1.\nSeveral pictures are named NAME-1.png, "
                         "NAME-2.png and so on")
            ->type_name("N");
        generate_
            ->add_option("--for", generate_options_.export_preset,
                         "Size the map for a use, before any --set:\n" + listed(export_preset_names()))
            ->type_name("USE");
        generate_
            ->add_option(
                "--audience", generate_options_.audiences,
                "gm, player, table (every room but no marks, for use under fog) or both\n(the players' maps are "
                "NAME-player). A picture for a tabletop or a battlemat\nis the players' unless this says otherwise")
            ->type_name("WHO");
        generate_
            ->add_option("-o,--output", generate_options_.outputs,
                         "Write a file; its ending picks the format: " + listed(endings))
            ->type_name("FILE")
            ->allow_extra_args(false);
        add_force(*generate_, generate_options_.force);
    }

    CLI::App* add_lab_command(const std::string& name, const std::string& purpose, LabOptions& options) {
        CLI::App* command = app_.add_subcommand(name, purpose);
        add_recipe_options(*command, options.source);
        command->add_option("--jobs", options.jobs, "Threads to use; the default is one for each core")->type_name("N");
        command->add_flag("--by-level", options.by_level, "Measure each level alone, rather than whole dungeons");
        return command;
    }

    void add_sweep() {
        sweep_ = add_lab_command("sweep", "Measure many dungeons, and write a CSV row for each", sweep_options_);
        sweep_->add_option("--seeds", sweep_options_.seeds, "The default is 1..1000, or for a text its own seed")
            ->type_name("FROM..TO");
        add_repeatable(*sweep_, "--vary", sweep_options_.variations, "NAME=FROM:TO:STEP",
                       "Try each value with each seed; NAME=A,B,C lists them");
        add_repeatable(*sweep_, "--where", sweep_options_.conditions, "CONDITION",
                       "Keep only valid dungeons that match, such as 'loops>=3'");
        sweep_->add_flag("--no-header", sweep_options_.no_header, "Leave out the header, for parts to be joined");
        sweep_->add_option("-o,--output", sweep_options_.output, "The default is -, standard output")
            ->type_name("FILE.csv");
        add_force(*sweep_, sweep_options_.force);
    }

    void add_search() {
        search_ = add_lab_command("search", "Find seeds whose dungeons meet conditions", search_options_);
        search_
            ->add_option("CONDITIONS", search_options_.conditions,
                         "Such as 'at least 3 loops and 2 locks, under 30 rooms' or 'loops>=3'")
            ->required()
            ->type_name("");
        search_->add_option("--seeds", search_options_.seeds, "The default is 1..10000; a text is searched by level")
            ->type_name("FROM..TO");
        search_->add_option("--count", search_options_.count, "Stop after this many; the default is 5")->type_name("N");
    }

    void add_tune() {
        tune_ = add_lab_command("tune", "Find parameters that give the means you ask for", tune_options_);
        add_repeatable(*tune_, "--target", tune_options_.targets, "METRIC=MEAN", "A mean to aim for, such as rooms=30")
            ->required();
        add_repeatable(*tune_, "--move", tune_options_.movable, "NAME",
                       "A parameter that may move; the default is those that shape the map")
            ->delimiter(',');
        tune_->add_option("-o,--output", tune_options_.output, "Write the result as a preset")->type_name("FILE.json");
        add_force(*tune_, tune_options_.force);
    }

    /// A bare word that names no file is more likely a command than something to open.
    void refuse_misspelt_command(const std::vector<std::string>& arguments) const {
        if (arguments.empty() || arguments[0].starts_with('-') || arguments[0].find_first_of("./") != std::string::npos)
            return;
        std::vector<std::string> commands;
        for (const CLI::App* command : app_.get_subcommands({})) commands.push_back(command->get_name());
        std::error_code absent;
        if (std::ranges::find(commands, arguments[0]) != commands.end() || built_in(arguments[0]) ||
            std::filesystem::exists(arguments[0], absent) ||
            stamp_of(presets_in(user_folder()) / (arguments[0] + ".json")))
            return;
        throw UsageError("'{}' is not a command or a file. {}", shortened(arguments[0]),
                         suggestion(arguments[0], commands));
    }

    CLI::App app_{"Undercroft, a sandbox for generating dungeons.", "undercroft"};
    CLI::App* generate_ = nullptr;
    CLI::App* params_ = nullptr;
    CLI::App* presets_ = nullptr;
    CLI::App* check_ = nullptr;
    CLI::App* sweep_ = nullptr;
    CLI::App* search_ = nullptr;
    CLI::App* tune_ = nullptr;
    CLI::App* metrics_ = nullptr;
    CLI::App* bench_ = nullptr;
    std::optional<std::string> file_;
    std::optional<std::string> encoding_;
    GenerateOptions generate_options_;
    std::string technique_;
    bool params_as_json_ = false;
    bool params_as_page_ = false;
    std::vector<std::string> checked_files_;
    SweepOptions sweep_options_;
    SearchOptions search_options_;
    TuneOptions tune_options_;
    BenchOptions bench_options_;
};

}  // namespace

void flush_output(const Console& console) {
    if (!console.out.flush())
        throw Error("Cannot write to standard output. Check that its disk has space, or that its reader runs.");
}

Status run(std::vector<std::string> arguments, const Console& console, const Launchers& launchers) {
    try {
        const Status status = CommandLine().run(std::move(arguments), console, launchers);
        flush_output(console);
        return status;
    } catch (const UsageError& error) {
        console.errors << error.what() << '\n';
        return Status::wrong_usage;
    } catch (const std::exception& error) {
        console.errors << message_of(error) << '\n';
        return Status::failed;
    }
}

}  // namespace undercroft::cli
