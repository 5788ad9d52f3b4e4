#include "tests/support/Reading.h"

#include "core/analysis/ByteMap.h"
#include "core/analysis/Checks.h"

namespace tomo::testing {

Result<ModelPtr> tryToRead(const Fixture& fixture)
{
    Progress progress;
    return readModel(fixture.source(), progress);
}

ModelPtr edited(const ModelPtr& model, const Edit& edit)
{
    Progress progress;
    const auto revision = Revision(model).after(edit, progress);
    if (!revision)
        qFatal("%s", qPrintable(revision.error().text()));
    return revision->model();
}

QString whyNot(const ModelPtr& model, const Edit& edit)
{
    Progress progress;
    const auto revision = Revision(model).after(edit, progress);
    return revision ? QString() : revision.error().message;
}

NodeId nodeOfType(const Model& model, const QString& type, int skipped)
{
    for (std::uint32_t index = 0; index < model.nodes.size(); ++index) {
        if (model.nodes[index].type() == type && skipped-- == 0)
            return NodeId{index};
    }
    qFatal("There is no such node of type %s", qPrintable(type));
}

Value attributeOf(const Model& model, const Item& item, QStringView name)
{
    const Attributes attributes = model.attributes(item);
    const Attribute* found = findAttribute(attributes, name);
    return found ? found->value : Value();
}

QStringList errorCodes(const Model& model)
{
    Progress progress;
    QStringList codes;
    for (const Problem& problem : checkModel(model, progress)) {
        if (problem.severity == Severity::Error)
            codes.append(problem.code);
    }
    return codes;
}

std::map<QString, QByteArray> weightBytes(const Model& model)
{
    std::map<QString, QByteArray> bytes;
    for (const Weight& weight : model.weights)
        bytes[weight.name()] = weight.data().copy();
    return bytes;
}

QStringList flawedRegions(const Model& model)
{
    QStringList flawed;
    for (std::uint32_t file = 0; file < model.files.size(); ++file) {
        const ByteMap& map = byteMapOf(model, file);
        for (const MappedRegion& region : map.regions()) {
            if (region.hasFlaw())
                flawed.append(model.files[file].path + ": " + map.pathOf(region));
        }
    }
    return flawed;
}

} // namespace tomo::testing
