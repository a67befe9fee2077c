#pragma once

#include "io/export/format/format.hpp"

namespace undercroft::tabletop {

/// A level to a file: its picture, with the walls, doors and lights that a virtual tabletop needs. Programs know the
/// one format by two endings.
Format universal_vtt_format(const std::string& ending);

}  // namespace undercroft::tabletop
