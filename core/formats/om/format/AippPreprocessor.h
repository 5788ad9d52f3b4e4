#pragma once

#include "core/formats/Preprocessor.h"

namespace tomo::om {

class AippPreprocessor final : public Preprocessor {
public:
    QString summary(const Attributes& parameters) const override;
    std::vector<FormRow> form(const Attributes& parameters) const override;
    Attributes filled(Attributes parameters, const Attribute& field) const override;
    Result<Preview> preview(const Attributes& parameters, const QImage& picture) const override;

    bool isCompiledIn(const Model& model) const override;
    Edit editOf(const Model& model, SectionId section, const Attributes& parameters) const override;
    QByteArray configuration(const Model& model, const std::map<SectionId, Attributes>& changed) const override;
    QString configurationName() const override { return "aipp.cfg"; }
    QString command(const Model& model, const QString& configurationPath) const override;
};

} // namespace tomo::om
