#include "base/platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace undercroft {
namespace {

bool is_removed(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 && status.st_nlink == 0;
}

}  // namespace

std::optional<FileLock> FileLock::create(const std::filesystem::path& file) {
    for (;;) {
        const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (descriptor < 0) return std::nullopt;
        FileLock lock(file, descriptor);
        // On a disk without locks this fails, and so does take_over.
        while (flock(descriptor, LOCK_EX) != 0 && errno == EINTR) continue;
        // Another run may have taken it over between those two calls.
        if (!is_removed(lock.descriptor_)) return lock;
    }
}

std::optional<FileLock> FileLock::take_over(const std::filesystem::path& file) {
    FileLock lock(file, open(file.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW));
    if (lock.descriptor_ < 0 || flock(lock.descriptor_, LOCK_EX | LOCK_NB) != 0 || is_removed(lock.descriptor_))
        return std::nullopt;
    return lock;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

void FileLock::remove() const {
    unlink(file_.c_str());
}

}  // namespace undercroft
