#include "sandbox/panels/file_requests.hpp"

#include "base/files.hpp"
#include "base/wording.hpp"
#include "drawing/draw.hpp"
#include "formats/map_picture.hpp"
#include "sandbox/panels/param_control.hpp"
#include "sandbox/panels/widgets.hpp"

namespace undercroft::sandbox {
namespace {

namespace fs = std::filesystem;

std::string suggested_stem(const Desk& desk) {
    const std::string title = to_text(desk.workspace.recipe().view.at("title_text"));
    return file_stem_for(title.empty() && desk.dungeon() ? desk.dungeon()->name : title);
}

/// The next dialog starts where this one ends.
FileRequest in_working_folder(Desk& desk, FileRequest request) {
    request.folder = desk.working_folder;
    request.chosen = [&desk, act = std::move(request.chosen)](const fs::path& file) {
        desk.working_folder = file.parent_path();
        act(file);
    };
    return request;
}

class ExportOptions {
public:
    explicit ExportOptions(Desk& desk) : desk_(desk), range_{desk.attention.level, desk.attention.level} {}

    void draw(std::string& name) {
        std::vector<std::string> captions;
        size_t current = 0;
        for (const Format& format : formats()) {
            if (format.ending == ending_of(name)) current = captions.size();
            captions.push_back(fmt::format("{} ({})", format.name, format.ending));
        }
        captioned("Format");
        if (const auto clicked = segments("format", captions, current))
            name = fs::path(name).replace_extension(formats()[*clicked].ending).string();
        if (desk_.dungeon()->level_count() > 1) choose_levels(formats()[current], name);
    }

    /// Unless told otherwise, a picture is of the level on screen and a dungeon file of the whole.
    LevelRange levels_for(const Format& format) const {
        switch (scope_for(format)) {
        case Scope::this_level: return {desk_.attention.level, desk_.attention.level};
        case Scope::all: return {0, desk_.dungeon()->level_count() - 1};
        default: return range_;
        }
    }

    /// A file of the level on screen says which that is.
    std::string stem_for(const Format& format) const {
        const bool one_of_several = scope_for(format) == Scope::this_level && desk_.dungeon()->level_count() > 1;
        return suggested_stem(desk_) + (one_of_several ? fmt::format("-level-{}", desk_.attention.level + 1) : "");
    }

private:
    enum class Scope : uint8_t { this_level, all, range };

    Scope scope_for(const Format& format) const {
        return scope_.value_or(format.coverage == Coverage::level ? Scope::this_level : Scope::all);
    }

    void choose_levels(const Format& format, std::string& name) {
        const int count = desk_.dungeon()->level_count();
        captioned("Levels");
        if (const auto clicked = segments(
                "export",
                {fmt::format("Level {}", desk_.attention.level + 1), "All " + counted(count, "level"), "Range"},
                static_cast<size_t>(scope_for(format))))
            scope_ = static_cast<Scope>(*clicked);
        if (scope_ == Scope::range) {
            for (int* end : {&range_.first, &range_.last}) {
                ImGui::SameLine();
                const auto typed =
                    entry(end == &range_.first ? "first level" : "last level", std::to_string(*end + 1), px(56));
                if (!typed) continue;
                *end = static_cast<int>(std::clamp<long>(std::strtol(typed->c_str(), nullptr, 10), 1, count)) - 1;
                range_ = {std::min(range_.first, *end), std::max(range_.last, *end)};
            }
        }
        if (const int files = levels_for(format).count(); format.coverage == Coverage::level && files > 1) {
            ImGui::SameLine();
            text(counted(files, "file"), files > most_files_unasked ? theme::accent : theme::dim);
        }
        // A name that the user has typed is left alone.
        const std::string stem = stem_for(format);
        if (const std::string before = std::exchange(suggested_, stem);
            before != stem && fs::path(name).stem() == before)
            name = stem + ending_of(name);
    }

    Desk& desk_;
    std::optional<Scope> scope_;
    LevelRange range_;
    std::string suggested_;
};

}  // namespace

FileRequest open_request(Desk& desk) {
    return in_working_folder(desk, {.title = "Open a preset, a dungeon, a text or an exported PNG",
                                    .verb = "Open",
                                    .chosen = [&desk](const fs::path& file) { desk.filing.open(file); }});
}

FileRequest save_request(Desk& desk) {
    return in_working_folder(desk, {.purpose = Purpose::write,
                                    .title = "Save the dungeon",
                                    .verb = "Save",
                                    .name = suggested_stem(desk) + ".json",
                                    .endings = {".json"},
                                    .chosen = [&desk](const fs::path& file) { desk.filing.save(file); }});
}

FileRequest preset_request(Desk& desk) {
    std::error_code unwritable;
    fs::create_directories(desk.presets_folder(), unwritable);
    return {.purpose = Purpose::write,
            .title = "Save as preset",
            .verb = "Save",
            .folder = unwritable ? desk.working_folder : desk.presets_folder(),
            .name = suggested_stem(desk) + ".json",
            .endings = {".json"},
            .options =
                [folder = desk.presets_folder()](std::string&) {
                    paragraph("A preset holds the settings, not the map. Those in " + folder.string() +
                                  " appear in the list of presets.",
                              theme::dim);
                },
            .chosen = [&desk](const fs::path& file) { desk.filing.save_preset(file); }};
}

FileRequest export_request(Desk& desk) {
    const auto options = std::make_shared<ExportOptions>(desk);
    FileRequest request{.purpose = Purpose::write, .title = "Export", .verb = "Export"};
    request.name = options->stem_for(formats().front()) + formats().front().ending;
    for (const Format& format : formats()) request.endings.push_back(format.ending);
    request.options = [options](std::string& name) { options->draw(name); };
    request.files_for = [&desk, options](const fs::path& file) {
        return plan_export(*desk.dungeon(), {{file}, options->levels_for(format_of(file))}).files();
    };
    request.chosen = [&desk, options](const fs::path& file) {
        desk.filing.export_to(file, options->levels_for(format_of(file)));
    };
    return in_working_folder(desk, std::move(request));
}

}  // namespace undercroft::sandbox
