#include "support/test.hpp"

#include <map>
#include <random>
#include <sstream>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/platform/child.hpp"
#include "cli/cli.hpp"
#include "generate/generate.hpp"
#include "model/floor_plan.hpp"

namespace undercroft::test {

Scratch::Scratch() {
    do {
        path_ = std::filesystem::temp_directory_path() / fmt::format("undercroft-test-{:08x}", std::random_device()());
    } while (!std::filesystem::create_directory(path_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::put(std::string_view name, std::string_view content) const {
    write_file(path_ / name, content);
    return *this / name;
}

std::vector<std::string> Scratch::names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(path_))
        found.push_back(entry.path().filename().string());
    std::ranges::sort(found);
    return found;
}

std::filesystem::path program_path() {
    return UNDERCROFT_PROGRAM;
}

std::filesystem::path source_path(std::string_view relative) {
    return std::filesystem::path(UNDERCROFT_SOURCE) / relative;
}

bool updating_references() {
    return std::getenv("UNDERCROFT_UPDATE_REFERENCES") != nullptr;
}

std::string content_of(const std::filesystem::path& path) {
    return read_file(path, 100 * megabyte);
}

std::string as_text(const Level& level) {
    const FloorPlan plan(level);
    const Rect bounds = level.floor_bounds();
    std::string text = "\n";
    for (const Point at : bounds) {
        const FloorCell cell = plan.cell(at);
        if (cell.room == FloorPlan::rock) {
            text += ' ';
        } else if (cell.cut != CellCut::whole) {
            text += cell.cut == CellCut::nw || cell.cut == CellCut::se ? '/' : '\\';
        } else if (const Room& room = level.rooms[cell.room]; room.kind == RoomKind::corridor) {
            text += room.added ? '+' : '.';
        } else {
            text += room.label.empty() ? 'o' : room.label[0];
        }
        if (at.x + 1 == bounds.right()) text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

Level level_from(const std::vector<std::string>& rows) {
    Level level{.height = static_cast<int>(rows.size())};
    std::map<std::pair<RoomKind, char>, std::vector<Point>> cells;
    for (int y = 0; y < level.height; ++y) {
        level.width = std::max(level.width, static_cast<int>(rows[y].size()));
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const char c = rows[y][x];
            if (std::isalnum(c)) cells[{std::isdigit(c) ? RoomKind::corridor : RoomKind::room, c}].push_back({x, y});
        }
    }
    for (const auto& [name, points] : cells) {
        level.rooms.push_back({.kind = name.first,
                               .rects = as_rects(points),
                               .label = name.first == RoomKind::room ? std::string(1, name.second) : ""});
    }
    return level;
}

std::string faults_in(const Dungeon& dungeon) {
    std::string text;
    for (const Fault& fault : check(dungeon)) text += fault.rule + ": " + fault.message + "\n";
    return text;
}

std::string notes_of(const Dungeon& dungeon) {
    std::string text;
    for (const Note& note : dungeon.all_notes()) text += note.message + "\n";
    return text;
}

Outcome run_cli(std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream errors;
    const cli::ExitStatus status = cli::run(std::move(arguments), {out, errors}, {});
    return {static_cast<int>(status), out.str(), errors.str()};
}

std::string all_output_of(ChildProcess& child) {
    std::string output;
    while (const auto line = child.next_line(250)) output += *line + '\n';
    return output;
}

std::string output_of_script(const Scratch& folder, const std::string& script) {
    ChildProcess shell({"bash", "-c", script},
                       {fmt::format("PATH={}:{}", program_path().parent_path().string(), std::getenv("PATH")),
                        "HOME=" + folder.path().string(), "XDG_CONFIG_HOME=" + folder / "config"},
                       folder.path());
    return all_output_of(shell);
}

}  // namespace undercroft::test
