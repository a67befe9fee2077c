#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <thread>

#include "base/files.hpp"

namespace undercroft::sandbox {

/// Some files, each as it was at one time. One that was not there has no stamp.
using FileStamps = std::map<std::filesystem::path, std::optional<FileStamp>>;

/// The same files as they are now.
FileStamps restamped(FileStamps files);

/// Looks at some files a few times a second. Asking the system to watch them would miss network folders, and editors
/// that save by renaming.
class FileWatcher {
public:
    /// `changed` is called on the watcher's own thread, once the files differ from `known` and have come to rest.
    FileWatcher(FileStamps known, std::function<void(const FileStamps&)> changed);

private:
    std::jthread thread_;
};

}  // namespace undercroft::sandbox
