#pragma once

#include "params/field_description.hpp"

namespace undercroft::test {

/// The JSON Schema of a described field or table.
Json json_schema_of(const FieldDescription& field);

}  // namespace undercroft::test
