#include <QCoreApplication>

#include "tests/support/Test.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return tomo::runTests(argc, argv);
}
