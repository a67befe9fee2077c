#include "formats/export.hpp"

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/wording.hpp"

namespace undercroft {

const Format& format_of(const std::filesystem::path& path) {
    std::vector<std::string> endings;
    for (const Format& format : formats()) {
        if (format.ending == ending_of(path)) return format;
        endings.push_back(format.ending);
    }
    throw UsageError("Cannot tell what to write to {}. End its name with {}.", path.string(), listed(endings));
}

std::vector<std::filesystem::path> files_of(const std::filesystem::path& path, LevelRange levels) {
    if (!format_of(path).level_writer || levels.count() <= 1) return {path};
    std::vector<std::filesystem::path> files;
    for (int level = levels.first; level <= levels.last; ++level) {
        files.push_back(path.parent_path() /
                        fmt::format("{}-{}{}", path.stem().string(), level + 1, path.extension().string()));
    }
    return files;
}

ExportPlan plan_export(const Dungeon& dungeon, const std::filesystem::path& path, std::optional<LevelRange> levels) {
    const int count = dungeon.level_count();
    ExportPlan plan{&format_of(path), levels.value_or(LevelRange{0, count - 1})};
    if (count == 0 && (levels || plan.format->level_writer)) {
        throw Error("There is nothing to write to {}: the dungeon has no levels. Give it a text with a word in it.",
                    path.string());
    }
    if (plan.levels.last >= count) {
        throw UsageError("There is no level {}: the dungeon has {}. Use --level {}{}.", plan.levels.last + 1,
                         counted(count, "level"), count > 1 ? "1 to " : "", count);
    }
    if (plan.format->level_writer && !levels && count > most_files_unasked) {
        throw UsageError("The dungeon has {}, each a file of its own. Choose some with --level N or --level FROM..TO.",
                         counted(count, "level"));
    }
    plan.files = files_of(path, plan.levels);
    if (plan.format->vet) plan.format->vet(dungeon, plan.levels);
    return plan;
}

std::vector<std::string> losses_of(const Dungeon& dungeon, const ExportPlan& plan) {
    return plan.format->losses ? plan.format->losses(excerpt_of(dungeon, plan.levels)) : std::vector<std::string>();
}

void run_export(const Dungeon& dungeon, const ExportPlan& plan, const std::stop_token& stop,
                const std::function<void(const std::filesystem::path&)>& written) {
    const Format& format = *plan.format;
    const Format::Writer write = format.level_writer ? format.level_writer(dungeon) : [&](int, const std::stop_token&) {
        return format.write_whole(excerpt_of(dungeon, plan.levels));
    };
    int level = plan.levels.first;
    for (const std::filesystem::path& file : plan.files) {
        const std::string content = write(level++, stop);
        throw_if_stopped(stop);
        write_file(file, content);
        if (written) written(file);
    }
}

}  // namespace undercroft
