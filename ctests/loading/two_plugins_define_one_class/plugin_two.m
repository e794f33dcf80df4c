#define ANSWER 2
#include "twin.h"
