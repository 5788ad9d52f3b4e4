#pragma once

#include "core/formats/om/Reading.h"

namespace tomo::om {

/// Text that ends at its first NUL.
QString paddedText(ByteView bytes);

/// Every byte of the header, field by field, with its value and place.
Attributes headerFields(const Container& container);
/// Image preprocessing as a pipeline. Parameters that take no effect are marked as internal.
Section aippSection(const Contents& contents, const Attr& aipp, const QString& nodeName, NodeId node);
/// Adds the header, I/O tables, the wiring of a flow and the properties of later sub-models.
void readSections(Reading& reading);

} // namespace tomo::om
