#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sandbox/shell/export/export_choices.hpp"
#include "sandbox/state/latest_job.hpp"

namespace undercroft::sandbox {

/// Finds how large the files of a preview will be, by making them in the background and keeping nothing.
class SizeMeter {
public:
    explicit SizeMeter(const WakeCallback& wake) : job_(wake) {}

    /// Call it in each frame. Work starts when the item is another.
    void update(const PreviewItem& item);
    void stop();

    /// "2.5 MB", or what stands in for that until it is known.
    const std::string& size() const { return size_; }
    const WriteNotes& notes() const { return notes_; }

private:
    std::shared_ptr<const std::vector<PlannedFile>> asked_;
    std::string size_;
    WriteNotes notes_;
    LatestJob<std::vector<WrittenFile>> job_;
};

}  // namespace undercroft::sandbox
