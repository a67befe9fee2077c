#include "base/error.hpp"
#include "io/import/reader.hpp"
#include "io/png/png.hpp"

namespace undercroft {
namespace {

OpenedFile open_picture(std::string_view content, const std::filesystem::path&, const Encoding&) {
    if (!is_png(content)) throw Error("it is not a PNG, despite its name. Export it again.");
    const auto payload = read_payload(content, largest_in_picture);
    if (!payload)
        throw Error(
            "this picture holds no dungeon. Open the game master's PNG as Undercroft exported it. One for the players "
            "or the table has none, and editors and chat programs strip it out.");
    OpenedFile opened = json_reader().read_stream(bytes_in_memory(*payload));
    opened.kind = FileKind::picture;
    return opened;
}

}  // namespace

FileReader picture_reader() {
    return {{".png"}, is_png, largest_file, open_picture};
}

}  // namespace undercroft
