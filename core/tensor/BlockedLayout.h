#pragma once

#include "core/bytes/Result.h"
#include "core/tensor/Indexing.h"

#include <QStringList>

namespace tomo {

struct StoredTensor;

/// Where an accelerator's blocked layout puts each element of a logical tensor. Channels are cut into blocks of C0,
/// the rows of a fractal into blocks of 16, and what is left over is padding.
class BlockedLayout {
public:
    /// C0, where no stored shape gives it.
    static std::int64_t blockSizeFor(ElementType element);

    /// `order` names the axes of `logical`; if it names none, NCHW or NCDHW is assumed.
    static Result<BlockedLayout> of(const TensorLayout& layout, const Shape& logical, const TensorLayout& order,
                                    std::int64_t blockSize);
    /// The ways in which a tensor of the shape `stored` can hold `logical`, the likeliest first; never none.
    /// Compilers do not always state the groups, so `likelyGroups`, unless it is 0, and then all others are tried.
    static Result<std::vector<BlockedLayout>> fitting(const TensorLayout& layout, const Shape& logical,
                                                      const TensorLayout& order, const Shape& stored,
                                                      std::int64_t likelyGroups = 0);

    /// The letters of the logical axes.
    const QString& axes() const { return m_axes; }
    std::int64_t groups() const { return m_size.n / m_groupRows; }
    /// Whether every padding element of this dense tensor is zero, so that unblocking loses nothing.
    bool holdsAllOf(const StoredTensor& tensor) const;
    const Shape& storedShape() const { return m_storedShape; }
    /// Whether values in this layout have been compared with those of a source model.
    bool isConfirmed() const;
    bool hasNamedAxes() const { return m_kind != Kind::FractalNz; }
    IndexMap toStored() const;
    /// Of toStored(), in the layouts that results have.
    std::optional<EvenRuns> runs() const;
    /// Padding gives noIndex.
    IndexMap toLogical() const;

private:
    using Kind = TensorLayout::Blocking;
    struct Point {
        std::int64_t n, d, c, h, w;
    };

    static Result<BlockedLayout> withAxes(const TensorLayout& layout, const Shape& logical, const QString& axes,
                                          std::int64_t blockSize);
    std::int64_t storedIndex(const Point& point) const;
    /// Padding gives a point outside the tensor, or one that is stored elsewhere.
    Point pointAt(std::int64_t index) const;
    /// Nothing for padding.
    std::optional<Point> valueAt(std::int64_t index) const;

    Kind m_kind = Kind::Nc1hwc0;
    Shape m_logicalShape; ///< With one more axis of size 1, for the letters that the tensor lacks.
    Shape m_storedShape;
    QString m_axes;
    Point m_axis{};
    Point m_size{};
    std::int64_t m_c0 = 0;
    std::int64_t m_c1 = 0;
    std::int64_t m_rows = 0; ///< Of a fractal, with their padding.
    std::int64_t m_groupRows = 0;
    std::int64_t m_packedGroups = 1; ///< How many groups share one block-diagonal filter.
};

} // namespace tomo
