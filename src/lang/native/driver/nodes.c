/* Builds nodes from rows, and walks them back into rows. docs/drivers.md has the form. */
#include "inner.h"

#include <stdint.h>
#include <string.h>

/* By their ids. Those from `listed` on are not yet in the table. */
static void **given;
static size_t given_count, listed;

/* Open addressing, by a node's address. */
static struct entry {
    void *node;
    long long id;
    /* The last walk that reached it. */
    size_t walk;
} *table;
static size_t table_room, table_used, walks;

static void *read_link(void) {
    if (banrye_read_null()) return NULL;
    size_t id = (size_t)banrye_read_unsigned(32);
    return id < given_count ? given[id] : NULL;
}

static void read_row(const struct banrye_nodes *nodes) {
    banrye_read_array();
    void *node = read_link();
    for (int field = 0; nodes->fields[field] && banrye_fits(); field++) {
        if (nodes->fields[field] == 'v') {
            nodes->read_value(node, field);
            continue;
        }
        size_t count = nodes->fields[field] == 's' ? banrye_read_array() : 1;
        while (count--) nodes->attach(node, field, read_link());
    }
}

/* Whether the next value is a node. It is a plain list where banrye took the type for another. */
static int is_node(void) {
    if (*banrye_peek() != '[') return 0;
    char *end;
    size_t id = strtoul(banrye_peek() + 1, &end, 10);
    return end > banrye_peek() + 1 && (*end == ']' ? id < given_count : end[1] == '[');
}

void *banrye_read_node(const struct banrye_nodes *nodes) {
    if (banrye_read_null()) return NULL;
    if (!is_node()) {
        banrye_misfit("other");
        return NULL;
    }
    size_t rows = banrye_read_array() - 1, id = (size_t)banrye_read_unsigned(32);
    if (rows) {
        /* The ids of new rows follow each other, and a row may link to a later one. */
        size_t first = strtoul(banrye_peek() + 1, NULL, 10);
        given = banrye_resize(given, (first + rows) * sizeof *given);
        while (given_count < first) given[given_count++] = NULL;
        while (given_count < first + rows) given[given_count++] = nodes->make();
        while (rows-- && banrye_fits()) read_row(nodes);
    }
    return given[id];
}

static struct entry *place_of(void *node) {
    size_t at = (size_t)((uintptr_t)node * 0x9E3779B97F4A7C15ULL >> 32) & (table_room - 1);
    while (table[at].node && table[at].node != node) at = (at + 1) & (table_room - 1);
    return &table[at];
}

static void grow_table(void) {
    struct entry *old = table;
    size_t old_room = table_room;
    table_room = old_room ? 2 * old_room : 64;
    table = memset(banrye_resize(NULL, table_room * sizeof *table), 0, table_room * sizeof *table);
    for (size_t at = 0; at < old_room; at++) {
        if (old[at].node) *place_of(old[at].node) = old[at];
    }
    free(old);
}

/* A node that is new to the table gets a negative id. */
static struct entry *entry_of(void *node) {
    if (2 * table_used >= table_room) grow_table();
    struct entry *entry = place_of(node);
    if (!entry->node) *entry = (struct entry){node, -(long long)++table_used, 0};
    return entry;
}

/* The nodes that a walk has reached, in order. */
struct queue {
    void **nodes;
    size_t size, room;
};

static long long reach(struct queue *queue, void *node) {
    struct entry *entry = entry_of(node);
    if (entry->walk != walks) {
        entry->walk = walks;
        if (queue->size == queue->room) {
            queue->room = 2 * queue->room + 16;
            queue->nodes = banrye_resize(queue->nodes, queue->room * sizeof *queue->nodes);
        }
        queue->nodes[queue->size++] = node;
    }
    return entry->id;
}

static void write_link(struct queue *queue, void *node) {
    if (node) {
        banrye_write_signed(reach(queue, node));
    } else {
        banrye_write_word("null");
    }
}

static void write_row(const struct banrye_nodes *nodes, struct queue *queue, void *node) {
    banrye_open_array();
    write_link(queue, node);
    for (int field = 0; nodes->fields[field]; field++) {
        if (nodes->fields[field] == 'v') {
            nodes->write_value(node, field);
        } else if (nodes->fields[field] == 'l') {
            write_link(queue, nodes->linked(node, field, 0));
        } else {
            banrye_open_array();
            for (size_t at = 0, count = nodes->count(node, field); at < count; at++) {
                write_link(queue, nodes->linked(node, field, at));
            }
            banrye_close_array();
        }
    }
    banrye_close_array();
}

/* The solver may have freed given nodes, so only those that `node` leads to are looked into. */
void banrye_write_node(const struct banrye_nodes *nodes, void *node) {
    if (!node) {
        banrye_write_word("null");
        return;
    }
    for (; listed < given_count; listed++) {
        if (given[listed]) entry_of(given[listed])->id = (long long)listed;
    }
    struct queue queue = {NULL, 0, 0};
    walks++;
    reach(&queue, node);
    banrye_open_rows(nodes->name);
    for (size_t at = 0; at < queue.size; at++) write_row(nodes, &queue, queue.nodes[at]);
    banrye_close_rows();
    free(queue.nodes);
}
