#pragma once

#include "io/export/format/format.hpp"

namespace undercroft::tabletop {

/// A level to a file that Foundry's Import Data reads, with its picture beside it.
Format foundry_scene_format();

}  // namespace undercroft::tabletop
