#include "core/operators/rules/Kind.h"

#include "core/bytes/Result.h"

namespace tomo {

QString nameOf(Category category)
{
    const QStringList names = {Text::tr("Layer"),         Text::tr("Activation"),  Text::tr("Pooling"),
                               Text::tr("Normalization"), Text::tr("Arithmetic"),  Text::tr("Reduction"),
                               Text::tr("Data movement"), Text::tr("Layout only"), Text::tr("Quantization"),
                               Text::tr("Control"),       Text::tr("Other")};
    return names[static_cast<int>(category)];
}

} // namespace tomo
