/* The step that a request asks to have drawn. */
#ifndef API_RENDER_STEP_H
#define API_RENDER_STEP_H

#include "api/render/reply.h"

extern const api_option api_step_option, api_view_option;

/* Reads the step, and gives a figure of this kind for each of its views, or for the one that `view`
 * picks. They belong to the call. NULL after a problem. */
const render_figure *api_step_figures(api_call *call, api_drawing drawing,
                                      const render_entry *position, const render_kind *kind,
                                      int *count);

#endif
