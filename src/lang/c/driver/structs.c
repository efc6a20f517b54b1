/* Reads and writes nodes, given where their struct has its fields. */
#include "inner.h"

#include <string.h>

#include "driver.h"

/* That of the nodes which are being read or written. */
static const struct banrye_struct *current;

static void *field_at(void *node, int field) { return (char *)node + current->places[field].offset; }

static int *length_at(void *node, int field) {
    return (int *)((char *)node + current->places[field].length_offset);
}

static void *make(void) { return memset(banrye_resize(NULL, current->size), 0, current->size); }

static void read_value(void *node, int field) {
    banrye_read_item(field_at(node, field), current->places[field].item);
}

static void write_value(void *node, int field) {
    banrye_write_item(field_at(node, field), current->places[field].item);
}

static void attach(void *node, int field, void *other) {
    if (current->fields[field] == 'l') {
        *(void **)field_at(node, field) = other;
        return;
    }
    void ***list = field_at(node, field);
    size_t length = (size_t)(*length_at(node, field))++;
    /* The list doubles whenever its length is a power of two. */
    if ((length & (length - 1)) == 0) *list = banrye_resize(*list, (2 * length + 1) * sizeof other);
    (*list)[length] = other;
}

static size_t count(void *node, int field) {
    int length = *length_at(node, field);
    return length < 0 ? 0 : (size_t)length;
}

static void *linked(void *node, int field, size_t index) {
    void *link = *(void **)field_at(node, field);
    return current->fields[field] == 'l' ? link : ((void **)link)[index];
}

static struct banrye_nodes use(const struct banrye_struct *layout) {
    current = layout;
    return (struct banrye_nodes){layout->name, layout->fields, make,  read_value,
                                 write_value,  attach,         count, linked};
}

void *banrye_read_struct(const struct banrye_struct *layout) {
    struct banrye_nodes nodes = use(layout);
    return banrye_read_node(&nodes);
}

void banrye_write_struct(const struct banrye_struct *layout, void *node) {
    struct banrye_nodes nodes = use(layout);
    banrye_write_node(&nodes, node);
}
