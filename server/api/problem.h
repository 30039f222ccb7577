/* Errors, as RFC 9457 problem documents. */
#ifndef API_PROBLEM_H
#define API_PROBLEM_H

#include "api/buffer.h"

typedef enum api_code {
    API_OK,
    API_BAD_JSON,
    API_BAD_PARAMETER,
    API_BAD_GRID,
    API_NOT_FOUND,
    API_METHOD_NOT_ALLOWED,
    API_TOO_LARGE,
    API_CONFLICT,
    API_NOT_UNIQUE,
    API_TIME_LIMIT,
    API_CANCELLED,
    API_BUSY,
    API_INTERNAL,
    API_CODE_COUNT,
} api_code;

typedef struct api_code_info {
    const char *name, *title;
    unsigned http_status;
    int exit_status;
} api_code_info;

extern const api_code_info api_codes[API_CODE_COUNT];

/* `api_problem problem = {0}` is no problem. Release it with api_problem_clear. */
typedef struct api_problem {
    api_code code;
    char field[64];
    char detail[400];
    /* Further members, such as `conflicts`, `partial` or `stats`. After api_fail, write them here
     * with the JSON writer. */
    api_buffer members;
} api_problem;

/* Records a problem and returns false. The detail is a sentence that says how to mend the
 * request; `field` may be NULL. Both may quote the user: what is not printable UTF-8 becomes '?'.
 */
__attribute__((format(printf, 4, 5))) bool api_fail(api_problem *problem, api_code code,
                                                    const char *field, const char *format, ...);

/* Returns true for BT_OK. Records the problem that any other status means, and returns false. */
bool api_check(api_problem *problem, bt_status status);

/* Writes `code`, `detail`, `field` and the further members into an open object. */
void api_problem_write_members(const api_problem *problem, api_buffer *out);

/* Writes the whole document. */
void api_problem_write(const api_problem *problem, api_buffer *out);

void api_problem_clear(api_problem *problem);

/* Replaces control characters and bytes that are not UTF-8 with '?'. */
void api_make_printable(char *text);

#endif
