/* Holds the calls on a class, from when they are read until they are made. */
#include "inner.h"

#include "driver.h"

struct banrye_step *banrye_new_steps(size_t count) {
    return banrye_resize(NULL, count * sizeof(struct banrye_step));
}

struct banrye_input *banrye_begin_step(struct banrye_step *step, int method, size_t count) {
    step->banrye_method = method;
    step->banrye_inputs = count ? banrye_resize(NULL, count * sizeof *step->banrye_inputs) : NULL;
    return step->banrye_inputs;
}

const char *banrye_next_shape(const char **shapes) {
    if ((**shapes != '[' && **shapes != ',') || (*shapes)[1] == ']') return "";
    const char *shape = *shapes + 1;
    *shapes = banrye_skip(shape);
    return shape;
}
