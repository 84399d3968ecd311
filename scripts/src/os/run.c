/* What is the same about a run on every system: its three files, and its limits. */
#include "system.h"
#include <unistd.h>

enum { BLOCK = 65536, STARVED_AFTER_LIMITS = 300 };

#if defined(_WIN32) /* CPU time comes in steps of 16 ms, and a virus scanner may delay a start */
enum { SHORTEST_LIMIT_MS = 64, SHORTEST_SLEEP_MS = 1000 };
#elif defined(__APPLE__) /* it checks a new program before it starts it */
enum { SHORTEST_LIMIT_MS = 0, SHORTEST_SLEEP_MS = 7000 };
#else
enum { SHORTEST_LIMIT_MS = 0, SHORTEST_SLEEP_MS = 0 };
#endif

bool fill_streams(const int *streams, struct text input) {
    ssize_t size = 0;
    lseek(streams[0], 0, SEEK_SET);
    for (size_t done = 0; done < input.size && size >= 0; done += (size_t)size)
        size = write(streams[0], input.bytes + done, (unsigned)(input.size - done));
    return size >= 0 && ftruncate(streams[0], (off_t)input.size) == 0 &&
           lseek(streams[0], 0, SEEK_SET) == 0 && ftruncate(streams[1], 0) == 0 &&
           ftruncate(streams[2], 0) == 0;
}

/* Keeps the first `kept` bytes. False if there are more than `most`, not counting text mode's CRs. */
static bool read_back(int stream, size_t most, size_t kept, struct text *text) {
    char block[BLOCK], last = 0;
    size_t counted = 0;
    lseek(stream, 0, SEEK_SET);
    for (ssize_t size; counted <= most && (size = read(stream, block, BLOCK)) > 0;) {
        counted += (size_t)size;
        for (int i = 0; ON_WINDOWS && i < size; last = block[i++])
            counted -= last == '\r' && block[i] == '\n';
        if (text->size < kept) text_add(text, block, (size_t)size);
    }
    return counted <= most;
}

bool read_streams(const int *streams, long most_kb, struct text *output, struct text *errors) {
    size_t most = (size_t)most_kb * 1024;
    bool fits = read_back(streams[1], most, ON_WINDOWS ? 2 * most : most, output);
    return read_back(streams[2], most, BLOCK, errors) && fits;
}

void close_streams(void *streams) {
    for (int i = 0; i < STREAMS; i++) close(((int *)streams)[i]);
}

void note_use(struct outcome *outcome, long ms, long kb) {
    if (ms > outcome->ms) outcome->ms = ms;
    if (kb > outcome->kb) outcome->kb = kb;
}

/* Memory is watched, not capped: a cap would make malloc fail, and the crash would read as RE.
 * Sleep is what the processes are seen to do, so a busy machine costs a program nothing. */
void check_limits(struct outcome *outcome, struct limits limits, long watched_ms) {
    long ms = outcome->ms, asleep_ms = outcome->asleep_ms;
    if (outcome->kb > limits.memory_kb) outcome->ending = OUT_OF_MEMORY;
    else if (ms > limits.ms && ms > SHORTEST_LIMIT_MS) outcome->ending = OUT_OF_TIME;
    else if (asleep_ms > 2 * limits.ms && asleep_ms > SHORTEST_SLEEP_MS) outcome->ending = ASLEEP;
    else if (watched_ms / STARVED_AFTER_LIMITS > limits.ms)
        *outcome = (struct outcome){NOT_STARTED, ETIMEDOUT, 0, 0, 0};
}
