#include "core/analysis/diff/Comparison.h"

#include <cstring>

namespace tomo {
namespace {

/// Up to this many new names are also looked for inside longer text, such as a key that is built from a name.
constexpr qsizetype maxEmbeddedRenames = 8;

std::uint64_t equalLength(ByteView first, ByteView second, Progress& progress)
{
    constexpr std::uint64_t step = 1 << 20;
    const std::uint64_t size = std::min(first.size(), second.size());
    for (std::uint64_t at = 0; at < size && first.data() != second.data(); at += step) {
        const ByteView part = first.mid(at, std::min(step, size - at));
        if (!progress.report(at, size))
            return at;
        if (std::memcmp(part.data(), second.data() + at, part.size()) != 0)
            return at
                + static_cast<std::uint64_t>(std::mismatch(part.begin(), part.end(), second.data() + at).first
                                             - part.begin());
    }
    return size;
}

Value quantizationValue(const Quantization* quantization)
{
    if (!quantization)
        return {};
    Attributes fields{{"scales", Value::listOf(quantization->scales)}};
    const auto addList = [&](const char* name, const auto& list) {
        if (std::ranges::any_of(list, [](auto number) { return number != 0; }))
            fields.push_back({name, Value::listOf(list)});
    };
    addList("zero_points", quantization->zeroPoints);
    addList("variance_corrections", quantization->varianceCorrections);
    addList("mean_corrections", quantization->meanCorrections);
    addList("centroids", quantization->centroids);
    if (quantization->scales.size() > 1)
        fields.push_back({"axis", quantization->axis});
    if (quantization->blockSize > 0)
        fields.push_back({"block_size", quantization->blockSize});
    return fields;
}

Value shapeValue(const std::optional<Shape>& shape)
{
    return shape ? Value::listOf(*shape) : Value();
}

/// What two formats can agree on: the source model's extents, in no order.
Shape neutralExtents(const TensorType& type)
{
    Shape extents = type.logicalShape ? *type.logicalShape : *type.shape;
    std::erase(extents, 1);
    std::ranges::sort(extents);
    return extents;
}

/// Across formats, an enum may be spelled in another case, and a list may cover other axes.
bool differInMeaning(const Value& first, const Value& second)
{
    if (const auto* text = first.get<QString>())
        return text->compare(*second.get<QString>(), Qt::CaseInsensitive) != 0;
    const auto* list = first.get<Value::List>();
    return !list || list->size() == second.get<Value::List>()->size();
}

} // namespace

Comparison::Comparison(Diff& diff, Progress& progress)
    : m_diff(diff)
    , m_progress(progress)
{
    if (pairs().sameFormat)
        compareFiles();
    for (const int side : {0, 1}) {
        if (model(side).details && (side == 0 || !m_isSameFile))
            m_plans[side] = model(side).details->plan(model(side));
    }
    if (!m_isSameFile)
        noteRenames();
}

void Comparison::compareFiles()
{
    const auto& first = model(0).files;
    const auto& second = model(1).files;
    m_isSameFile = !first.empty() && first.size() == second.size();
    for (std::size_t file = 0; file < std::min(first.size(), second.size()); ++file) {
        const std::uint64_t length = equalLength(first[file].bytes, second[file].bytes, m_progress);
        m_equalStarts.emplace_back(first[file].bytes.mid(0, length), second[file].bytes.mid(0, length));
        m_isSameFile = m_isSameFile && length == first[file].bytes.size() && length == second[file].bytes.size();
    }
}

bool Comparison::sameBytes(ByteView first, ByteView second) const
{
    if (first.size() != second.size())
        return false;
    constexpr std::uint64_t worthLookingUp = 1 << 16;
    const auto wasCompared = [&](const auto& starts) {
        return starts.first.contains(first) && starts.second.contains(second)
            && starts.first.offsetOf(first) == starts.second.offsetOf(second);
    };
    return first.data() == second.data()
        || (first.size() >= worthLookingUp && std::ranges::any_of(m_equalStarts, wasCompared))
        || first.chars() == second.chars();
}

std::optional<ByteRange> Comparison::firstDifferingByte() const
{
    if (m_isSameFile || m_equalStarts.empty())
        return std::nullopt;
    for (std::uint32_t file = 0; file < m_equalStarts.size(); ++file) {
        const std::uint64_t length = m_equalStarts[file].first.size();
        if (length < std::max(model(0).files[file].bytes.size(), model(1).files[file].bytes.size()))
            return ByteRange{file, length, 1};
    }
    return ByteRange{0, 0, 1};
}

void Comparison::noteRenames()
{
    const auto note = [&](const auto& pairing) {
        for (const auto& [a, b] : pairing.pairs()) {
            const QStringView before = model(0).storedName(a);
            const QStringView after = model(1).storedName(b);
            if (before != after && !before.isEmpty() && !m_renames.contains(before.toString()))
                m_renames.insert(before.toString(), after.toString());
        }
    };
    note(pairs().nodes);
    note(pairs().tensors);
    note(pairs().weights);
    note(pairs().graphs);
    note(pairs().kernels);
    if (model(0).name != model(1).name && !model(0).name.isEmpty())
        m_renames.insert(model(0).name, model(1).name);
}

bool Comparison::sameName(const QString& first, const QString& second) const
{
    if (first == second || m_renames.contains(first, second))
        return true;
    return m_renames.size() <= maxEmbeddedRenames
        && std::any_of(m_renames.keyValueBegin(), m_renames.keyValueEnd(), [&](const auto& rename) {
               const qsizetype at = first.indexOf(rename.first);
               return at >= 0 && QString(first).replace(at, rename.first.size(), rename.second) == second;
           });
}

bool Comparison::sameButForNames(const Value& first, const Value& second) const
{
    if (first.data().index() != second.data().index())
        return false;
    if (const auto* text = first.get<QString>())
        return sameName(*text, *second.get<QString>());
    if (const auto* list = first.get<Value::List>())
        return std::ranges::equal(*list, *second.get<Value::List>(),
                                  [&](const Value& a, const Value& b) { return sameButForNames(a, b); });
    if (const auto* map = first.get<Attributes>())
        return std::ranges::equal(*map, *second.get<Attributes>(), [&](const Attribute& a, const Attribute& b) {
            return sameName(a.name, b.name) && sameButForNames(a.value, b.value);
        });
    return first == second;
}

std::optional<std::size_t> Comparison::partnerOf(const Attribute& attribute,
                                                 const QMultiHash<QString, std::size_t>& free) const
{
    if (const auto found = free.find(attribute.name); found != free.end())
        return *found;
    if (m_renames.size() > maxEmbeddedRenames)
        return std::nullopt;
    for (auto rename = m_renames.begin(); rename != m_renames.end(); ++rename) {
        if (const auto found = free.find(QString(attribute.name).replace(rename.key(), *rename)); found != free.end())
            return *found;
    }
    return std::nullopt;
}

void Comparison::compareAttributes(const Attributes& first, const Attributes& second, Aspects& details,
                                   Aspects& internals) const
{
    const bool sameFormat = pairs().sameFormat;
    const auto note = [&](const Attribute* a, const Attribute* b) {
        const Attribute& either = a ? *a : *b;
        const bool comparable = a && b && a->value.data().index() == b->value.data().index();
        if (comparable && sameButForNames(a->value, b->value))
            return;
        // Its value stands for something that is compared in its own right.
        if (comparable && a->link != Item() && b->link != Item() && pairs().counterpart(0, a->link) == b->link
            && !a->value.get<Attributes>())
            return;
        if (comparable && a->value.get<Attributes>() && sameFormat) {
            Aspects& inner = either.internal ? internals : details;
            const std::size_t known = inner.size();
            compareAttributes(*a->value.get<Attributes>(), *b->value.get<Attributes>(), inner, inner);
            for (std::size_t at = known; at < inner.size(); ++at)
                inner[at].name.prepend(either.name + '.');
            return;
        }
        // Options that come into being with their defaults change nothing.
        if ((!a || !b) && either.isDefault)
            return;
        if (sameFormat || (comparable && !either.internal && differInMeaning(a->value, b->value)))
            (either.internal ? internals : details)
                .push_back(
                    {Difference::Aspect::Attribute, either.name, a ? a->value : Value(), b ? b->value : Value()});
    };
    std::size_t inStep = 0;
    for (; inStep < std::min(first.size(), second.size()) && first[inStep].name == second[inStep].name; ++inStep)
        note(&first[inStep], &second[inStep]);
    // Filled from the end, since a name that is repeated finds its latest entry.
    QMultiHash<QString, std::size_t> free;
    for (std::size_t at = second.size(); at > inStep; --at)
        free.insert(second[at - 1].name, at - 1);
    std::vector<bool> taken(second.size());
    for (std::size_t at = inStep; at < first.size(); ++at) {
        const auto partner = partnerOf(first[at], free);
        note(&first[at], partner ? &second[*partner] : nullptr);
        if (partner) {
            free.erase(free.find(second[*partner].name));
            taken[*partner] = true;
        }
    }
    for (std::size_t at = inStep; at < second.size(); ++at) {
        if (!taken[at])
            note(nullptr, &second[at]);
    }
}

void Comparison::compareTypes(const TensorType& first, const TensorType& second, const QString& name,
                              Aspects& details) const
{
    if (first == second)
        return;
    const bool sameFormat = pairs().sameFormat;
    if (sameFormat ? first.shape != second.shape
                   : first.shape && second.shape && neutralExtents(first) != neutralExtents(second))
        details.push_back({Difference::Aspect::Shape, name, shapeValue(first.shape), shapeValue(second.shape)});
    else if (sameFormat && first.logicalShape != second.logicalShape)
        details.push_back(
            {Difference::Aspect::Shape, name, shapeValue(first.logicalShape), shapeValue(second.logicalShape)});
    const bool bothKnown = first.element != ElementType::Unknown && second.element != ElementType::Unknown;
    if ((sameFormat || bothKnown) && first.elementName() != second.elementName())
        details.push_back({Difference::Aspect::Dtype, name, first.elementName(), second.elementName()});
    // A reader may know a layout only from the nodes that use the tensor.
    if (sameFormat && first.layout != second.layout && first.layout.isStated() && second.layout.isStated())
        details.push_back({Difference::Aspect::Layout, name, first.layout.name(), second.layout.name()});
}

void Comparison::compareTensors(TensorId first, TensorId second, const QString& name, Aspects& details) const
{
    if (first == TensorId::None || second == TensorId::None)
        return;
    const Tensor& a = model(0)[first];
    const Tensor& b = model(1)[second];
    if (a.weight() == WeightId::None || b.weight() == WeightId::None)
        compareTypes(a.type(), b.type(), name, details);
    if (a.quantization() == b.quantization())
        return;
    Value before = quantizationValue(a.quantization().get());
    Value after = quantizationValue(b.quantization().get());
    if (before != after)
        details.push_back({Difference::Aspect::Quantization, name, std::move(before), std::move(after)});
}

Difference& Comparison::reportUnpaired(Difference::Kind kind, int side, const Item& item, const QString& name) const
{
    Difference difference{side == 0 ? Difference::Change::Removed : Difference::Change::Added, kind, name};
    difference.items[side] = item;
    return m_diff.differences.emplace_back(std::move(difference));
}

void Comparison::reportSideEffect(const Difference& subject, Aspects details) const
{
    if (!details.empty())
        m_diff.sideEffects.push_back({.kind = subject.kind,
                                      .name = subject.name,
                                      .items = {subject.items[0], subject.items[1]},
                                      .details = std::move(details)});
}

void Comparison::report(Difference difference) const
{
    if (difference.newName == difference.name)
        difference.newName.reset();
    if (difference.details.empty() && !difference.error && !difference.newName)
        return;
    difference.change =
        difference.details.empty() && !difference.error ? Difference::Change::Renamed : Difference::Change::Changed;
    m_diff.differences.push_back(std::move(difference));
}

} // namespace tomo
