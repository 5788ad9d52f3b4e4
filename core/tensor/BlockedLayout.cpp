#include "core/tensor/BlockedLayout.h"

#include "core/tensor/AxisOrder.h"
#include "core/tensor/Elements.h"
#include "core/tensor/StoredTensor.h"

#include <numeric>

namespace tomo {
namespace {

constexpr std::int64_t fractalRows = 16;
// Real blocks hold 4 to 64 values.
constexpr std::int64_t maxBlockSize = 1024;
// Keeps every product of sizes and padding within 64 bits.
constexpr std::uint64_t maxBlockedElements = std::uint64_t(1) << 40;

std::int64_t blocksOf(std::int64_t count, std::int64_t size)
{
    return (count + size - 1) / size;
}

Failure layoutMisfit(const TensorLayout& layout, const Shape& logical)
{
    return failure(Text::tr("The shape %1 does not fit the layout %2.").arg(shapeText(logical), layout.name()));
}

// Each divisor of the output channels is tried as the number of groups. Real filters have a few thousand.
constexpr std::int64_t maxTriedGroups = 1 << 16;

TensorLayout orderOrAssumed(const TensorLayout& order, std::size_t rank)
{
    return order.namesAxes() ? order : TensorLayout::usualOrder(rank);
}

} // namespace

std::int64_t BlockedLayout::blockSizeFor(ElementType element)
{
    return bitsOf(element) == 8 ? 32 : 16;
}

Result<BlockedLayout> BlockedLayout::of(const TensorLayout& layout, const Shape& logical, const TensorLayout& order,
                                        std::int64_t blockSize)
{
    // A matrix is K×N, and K takes the place of a filter's input channels.
    if (logical.size() == 2 && layout.blocking() == Kind::FractalZ && !order.namesAxes())
        return withAxes(layout, logical, "CN", blockSize);
    return withAxes(layout, logical, orderOrAssumed(order, logical.size()).axesAtRank(logical.size()), blockSize);
}

Result<std::vector<BlockedLayout>> BlockedLayout::fitting(const TensorLayout& layout, const Shape& logical,
                                                          const TensorLayout& order, const Shape& stored,
                                                          std::int64_t likelyGroups)
{
    const std::int64_t blockSize = stored.empty() ? 0 : stored.back();
    const auto usual = of(layout, logical, order, blockSize);
    if (!usual)
        return failure(usual.error());

    std::vector<BlockedLayout> all;
    const auto consider = [&](const TensorLayout& name, const QString& axes) {
        if (auto made = withAxes(name, logical, axes, blockSize); made && made->m_storedShape == stored)
            all.push_back(std::move(*made));
    };
    const auto considerGroups = [&](std::int64_t groups) { consider(layout.withGroups(groups), usual->m_axes); };
    const bool mayHaveGroups = logical.size() >= 4 && layout.omitsGroups();

    if (mayHaveGroups && likelyGroups > 1)
        considerGroups(likelyGroups);
    if (logical.size() == 2 && layout.blocking() == Kind::FractalZ)
        consider(layout, "CN");
    consider(layout, usual->m_axes);
    // Compilers differ in which axes they take a lower rank to have; the stored shape tells.
    const QString letters = orderOrAssumed(order, logical.size()).axes();
    for (qsizetype first = letters.size() - std::ssize(logical); all.empty() && first >= 0; --first)
        consider(layout, letters.mid(first, std::ssize(logical)));
    for (std::int64_t groups = std::min(usual->m_size.n, maxTriedGroups); mayHaveGroups && groups > 1; --groups) {
        if (usual->m_size.n % groups == 0)
            considerGroups(groups);
    }
    if (usual->m_kind == Kind::FractalZC04 && elementCount(usual->m_storedShape) < elementCount(stored))
        all.push_back(*usual);
    if (!all.empty())
        return all;
    return failure(Text::tr("In the layout %1 the shape %2 becomes %3, but %4 is stored.")
                       .arg(layout.name(), shapeText(logical), shapeText(usual->m_storedShape), shapeText(stored)));
}

bool BlockedLayout::holdsAllOf(const StoredTensor& tensor) const
{
    if (elementCount(m_logicalShape) == static_cast<std::uint64_t>(tensor.storedCount))
        return true;
    // In most layouts padding comes only at the end of a block, so a block that ends in a value need not be read.
    const bool padsAtEnds = m_kind != Kind::FractalZC04 && m_kind != Kind::C1hwncoc0 && groups() == 1;
    const auto isPadding = [&](std::int64_t index) { return !valueAt(index); };
    std::vector<double> block;
    for (std::int64_t first = 0; first < tensor.storedCount; first += m_c0) {
        block.resize(std::min(m_c0, tensor.storedCount - first));
        if (padsAtEnds && !isPadding(first + std::ssize(block) - 1))
            continue;
        decodeRun(tensor.element, tensor.data, first, block);
        for (std::int64_t place = 0; place < std::ssize(block); ++place) {
            if (block[place] != 0 && isPadding(first + place))
                return false;
        }
    }
    return true;
}

Result<BlockedLayout> BlockedLayout::withAxes(const TensorLayout& layout, const Shape& logical, const QString& axes,
                                              std::int64_t blockSize)
{
    const std::uint64_t count = elementCount(logical).value_or(0);
    const std::int64_t groups = layout.groups().value_or(1);
    if (!layout.blocking() || count == 0 || count > maxBlockedElements || groups < 1 || blockSize < 1
        || blockSize > maxBlockSize)
        return layoutMisfit(layout, logical);

    BlockedLayout made;
    made.m_kind = *layout.blocking();
    QString letters = made.m_axes = axes;
    Shape& shape = made.m_logicalShape = logical;
    if (made.m_kind == Kind::FractalNz) {
        // A batch of matrices, whose rows and columns take the places of a filter's N and C.
        const std::int64_t columns = logical.empty() ? 1 : logical.back();
        const std::int64_t rows = logical.size() < 2 ? 1 : logical[logical.size() - 2];
        shape = {static_cast<std::int64_t>(count) / rows / columns, rows, columns};
        letters = "DNC";
    }
    if (letters.size() != std::ssize(shape))
        return layoutMisfit(layout, logical);
    shape.push_back(1);
    const auto axis = [&](char letter) { return letters.contains(letter) ? letters.indexOf(letter) : letters.size(); };
    made.m_axis = {axis('N'), axis('D'), axis('C'), axis('H'), axis('W')};
    made.m_size = {shape[axis('N')], shape[axis('D')], shape[axis('C')], shape[axis('H')], shape[axis('W')]};
    const auto [n, d, c, h, w] = made.m_size;

    const bool isFractalZ = made.m_kind == Kind::FractalZ || made.m_kind == Kind::FractalZ3d;
    const bool hasDepth =
        made.m_kind == Kind::Ndc1hwc0 || made.m_kind == Kind::FractalZ3d || made.m_kind == Kind::FractalNz;
    if (n % groups != 0 || (groups > 1 && !isFractalZ) || (d > 1 && !hasDepth)
        || (made.m_kind == Kind::FractalZC04 && c > 4))
        return layoutMisfit(layout, logical);
    const std::int64_t c0 = made.m_c0 = blockSize;
    made.m_groupRows = n / groups;
    const std::int64_t packed = made.m_packedGroups =
        std::min(groups, std::lcm(c0 / std::gcd(c, c0), fractalRows / std::gcd(made.m_groupRows, fractalRows)));
    const std::int64_t c1 = made.m_c1 = blocksOf(packed * c, c0);
    const std::int64_t n1 = blocksOf(packed * made.m_groupRows, fractalRows);
    made.m_rows = n1 * fractalRows;

    Shape& stored = made.m_storedShape;
    switch (made.m_kind) {
    case Kind::Nc1hwc0:
        stored = {n, c1, h, w, c0};
        break;
    case Kind::Ndc1hwc0:
        stored = {n, d, c1, h, w, c0};
        break;
    case Kind::FractalZ:
    case Kind::FractalZ3d:
        stored = {blocksOf(groups, packed) * d * c1 * h * w, n1, fractalRows, c0};
        break;
    case Kind::FractalZC04:
        stored = {blocksOf(4 * h * w, c0), n1, fractalRows, c0};
        break;
    case Kind::C1hwncoc0:
        stored = {c1, h, w, n, c0, c0};
        break;
    case Kind::FractalNz:
        stored.assign(logical.begin(), logical.end() - std::min<std::ptrdiff_t>(2, std::ssize(logical)));
        stored.insert(stored.end(), {c1, n1, fractalRows, c0});
        break;
    }
    if (!elementCount(stored))
        return layoutMisfit(layout, logical);
    return made;
}

bool BlockedLayout::isConfirmed() const
{
    return m_kind == Kind::Nc1hwc0 || m_kind == Kind::FractalZ || m_kind == Kind::FractalNz;
}

std::int64_t BlockedLayout::storedIndex(const Point& point) const
{
    const auto [n, d, c, h, w] = point;
    const auto pixel = [&](std::int64_t plane) { return (plane * m_size.h + point.h) * m_size.w + point.w; };
    switch (m_kind) {
    case Kind::Nc1hwc0:
    case Kind::Ndc1hwc0:
        return pixel((n * m_size.d + d) * m_c1 + c / m_c0) * m_c0 + c % m_c0;
    case Kind::C1hwncoc0:
        return ((pixel(c / m_c0) * m_size.n + n) * m_c0 + c % m_c0) * m_c0 + c % m_c0;
    case Kind::FractalZC04: {
        const std::int64_t tap = pixel(0) * 4 + c;
        return (tap / m_c0 * m_rows + n) * m_c0 + tap % m_c0;
    }
    default:
        break;
    }
    const std::int64_t group = n / m_groupRows;
    const std::int64_t channel = group % m_packedGroups * m_size.c + c;
    const std::int64_t row = group % m_packedGroups * m_groupRows + n % m_groupRows;
    const std::int64_t plane = (group / m_packedGroups * m_size.d + d) * m_c1 + channel / m_c0;
    return (pixel(plane) * m_rows + row) * m_c0 + channel % m_c0;
}

BlockedLayout::Point BlockedLayout::pointAt(std::int64_t index) const
{
    const auto take = [&](std::int64_t size) { return std::exchange(index, index / size) % size; };
    Point point{};
    const auto takePixel = [&] {
        point.w = take(m_size.w);
        point.h = take(m_size.h);
    };
    point.c = take(m_c0);
    switch (m_kind) {
    case Kind::Nc1hwc0:
    case Kind::Ndc1hwc0:
        takePixel();
        point.c += take(m_c1) * m_c0;
        point.d = take(m_size.d);
        point.n = index;
        break;
    case Kind::C1hwncoc0:
        take(m_c0);
        point.n = take(m_size.n);
        takePixel();
        point.c += index * m_c0;
        break;
    case Kind::FractalZC04:
        point.n = take(m_rows);
        index = index * m_c0 + point.c;
        point.c = take(4);
        takePixel();
        break;
    default:
        point.n = take(m_rows);
        takePixel();
        point.c = (point.c + take(m_c1) * m_c0) % m_size.c;
        point.d = take(m_size.d);
        point.n += index * m_packedGroups * m_groupRows;
    }
    return point;
}

std::optional<BlockedLayout::Point> BlockedLayout::valueAt(std::int64_t index) const
{
    const Point at = pointAt(index);
    return at.n < m_size.n && at.c < m_size.c && storedIndex(at) == index ? std::optional(at) : std::nullopt;
}

IndexMap BlockedLayout::toStored() const
{
    return [layout = *this](std::span<std::int64_t> indices) {
        Odometer odometer(layout.m_logicalShape);
        const Point& axis = layout.m_axis;
        for (std::int64_t& index : indices) {
            if (index == noIndex)
                continue;
            const Shape& at = odometer.at(index);
            index = layout.storedIndex({at[axis.n], at[axis.d], at[axis.c], at[axis.h], at[axis.w]});
        }
    };
}

std::optional<EvenRuns> BlockedLayout::runs() const
{
    const std::int64_t last = std::ssize(m_logicalShape) - 2;
    if (m_kind != Kind::Nc1hwc0 && m_kind != Kind::Ndc1hwc0 && m_kind != Kind::FractalNz)
        return std::nullopt;
    if (m_axis.c == last)
        return EvenRuns{m_size.c, m_c0, 1};
    if (m_axis.h == last - 1 && m_axis.w == last)
        return EvenRuns{m_size.h * m_size.w, m_size.h * m_size.w, m_c0};
    return std::nullopt;
}

IndexMap BlockedLayout::toLogical() const
{
    return [layout = *this, strides = stridesOf(m_logicalShape)](std::span<std::int64_t> indices) {
        const Point& axis = layout.m_axis;
        for (std::int64_t& index : indices) {
            if (index == noIndex)
                continue;
            const auto at = layout.valueAt(index);
            index = !at ? noIndex
                        : at->n * strides[axis.n] + at->d * strides[axis.d] + at->c * strides[axis.c]
                    + at->h * strides[axis.h] + at->w * strides[axis.w];
        }
    };
}

} // namespace tomo
