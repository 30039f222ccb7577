/* How a library call ended. */
#ifndef BACKTRACK_STATUS_H
#define BACKTRACK_STATUS_H

typedef enum bt_status {
    BT_OK,          /* The work is done. "No solution" is an answer, so it is BT_OK too. */
    BT_STOPPED,     /* The budget ended first: its deadline, its work limit or a cancellation. */
    BT_INVALID,     /* An argument is outside what the function's comment allows. */
    BT_OVER_BUDGET, /* The budget's memory account refused a reservation. */
    BT_NO_MEMORY,   /* An allocation failed. */
    BT_TOO_LARGE,   /* The job passes a fixed limit that the headers state. */
} bt_status;

#endif
