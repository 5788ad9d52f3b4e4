#pragma once

#include "core/model/Lookup.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace tomo {

inline Result<ModelPtr> readOm(const QByteArray& bytes)
{
    Progress progress;
    return readModel(sourceOf("test.om", Bytes(bytes)), progress);
}

inline QByteArray bytesOfFixture(const QString& name)
{
    return fixture(name).files.at(name);
}

inline QStringList problemCodes(const std::vector<Problem>& problems)
{
    QStringList codes;
    for (const Problem& problem : problems)
        codes << problem.code;
    codes.removeDuplicates();
    return codes;
}

inline const Node& nodeNamed(const Model& model, const QString& name)
{
    return model[findNode(model, name).value()];
}

/// Follows names through nested maps; null if one is missing.
inline Value valueAt(const Attributes& attributes, const QStringList& path)
{
    const Attribute* found = findAttribute(attributes, path.front());
    if (!found || path.size() == 1)
        return found ? found->value : Value();
    const auto* inner = found->value.get<Attributes>();
    return inner ? valueAt(*inner, path.mid(1)) : Value();
}

inline const Section& sectionNamed(const Model& model, const QString& name)
{
    return model.sections.at(std::ranges::find(model.sections, name, &Section::name) - model.sections.begin());
}

/// A row with the column "name" for the sample and for each fixture.
inline void addOmFixtureRows()
{
    QTest::addColumn<QString>("name");
    QTest::newRow("sample.om") << "sample.om";
    for (const Fixture& each : omFixtures())
        QTest::newRow(qPrintable(each.name)) << each.name;
}

template <typename T>
QByteArray withNumberAt(QByteArray bytes, std::uint64_t offset, T number)
{
    qToLittleEndian(number, bytes.data() + offset);
    return bytes;
}

} // namespace tomo
