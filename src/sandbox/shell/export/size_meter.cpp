#include "sandbox/shell/export/size_meter.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <thread>

#include "sandbox/state/trace.hpp"

namespace undercroft::sandbox {
namespace {

bool is_quick_to_make(const PreviewItem& item) {
    constexpr int64_t most_pixels = 200'000'000;
    int64_t pixels = 0;
    for (const PlannedFile& file : *item.files) pixels += int64_t{file.size.pixels.x} * file.size.pixels.y;
    return pixels <= most_pixels && item.dungeon->room_count() <= most_rooms_to_try;
}

}  // namespace

void SizeMeter::update(const PreviewItem& item) {
    if (item.files != asked_) {
        stop();
        asked_ = item.files;
        if (!asked_) return;
        if (!is_quick_to_make(item)) {
            size_ = "too large to measure first";
            return;
        }
        size_ = "measuring…";
        job_.request([item](const std::stop_token& cancel) {
            // The preview comes first, and a slider or the name may still be changing.
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
            std::vector<WrittenFile> written;
            for (const PlannedFile& file : *item.files) {
                throw_if_stopped(cancel);
                written.push_back(write_planned(file, {cancel}));
            }
            return written;
        });
    }
    const auto outcome = job_.take();
    if (!outcome) return;
    size_.clear();
    if (!outcome->result) return notes_.warnings.push_back(with_labels(outcome->failure));
    size_ = describe_bytes(*outcome->result);
    for (const WrittenFile& file : *outcome->result) {
        std::ranges::transform(file.notes.warnings, std::back_inserter(notes_.warnings), with_labels);
        std::ranges::transform(file.notes.remarks, std::back_inserter(notes_.remarks), with_labels);
    }
    trace("export measured: " + item.file_name + " is " + size_);
}

void SizeMeter::stop() {
    job_.cancel();
    asked_.reset();
    size_.clear();
    notes_ = {};
}

}  // namespace undercroft::sandbox
