/* PDF counts upward from the bottom of the page. Each page moves the origin to its top, so a
 * canvas's y is simply negated. libharu ignores a call on a page that is NULL. */
#include "render/pdf.h"

#include <unistr.h>

#if HPDF_MINOR_VERSION < 4
#define SQUARE_END HPDF_PROJECTING_SCUARE_END
typedef HPDF_UINT16 dash_length;
#else
#define SQUARE_END HPDF_PROJECTING_SQUARE_END
typedef HPDF_REAL dash_length;
#endif

enum { TICKS_TO_SAVE_A_PAGE = 200000 };

static const char encoding[] = "WinAnsiEncoding";

/* A character's byte in Windows-1252, or 0. The soft hyphen would print as a hard one. */
static char byte_of(uint32_t character) {
    static const uint16_t from_0x80[32] = u"€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";
    if (character < 0x100)
        return (char)((character & 0x7f) < ' ' || character == 0x7f || character == 0xad
                          ? 0
                          : character);
    for (int index = 0; index < 32; index++)
        if (from_0x80[index] == character)
            return (char)(0x80 + index);
    return 0;
}

bool render_pdf_shows(uint32_t character) {
    return byte_of(character);
}

typedef struct {
    char bytes[RENDER_PDF_MAX_TEXT + 1];
    unsigned length;
} encoded_text;

static encoded_text encode(const char *text) {
    encoded_text encoded = {0};
    ucs4_t character;
    for (const uint8_t *next = (const uint8_t *)text;
         encoded.length < RENDER_PDF_MAX_TEXT && (next = u8_next(&character, next));)
        encoded.bytes[encoded.length++] = byte_of(character);
    return encoded;
}

static HPDF_Page page_of(render_canvas *canvas) {
    render_pdf *pdf = (render_pdf *)canvas;
    return pdf->failed ? NULL : pdf->page;
}

static HPDF_Font face_of(render_canvas *canvas, bool bold) {
    render_pdf *pdf = (render_pdf *)canvas;
    return bold ? pdf->bold : pdf->regular;
}

typedef HPDF_STATUS colour_setter(HPDF_Page page, HPDF_REAL red, HPDF_REAL green, HPDF_REAL blue);

static void set_colour(render_canvas *canvas, colour_setter *set, render_colour colour) {
    set(page_of(canvas), (float)(colour >> 16) / 255, (float)(colour >> 8 & 0xff) / 255,
        (float)(colour & 0xff) / 255);
}

/* Saving compresses each page in turn, which for a large book is too long to go unpolled. */
static HPDF_STATUS after_saving(HPDF_Page saved) {
    render_pdf *pdf = saved->error->user_data;
    return bt_budget_spend(pdf->budget, TICKS_TO_SAVE_A_PAGE) ? HPDF_OK : HPDF_INVALID_OPERATION;
}

static void page(render_canvas *canvas, int width, int height) {
    render_pdf *pdf = (render_pdf *)canvas;
    if (pdf->failed || !(pdf->page = HPDF_AddPage(pdf->document)))
        return;
    pdf->page->after_write_fn = after_saving;
    HPDF_Page_SetWidth(page_of(canvas), (float)width / 10);
    HPDF_Page_SetHeight(page_of(canvas), (float)height / 10);
    HPDF_Page_Concat(page_of(canvas), 0.1f, 0, 0, 0.1f, 0, (float)height / 10);
    HPDF_Page_SetLineJoin(page_of(canvas), HPDF_ROUND_JOIN);
}

static void enter(render_canvas *canvas, int x, int y, double scale) {
    HPDF_Page_GSave(page_of(canvas));
    HPDF_Page_Concat(page_of(canvas), (float)scale, 0, 0, (float)scale, (float)x, (float)-y);
}

static void leave(render_canvas *canvas) {
    HPDF_Page_GRestore(page_of(canvas));
}

static void fill(render_canvas *canvas, render_colour colour, render_box box) {
    set_colour(canvas, HPDF_Page_SetRGBFill, colour);
    HPDF_Page_Rectangle(page_of(canvas), (float)box.x, (float)-box.y, (float)box.width,
                        (float)-box.height);
    HPDF_Page_Fill(page_of(canvas));
}

static void set_pen(render_canvas *canvas, render_pen pen, HPDF_LineCap ends) {
    set_colour(canvas, HPDF_Page_SetRGBStroke, pen.colour);
    HPDF_Page_SetLineWidth(page_of(canvas), (float)pen.width);
    HPDF_Page_SetLineCap(page_of(canvas), pen.dash ? HPDF_BUTT_END : ends);
    HPDF_Page_SetDash(page_of(canvas), &(dash_length){(dash_length)pen.dash}, pen.dash != 0, 0);
}

static void set_paint(render_canvas *canvas, render_paint paint) {
    if (paint.fill != RENDER_CLEAR)
        set_colour(canvas, HPDF_Page_SetRGBFill, paint.fill);
    if (paint.pen.width)
        set_pen(canvas, paint.pen, HPDF_ROUND_END);
}

static void paint_shape(render_canvas *canvas, render_paint paint) {
    if (paint.fill == RENDER_CLEAR)
        HPDF_Page_ClosePathStroke(page_of(canvas));
    else if (paint.pen.width)
        HPDF_Page_ClosePathFillStroke(page_of(canvas));
    else
        HPDF_Page_Fill(page_of(canvas));
}

static void trace(render_canvas *canvas, const render_point *points, int count) {
    HPDF_Page_MoveTo(page_of(canvas), (float)points->x, (float)-points->y);
    for (const render_point *point = points + 1; point < points + count; point++)
        HPDF_Page_LineTo(page_of(canvas), (float)point->x, (float)-point->y);
}

static void polyline(render_canvas *canvas, render_pen pen, const render_point *points, int count) {
    set_pen(canvas, pen, HPDF_ROUND_END);
    trace(canvas, points, count);
    HPDF_Page_Stroke(page_of(canvas));
}

static void polygon(render_canvas *canvas, render_paint paint, const render_point *corners,
                    int count) {
    set_paint(canvas, paint);
    trace(canvas, corners, count);
    paint_shape(canvas, paint);
}

static void circle(render_canvas *canvas, render_paint paint, render_point centre, int radius) {
    set_paint(canvas, paint);
    HPDF_Page_Circle(page_of(canvas), (float)centre.x, (float)-centre.y, (float)radius);
    paint_shape(canvas, paint);
}

static void stroke(render_canvas *canvas, render_pen pen, const render_line *lines, int count) {
    set_pen(canvas, pen, SQUARE_END);
    for (const render_line *line = lines; line < lines + count; line++) {
        HPDF_Page_MoveTo(page_of(canvas), (float)line->from_x, (float)-line->from_y);
        HPDF_Page_LineTo(page_of(canvas), (float)line->to_x, (float)-line->to_y);
    }
    HPDF_Page_Stroke(page_of(canvas));
}

static int width_of(HPDF_Font face, const encoded_text *text) {
    return (int)HPDF_Font_TextWidth(face, (const HPDF_BYTE *)text->bytes, text->length).width;
}

static int measure(render_canvas *canvas, bool bold, const char *text) {
    encoded_text encoded = encode(text);
    return width_of(face_of(canvas, bold), &encoded);
}

static void write_texts(render_canvas *canvas, render_font font, const render_text *texts,
                        int count) {
    HPDF_Font face = face_of(canvas, font.bold);
    set_colour(canvas, HPDF_Page_SetRGBFill, font.colour);
    HPDF_Page_BeginText(page_of(canvas));
    HPDF_Page_SetFontAndSize(page_of(canvas), face, (float)font.size);
    for (const render_text *text = texts; text < texts + count; text++) {
        encoded_text encoded = encode(text->text);
        int left = text->x - width_of(face, &encoded) * font.size * (int)font.anchor / 2000;
        HPDF_Page_TextOut(page_of(canvas), (float)left, (float)-text->baseline, encoded.bytes);
    }
    HPDF_Page_EndText(page_of(canvas));
}

static void on_error(HPDF_STATUS error, HPDF_STATUS detail, void *pdf) {
    (void)error, (void)detail;
    ((render_pdf *)pdf)->failed = true;
}

void render_pdf_open(render_pdf *pdf, const char *name, bt_budget *budget) {
    static const render_driver driver = {page,     enter,   leave,  fill,        stroke,
                                         polyline, polygon, circle, write_texts, measure};
    *pdf = (render_pdf){.canvas = {&driver}, .budget = budget};
    pdf->document = HPDF_New(on_error, pdf);
    if (!pdf->document) {
        pdf->failed = true;
        return;
    }
    HPDF_SetCompressionMode(pdf->document, HPDF_COMP_TEXT);
    pdf->regular = HPDF_GetFont(pdf->document, "Helvetica", encoding);
    pdf->bold = HPDF_GetFont(pdf->document, "Helvetica-Bold", encoding);
    HPDF_SetCurrentEncoder(pdf->document, encoding);
    HPDF_SetInfoAttr(pdf->document, HPDF_INFO_TITLE, encode(name).bytes);
    HPDF_SetInfoAttr(pdf->document, HPDF_INFO_CREATOR, "backtrack");
}

bt_status render_pdf_close(render_pdf *pdf, api_buffer *out) {
    if (!pdf->failed && !pdf->budget->stopped)
        HPDF_SaveToStream(pdf->document);
    if (!pdf->failed && !pdf->budget->stopped) {
        HPDF_UINT32 size = HPDF_GetStreamSize(pdf->document);
        char *room = buffer_room(out, size);
        if (room && HPDF_ReadFromStream(pdf->document, (HPDF_BYTE *)room, &size) == HPDF_OK)
            out->size += size;
    }
    HPDF_Free(pdf->document);
    return pdf->budget->stopped ? BT_STOPPED : pdf->failed ? BT_NO_MEMORY : BT_OK;
}
