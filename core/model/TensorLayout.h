#pragma once

#include "core/model/Name.h"

#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace tomo {

/// How a tensor's elements are arranged: an order of axes such as "OHWI", a blocked layout such as "FRACTAL_Z:96", or
/// nothing. Files name layouts that nobody has documented, so it keeps the name.
class TensorLayout {
public:
    /// The blocked layouts whose order is known.
    enum class Blocking : std::uint8_t { Nc1hwc0, FractalZ, FractalNz, FractalZC04, Ndc1hwc0, FractalZ3d, C1hwncoc0 };
    /// In the order of Blocking.
    static const QStringList& blockedNames();
    /// What is assumed where a file states no order: NCHW, or NCDHW for five axes.
    static TensorLayout usualOrder(std::size_t rank);

    TensorLayout() = default;
    TensorLayout(QString name)
        : m_name(std::move(name))
    {
    }
    TensorLayout(const char* name)
        : m_name(name)
    {
    }

    /// As the file spells it.
    const QString& name() const { return m_name; }
    bool isStated() const { return !m_name.isEmpty(); }
    /// Whether it is row-major in the tensor's own shape: an axis order, "ND", or unstated.
    bool isPlain() const;

    /// An axis order in the letters N, C, D, H and W, where N is also a filter's output channel. Empty for any other
    /// layout: a blocked one, or "ND", which names no axes.
    QString axes() const;
    bool namesAxes() const { return !axes().isEmpty(); }
    /// The axes that a tensor of this rank has. Below the full rank, one axis is C and two are N and C; three lack H in
    /// a filter's order and N in any other. Empty if the rank does not fit.
    QString axesAtRank(std::size_t rank) const;

    std::optional<Blocking> blocking() const;
    /// Of a grouped filter, where the layout states them.
    std::optional<std::int64_t> groups() const;
    /// Whether it is a filter's blocked layout that does not say how many groups it holds.
    bool omitsGroups() const;
    TensorLayout withGroups(std::int64_t groups) const;

    bool operator==(const TensorLayout& other) const { return isSameName(m_name, other.m_name); }

private:
    QString m_name;
};

} // namespace tomo
