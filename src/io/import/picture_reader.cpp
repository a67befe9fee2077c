#include "base/error.hpp"
#include "io/import/reader.hpp"
#include "io/png/png.hpp"

namespace undercroft {
namespace {

bool is_jpeg_or_webp(std::string_view start) {
    return start.starts_with("\xff\xd8\xff") ||
           (start.starts_with("RIFF") && start.size() >= 12 && start.substr(8, 4) == "WEBP");
}

bool is_picture(std::string_view start) {
    return is_png(start) || is_jpeg_or_webp(start);
}

OpenedFile open_picture(std::string_view content, const std::filesystem::path& name, const Encoding&) {
    if (is_jpeg_or_webp(content) || (!is_png(content) && ending_of(name) != ".png"))
        throw Error("a JPEG or a WebP holds no dungeon. Open the .json, or the game master's .png.");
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
    return {{".png", ".jpg", ".jpeg", ".webp"}, is_picture, largest_file, open_picture};
}

}  // namespace undercroft
