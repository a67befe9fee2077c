#include "sandbox/state/file_actions.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/wording.hpp"
#include "io/existing_files.hpp"
#include "io/png/png.hpp"
#include "model/dungeon_json.hpp"
#include "render/page/tile_settings.hpp"
#include "render/scene/view.hpp"
#include "render/styles/view_schema.hpp"
#include "sandbox/state/file_reloader.hpp"

namespace undercroft::sandbox {

namespace fs = std::filesystem;

void FileActions::open(const fs::path& file, const Encoding& encoding) {
    io_.start("Opening " + file.filename().string(),
              [this, file, encoding](const std::stop_token&) -> IoQueue::Completion {
                  return [this, origin = DocumentOrigin{file, open_file(file, encoding)}] {
                      workspace_.open_world(origin);
                      note_opened(origin);
                  };
              });
}

void FileActions::open_preset(const fs::path& file) {
    if (workspace_.place().empty()) return open(file);
    io_.start("Opening " + file.filename().string(), [this, file](const std::stop_token&) -> IoQueue::Completion {
        return [this, opened = open_file(file)] {
            workspace_.open({.content = {.recipe = opened.recipe}});
            notices_.warn(opened.warnings);
        };
    });
}

void FileActions::recover(const UnsavedCopy& copy) {
    io_.start("Opening " + copy.name, [this, copy](const std::stop_token&) -> IoQueue::Completion {
        return [this, origin = DocumentOrigin{.content = open_file(copy.file), .recovered = copy}] {
            workspace_.open_world(origin);
        };
    });
}

void FileActions::note_opened(const DocumentOrigin& origin) {
    std::error_code absent;
    if (fs::is_regular_file(origin.file, absent)) preferences_.remember(origin.file);
    notices_.warn(origin.content.warnings);
}

void FileActions::reread(const Encoding& encoding) {
    const fs::path& file = workspace_.origin().file;
    if (workspace_.world_recipe().text != workspace_.origin().content.recipe.text)
        return notices_.post(
            Severity::failure,
            "Reading the file again would lose what you have typed. Undo that first, or open the file afresh.");
    io_.start(
        "Opening " + file.filename().string(),
        [this, file, encoding, document = workspace_.world_document()](const std::stop_token&) -> IoQueue::Completion {
            return [this, document, fresh = open_file(file, encoding)] {
                if (workspace_.world_document() == document) reload(workspace_, fresh, notices_);
            };
        });
}

bool FileActions::can_save_in_place() const {
    const DocumentOrigin& origin = workspace_.origin();
    return origin.content.kind == FileKind::dungeon && origin.content.stamp && !origin.recovered;
}

void FileActions::save_in_place() {
    save(workspace_.origin().file, workspace_.origin().content.stamp);
}

void FileActions::save(const fs::path& file, std::optional<FileStamp> expected) {
    const auto work = [this, file, expected, written = written_, source = workspace_.world_source(),
                       recipe = workspace_.world_recipe(),
                       document = workspace_.world_document()](const std::stop_token& stop) -> IoQueue::Completion {
        const auto dungeon = std::make_shared<const Dungeon>(source(stop));
        require_within_limits(*dungeon);
        FileSet files;
        files.add(file, {});
        Dungeon portable = *dungeon;
        name_tileset_for(file, portable.recipe.view);
        write_dungeon(
            portable, [&](std::string_view part) { files.append(part); }, stop);
        const std::optional<FileStamp> found = stamp_of(file);
        if (expected && found && found != expected && found != (*written)[document])
            return [this, document] { conflict = document; };
        files.commit();
        const FileStamp stamp = (*written)[document] = stamp_of(file).value_or(FileStamp());
        return saved(document,
                     {file, {.kind = FileKind::dungeon, .recipe = recipe, .dungeon = dungeon, .stamp = stamp}});
    };
    io_.start("Saving " + file.filename().string(), work);
}

void FileActions::save_preset(const fs::path& file) {
    io_.start("Saving " + file.filename().string(),
              [this, file, recipe = workspace_.world_recipe(), map = workspace_.origin().content.dungeon,
               input = workspace_.origin().file, kind = workspace_.origin().content.kind,
               document = workspace_.world_document()](const std::stop_token&) {
                  if (would_lose(input, kind, file, ReopenableContent::recipe))
                      throw Error("A preset would replace the open file by less than it holds. Choose another name.");
                  Recipe preset = recipe;
                  preset.name = file.stem().string();
                  preset.description.clear();
                  name_tileset_for(file, preset.view);
                  write_file(file, write_recipe(preset));
                  return saved(document, {file, {FileKind::preset, recipe, map}});
              });
}

IoQueue::Completion FileActions::saved(DocumentId document, DocumentOrigin origin) {
    return [this, document, origin = std::move(origin)] {
        workspace_.mark_saved(document, origin);
        preferences_.remember(origin.file);
        notices_.post(Severity::success, "Saved " + origin.file.string());
    };
}

void FileActions::export_files(ExportPlan plan) {
    const std::vector<fs::path> files = plan.files();
    const auto percent = std::make_shared<std::atomic<int>>();
    const auto work = [this, percent, plan = std::move(plan)](const std::stop_token& stop) -> IoQueue::Completion {
        const std::vector<WrittenFile> written =
            run_export(plan, stop, [&](const fs::path&, double share) { *percent = static_cast<int>(100 * share); });
        // The dialog has shown them all, and a notice must leave the map in sight.
        constexpr size_t most_remarks = 4;
        std::vector<std::string> remarks = plan.remarks();
        if (remarks.size() > most_remarks) {
            const std::string rest = counted(std::ssize(remarks) - (most_remarks - 1), "more remark");
            remarks.resize(most_remarks);
            remarks.back() = fmt::format("The export dialog lists {}.", rest);
        }
        std::vector<std::string> on_sizes;
        for (const auto texts : {&WriteNotes::warnings, &WriteNotes::remarks}) {
            for (const WrittenFile& file : written) std::ranges::copy(file.notes.*texts, std::back_inserter(on_sizes));
        }
        on_sizes.resize(std::min(on_sizes.size(), most_remarks));
        constexpr size_t longest_note = 240;
        for (std::string& text : on_sizes) text = shortened(text, longest_note);
        const std::string summary =
            fmt::format("Exported {} ({})", describe_files(plan.files()), describe_bytes(written));
        return [this, remarks, on_sizes, summary] {
            std::string message = summary;
            for (const std::string& text : on_sizes) message += '\n' + text;
            // Remarks may say where the secret doors are.
            if (view_schema().read(workspace_.view()).audience == Audience::gm) {
                for (const std::string& remark : remarks) message += '\n' + remark;
            }
            notices_.post(message == summary ? Severity::success : Severity::warning, message);
        };
    };
    const std::string what = files.size() == 1 ? files.front().filename().string() : counted(std::ssize(files), "file");
    io_.start("Exporting " + what, work, percent);
}

void FileActions::save_screenshot(Picture picture, const fs::path& folder) {
    const auto held = std::make_shared<Picture>(std::move(picture));
    io_.start({}, [this, held, folder](const std::stop_token&) -> IoQueue::Completion {
        fs::path file;
        std::error_code reported_by_the_write;
        for (int number = 1; file.empty() || fs::exists(file, reported_by_the_write); ++number)
            file = folder / fmt::format("undercroft-screenshot-{}.png", number);
        write_file(file, encode_png(std::move(*held)));
        return [this, file] { notices_.post(Severity::success, "Saved " + file.string()); };
    });
}

}  // namespace undercroft::sandbox
