#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <string>
#include <vector>

#include "base/wording.hpp"
#include "io/export/export.hpp"

namespace undercroft {

std::string describe_bytes(uint64_t bytes) {
    if (bytes < 1000) return counted(static_cast<int64_t>(bytes), "byte");
    if (bytes < 999'500) return fmt::format("{} kB", (bytes + 500) / 1000);
    return fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

std::string describe_bytes(const std::vector<WrittenFile>& files) {
    std::vector<std::string> each;
    uint64_t all = 0;
    uint64_t largest = 0;
    for (const WrittenFile& file : files) {
        each.push_back(describe_bytes(file.bytes));
        all += file.bytes;
        largest = std::max(largest, file.bytes);
    }
    if (files.size() <= 2) return listed(each, "and");
    return fmt::format("{} in all, the largest {}", describe_bytes(all), describe_bytes(largest));
}

std::string describe_files(const std::vector<std::filesystem::path>& files) {
    const auto name = [&](size_t i) { return (i == 0 ? files[i] : files[i].filename()).string(); };
    std::vector<std::string> parts;
    for (size_t first = 0, end = 0; first < files.size(); first = end) {
        while (end < files.size() && files[end].extension() == files[first].extension()) ++end;
        if (end - first <= 2) end = first + 1;
        parts.push_back(end - first == 1 ? name(first) : fmt::format("{} to {}", name(first), name(end - 1)));
    }
    // Tiled's maps and tilesets take turns.
    if (parts.size() > 6) parts = {name(0), name(1), "others"};
    return (parts.size() < files.size() ? counted(std::ssize(files), "file") + ", " : "") + listed(parts, "and");
}

std::string describe_size(const FileSize& size) {
    std::string words;
    if (size.pixels.x > 0)
        words += fmt::format(", {} × {} pixels", with_commas(size.pixels.x), with_commas(size.pixels.y));
    const auto tenths = [](double inches) { return std::round(inches * 10) / 10; };
    if (size.inches.x > 0) words += fmt::format(", {:g} × {:g} inches", tenths(size.inches.x), tenths(size.inches.y));
    if (size.pages > 0) words += ", " + counted(size.pages, "page");
    return words.erase(0, 2);
}

}  // namespace undercroft
