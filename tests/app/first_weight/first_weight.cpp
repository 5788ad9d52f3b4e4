#include <core/analysis/Checks.h>
#include <core/formats/Formats.h>
#include <core/model/Lookup.h>
#include <core/tensor/TensorValues.h>
#include <iostream>

// Prints the name and the first real value of a model's first weight, and the number of the model's problems.
int main(int argc, char** argv)
{
    const auto opened = tomo::openModel(argc > 1 ? argv[1] : "");
    if (!opened)
        return 2;
    const tomo::Model& model = **opened;
    const auto weight = tomo::findWeight(model, "#0");
    const auto values =
        weight.and_then([&](tomo::WeightId id) { return tomo::TensorValues::of(model, id, {.real = true}); });
    if (!values || values->count() == 0)
        return 2;
    tomo::Progress progress;
    std::cout << model[*weight].name().toStdString() << ' ' << values->at(0) << ' '
              << tomo::checkModel(model, progress).size() << '\n';
    return 0;
}
