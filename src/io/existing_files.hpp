#pragma once

#include "io/export/export.hpp"
#include "io/import/open.hpp"

// What an export does to the files that are there already.
namespace undercroft {

/// Whether writing `output`, which holds this much, would replace an input of this kind by less than it held.
bool would_lose(const std::filesystem::path& input, FileKind kind, const std::filesystem::path& output,
                ReopenableContent held);

/// The first file of the plan that would do so. `unused_map` is the input's, if the plan is of another. That is lost
/// only if its recipe would not give it again.
std::optional<std::filesystem::path> file_that_loses(const ExportPlan& plan, const std::filesystem::path& input,
                                                     FileKind kind, const Dungeon* unused_map = nullptr);

/// Those of a batch's files that exist, and whose names were made from the one asked for.
std::vector<std::filesystem::path> unnamed_files_replaced(const ExportBatch& batch, const ExportRequest& request);

/// Names the files that are named as an earlier export to the same names would have, and that this one leaves.
std::optional<std::string> remark_on_files_left_over(const ExportPlan& plan);

/// "map-1.png and map-2.png", without their folder.
std::string names_of_files(const std::vector<std::filesystem::path>& files);

}  // namespace undercroft
