#pragma once

#include "core/bytes/Result.h"
#include "core/model/Problem.h"

#include <map>
#include <vector>

namespace tomo {

/// The note that stands for problems which a limit keeps out of a list.
inline Problem moreProblems(const QString& code, std::uint64_t count)
{
    return {Severity::Note, "more-problems",
            Text::tr("%1 more problems with the code %2 are not listed.").arg(count).arg(code)};
}

/// Lists only the first problems of each code, since one cause can break every tensor, and counts the rest.
class ProblemLimit {
public:
    explicit ProblemLimit(std::size_t perCode)
        : m_perCode(perCode)
    {
    }

    void add(std::vector<Problem>& list, Problem problem)
    {
        if (++m_counts[problem.code] <= m_perCode)
            list.push_back(std::move(problem));
    }

    /// Says how many were left out.
    void finish(std::vector<Problem>& list) const
    {
        for (const auto& [code, count] : m_counts) {
            if (count > m_perCode)
                list.push_back(moreProblems(code, count - m_perCode));
        }
    }

private:
    std::size_t m_perCode;
    std::map<QString, std::size_t> m_counts;
};

} // namespace tomo
