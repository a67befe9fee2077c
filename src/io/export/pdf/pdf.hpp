#pragma once

#include "io/export/format/format.hpp"

namespace undercroft {

/// All the chosen levels in one file: at a true scale, or as a booklet with their key.
Format pdf_format();

}  // namespace undercroft
