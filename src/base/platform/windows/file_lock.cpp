#include "base/platform/file_lock.hpp"

#include "base/platform/windows/api.hpp"

#include <io.h>

#include <cerrno>

namespace undercroft {
namespace {

/// While it is open nobody else can open it, which is the lock. It can still be removed.
int open_alone(const std::filesystem::path& file, DWORD if_missing) {
    const HANDLE opened = CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_DELETE, nullptr,
                                      if_missing, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (opened != INVALID_HANDLE_VALUE) return _open_osfhandle(reinterpret_cast<intptr_t>(opened), 0);
    errno = last_error_as_errno();
    return -1;
}

}  // namespace

std::optional<FileLock> FileLock::create(const std::filesystem::path& file) {
    const int descriptor = open_alone(file, OPEN_ALWAYS);
    return descriptor < 0 ? std::nullopt : std::optional(FileLock(file, descriptor));
}

std::optional<FileLock> FileLock::take_over(const std::filesystem::path& file) {
    const int descriptor = open_alone(file, OPEN_EXISTING);
    return descriptor < 0 ? std::nullopt : std::optional(FileLock(file, descriptor));
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) _close(descriptor_);
}

void FileLock::remove() const {
    DeleteFileW(file_.c_str());
}

}  // namespace undercroft
