#include "selectors.h"

DEFINE_SELECTORS(selector2)
