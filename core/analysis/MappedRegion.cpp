#include "core/analysis/MappedRegion.h"

#include "core/bytes/Result.h"

#include <QStringList>
#include <array>

namespace tomo {

QString keyOf(RegionKind kind)
{
    static const std::array<QString, indexOf(RegionKind::Unclaimed) + 1> keys{
        "file",   "header",  "field", "table",  "entry",    "partition", "model",        "graph", "node",     "tensor",
        "weight", "padding", "task",  "kernel", "metadata", "structure", "cipher-block", "zip",   "unclaimed"};
    return keys[indexOf(kind)];
}

Item MappedRegion::item() const
{
    return m_rare->range ? Item(*m_rare->range) : std::visit([](auto id) { return Item(id); }, m_id);
}

QString MappedRegion::faultText() const
{
    QStringList sentences;
    if (declaredOffset())
        sentences.append(Text::tr("Declared at offset %1, but lies at %2.").arg(*declaredOffset()).arg(offset));
    if (declaredSize())
        sentences.append(Text::tr("Declared as %1 bytes, but has %2.").arg(*declaredSize()).arg(size));
    if (overlap() > 0)
        sentences.append(Text::tr("Overlaps an earlier region by %1 bytes.").arg(overlap()));
    return sentences.join(' ');
}

} // namespace tomo
