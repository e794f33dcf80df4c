#define ANSWER 1
#include "twin.h"
