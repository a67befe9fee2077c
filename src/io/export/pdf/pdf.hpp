#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// All the chosen levels in one file: at a true scale, or with their keys as a booklet or a sheet each.
Format pdf_format();

}  // namespace undercroft
