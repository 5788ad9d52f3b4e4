#include "core/tensor/AxisOrder.h"

namespace tomo {

QString axesOf(const QString& layout)
{
    QString axes = layout.toUpper().remove("FILTER_");
    // A depthwise filter such as 1HWO has its channels last, and no other channel axis.
    axes.replace('K', 'N').replace('O', 'N').replace('I', 'C').replace('1', 'C').replace('L', 'W');
    const auto isAxis = [&](QChar axis) { return QStringView(u"NCDHW").contains(axis) && axes.count(axis) == 1; };
    return axes.size() <= 5 && axes != "ND" && std::ranges::all_of(axes, isAxis) ? axes : QString();
}

bool isPlainLayout(const QString& layout)
{
    static const QStringList unnamed{"", "ND", "MD", "ALL", "NULL", "RESERVED", "DEFAULT", "DEFAULT_FORMAT"};
    return unnamed.contains(layout) || layout.startsWith("HASHTABLE_") || !axesOf(layout).isEmpty();
}

QString axesAtRank(const QString& layout, std::size_t rank)
{
    QString axes = axesOf(layout);
    if (rank == static_cast<std::size_t>(axes.size()))
        return axes;
    if (rank > static_cast<std::size_t>(axes.size()))
        return {};
    const bool isFilter = !layout.startsWith('N', Qt::CaseInsensitive);
    const QStringView dropped = rank <= 2 || isFilter ? u"DHWNC" : u"NDHWC";
    for (const QChar axis : dropped) {
        if (static_cast<std::size_t>(axes.size()) > rank)
            axes.remove(axis);
    }
    return axes;
}

Result<Strided> reordered(const Shape& shape, const QString& from, const QString& to)
{
    const QString source = axesAtRank(from, shape.size());
    const QString target = axesOf(to);
    if (static_cast<std::size_t>(source.size()) != shape.size())
        return failure(Text::tr("The shape %1 does not fit the axis order %2.").arg(shapeText(shape), from));
    for (qsizetype axis = 0; axis < source.size(); ++axis) {
        if (shape[axis] != 1 && !target.contains(source[axis]))
            return failure(Text::tr("The order %1 has no place for axis %2 of the shape %3.")
                               .arg(to, QString::number(axis), shapeText(shape)));
    }
    const Shape strides = stridesOf(shape);
    Strided view;
    for (const QChar letter : target) {
        const qsizetype axis = source.indexOf(letter);
        view.shape.push_back(axis < 0 ? 1 : shape[axis]);
        view.strides.push_back(axis < 0 ? 0 : strides[axis]);
    }
    return view;
}

} // namespace tomo
