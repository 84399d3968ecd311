#include "base.h"

struct slot {
    const char *key;
    size_t value;
};

static struct slot *slot_of(const struct index *index, const char *key) {
    size_t place = (size_t)(hash_of(key, strlen(key)) % index->room);
    while (index->slots[place].key && strcmp(index->slots[place].key, key) != 0)
        place = (place + 1) % index->room;
    return &index->slots[place];
}

size_t look_up(const struct index *index, const char *key) {
    return index->room ? slot_of(index, key)->value : 0;
}

size_t *value_at(struct index *index, const char *key) {
    WITHIN(index->slots ? arena_of(index->slots) : current_arena());
    if (2 * index->count >= index->room) {
        struct index old = *index;
        index->room = 4 * old.room + 7;
        index->slots = allocate(index->room, sizeof *index->slots);
        for (size_t i = 0; i < old.room; i++)
            if (old.slots[i].key) *slot_of(index, old.slots[i].key) = old.slots[i];
    }
    struct slot *slot = slot_of(index, key);
    index->count += !slot->key;
    if (!slot->key) slot->key = copy_to(current_arena(), key);
    return &slot->value;
}
