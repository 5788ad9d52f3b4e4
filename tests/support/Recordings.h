#pragma once

#include "core/model/TensorType.h"
#include "tests/support/Fixtures.h"

namespace tomo {

// Files as the producers of dumps, profiles and stages write them.

QByteArray encodedValues(ElementType element, const std::vector<double>& values);
QByteArray npyFile(const Shape& shape, const std::vector<double>& values, ElementType element = ElementType::Float32);
/// One NCHW result as float16 in NC1HWC0, with junk in the padding, behind one input of 8 bytes.
QByteArray ascendDumpFile(const Shape& logical, const std::vector<double>& values, bool statesLogicalShape = true);
/// A chain of operators of these types, as a compiler saves it. Each is named after its type.
QByteArray stageText(const QByteArrayList& types);
/// Files by their paths, as a folder.
ModelPtr arraysOf(const std::map<QString, QByteArray>& files);

std::vector<Fixture> arrayFixtures();
std::vector<Fixture> stageFixtures();
/// By a name for the form. Each times the first two nodes of sample.circle at 30 and 10 microseconds a run.
std::map<QString, QByteArray> profileFixtures();

} // namespace tomo
