#include "core/analysis/Categories.h"

#include "core/bytes/Result.h"

#include <QHash>
#include <QRegularExpression>

namespace tomo {
namespace {

struct OperatorFamily {
    Category category;
    const char* types;
    const char* description;
};

constexpr OperatorFamily operatorFamilies[] = {
#include "resources/operators.inc"
};

const OperatorFamily* familyOf(const QString& type)
{
    static const auto families = [] {
        QHash<QString, const OperatorFamily*> byType;
        for (const OperatorFamily& family : operatorFamilies) {
            for (const QString& name : QString::fromLatin1(family.types).split(' '))
                byType.insert(name, &family);
        }
        return byType;
    }();
    QString key = type.mid(type.lastIndexOf(':') + 1).toLower().remove('_');
    if (const OperatorFamily* family = families.value(key))
        return family;
    // Ascend marks with a D the variant whose constant inputs have become attributes.
    static const QRegularExpression variant("(v\\d)?(d|ext|fusion)?$");
    return families.value(key.remove(variant));
}

} // namespace

Category categoryOf(const QString& operatorType)
{
    const OperatorFamily* family = familyOf(operatorType);
    return family ? family->category : Category::Other;
}

QString descriptionOf(const QString& operatorType)
{
    const OperatorFamily* family = familyOf(operatorType);
    return family ? Text::tr(family->description) : QString();
}

QString nameOf(Category category)
{
    const QStringList names = {Text::tr("Layer"),         Text::tr("Activation"),  Text::tr("Pooling"),
                               Text::tr("Normalization"), Text::tr("Arithmetic"),  Text::tr("Reduction"),
                               Text::tr("Data movement"), Text::tr("Layout only"), Text::tr("Quantization"),
                               Text::tr("Control"),       Text::tr("Other")};
    return names[static_cast<int>(category)];
}

} // namespace tomo
