#include "io/export/graphviz/dot_attributes.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace undercroft {
namespace {

std::string with_backslashes(std::string_view text, std::string_view special) {
    // Graphviz refuses a long run without a backslash, and skips one that ends a line.
    constexpr size_t longest_run = 4000;
    std::string safe;
    size_t run = 0;
    for (const char c : text) {
        const bool starts_character = (static_cast<uint8_t>(c) & 0xC0) != 0x80;
        if (++run > longest_run && starts_character) {
            safe += "\\\n";
            run = 0;
        }
        if (special.find(c) != std::string_view::npos) safe += '\\';
        safe += c == '\0' ? ' ' : c;
    }
    return safe;
}

void add_attribute(std::string& line, std::string_view name, std::string_view value) {
    if (!value.empty()) line += fmt::format(", {}={}", name, dot_quoted(value));
}

void add_list(std::string& line, std::string_view name, const std::vector<std::string>& items) {
    std::string all;
    for (const std::string& item : items) all += (all.empty() ? "" : ", ") + with_backslashes(item, "\"\\,");
    if (!all.empty()) line += fmt::format(", {}=\"{}\"", name, all);
}

}  // namespace

std::string escaped_label(std::string_view text) {
    std::string safe;
    for (const char c : with_backslashes(printable(text), "\"\\")) safe += c == '&' ? "&amp;" : std::string(1, c);
    return safe;
}

std::string dot_quoted(std::string_view text) {
    // Graphviz forgets a name that starts with a percent sign.
    return fmt::format("\"{}{}\"", text.starts_with('%') ? "\\" : "", with_backslashes(text, "\"\\"));
}

std::string dot_attributes(const GraphRoom& room) {
    std::string line;
    add_attribute(line, "role", room.role);
    add_list(line, "holds", room.holds);
    add_attribute(line, "template", room.template_name);
    add_list(line, "keywords", room.keywords);
    // Graphviz would draw a vast circle round the label, and complain of a cave.
    if (room.shape) add_attribute(line, "room_shape", name_of(*room.shape));
    if (room.size) add_attribute(line, "size", name_of(*room.size));
    if (room.level != 1) line += fmt::format(", level={}", room.level);
    if (room.drawn_at) line += fmt::format(", drawn_at=\"{},{}\"", room.drawn_at->x, room.drawn_at->y);
    return line;
}

std::string dot_attributes(const GraphDoor& door) {
    std::string line;
    if (door.kind) add_attribute(line, "door", name_of(*door.kind));
    add_attribute(line, "lock", door.lock);
    if (door.spends) line += ", spends=true";
    if (door.barrier) add_attribute(line, "barrier", name_of(*door.barrier));
    if (door.direction == DoorDirection::one_way) line += ", oneway=true";
    if (door.direction == DoorDirection::shortcut) line += ", shortcut=true";
    return line;
}

}  // namespace undercroft
