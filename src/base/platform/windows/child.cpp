#include "base/platform/child.hpp"

#include "base/platform/windows/api.hpp"

#include <cstring>
#include <stdexcept>
#include <utility>

namespace undercroft {
namespace {

/// Quoted as the C runtime reads it back: backslashes are doubled only before a quote.
std::string command_line_of(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += line.empty() ? "\"" : " \"";
        size_t backslashes = 0;
        for (const char c : word) {
            if (c == '"') line.append(backslashes + 1, '\\');
            backslashes = c == '\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

/// The first entry of a name is the one that counts.
std::string environment_block_of(const std::vector<std::string>& overrides) {
    std::string block;
    for (const std::string& variable : overrides) block.append(variable.c_str(), variable.size() + 1);
    for (char** own = _environ; *own; ++own) block.append(*own, std::strlen(*own) + 1);
    return block;
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command, const std::vector<std::string>& environment,
                           const std::filesystem::path& folder) {
    HANDLE ours = nullptr;
    HANDLE theirs = nullptr;
    if (!CreatePipe(&ours, &theirs, nullptr, 0))
        throw std::runtime_error("Cannot start " + command[0] + ": too many files are open.");
    SetHandleInformation(theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOA startup{
        .cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = theirs, .hStdError = theirs};
    PROCESS_INFORMATION started{};
    const bool has_started =
        CreateProcessA(nullptr, command_line_of(command).data(), nullptr, nullptr, TRUE, 0,
                       environment_block_of(environment).data(), folder.string().c_str(), &startup, &started);
    CloseHandle(theirs);
    if (!has_started) {
        CloseHandle(ours);
        throw std::runtime_error("Cannot start " + command[0] + ". Check that it is installed.");
    }
    CloseHandle(started.hThread);
    process_ = reinterpret_cast<intptr_t>(started.hProcess);
    output_ = reinterpret_cast<intptr_t>(ours);
}

ChildProcess::~ChildProcess() {
    if (process_ != 0) {
        TerminateProcess(as_handle(process_), 1);
        finish();
    }
    CloseHandle(as_handle(output_));
}

std::string ChildProcess::read_some(double seconds) {
    // An unnamed pipe cannot be waited for.
    const uint64_t deadline = GetTickCount64() + static_cast<uint64_t>(seconds * 1000);
    DWORD count = 0;
    while (PeekNamedPipe(as_handle(output_), nullptr, 0, nullptr, &count, nullptr) && count == 0 &&
           GetTickCount64() < deadline)
        Sleep(1);
    std::string block(count, '\0');
    if (count > 0) ReadFile(as_handle(output_), block.data(), count, &count, nullptr);
    block.resize(count);
    return block;
}

int ChildProcess::finish() {
    const HANDLE process = as_handle(std::exchange(process_, 0));
    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return static_cast<int>(status);
}

double ChildProcess::processor_seconds() const {
    FILETIME ignored{};
    FILETIME system{};
    FILETIME user{};
    if (!GetProcessTimes(as_handle(process_), &ignored, &ignored, &system, &user))
        throw std::runtime_error("Cannot read another program's processor time. It may have ended.");
    return static_cast<double>(ticks_of(system) + ticks_of(user)) / 1e7;
}

}  // namespace undercroft
