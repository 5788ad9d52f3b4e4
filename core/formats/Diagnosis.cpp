#include "core/formats/Diagnosis.h"

#include "core/formats/Format.h"

namespace tomo {

bool wentThroughTextMode(ByteView file)
{
    // By chance, one LF in 256 follows a CR.
    constexpr int leastLineEnds = 4;
    const std::string_view chars = file.chars();
    int count = 0;
    for (std::size_t at = chars.find('\n'); at != std::string_view::npos; at = chars.find('\n', at + 1)) {
        if (at == 0 || chars[at - 1] != '\r')
            return false;
        count += count < leastLineEnds;
    }
    return count == leastLineEnds && chars.find('\0') != std::string_view::npos;
}

QString textModeAdvice()
{
    return Text::tr("The file went through a transfer in text mode, which turned LF into CRLF: copy it again in binary "
                    "mode.");
}

QString diagnosisOf(const Model& model)
{
    if (!model.isDamaged() || model.source.isFolder())
        return {};
    const ByteView file = model.source.bytes;
    if (wentThroughTextMode(file)) {
        const auto repairable = std::ranges::find_if(model.problems, &Problem::repairable);
        return repairable == model.problems.end() ? textModeAdvice() : repairable->message;
    }
    const auto hasCode = [&](const char* ending) {
        return std::ranges::any_of(model.problems, [&](const Problem& problem) {
            return problem.severity == Severity::Error && problem.code.endsWith(ending);
        });
    };
    if (const std::uint64_t stated = model.format ? model.format->statedSize(model) : 0; stated > file.size()) {
        const double share = static_cast<double>(file.size()) / static_cast<double>(stated);
        // A field's length says nothing of the fields behind it.
        return (hasCode("-truncated") ? Text::tr("The file is cut off after at most %1%: copy it again.")
                                      : Text::tr("The file is cut off after %1%: copy it again."))
            .arg(std::min(99L, std::lround(100 * share)));
    }
    if (hasCode("-truncated") || hasCode("-past-end"))
        return Text::tr("The file seems to be cut off: copy it again.");
    return {};
}

} // namespace tomo
