#include "core/model/TensorLayout.h"

#include <algorithm>

namespace tomo {

const QStringList& TensorLayout::blockedNames()
{
    static const QStringList names{"NC1HWC0",  "FRACTAL_Z",    "FRACTAL_NZ", "FRACTAL_Z_C04",
                                   "NDC1HWC0", "FRACTAL_Z_3D", "C1HWNCoC0"};
    return names;
}

TensorLayout TensorLayout::usualOrder(std::size_t rank)
{
    return rank == 5 ? "NCDHW" : "NCHW";
}

bool TensorLayout::isPlain() const
{
    static const QStringList unnamed{"", "ND", "MD", "ALL", "NULL", "RESERVED", "DEFAULT", "DEFAULT_FORMAT"};
    return unnamed.contains(m_name) || m_name.startsWith("HASHTABLE_") || namesAxes();
}

QString TensorLayout::axes() const
{
    QString axes = m_name.toUpper().remove("FILTER_");
    // A depthwise filter such as 1HWO has its channels last, and no other channel axis.
    axes.replace('K', 'N').replace('O', 'N').replace('I', 'C').replace('1', 'C').replace('L', 'W');
    const auto isAxis = [&](QChar axis) { return QStringView(u"NCDHW").contains(axis) && axes.count(axis) == 1; };
    return axes.size() <= 5 && axes != "ND" && std::ranges::all_of(axes, isAxis) ? axes : QString();
}

QString TensorLayout::axesAtRank(std::size_t rank) const
{
    QString letters = axes();
    if (rank > static_cast<std::size_t>(letters.size()))
        return {};
    const bool isFilter = !m_name.startsWith('N', Qt::CaseInsensitive);
    const QStringView dropped = rank <= 2 || isFilter ? u"DHWNC" : u"NDHWC";
    for (const QChar axis : dropped) {
        if (static_cast<std::size_t>(letters.size()) > rank)
            letters.remove(axis);
    }
    return letters;
}

std::optional<TensorLayout::Blocking> TensorLayout::blocking() const
{
    const qsizetype index = blockedNames().indexOf(QStringView(m_name).left(m_name.indexOf(':')));
    return index < 0 ? std::nullopt : std::optional(static_cast<Blocking>(index));
}

std::optional<std::int64_t> TensorLayout::groups() const
{
    return m_name.contains(':') ? std::optional<std::int64_t>(m_name.section(':', 1).toInt()) : std::nullopt;
}

bool TensorLayout::omitsGroups() const
{
    const auto kind = blocking();
    return (kind == Blocking::FractalZ || kind == Blocking::FractalZ3d) && !groups();
}

TensorLayout TensorLayout::withGroups(std::int64_t groups) const
{
    return QString(m_name.section(':', 0, 0) + ':' + QString::number(groups));
}

} // namespace tomo
