#include "core/formats/mslite/MsliteRelocation.h"

#include "core/formats/flatbuffer/Draft.h"
#include "core/formats/mslite/MsliteFile.h"

namespace tomo::mslite {

Result<Rewrite> withWeightFilesMoved(const Source& source, const std::map<QString, QString>& newPaths)
{
    const Bytes& file = source.bytes;
    const auto number = [](std::uint64_t value) {
        return flat::bytesOfNumbers(std::vector{static_cast<std::uint32_t>(value)});
    };
    QByteArray tail;
    std::map<QString, std::uint64_t> positions;
    for (const auto& [from, to] : newPaths) {
        tail.append(static_cast<qsizetype>((0 - file.size() - tail.size()) % 4), '\0');
        positions[from] = file.size() + tail.size();
        tail += number(to.toUtf8().size()) + to.toUtf8() + '\0';
    }
    if (file.size() + tail.size() > INT32_MAX)
        return failure(Text::tr("The result would pass the 2 GiB that a FlatBuffer can hold."), "limit");

    // Tensors may share a table.
    std::map<std::uint64_t, std::uint64_t> targetByField;
    for (const flat::Table tensor : flat::Table::root(file).tables(RootSlot::Tensors)) {
        for (const flat::Table external : tensor.tables(TensorSlot::External)) {
            const auto moved = positions.find(containedPath(external.text(ExternalSlot::Location)).value_or(QString()));
            if (moved != positions.end())
                targetByField[external.position() + external.fieldOffset(ExternalSlot::Location)] = moved->second;
        }
    }
    std::vector<Splice> splices{{file.mid(file.size()), {Bytes(tail)}}};
    for (const auto& [field, target] : targetByField)
        splices.push_back({file.mid(field, 4), {Bytes(number(target - field))}});
    return Rewrite{{{source.name, spliced(file, std::move(splices))}}};
}

} // namespace tomo::mslite
