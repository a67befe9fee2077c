#pragma once

#include <filesystem>

#include "sandbox/state/io_queue.hpp"
#include "sandbox/tools/lab_tool/sweeps.hpp"

namespace undercroft::sandbox::lab_tool {

/// The dungeons that the user keeps. Each is a preset file, so it outlasts both its settings and the window.
class StarredDungeons {
public:
    /// Reads the folder in the background.
    StarredDungeons(std::filesystem::path folder, IoQueue& io, Notices& notices);

    void toggle(const SweepItem& item);
    plots::StarState star_of(const SweepItem& item) const;
    /// With those that lost their star since the window opened, so that a slip can be put right.
    std::vector<SweepItem> listed() const;
    int count() const;

private:
    struct StarEntry {
        SweepItem item;
        std::filesystem::path file;
        bool starred = true;
    };

    std::filesystem::path folder_;
    IoQueue& io_;
    /// Shared with the I/O task that reads them, which may end after the window has gone.
    std::shared_ptr<std::vector<StarEntry>> entries_ = std::make_shared<std::vector<StarEntry>>();
};

}  // namespace undercroft::sandbox::lab_tool
