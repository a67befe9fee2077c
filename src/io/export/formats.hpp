#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

const std::vector<Format>& formats();

/// By the file's ending. Throws a UsageError that lists the known ones.
const Format& format_of(const std::filesystem::path& path);

}  // namespace undercroft
