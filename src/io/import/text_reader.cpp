#include "generate/techniques.hpp"
#include "io/import/reader.hpp"

namespace undercroft {
namespace {

OpenedFile open_text(std::string_view content, const std::filesystem::path& name, const Encoding& encoding) {
    OpenedFile opened{FileKind::text};
    opened.recipe =
        completed({.technique = text_technique().name, .text = decode_text(content, name, encoding, opened.warnings)});
    return opened;
}

}  // namespace

FileReader text_reader() {
    return {{}, [](std::string_view) { return true; }, largest_text, open_text};
}

}  // namespace undercroft
