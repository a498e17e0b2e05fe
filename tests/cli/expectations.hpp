#pragma once

#include <QTest>

#include "tests/cli/program.hpp"

#define VERIFY_SAYS(text, part) QVERIFY2((text).contains(part), (text).constData())
#define VERIFY_FINE(outcome) QVERIFY2((outcome).status == 0, (outcome).err.constData())
