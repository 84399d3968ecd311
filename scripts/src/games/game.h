#include "games.h"
