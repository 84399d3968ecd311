/* What Microsoft's C library has beyond the standard. Where a source uses one of these names and
 * does not declare it, it gets "hdu_" in front, so a student's own itoa or max is never in the way.
 * Nothing is included here, since that could bring names that the source uses for itself. */
#pragma GCC system_header

/* Nobody is at the keyboard, so every wait for a key ends at once with Enter. */
static __inline__ int hdu_getch(void) { return '\r'; }
#define hdu__getch hdu_getch
#define hdu_getche hdu_getch
#define hdu__getche hdu_getch
#define hdu_kbhit hdu_getch
#define hdu__kbhit hdu_getch

int Hdu_real_scanf(const char *format, ...) HDU_SYMBOL("scanf");
int Hdu_real_sscanf(const char *string, const char *format, ...) HDU_SYMBOL("sscanf");

/* The same as sscanf, or scanf with no string, but a size follows the place for %s, %c and %[. */
static __inline__ int Hdu_sized_scan(const char *string, const char *format, ...) {
    void *to[16] = {0};
    const char *at = format;
    int count = 0;
    __builtin_va_list list;
    __builtin_va_start(list, format);
    while (count < 16 && (at = __builtin_strchr(at, '%')) && at[1]) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + __builtin_strspn(at + 1, "*0123456789hlLjzt");
        if (is_stored) to[count++] = __builtin_va_arg(list, void *);
        if (is_stored && __builtin_strchr("sc[", *at)) (void)__builtin_va_arg(list, unsigned);
        if (*at) at++;
    }
    __builtin_va_end(list);
#define HDU_FOUR(i) to[i], to[i + 1], to[i + 2], to[i + 3]
#define HDU_PLACES HDU_FOUR(0), HDU_FOUR(4), HDU_FOUR(8), HDU_FOUR(12)
    return string ? Hdu_real_sscanf(string, format, HDU_PLACES)
                  : Hdu_real_scanf(format, HDU_PLACES);
}
#define hdu_scanf_s(...) Hdu_sized_scan(0, __VA_ARGS__)
#define hdu_sscanf_s Hdu_sized_scan
#define hdu_fscanf_s fscanf
#define hdu_printf_s printf
#define hdu_fprintf_s fprintf
#define hdu__snprintf snprintf
#define hdu_errno_t int
#define hdu_fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define hdu_freopen_s(file, name, mode, old) (!(*(file) = freopen(name, mode, old)))
#define hdu_memcpy_s(to, room, from, size) (!__builtin_memcpy(to, from, size))

/* C++ may leave out the size of an array, so these take it or leave it. */
#define HDU_SECOND_OR_THIRD(first, second, third, chosen, ...) chosen
#define HDU_LAST(...) HDU_SECOND_OR_THIRD(__VA_ARGS__, HDU_THIRD, HDU_SECOND, 0)(__VA_ARGS__)
#define HDU_SECOND(first, second) second
#define HDU_THIRD(first, second, third) third
#define hdu_gets_s(line, ...) gets(line)
#define hdu_strcpy_s(to, ...) (!__builtin_strcpy(to, HDU_LAST(0, __VA_ARGS__)))
#define hdu_strcat_s(to, ...) (!__builtin_strcat(to, HDU_LAST(0, __VA_ARGS__)))
#define hdu_strncpy_s(to, room, from, count) (*(to) = 0, !__builtin_strncat(to, from, count))
#define hdu_strtok_s strtok_r
#define hdu__itoa_s(value, to, ...) (!hdu_itoa(value, to, HDU_LAST(0, __VA_ARGS__)))
#ifdef __cplusplus
#define hdu_sprintf_s Hdu_sized_print
#define HDU_PRINT(to, room)                                                                        \
    __builtin_va_list list;                                                                        \
    __builtin_va_start(list, format);                                                              \
    int size = __builtin_vsnprintf(to, room, format, list);                                        \
    __builtin_va_end(list);                                                                        \
    return size
inline int Hdu_sized_print(char *to, __SIZE_TYPE__ room, const char *format, ...) {
    HDU_PRINT(to, room);
}
template <__SIZE_TYPE__ room> int Hdu_sized_print(char (&to)[room], const char *format, ...) {
    HDU_PRINT(to, room);
}
#else
#define hdu_sprintf_s snprintf
#endif

static __inline__ char *hdu_strrev(char *string) {
    char *left = string, *right = string + __builtin_strlen(string);
    while (right - left > 1) {
        char moved = *left;
        *left++ = *--right;
        *right = moved;
    }
    return string;
}

/* Only base 10 has a sign. In the others, a negative number shows its bits. */
static __inline__ char *Hdu_in_base(long long value, unsigned long long bits, char *to, int base) {
    char *at = to;
    int has_sign = base == 10 && value < 0;
    if (has_sign) bits = -(unsigned long long)value;
    do *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[bits % base];
    while (bits /= base);
    if (has_sign) *at++ = '-';
    *at = 0;
    return hdu_strrev(to);
}
static __inline__ char *hdu_itoa(int value, char *to, int base) {
    return Hdu_in_base(value, (unsigned)value, to, base);
}
static __inline__ char *hdu__i64toa(long long value, char *to, int base) {
    return Hdu_in_base(value, value, to, base);
}

static __inline__ char *Hdu_in_case(char *string, char from, char to) {
    char *at;
    for (at = string; *at; at++)
        if (*at >= from && *at < from + 26) *at += to - from;
    return string;
}
#define hdu_strlwr(string) Hdu_in_case(string, 'A', 'a')
#define hdu_strupr(string) Hdu_in_case(string, 'a', 'A')
#define hdu__strlwr hdu_strlwr
#define hdu__strupr hdu_strupr
#define hdu__strrev hdu_strrev
#define hdu__itoa hdu_itoa
#define hdu_ltoa hdu_itoa
#define hdu__ltoa hdu_itoa
#define hdu_lltoa hdu__i64toa
#define hdu_stricmp __builtin_strcasecmp
#define hdu__stricmp __builtin_strcasecmp
#define hdu_strcmpi __builtin_strcasecmp
#define hdu_strnicmp __builtin_strncasecmp
#define hdu__strnicmp __builtin_strncasecmp
#define hdu__strdup __builtin_strdup
#define hdu__atoi64 atoll
#define hdu__abs64 __builtin_llabs
#define hdu__hypot __builtin_hypot
#define hdu__alloca __builtin_alloca
#define hdu__countof(array) (sizeof(array) / sizeof((array)[0]))
#define hdu__I64_MAX 9223372036854775807LL
#define hdu__I64_MIN (-9223372036854775807LL - 1)
#define hdu__UI64_MAX 18446744073709551615ULL
#define hdu___max(a, b) ((a) > (b) ? (a) : (b))
#define hdu___min(a, b) ((a) < (b) ? (a) : (b))
#define hdu_max hdu___max
#define hdu_min hdu___min
