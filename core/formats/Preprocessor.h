#pragma once

#include "core/model/Edit.h"
#include "core/model/Model.h"

#include <QImage>

namespace tomo {

/// Image preprocessing that a device does before the first operator. Parameters are as in Section::stored.
class Preprocessor {
public:
    /// One line of a form. A field has its parameter's name; it is a flag, a number, or one of its choices.
    struct FormRow {
        QString title;
        Attributes fields;
    };
    struct Preview {
        QImage picture; ///< The channels that the network gets, as red, green and blue, before they are scaled.
        QStringList notes; ///< The range of each channel after that, and what was assumed.
    };

    virtual ~Preprocessor() = default;

    /// "NV12 to RGB, BT.601"
    virtual QString summary(const Attributes& parameters) const = 0;
    virtual std::vector<FormRow> form(const Attributes& parameters) const = 0;
    /// `parameters` with a field of the form set.
    virtual Attributes filled(Attributes parameters, const Attribute& field) const = 0;
    virtual Result<Preview> preview(const Attributes& parameters, const QImage& picture) const = 0;

    /// Whether changed parameters take effect only when the model is compiled again.
    virtual bool isCompiledIn(const Model& model) const = 0;
    virtual Edit editOf(const Model& model, SectionId section, const Attributes& parameters) const = 0;
    /// The compiler's configuration file for all of a model's preprocessing. `changed` takes the place of a section.
    virtual QByteArray configuration(const Model& model, const std::map<SectionId, Attributes>& changed) const = 0;
    virtual QString configurationName() const = 0;
    /// A shell command that compiles the model again with that file.
    virtual QString command(const Model& model, const QString& configurationPath) const = 0;
};

/// Null unless the section describes such preprocessing.
const Preprocessor* preprocessorOf(const Model& model, SectionId section);

} // namespace tomo
