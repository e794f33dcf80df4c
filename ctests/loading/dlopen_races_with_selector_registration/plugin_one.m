#include "selectors.h"

DEFINE_SELECTORS(selector1)
