#include <core/formats/Formats.h>
#include <iostream>

int main(int argc, char** argv)
{
    const auto model = tomo::openModel(argc > 1 ? argv[1] : "");
    if (model)
        std::cout << (*model)->nodes.size() << '\n';
    return model ? 0 : 2;
}
