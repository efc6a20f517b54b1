/* Where a C or C++ function is started from. The solver's own `main` is renamed. */
#include "wire.h"

/* Added to the end of the solver's copy. */
void banrye_call(void);

int main(void) {
    banrye_each_call(banrye_call);
    return 0;
}
