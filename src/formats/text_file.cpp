#include "formats/text_file.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace undercroft {

SharedText decode_text(std::string_view bytes) {
    if (bytes.size() > largest_text)
        throw Error("it is larger than {} MB. Split it into smaller texts.", largest_text / megabyte);
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) throw Error("it is UTF-16. Save it as UTF-8.");
    if (bytes.starts_with("%PDF-")) throw Error("it is a PDF. Save its words as a plain text file.");
    if (bytes.find('\0') != std::string_view::npos)
        throw Error("it is not plain text. Save its words as a UTF-8 text file.");
    if (const auto bad = first_bad_byte(bytes))
        throw Error("line {} is not UTF-8. Save the file as UTF-8.", line_at(bytes, *bad));
    return SharedText(normalised(bytes));
}

SharedText read_text(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, largest_text);
    try {
        return decode_text(bytes);
    } catch (const Error& error) {
        throw Error("Cannot read {}: {}", path == "-" ? "standard input" : path.string(), error.what());
    }
}

}  // namespace undercroft
