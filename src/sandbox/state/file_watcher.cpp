#include "sandbox/state/file_watcher.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace undercroft::sandbox {
namespace {

bool wait_a_moment(const std::stop_token& quit) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, quit, std::chrono::milliseconds(150), [] { return false; });
    return !quit.stop_requested();
}

}  // namespace

FileStamps restamped(FileStamps files) {
    for (auto& [file, stamp] : files) stamp = stamp_of(file);
    return files;
}

FileWatcher::FileWatcher(FileStamps known, std::function<void(const FileStamps&)> changed)
    : thread_([seen = std::move(known), tell = std::move(changed)](const std::stop_token& quit) mutable {
          for (FileStamps last = seen; wait_a_moment(quit);) {
              const FileStamps now = restamped(last);
              // They must hold still from one look to the next, or one may be half written.
              if (std::exchange(last, now) != now || now == seen) continue;
              seen = now;
              tell(now);
          }
      }) {}

}  // namespace undercroft::sandbox
