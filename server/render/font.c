#include "render/font.h"

#include <pthread.h>
#include <unictype.h>

/* The Makefile tells the assembler where the files are. */
__asm__(".section .rodata\n"
        "regular_start: .incbin \"LiberationSans-Regular.ttf\"\nregular_end:\n"
        "bold_start: .incbin \"LiberationSans-Bold.ttf\"\nbold_end:\n"
        ".previous");
extern const HPDF_BYTE regular_start[], regular_end[], bold_start[], bold_end[];

enum { UNKNOWN_WIDTH = 1100 }; /* Of what an SVG's viewer takes from another font, such as 数. */

/* libharu 2.3 loads fonts only from files, so this takes the steps of HPDF_LoadTTFontFromFile. */
static HPDF_FontDef read_face(HPDF_Doc document, bool bold) {
    const HPDF_BYTE *start = bold ? bold_start : regular_start;
    HPDF_UINT size = (HPDF_UINT)((uintptr_t)(bold ? bold_end : regular_end) - (uintptr_t)start);
    HPDF_Stream stream = HPDF_MemStream_New(document->mmgr, size);
    if (!stream || HPDF_Stream_Write(stream, start, size) != HPDF_OK) {
        HPDF_Stream_Free(stream);
        return NULL;
    }
    HPDF_FontDef face = HPDF_TTFontDef_Load(document->mmgr, stream, HPDF_TRUE);
    if (face && HPDF_List_Add(document->fontdef_list, face) != HPDF_OK) {
        HPDF_FontDef_Free(face);
        return NULL;
    }
    return face;
}

const char *render_font_load(HPDF_Doc document, bool bold) {
    HPDF_FontDef face = read_face(document, bold);
    if (!face)
        return NULL;
    /* Six capitals before its name mark a font as a subset. */
    HPDF_TTFontDef_SetTagName(face, bold ? "BKTRKB" : "BKTRKR");
    return face->base_font;
}

/* ---- Widths, which are read once ---- */

typedef struct {
    bool present;
    int16_t width;
} glyph;

static glyph glyphs[2][UINT16_MAX];

static void read_widths(HPDF_FontDef face, glyph *table) {
    const HPDF_TTF_CmapRange *map = &((HPDF_TTFontDefAttr)face->attr)->cmap;
    for (int range = 0; range < map->seg_count_x2 / 2; range++)
        for (HPDF_UINT16 code = map->start_count[range];
             code <= map->end_count[range] && code < UINT16_MAX; code++) {
            HPDF_UINT16 index = HPDF_TTFontDef_GetGlyphid(face, code);
            table[code] = (glyph){index != 0, HPDF_TTFontDef_GetGidWidth(face, index)};
        }
}

static void read_all_widths(void) {
    HPDF_Doc document = HPDF_New(NULL, NULL);
    for (int bold = 0; document && bold < 2; bold++) {
        HPDF_FontDef face = read_face(document, bold);
        if (face)
            read_widths(face, glyphs[bold]);
    }
    HPDF_Free(document);
}

static glyph glyph_of(bool bold, uint32_t character) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_all_widths);
    return character < UINT16_MAX ? glyphs[bold][character] : (glyph){0};
}

/* The font has Hebrew, which would come out backwards, and signs such as the soft hyphen, which
 * would print although they should not. */
bool render_font_has(uint32_t character) {
    return glyph_of(false, character).present && glyph_of(true, character).present &&
           uc_bidi_class(character) != UC_BIDI_R &&
           !uc_is_general_category(character, UC_CATEGORY_C);
}

int render_font_width(bool bold, uint32_t character) {
    glyph found = glyph_of(bold, character);
    if (found.present)
        return found.width;
    return uc_is_general_category(character, UC_CATEGORY_M) ? 0 : UNKNOWN_WIDTH;
}
