/* The C binding of PHIGS and PHIGS PLUS, with extensions.
   Generated from functions/ and src/ by `make interfaces`. Do not edit. */

#ifndef PHIGS_H
#define PHIGS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Error numbers. */
#define PE_NO_ERROR (0)
#define PE_NOT_PHCL (1)
#define PE_NOT_PHOP (2)
#define PE_NOT_WSOP (3)
#define PE_NOT_CL (4)
#define PE_NOT_STOP (5)
#define PE_NOT_STCL (6)
#define PE_NOT_AROP (7)
#define PE_BAD_CONN_ID (50)
#define PE_WS_TYPE (51)
#define PE_BAD_WS_TYPE (52)
#define PE_DUP_WS_ID (53)
#define PE_WS_NOT_OPEN (54)
#define PE_NO_OPEN_WS (55)
#define PE_WS_NOT_MO (56)
#define PE_WS_MI (57)
#define PE_WS_NOT_MI (58)
#define PE_WS_NO_OUTPUT (59)
#define PE_WS_NOT_OUTIN (60)
#define PE_WS_NO_INPUT (61)
#define PE_WS_NOT_OUT (62)
#define PE_MAX_WS (63)
#define PE_NO_GDP (64)
#define PE_BUN_IND_LT_1 (100)
#define PE_REP_UNDEF (101)
#define PE_REP_NOT_PREDEF (102)
#define PE_MAX_BUN (103)
#define PE_BAD_LINETYPE (104)
#define PE_BAD_MARKER_TYPE (105)
#define PE_BAD_FONT (106)
#define PE_BAD_EDGETYPE (107)
#define PE_BAD_INT_STYLE (108)
#define PE_NO_PAT (109)
#define PE_BAD_COLR_MODEL (110)
#define PE_BAD_HLHSR_MODE (111)
#define PE_PAT_IND_LT_1 (112)
#define PE_COLR_IND_LT_0 (113)
#define PE_VIEW_IND_LT_0 (114)
#define PE_VIEW_IND_LT_1 (115)
#define PE_BAD_PAT_DIM (116)
#define PE_BAD_COLR_DIM (117)
#define PE_BAD_COLR (118)
#define PE_MAX_VIEW (150)
#define PE_INVALID_WINDOW (151)
#define PE_INVALID_VIEWPORT (152)
#define PE_INVALID_CLIP (153)
#define PE_BAD_CLIP (154)
#define PE_BAD_PROJ_VIEWPORT (155)
#define PE_BAD_WS_WINDOW (156)
#define PE_BAD_WS_VIEWPORT (157)
#define PE_BAD_PLANES (158)
#define PE_BAD_VPN (159)
#define PE_BAD_VUP (160)
#define PE_BAD_VUP_VPN (161)
#define PE_BAD_PRP (162)
#define PE_PRP_VIEW_PLANE (163)
#define PE_FRONT_BACK (164)
#define PE_IGNORE_STRUCTS (200)
#define PE_BAD_STRUCT (201)
#define PE_BAD_ELEMENT (202)
#define PE_BAD_PATH (203)
#define PE_BAD_CEILING_IND (204)
#define PE_NO_LABEL (205)
#define PE_NO_LABELS (206)
#define PE_BAD_PATH_DEPTH (207)
#define PE_BAD_DISP_PRI (208)
#define PE_NO_DEVICE (250)
#define PE_NOT_REQUEST (251)
#define PE_NOT_SAMPLE (252)
#define PE_BAD_PET (253)
#define PE_INVALID_ECHO (254)
#define PE_BAD_ECHO (255)
#define PE_QUEUE_OFLOW (256)
#define PE_NO_QUEUE_OFLOW (257)
#define PE_OFLOW_NO_GO (258)
#define PE_BAD_CLASS (259)
#define PE_BAD_DATA_REC (260)
#define PE_INVALID_VALUE (261)
#define PE_STROKE_BUF_SIZE (262)
#define PE_STRING_BUF_SIZE (263)
#define PE_ILLEGAL_ITEM_TYPE (300)
#define PE_INVALID_ITEM_LENGTH (301)
#define PE_METAFILE_EMPTY (302)
#define PE_INVALID_ITEM (303)
#define PE_BAD_ITEM_TYPE (304)
#define PE_BAD_ITEM_REC (305)
#define PE_MAX_ITEM_LENGTH (306)
#define PE_USER_ITEM (307)
#define PE_ESCAPE_NOT_AVAIL (350)
#define PE_BAD_ESCAPE_DATA (351)
#define PE_AR_CANT_OPEN (400)
#define PE_MAX_AR (401)
#define PE_DUP_AR_ID (402)
#define PE_BAD_AR (403)
#define PE_AR_NOT_OPEN (404)
#define PE_NAME_CONFLICT (405)
#define PE_AR_FULL (406)
#define PE_AR_NO_STRUCT (407)
#define PE_AR_NO_STRUCT_EMPTY (408)
#define PE_BAD_ERROR_FILE (450)
#define PE_OFLOW_PHIGS (900)
#define PE_OFLOW_CSS (901)
#define PE_IO_ERROR_READ (902)
#define PE_IO_ERROR_WRITE (903)
#define PE_IO_ERROR_TO_WS (904)
#define PE_IO_ERROR_FROM_WS (905)
#define PE_IO_ERROR_LIB (906)
#define PE_IO_ERROR_WDT (907)
#define PE_ARITHMETIC_ERROR (908)
#define PE_START_IND_INVAL (2200)
#define PE_LIST_LENGTH_LT_ZERO (2201)
#define PE_ENUM_TYPE_INVAL (2202)
#define PE_ALLOC_STORE (2203)
#define PE_ALLOC_STORE_MEM (2204)

/* ======== Control and errors ======== */

/* Where new elements go. */
#define PSTRUCT_ST_PIPO (2)
#define PSTRUCT_ST_STNOP (3)

/* The default arguments of popen_phigs. */
#define PDEF_MEM_SIZE ((size_t) (-1))
#define PDEF_ERR_FILE ((char *) (0))

/* The range of the standard's element types. */
#define PFIRST_PHIGS_ELEM (PELEM_POLYLINE3)
#define PLAST_PHIGS_ELEM (PELEM_PICK_ID)

/* Which values an inquiry about a table returns. */
typedef enum {
    PINQ_SET,
    PINQ_REALIZED
} Pinq_type;

/* How exactly text must follow its attributes. Here all three do so fully. */
typedef enum {
    PPREC_STRING,
    PPREC_CHAR,
    PPREC_STROKE
} Ptext_prec;

/* The direction from one character to the next. */
typedef enum {
    PPATH_RIGHT,
    PPATH_LEFT,
    PPATH_UP,
    PPATH_DOWN
} Ptext_path;

/* Which side of a text lies at its position. */
typedef enum {
    PHOR_NORM,
    PHOR_LEFT,
    PHOR_CTR,
    PHOR_RIGHT
} Phor_text_align;

/* Which level of a text lies at its position. */
typedef enum {
    PVERT_NORM,
    PVERT_TOP,
    PVERT_CAP,
    PVERT_HALF,
    PVERT_BASE,
    PVERT_BOTTOM
} Pvert_text_align;

/* Whether errors reach the handler. */
typedef enum {
    PERR_OFF,
    PERR_ON
} Perr_mode;

/* Whether PHIGS is open. */
typedef enum {
    PSYS_ST_PHCL,
    PSYS_ST_PHOP
} Psys_st;

/* Whether any workstation is open. */
typedef enum {
    PWS_ST_WSCL,
    PWS_ST_WSOP
} Pws_st;

/* Where new elements go. */
typedef enum {
    PSTRUCT_ST_STCL,
    PSTRUCT_ST_STOP
} Pstruct_st;

/* Whether any archive is open. */
typedef enum {
    PST_ARCL,
    PST_AROP
} Par_st;

/* The numbers of the C binding, which are Fortran's default INTEGER and REAL. */
typedef int Pint;

/* The numbers of the C binding, which are Fortran's default INTEGER and REAL. */
typedef float Pfloat;

/* A list of integers. */
typedef struct {
    Pint num_ints;
    Pint *ints;
} Pint_list;

/* Bytes whose meaning the library does not know. */
typedef struct {
    size_t size;
    void *data;
} Pdata;

/* A test of a primitive's name set. */
typedef struct {
    Pint_list incl_set;
    Pint_list excl_set;
} Pfilter;

/* A handle for the memory that holds the answer of the last inquiry that it was passed to. */
typedef void *Pstore;

/* A point. */
typedef struct {
    Pfloat x;
    Pfloat y;
} Ppoint;

/* A rectangle whose sides are parallel to the axes. */
typedef struct {
    Ppoint p;
    Ppoint q;
} Prect;

/* The data of an item of a metafile. */
typedef union {
    Pdata unsupp;
} Pitem_data;

/* Which point of a text lies at its position. */
typedef struct {
    Phor_text_align hor;
    Pvert_text_align vert;
} Ptext_align;

/* What the escape for the extent of text is given. */
typedef struct {
    Pint ws_id;
    Pint view_ind;
    Pint font;
    Ptext_prec precision;
    Pfloat char_expan;
    Pfloat char_space;
    Pfloat char_ht;
    Ptext_path text_path;
    Ptext_align text_align;
    char *char_string;
} Pescape_in_u2410;

/* The input and output of an escape. */
typedef union {
    Pdata unsupp;
    Pescape_in_u2410 escape_in_u2410;
} Pescape_in_data;

/* What the escape for the extent of text gives. */
typedef struct {
    Prect rect;
    Ppoint offset;
} Pescape_out_u2410;

/* The input and output of an escape. */
typedef union {
    Pdata unsupp;
    Pescape_out_u2410 escape_out_u2410;
} Pescape_out_data;

/* A list of filters. */
typedef struct {
    Pint num_filters;
    Pfilter *filters;
} Pfilter_list;

/* PEX-SI's options for X11, none of which has any effect. */
typedef struct {
  struct _XDisplay *display;
  struct _XrmHashBucketRec *rmdb;
  struct {
    char *name;
#ifdef __cplusplus
    char *c_class;
#else
    char *class;
#endif
  } appl_id;
  struct {
    int *argc_p;
    char **argv;
  } args;
  struct {
    unsigned no_monitor : 1;
    unsigned force_client_SS : 1;
  } flags;
} Pxphigs_info;

/* OPEN PHIGS. Starts PHIGS, and says where errors are logged. */
extern void popen_phigs(const char *err_file, size_t mem_units);

/* OPEN PHIGS. Starts PHIGS, and says where errors are logged. This is PEX-SI's form. */
extern void popen_xphigs(const char *err_file, size_t mem_units, unsigned long xinfo_mask,
                         Pxphigs_info *xinfo);

/* CLOSE PHIGS. Ends PHIGS and deletes all structures. */
extern void pclose_phigs(void);

/* INQUIRE SYSTEM STATE VALUE. Says whether PHIGS is open. */
extern void pinq_sys_st(Psys_st *sys_st);

/* INQUIRE WORKSTATION STATE VALUE. Says whether any workstation is open. */
extern void pinq_ws_st(Pws_st *ws_st);

/* INQUIRE STRUCTURE STATE VALUE. Says whether a structure or the pipe is open. */
extern void pinq_struct_st(Pstruct_st *struct_st);

/* INQUIRE ARCHIVE STATE VALUE. Says whether any archive is open. */
extern void pinq_ar_st(Par_st *ar_st);

/* INQUIRE PHIGS FACILITIES. Gives the limits on workstations, archives, names and search
   filters, and the character sets. */
extern void pinq_phigs_facs(Pint num_elems_appl_list,
                            Pint start_ind,
                            Pint *err_ind,
                            Pint *max_open_ws,
                            Pint *max_open_ar,
                            Pint *num_avail_names,
                            Pint_list *char_sets,
                            Pint *num_elems_impl_list,
                            Pint *iss_norm_max,
                            Pint *iss_inv_max);

/* INQUIRE MODELLING CLIPPING FACILITIES. Gives the number of half-spaces that can be used, and
   the operators. */
extern void pinq_model_clip_facs(Pint num_elems_appl_list,
                                 Pint start_ind,
                                 Pint *err_ind,
                                 Pint *num_planes,
                                 Pint_list *ops,
                                 Pint *num_elems_impl_list);

/* EMERGENCY CLOSE PHIGS. Closes whatever is open, and completes its files. */
extern void pemergency_close_phigs(void);

/* ERROR LOGGING. Writes one line about an error to an error file. */
extern void perr_log(Pint error_num, Pint func_num, const char *error_file);

/* SET ERROR HANDLING MODE. Chooses whether errors reach the handler. */
extern void pset_err_hand_mode(Perr_mode error_mode);

/* INQUIRE ERROR HANDLING MODE. Says whether errors reach the handler. */
extern void pinq_err_hand_mode(Pint *err_ind, Perr_mode *err_mode);

/* SET ERROR HANDLER. Installs an error handler, and gives the previous one. */
#if defined __cplusplus || (defined __STDC_VERSION__ && __STDC_VERSION__ > 201710L)
extern void pset_err_hand(void (*new_err_hand)(Pint, Pint, const char *),
                          void (**old_err_hand)(Pint, Pint, const char *));
#else
extern void pset_err_hand(void (*new_err_hand)(), void (**old_err_hand)());
#endif

/* ERROR HANDLING. Is called for each error that is signalled. A program may define its own. */
extern void perr_hand(Pint error_num, Pint func_num, const char *error_file);

/* CREATE STORE. Makes a store, in which inquiries return answers of variable size. */
extern void pcreate_store(Pint *err_ind, Pstore *store);

/* DELETE STORE. Frees a store and the answer in it. */
extern void pdel_store(Pint *err_ind, Pstore *store);

/* WRITE ITEM TO METAFILE. Would write an item to a metafile. No workstation does, so this
   signals error 56. */
extern void pwrite_item(Pint ws_id,
                        Pint item_type,
                        Pint item_data_length,
                        const Pitem_data *item_data);

/* GET ITEM TYPE FROM METAFILE. Would give the type of the next item. No workstation reads
   metafiles, so this signals error 58. */
extern void pget_item_type(Pint ws_id, Pint *item_type, Pint *item_data_length);

/* READ ITEM FROM METAFILE. Would read the next item. No workstation reads metafiles, so this
   signals error 58. */
extern void pread_item(Pint ws_id, Pint max_item_data_length, Pitem_data *item_data);

/* INTERPRET ITEM. Would obey an item of a metafile. No type of item is known, so this signals
   an error. */
extern void pinterpret_item(Pint type, Pint item_data_length, const Pitem_data *item_data);

/* ESCAPE. Does something that the standard leaves to the implementation. */
extern void pescape(Pint func_id,
                    const Pescape_in_data *in_data,
                    Pstore store,
                    Pescape_out_data **out_data);

/* ======== Workstations ======== */

/* Workstation types. The names that C has for some types of workstation. Fortran uses the
   numbers, and Workstations lists them all. */
#define PWS_TYPE_X_TOOL (8890)
#define PWS_TYPE_X_DRAWABLE (8891)
#define PWS_TYPE_X_WINDOW (8887)
#define PWS_TYPE_SGI_GL (7176)
#define PWS_TYPE_SGI_GL_X (7177)
#define PWS_TYPE_CGM_CLEAR_TEXT (10)
#define PWS_TYPE_CGM_BINARY (11)
#define PWS_TYPE_CGM_CLEAR_TEXT_REAL (12)
#define PWS_TYPE_CGM_BINARY_REAL (13)
#define PWS_TYPE_POSTSCRIPT_BW_A4 (80791)
#define PWS_TYPE_POSTSCRIPT_C_A4 (80792)
#define PWS_TYPE_POSTSCRIPT_C_B4 (807910)
#define PWS_TYPE_OBJ (7966)
#define PWS_TYPE_GLTF (8470)

/* Antialiasing modes. Whether a workstation smooths slanted lines and outlines. */
#define PANTIALIASING_MODE_OFF (0)
#define PANTIALIASING_MODE_ON (1)

/* How an area is filled. */
typedef enum {
    PSTYLE_HOLLOW,
    PSTYLE_SOLID,
    PSTYLE_PAT,
    PSTYLE_HATCH,
    PSTYLE_EMPTY
} Pint_style;

/* Whether an edge is drawn. Fortran uses the same two names for every switch. */
typedef enum {
    PEDGE_OFF,
    PEDGE_ON
} Pedge_flag;

/* Whether to clip. */
typedef enum {
    PIND_NO_CLIP,
    PIND_CLIP
} Pclip_ind;

/* What it takes to show a kind of change. */
typedef enum {
    PDYN_IRG,
    PDYN_IMM,
    PDYN_CBS
} Pdyn_mod;

/* When a redrawing clears the picture first. The result is the same with either. */
typedef enum {
    PFLAG_COND,
    PFLAG_ALWAYS
} Pctrl_flag;

/* Whether an update may regenerate the picture, which is to draw it again from its structures. */
typedef enum {
    PFLAG_POSTPONE,
    PFLAG_PERFORM
} Pregen_flag;

/* When the picture must follow changes. */
typedef enum {
    PDEFER_ASAP,
    PDEFER_BNIG,
    PDEFER_BNIL,
    PDEFER_ASTI,
    PDEFER_WAIT
} Pdefer_mode;

/* What is shown of the changes that the deferral mode lets wait. */
typedef enum {
    PMODE_NIVE,
    PMODE_UWOR,
    PMODE_UQUM
} Pmod_mode;

/* Whether anything is drawn on a workstation. */
typedef enum {
    PSURF_NOT_EMPTY,
    PSURF_EMPTY
} Pdisp_surf_empty;

/* Whether a picture is up to date. */
typedef enum {
    PVISUAL_ST_CORRECT,
    PVISUAL_ST_DEFER,
    PVISUAL_ST_SIMULATED
} Pvisual_st;

/* What a workstation can do. */
typedef enum {
    PCAT_OUT,
    PCAT_IN,
    PCAT_OUTIN,
    PCAT_MO,
    PCAT_MI
} Pws_cat;

/* How a workstation draws. */
typedef enum {
    PCLASS_VEC,
    PCLASS_RASTER,
    PCLASS_OTHER
} Pws_class;

/* The unit of device coordinates. */
typedef enum {
    PDC_METRES,
    PDC_OTHER
} Pdc_units;

/* Where a view goes in an order of priority, beside another. */
typedef enum {
    PPRI_HIGHER,
    PPRI_LOWER
} Prel_pri;

/* How a rectangle or a place in a frame buffer is given. The names are the same in Fortran. */
typedef enum {
    PXREGION_VIEW_ID,
    PXREGION_NPC,
    PXREGION_DC
} Pxregion_type;

/* Whether a value that has been set is in effect. */
typedef enum {
    PUPD_NOT_PEND,
    PUPD_PEND
} Pupd_st;

/* A colour as red, green and blue. */
typedef struct {
    Pfloat red;
    Pfloat green;
    Pfloat blue;
} Prgb;

/* A colour in the CIELUV model. */
typedef struct {
    Pfloat cieluv_x;
    Pfloat cieluv_y;
    Pfloat cieluv_y_lum;
} Pcieluv;

/* A colour as a hue and two more components, each from 0 to 1. */
typedef struct {
    Pfloat hue;
    Pfloat lightness;
    Pfloat satur;
} Phls;

/* A colour as a hue and two more components, each from 0 to 1. */
typedef struct {
    Pfloat hue;
    Pfloat satur;
    Pfloat value;
} Phsv;

/* A colour as red, green and blue. */
typedef struct {
    Pfloat red;
    Pfloat green;
    Pfloat blue;
    Pfloat alpha;
} Prgba;

/* The components of a colour. */
typedef union {
    Prgb rgb;
    Pcieluv cieluv;
    Phls hls;
    Phsv hsv;
    Pdata unsupp;
    Prgba rgba;
    Pint impl_dep;
} Pcolr_rep;

/* A size in cells or pixels. */
typedef struct {
    Pint size_x;
    Pint size_y;
} Pint_size;

/* A size in coordinates. */
typedef struct {
    Pfloat size_x;
    Pfloat size_y;
} Pfloat_size;

/* A box whose sides are parallel to the axes. */
typedef struct {
    Pfloat x_min;
    Pfloat x_max;
    Pfloat y_min;
    Pfloat y_max;
} Plimit;

/* A box whose sides are parallel to the axes. */
typedef struct {
    Pfloat x_min;
    Pfloat x_max;
    Pfloat y_min;
    Pfloat y_max;
    Pfloat z_min;
    Pfloat z_max;
} Plimit3;

/* An index or a direct colour, as a colour type elsewhere says. */
typedef union {
    Pint colr_ind;
    Pcolr_rep colr_rep;
} Pcolrv;

/* A colour of any type. */
typedef struct {
    Pint colr_type;
    Pcolrv colr_value;
} Pgcolr;

/* A homogeneous transformation, in 3D or in 2D. */
typedef Pfloat Pmatrix3[4][4];

/* A homogeneous transformation, in 3D or in 2D. */
typedef Pfloat Pmatrix[3][3];

/* A structure that is posted. */
typedef struct {
    Pint id;
    Pfloat disp_pri;
} Pposted_struct;

/* A list of posted structures. */
typedef struct {
    Pint num_postings;
    Pposted_struct *postings;
} Pposted_struct_list;

/* A size in coordinates. */
typedef struct {
    Pfloat size_x;
    Pfloat size_y;
    Pfloat size_z;
} Pfloat_size3;

/* A size in cells or pixels. */
typedef struct {
    Pint size_x;
    Pint size_y;
    Pint size_z;
} Pint_size3;

/* The size of a display. */
typedef struct {
    Pdc_units dc_units;
    Pfloat_size3 size_dc;
    Pint_size3 size_raster;
} Pdisp_space_size3;

/* The size of a display. */
typedef struct {
    Pdc_units dc_units;
    Pfloat_size size_dc;
    Pint_size size_raster;
} Pdisp_space_size;

/* An entry of a workstation's view table. */
typedef struct {
    Pmatrix3 ori_matrix;
    Pmatrix3 map_matrix;
    Plimit3 clip_limit;
    Pclip_ind xy_clip;
    Pclip_ind back_clip;
    Pclip_ind front_clip;
} Pview_rep3;

/* What it takes to show a change to each of a workstation's tables. */
typedef struct {
    Pdyn_mod line_bundle;
    Pdyn_mod marker_bundle;
    Pdyn_mod text_bundle;
    Pdyn_mod int_bundle;
    Pdyn_mod edge_bundle;
    Pdyn_mod pat_rep;
    Pdyn_mod colr_rep;
    Pdyn_mod view_rep;
    Pdyn_mod ws_tran;
    Pdyn_mod highl_filter;
    Pdyn_mod invis_filter;
    Pdyn_mod hlhsr_mode;
} Pdyns_ws_attrs;

/* What it takes to show each kind of change to structures. */
typedef struct {
    Pdyn_mod content;
    Pdyn_mod post;
    Pdyn_mod unpost;
    Pdyn_mod del;
    Pdyn_mod ref;
} Pdyns_structs;

/* The most entries that each of a workstation's tables can have. */
typedef struct {
    Pint line_bundles;
    Pint mark_bundles;
    Pint text_bundles;
    Pint int_bundles;
    Pint edge_bundles;
    Pint pat_reps;
    Pint colr_reps;
    Pint view_reps;
} Pws_st_tables;

/* The background and the border of a view. */
typedef struct {
    /*
     `PSTYLE_EMPTY` or `PSTYLE_SOLID`.
     */
    Pint_style back_flag;
    Pgcolr back_colr;
    Pedge_flag border_flag;
    Pgcolr border_colr;
    Pfloat border_width;
    Pint border_type;
} Pxextended_view_rep;

/* A view or coordinates, as a Pxregion_type says. */
typedef union {
    Pint view_id;
    Plimit rect;
} Pxregion_src_region;

/* A rectangle of a frame buffer, or the place that it is copied to. */
typedef struct {
    Pxregion_type region_type;
    Pxregion_src_region region;
} Pxregion_src;

/* A view or coordinates, as a Pxregion_type says. */
typedef union {
    Pint view_id;
    /*
     The lower left corner.
     */
    Ppoint point;
} Pxregion_dst_region;

/* A rectangle of a frame buffer, or the place that it is copied to. */
typedef struct {
    Pxregion_type region_type;
    Pxregion_dst_region region;
} Pxregion_dst;

/* An entry of a workstation's view table. */
typedef struct {
    Pmatrix ori_matrix;
    Pmatrix map_matrix;
    Plimit clip_limit;
    Pclip_ind xy_clip;
} Pview_rep;

/* OPEN WORKSTATION. Opens a window or a file to draw in. Up to 16 workstations may be open at
   once. */
extern void popen_ws(Pint ws_id, const void *conn_id, Pint ws_type);

/* CLOSE WORKSTATION. Brings the picture up to date, completes the file or removes the window,
   and frees the identifier. Its postings, tables and queued events are forgotten, and the
   structures stay. */
extern void pclose_ws(Pint ws_id);

/* REDRAW ALL STRUCTURES. Clears the picture and draws all that is posted, whether or not
   anything has changed. What the pipe has drawn is erased. */
extern void predraw_all_structs(Pint ws_id, Pctrl_flag ctrl_flag);

/* UPDATE WORKSTATION. Shows the changes that have been deferred. If there are none, nothing is
   drawn again. */
extern void pupd_ws(Pint ws_id, Pregen_flag regen_flag);

/* FINISH. Waits until every pixel of the present picture has been drawn, and in a window shown.
   It makes no deferred change, and is useful for timing. */
extern void pxfinish(Pint ws_id);

/* SET DISPLAY UPDATE STATE. Says when changes to structures and tables reach the picture. */
extern void pset_disp_upd_st(Pint ws_id, Pdefer_mode def_mode, Pmod_mode mod_mode);

/* MESSAGE. Shows a line of text to the operator, outside the picture. A window shows it in its
   title bar, and a file workstation sends it to standard error. */
extern void pmessage(Pint ws_id, const char *message);

/* POST STRUCTURE. Makes a structure, with all that it executes, part of the picture on a
   workstation. Posting it again changes its priority. */
extern void ppost_struct(Pint ws_id, Pint struct_id, Pfloat pri);

/* UNPOST STRUCTURE. Takes a structure out of the picture on a workstation. The structure itself
   stays, and it is no error if it was not posted. */
extern void punpost_struct(Pint ws_id, Pint struct_id);

/* UNPOST ALL STRUCTURES. Takes out of the picture every structure that POST STRUCTURE has put
   on a workstation. The structures themselves stay. */
extern void punpost_all_structs(Pint ws_id);

/* INQUIRE SET OF OPEN WORKSTATIONS. Gives the identifiers of the open workstations, in rising
   order. */
extern void pinq_open_wss(Pint num_elems_appl_list,
                          Pint start_ind,
                          Pint *err_ind,
                          Pint_list *open_ws_ids,
                          Pint *num_elems_impl_list);

/* INQUIRE WORKSTATION CONNECTION AND TYPE. Gives the connection that a workstation was opened
   with, and a type that stands for this very workstation. */
extern void pinq_ws_conn_type(Pint ws_id,
                              Pstore store,
                              Pint *err_ind,
                              void **conn_id,
                              Pint *ws_type);

/* INQUIRE DISPLAY UPDATE STATE. Gives when changes reach the picture, and whether the picture
   is up to date. */
extern void pinq_disp_upd_st(Pint ws_id,
                             Pint *err_ind,
                             Pdefer_mode *def_mode,
                             Pmod_mode *mod_mode,
                             Pdisp_surf_empty *disp_surf_empty,
                             Pvisual_st *vis_st);

/* INQUIRE POSTED STRUCTURES. Gives the structures that are posted to a workstation, from the
   lowest priority up. */
extern void pinq_posted_structs(Pint ws_id,
                                Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *err_ind,
                                Pposted_struct_list *struct_ids,
                                Pint *num_elems_impl_list);

/* INQUIRE SET OF WORKSTATIONS TO WHICH POSTED. Gives the workstations that a structure is
   posted to, directly or in one of their views, in rising order. */
extern void pinq_wss_posted(Pint struct_id,
                            Pint num_elems_appl_list,
                            Pint start_ind,
                            Pint *err_ind,
                            Pint_list *ws,
                            Pint *num_elems_impl_list);

/* SET VIEW REPRESENTATION 3. Puts a view in a workstation's table: where the scene is seen
   from, how it is projected, and what part of it is kept. Primitives that follow SET VIEW INDEX
   with this index are drawn through it. */
extern void pset_view_rep3(Pint ws_id, Pint view_ind, const Pview_rep3 *view_rep);

/* SET VIEW REPRESENTATION. Puts a 2D view in a workstation's table. It leaves z as it is, and
   clips it to the range from 0 to 1. */
extern void pset_view_rep(Pint ws_id, Pint view_ind, const Pview_rep *view_rep);

/* SET VIEW TRANSFORMATION INPUT PRIORITY. Says which view turns a locator or stroke into world
   coordinates where views overlap. The one of highest priority that holds the point is used. */
extern void pset_view_tran_in_pri(Pint ws_id, Pint view_ind, Pint ref_view_ind, Prel_pri rel_pri);

/* SET WORKSTATION WINDOW 3. Chooses the part of normalized projection coordinates that a
   workstation shows. At first it is the whole unit cube. */
extern void pset_ws_win3(Pint ws_id, const Plimit3 *ws_win_limits);

/* SET WORKSTATION WINDOW. Chooses the part of normalized projection coordinates that a
   workstation shows, in x and y. The limits in z stay as they are. */
extern void pset_ws_win(Pint ws_id, const Plimit *ws_win_limits);

/* SET WORKSTATION VIEWPORT 3. Chooses the part of the display that the picture is drawn in. At
   first it is the whole display. */
extern void pset_ws_vp3(Pint ws_id, const Plimit3 *ws_vp_limits);

/* SET WORKSTATION VIEWPORT. Chooses the part of the display that the picture is drawn in, in x
   and y. The limits in z stay as they are. */
extern void pset_ws_vp(Pint ws_id, const Plimit *ws_vp_limits);

/* SET HLHSR MODE. Turns the removal of hidden lines and hidden surfaces on or off for a
   workstation. It starts off, so that later primitives cover earlier ones. */
extern void pset_hlhsr_mode(Pint ws_id, Pint hlhsr_mode);

/* INQUIRE LIST OF VIEW INDICES. Gives all the indices of a workstation's view table, from the
   highest input priority down. There are 256 at first, and more once a higher view is set. */
extern void pinq_list_view_inds(Pint ws_id,
                                Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *err_ind,
                                Pint_list *view_inds,
                                Pint *num_elems_impl_list);

/* INQUIRE VIEW REPRESENTATION. Gives a view as the program last set it, and as the picture now
   uses it. The two differ while a change is deferred. */
extern void pinq_view_rep(Pint ws_id,
                          Pint view_ind,
                          Pint *err_ind,
                          Pupd_st *upd_st,
                          Pview_rep3 *cur_view,
                          Pview_rep3 *req_view);

/* INQUIRE HLHSR MODE. Gives the mode of hidden line and hidden surface removal. */
extern void pinq_hlhsr_mode(Pint ws_id,
                            Pint *err_ind,
                            Pupd_st *upd_st,
                            Pint *cur_mode,
                            Pint *req_mode);

/* INQUIRE WORKSTATION TRANSFORMATION 3. Gives the workstation window and viewport, as they were
   last set and as the picture now uses them. Each is the least and greatest x, then y, then z. */
extern void pinq_ws_tran3(Pint ws_id,
                          Pint *err_ind,
                          Pupd_st *upd_st,
                          Plimit3 *req_win_lim,
                          Plimit3 *cur_win_lim,
                          Plimit3 *req_vp_lim,
                          Plimit3 *cur_vp_lim);

/* INQUIRE WORKSTATION TRANSFORMATION. Gives the workstation window and viewport in x and y, as
   they were last set and as the picture now uses them. Each is the least and greatest x, then
   y. */
extern void pinq_ws_tran(Pint ws_id,
                         Pint *err_ind,
                         Pupd_st *upd_st,
                         Plimit *req_win_lim,
                         Plimit *cur_win_lim,
                         Plimit *req_vp_lim,
                         Plimit *cur_vp_lim);

/* INQUIRE LIST OF AVAILABLE WORKSTATION TYPES. Gives the types of workstation that can be
   opened. The first is 8887, a window. */
extern void pinq_list_avail_ws_types(Pint num_elems_appl_list,
                                     Pint start_ind,
                                     Pint *err_ind,
                                     Pint_list *types,
                                     Pint *num_elems_impl_list);

/* INQUIRE WORKSTATION CATEGORY. Says whether a type of workstation has a picture, input devices
   or both. */
extern void pinq_ws_cat(Pint ws_type, Pint *err_ind, Pws_cat *cat);

/* INQUIRE WORKSTATION CLASSIFICATION. Says whether a type of workstation draws in pixels or in
   shapes. */
extern void pinq_ws_class(Pint ws_type, Pint *err_ind, Pws_class *ws_class);

/* INQUIRE DISPLAY SPACE SIZE 3. Gives the size of the display, in device coordinates and in
   pixels. Device coordinates are metres for PostScript and CGM, and otherwise pixels. */
extern void pinq_disp_space_size3(Pint ws_type, Pint *err_ind, Pdisp_space_size3 *size);

/* INQUIRE DISPLAY SPACE SIZE. Gives the width and height of the display, in device coordinates
   and in pixels. Device coordinates are metres for PostScript and CGM, and otherwise pixels. */
extern void pinq_disp_space_size(Pint ws_type, Pint *err_ind, Pdisp_space_size *size);

/* INQUIRE HLHSR IDENTIFIER FACILITIES. Gives the identifiers of hidden line and hidden surface
   removal: 0 for none, and 1 for the depth buffer. */
extern void pinq_hlhsr_id_facs(Pint ws_type,
                               Pint num_elems_appl_list,
                               Pint start_ind,
                               Pint *err_ind,
                               Pint_list *hlhsr_ids,
                               Pint *num_elems_impl_list);

/* INQUIRE HLHSR MODE FACILITIES. Gives the modes of hidden line and hidden surface removal: 0
   for none, 1 and 2 for the depth buffer, and 4 for a hidden-line drawing. */
extern void pinq_hlhsr_mode_facs(Pint ws_type,
                                 Pint num_elems_appl_list,
                                 Pint start_ind,
                                 Pint *err_ind,
                                 Pint_list *hlhsr_modes,
                                 Pint *num_elems_impl_list);

/* INQUIRE VIEW FACILITIES. Gives the number of predefined views. */
extern void pinq_view_facs(Pint ws_type, Pint *err_ind, Pint *num_view_ind);

/* INQUIRE PREDEFINED VIEW REPRESENTATION. Gives a view that workstations of a type have when
   they are opened. Unless a dialect has others, each is the identity, and clips to the unit
   cube. */
extern void pinq_pred_view_rep(Pint ws_type, Pint index, Pint *err_ind, Pview_rep3 *view);

/* INQUIRE DYNAMICS OF WORKSTATION ATTRIBUTES. Says what it takes to show a change to each of a
   workstation's tables. Each answer is a Pdyn_mod. */
extern void pinq_dyns_ws_attrs(Pint ws_type, Pint *err_ind, Pdyns_ws_attrs *attr);

/* INQUIRE DYNAMICS OF STRUCTURES. Says what it takes to show each kind of change to structures.
   Each answer is a Pdyn_mod. */
extern void pinq_dyns_structs(Pint ws_type, Pint *err_ind, Pdyns_structs *dyns);

/* INQUIRE DEFAULT DISPLAY UPDATE STATE. Gives the modes that a type of workstation opens with:
   ASAP for windows and WAIT for files, both with NIVE. */
extern void pinq_def_disp_upd_st(Pint ws_type,
                                 Pint *err_ind,
                                 Pdefer_mode *def_mode,
                                 Pmod_mode *mod_mode);

/* INQUIRE NUMBER OF DISPLAY PRIORITIES SUPPORTED. Gives how many priorities of posted
   structures can be told apart. */
extern void pinq_num_disp_pris(Pint ws_type, Pint *err_ind, Pint *num_pri);

/* INQUIRE WORKSTATION STATE TABLE LENGTHS. Gives the most entries that each of a workstation's
   tables can have. */
extern void pinq_ws_st_table(Pint ws_type, Pint *err_ind, Pws_st_tables *lengths);

/* SET CONFIGURATION FILE NAME. Names the file of settings that OPEN PHIGS reads, in place of
   GPHIGS.def or phigs.def. If PHIGS is open already, the file is read at once. */
extern void pxset_conf_file_name(const char *name);

/* SET CONFIGURATION PARAMETER. Gives one setting, such as a title or a size, to workstations
   that are opened later. It overrides the file of settings, and the environment overrides it. */
extern void pxset_conf_param(Pint ws_id, const char *name, const char *values);

/* SET HARDCOPY SCALE FACTOR. Multiplies the size in pixels of a file workstation that is opened
   later. */
extern void pxset_conf_hcsf(Pint ws_id, Pfloat hcsf);

/* INQUIRE HARDCOPY SCALE FACTOR. Gives the factor on the size of a file workstation that would
   now be opened. It cannot fail. The factor is the value of the function. */
extern Pfloat pxinq_conf_hcsf(Pint ws_id);

/* SET FILE NAME. Names the file of a file workstation, before or after that is opened. A window
   takes no notice. */
extern void pxset_file_name(Pint ws_id, const char *name);

/* SET ANTIALIASING MODE. Turns on or off the smoothing of slanted lines and outlines on a
   workstation. It is on unless the settings say otherwise. */
extern void pxset_antialiasing_mode(Pint ws_id, Pint mode);

/* INQUIRE ANTIALIASING MODE. Says whether a workstation smooths slanted lines and outlines. */
extern void pxinq_antialiasing_mode(Pint ws_id, Pint *err_ind, Pint *mode);

/* OPEN PIPE. Sends later elements straight to a workstation, which draws them and stores none.
   This suits pictures that are drawn once, or that are too large to keep. */
extern void pxopen_pipe(Pint ws_id);

/* CLOSE PIPE. Shows what has been sent down the pipe, and closes it. The attributes stay for
   its next opening. */
extern void pxclose_pipe(void);

/* CLEAR WORKSTATION. Fills the picture with colour 0 and forgets its depths, ready for a new
   frame from the pipe. Postings stay, and are drawn again at the next regeneration. */
extern void pxclear_ws(Pint ws_id);

/* PUSH STATE. Saves the attributes and transformations of the pipe, as entering a structure
   does. */
extern void pxpush_st(void);

/* POP STATE. Restores the attributes and transformations that were last pushed, as leaving a
   structure does. If there are none, it does nothing. */
extern void pxpop_st(void);

/* OPEN NON-RETAINED STRUCTURE. Has later elements drawn at once, and not stored, on every
   workstation that the non-retained structure is posted to. Unlike the pipe, it starts from the
   default attributes each time. */
extern void pxopen_nr_struct(void);

/* CLOSE NON-RETAINED STRUCTURE. Shows what the non-retained structure has drawn, and closes it.
   Its output and its postings stay. */
extern void pxclose_nr_struct(void);

/* POST NON-RETAINED STRUCTURE. Sends the later elements of the non-retained structure to one
   more workstation. That structure need not be open. */
extern void pxpost_nr_struct(Pint ws_id);

/* UNPOST NON-RETAINED STRUCTURE. Stops the later elements of the non-retained structure from
   going to a workstation. What it has drawn there stays. */
extern void pxunpost_nr_struct(Pint ws_id);

/* INQUIRE WORKSTATIONS OF THE NON-RETAINED STRUCTURE. Gives the workstations that the
   non-retained structure is posted to, in rising order. */
extern void pxinq_wss_nr_struct(Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *err_ind,
                                Pint_list *ws,
                                Pint *num_ws);

/* CLEAR TARGET. Fills a target, which is one of a workstation's two frame buffers, with colour
   0. */
extern void pxclear_target(Pint ws_id, Pint target);

/* COPY TARGET. Replaces the picture in one frame buffer with that in another. */
extern void pxcopy_target(Pint ws_id, Pint src_target, Pint dst_target);

/* SET RENDERING TARGET. Chooses the frame buffer that updates and the pipe draw in. At first
   target 0 is both drawn in and shown. */
extern void pxset_rendering_target(Pint ws_id, Pint target);

/* SET DISPLAY TARGET. Chooses the frame buffer that is seen, and shows it at once. */
extern void pxset_display_target(Pint ws_id, Pint target);

/* SWAP TARGETS. Shows the frame buffer that was being drawn in, and goes on to draw in the one
   that was shown. */
extern void pxswap_targets(Pint ws_id);

/* CLEAR Z-BUFFER. Forgets the depths of what has been drawn, and keeps its colours. Later
   output from the pipe covers it, however near it was. */
extern void pxclear_zbuffer(Pint ws_id);

/* COPY TARGET REGION. Copies a rectangle of pixels to another place, in the same frame buffer
   or the other. It keeps its size. */
extern void pxcopy_target_region(Pint ws_id,
                                 Pint src_target,
                                 const Pxregion_src *src_region,
                                 Pint dst_target,
                                 const Pxregion_dst *dst_region);

/* SAVE TARGET REGION. Keeps a copy of a rectangle of pixels under a number, until that number
   is used again or the workstation is closed. */
extern void pxsave_target_region(Pint ws_id,
                                 Pint src_target,
                                 const Pxregion_src *src_region,
                                 Pint region_id);

/* RESTORE TARGET REGION. Draws a rectangle of pixels that was saved, at any place. It stays
   saved. */
extern void pxrestore_target_region(Pint ws_id,
                                    Pint region_id,
                                    Pint dst_target,
                                    const Pxregion_dst *dst_region);

/* INQUIRE TARGET FACILITIES. Gives how many frame buffers a workstation has. They are numbered
   from 0. */
extern void pxinq_target_facs(Pint ws_id, Pint *error_ind, Pint *num_targets);

/* INQUIRE DISPLAY TARGET. Gives the frame buffer that is seen. */
extern void pxinq_display_target(Pint ws_id, Pint *error_ind, Pint *target);

/* INQUIRE RENDERING TARGET. Gives the frame buffer that is drawn in. */
extern void pxinq_rendering_target(Pint ws_id, Pint *error_ind, Pint *target);

/* POST STRUCTURE TO VIEW. Makes a structure part of the picture in one view. Its traversal
   starts in that view, and it is drawn while the view is active. */
extern void pxpost_struct_view(Pint ws_id, Pint view_ind, Pint struct_id, Pfloat priority);

/* UNPOST STRUCTURE FROM VIEW. Takes a structure out of one view. It is no error if it was not
   posted there. */
extern void pxunpost_struct_view(Pint ws_id, Pint view_ind, Pint struct_id);

/* UNPOST ALL STRUCTURES FROM VIEW. Takes every structure out of one view. */
extern void pxunpost_all_structs_view(Pint ws_id, Pint view_ind);

/* UNPOST ALL STRUCTURES FROM ALL VIEWS. Takes every structure out of every extended view. The
   ordinary postings stay. */
extern void pxunpost_all_structs_all_views(Pint ws_id);

/* UNPOST ALL STRUCTURES FROM LIST OF VIEWS. Takes every structure out of each of several views.
   View 0 stands for the ordinary postings. */
extern void pxunpost_all_structs_list_views(Pint ws_id, const Pint_list *view_inds);

/* UPDATE VIEW. Shows the deferred changes of one extended view. Those of other views stay
   deferred, and a file starts no new page. */
extern void pxupd_ws_view(Pint ws_id, Pint view_ind, Pregen_flag regen_flag);

/* UPDATE ALL VIEWS. Shows the deferred changes of every extended view, and leaves alone the
   views that have none. */
extern void pxupd_all_views(Pint ws_id, Pregen_flag regen_flag);

/* UPDATE LIST OF VIEWS. Shows the deferred changes of several extended views, each numbered
   from 1. */
extern void pxupd_list_views(Pint ws_id, const Pint_list *view_inds, Pregen_flag regen_flag);

/* REDRAW VIEW. Draws one extended view again, whether or not it has changed. */
extern void pxredraw_all_structs_view(Pint ws_id, Pint view_ind, Pctrl_flag ctrl_flag);

/* CLEAR VIEW. Fills one view with its background, or with colour 0 if it has none. The views
   that lie over it stay. */
extern void pxclear_ws_view(Pint ws_id, Pint view_ind);

/* SET EXTENDED VIEW REPRESENTATION. Gives a view a background that fills its clipping limits,
   and a border just inside them. They are drawn while the view is active, and at first it has
   neither. */
extern void pxset_extended_view_rep(Pint ws_id, Pint view_ind, const Pxextended_view_rep *rep);

/* INQUIRE EXTENDED VIEW REPRESENTATION. Gives the background and the border of a view. */
extern void pxinq_extended_view_rep(Pint ws_id,
                                    Pint view_ind,
                                    Pint *error_ind,
                                    Pxextended_view_rep *rep);

/* SET EXTENDED VIEW ACTIVATION FLAG. Makes an extended view active or inactive. While any view
   is active, the active views are drawn in place of the ordinary postings. At first none is. */
extern void pxset_extended_view_activ_flag(Pint ws_id, Pint view_ind, Pint flag);

/* SET VIEW DISPLAY PRIORITY. Moves a view in the stack of extended views. Each covers those
   below it, whatever their depths, and at first a larger index is higher. */
extern void pxset_view_disp_pri(Pint ws_id, Pint view_ind, Pint ref_view_ind, Prel_pri rel_pri);

/* INQUIRE STRUCTURES POSTED TO VIEW. Gives the structures that are posted to a view, from the
   lowest priority up. */
extern void pxinq_posted_structs_view(Pint ws_id,
                                      Pint view_ind,
                                      Pint num_elems_appl_list,
                                      Pint start_ind,
                                      Pint *error_ind,
                                      Pposted_struct_list *struct_ids,
                                      Pint *num_elems_impl_list);

/* INQUIRE STRUCTURES POSTED TO VIEW. Gives the structures that are posted to a view, from the
   lowest priority up. */
extern void pxinq_list_structs_posted_view(Pint ws_id,
                                           Pint view_ind,
                                           Pint num_elems_appl_list,
                                           Pint start_ind,
                                           Pint *error_ind,
                                           Pint_list *struct_ids,
                                           Pfloat *priorities,
                                           Pint *num_elems_impl_list);

/* INQUIRE LIST OF ACTIVE EXTENDED VIEW INDICES. Gives the views that are active, from the
   bottom of the stack up. */
extern void pxinq_list_active_view_inds(Pint ws_id,
                                        Pint num_elems_appl_list,
                                        Pint start_ind,
                                        Pint *error_ind,
                                        Pint_list *view_inds,
                                        Pint *num_elems_impl_list);

/* INQUIRE VIEW DISPLAY PRIORITY. Gives all the indices of the view table, active or not, from
   the bottom of the stack up. */
extern void pxinq_view_disp_pri(Pint ws_id,
                                Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *error_ind,
                                Pint_list *view_inds,
                                Pint *num_elems_impl_list);

/* ======== Primitives, attributes and transformations ======== */

/* Annotation styles. How annotation text is tied to its reference point. */
#define PANNO_STYLE_UNCONNECTED (1)
#define PANNO_STYLE_LEAD_LINE (2)

/* Linetypes. The patterns of lines and edges. */
#define PLINE_SOLID (1)
#define PLINE_DASH (2)
#define PLINE_DOT (3)
#define PLINE_DASH_DOT (4)

/* Marker types. The shapes of markers. */
#define PMARKER_TRIANG (6)
#define PMARKER_SQUARE (7)
#define PMARKER_PENTAGON (8)
#define PMARKER_HEXAGON (9)
#define PMARKER_DOT (1)
#define PMARKER_PLUS (2)
#define PMARKER_ASTERISK (3)
#define PMARKER_CIRCLE (4)
#define PMARKER_CROSS (5)

/* An aspect that can be bundled, listed here with the function that sets it individually. */
typedef enum {
    PASPECT_LINETYPE,
    PASPECT_LINEWIDTH,
    PASPECT_LINE_COLR_IND,
    PASPECT_MARKER_TYPE,
    PASPECT_MARKER_SIZE,
    PASPECT_MARKER_COLR_IND,
    PASPECT_TEXT_FONT,
    PASPECT_TEXT_PREC,
    PASPECT_CHAR_EXPAN,
    PASPECT_CHAR_SPACE,
    PASPECT_TEXT_COLR_IND,
    PASPECT_INT_STYLE,
    PASPECT_INT_STYLE_IND,
    PASPECT_INT_COLR_IND,
    PASPECT_EDGE_FLAG,
    PASPECT_EDGETYPE,
    PASPECT_EDGEWIDTH,
    PASPECT_EDGE_COLR_IND,
    PASPECT_LINE_COLR,
    PASPECT_MARKER_COLR,
    PASPECT_TEXT_COLR,
    PASPECT_INT_COLR,
    PASPECT_EDGE_COLR,
    PASPECT_LINE_SHAD_METHOD,
    PASPECT_INT_SHAD_METHOD,
    PASPECT_DATA_MAP_METHOD,
    PASPECT_REFL_PROPS,
    PASPECT_REFL_MODEL,
    PASPECT_BACK_INT_STYLE,
    PASPECT_BACK_INT_STYLE_IND,
    PASPECT_BACK_INT_COLR,
    PASPECT_BACK_INT_SHAD_METHOD,
    PASPECT_BACK_DATA_MAP_METHOD,
    PASPECT_BACK_REFL_PROPS,
    PASPECT_BACK_REFL_MODEL,
    PASPECT_CURVE_APPROX_CRIT,
    PASPECT_SURF_APPROX_CRIT,
    PASPECT_PARAM_SURF_CHARS,
    PASPECT_ALL_ASF
} Paspect;

/* Where an aspect comes from. */
typedef enum {
    PASF_BUNDLED,
    PASF_INDIV
} Pasf;

/* How a matrix M is combined with the local transformation L. */
typedef enum {
    PTYPE_PRECONCAT,
    PTYPE_POSTCONCAT,
    PTYPE_REPLACE
} Pcompose_type;

/* The kind of projection. */
typedef enum {
    PTYPE_PARAL,
    PTYPE_PERSPECT
} Pproj_type;

/* A grid of colour indices, for a pattern or a cell array. */
typedef struct {
    Pint_size dims;
    Pint *colr_array;
} Ppat_rep;

/* A point. */
typedef struct {
    Pfloat x;
    Pfloat y;
    Pfloat z;
} Ppoint3;

/* A vector. */
typedef struct {
    Pfloat delta_x;
    Pfloat delta_y;
    Pfloat delta_z;
} Pvec3;

/* All that is on one side of a plane, or in 2D of a line. */
typedef struct {
    Ppoint3 point;
    Pvec3 norm;
} Phalf_space3;

/* A list of half-spaces. */
typedef struct {
    Pint num_half_spaces;
    Phalf_space3 *half_spaces;
} Phalf_space_list3;

/* A vector. */
typedef struct {
    Pfloat delta_x;
    Pfloat delta_y;
} Pvec;

/* All that is on one side of a plane, or in 2D of a line. */
typedef struct {
    Ppoint point;
    Pvec norm;
} Phalf_space;

/* A list of half-spaces. */
typedef struct {
    Pint num_half_spaces;
    Phalf_space *half_spaces;
} Phalf_space_list;

/* A list of points. */
typedef struct {
    Pint num_points;
    Ppoint3 *points;
} Ppoint_list3;

/* A list of points. */
typedef struct {
    Pint num_points;
    Ppoint *points;
} Ppoint_list;

/* Several lists of points, such as the contours of an area. */
typedef struct {
    Pint num_point_lists;
    Ppoint_list3 *point_lists;
} Ppoint_list_list3;

/* Several lists of points, such as the contours of an area. */
typedef struct {
    Pint num_point_lists;
    Ppoint_list *point_lists;
} Ppoint_list_list;

/* A parallelogram. */
typedef struct {
    Ppoint3 p;
    Ppoint3 q;
    Ppoint3 r;
} Pparal;

/* A view volume, and where it goes in normalized projection coordinates (NPC). */
typedef struct {
    Plimit win;
    Plimit3 proj_vp;
    Pproj_type proj_type;
    Ppoint3 proj_ref_point;
    Pfloat view_plane;
    Pfloat back_plane;
    Pfloat front_plane;
} Pview_map3;

/* A view volume, and where it goes in normalized projection coordinates (NPC). */
typedef struct {
    Plimit win;
    Plimit proj_vp;
} Pview_map;

/* POLYLINE 3. Draws connected line segments. */
extern void ppolyline3(const Ppoint_list3 *point_list);

/* POLYLINE. Draws connected line segments in the plane z = 0. */
extern void ppolyline(const Ppoint_list *point_list);

/* POLYMARKER 3. Draws a marker at each point. */
extern void ppolymarker3(const Ppoint_list3 *point_list);

/* POLYMARKER. Draws a marker at each point in the plane z = 0. */
extern void ppolymarker(const Ppoint_list *point_list);

/* FILL AREA 3. Draws a polygon, without edges. */
extern void pfill_area3(const Ppoint_list3 *point_list);

/* FILL AREA. Draws a polygon in the plane z = 0, without edges. */
extern void pfill_area(const Ppoint_list *point_list);

/* FILL AREA SET 3. Draws an area that has one or more contours, and may have edges. */
extern void pfill_area_set3(const Ppoint_list_list3 *point_list_list);

/* FILL AREA SET. Draws an area in the plane z = 0 that has one or more contours, and may have
   edges. */
extern void pfill_area_set(const Ppoint_list_list *point_list_list);

/* TEXT 3. Draws a string in the plane of two direction vectors. */
extern void ptext3(const Ppoint3 *text_pos, const Pvec3 text_dir[2], const char *char_string);

/* TEXT. Draws a string in the plane z = 0. */
extern void ptext(const Ppoint *text_pos, const char *char_string);

/* ANNOTATION TEXT RELATIVE 3. Draws a string that faces the viewer, at an offset from a point. */
extern void panno_text_rel3(const Ppoint3 *ref_point, const Pvec3 *offset, const char *char_string);

/* ANNOTATION TEXT RELATIVE. Draws a string that faces the viewer, at an offset from a point in
   the plane z = 0. */
extern void panno_text_rel(const Ppoint *ref_point, const Pvec *offset, const char *char_string);

/* CELL ARRAY 3. Draws a parallelogram of cells, each of one colour index. */
extern void pcell_array3(const Pparal *paral, const Ppat_rep *colr_array);

/* CELL ARRAY. Draws a rectangle of cells in the plane z = 0, each of one colour index. */
extern void pcell_array(const Prect *rect, const Ppat_rep *colr_array);

/* SET TEXT INDEX. Chooses the bundle of later text. */
extern void pset_text_ind(Pint text_ind);

/* SET TEXT FONT. Sets the font of later text and annotation text. */
extern void pset_text_font(Pint font);

/* SET TEXT PRECISION. Sets how exactly later text must follow its attributes. */
extern void pset_text_prec(Ptext_prec prec);

/* SET CHARACTER EXPANSION FACTOR. Widens or narrows the characters of later text. */
extern void pset_char_expan(Pfloat char_expan);

/* SET CHARACTER SPACING. Sets the extra gap between the characters of later text. */
extern void pset_char_space(Pfloat char_space);

/* SET TEXT COLOUR INDEX. Sets the colour of later text and annotation text. */
extern void pset_text_colr_ind(Pint text_colr_ind);

/* SET CHARACTER HEIGHT. Sets the size of later text. */
extern void pset_char_ht(Pfloat char_ht);

/* SET CHARACTER UP VECTOR. Turns later text in its plane. */
extern void pset_char_up_vec(const Pvec *char_up_vec);

/* SET TEXT PATH. Sets whether later text runs right, left, up or down. */
extern void pset_text_path(Ptext_path text_path);

/* SET TEXT ALIGNMENT. Sets which point of later text lies at its position. */
extern void pset_text_align(const Ptext_align *text_align);

/* SET ANNOTATION TEXT CHARACTER HEIGHT. Sets the size of later annotation text. */
extern void pset_anno_char_ht(Pfloat char_ht);

/* SET ANNOTATION TEXT CHARACTER UP VECTOR. Turns later annotation text on the picture. */
extern void pset_anno_char_up_vec(const Pvec *char_up_vec);

/* SET ANNOTATION TEXT PATH. Sets whether later annotation text runs right, left, up or down. */
extern void pset_anno_path(Ptext_path text_path);

/* SET ANNOTATION TEXT ALIGNMENT. Sets which point of later annotation text lies at its
   position. */
extern void pset_anno_align(const Ptext_align *text_align);

/* SET ANNOTATION STYLE. Sets whether a line joins later annotation text to its reference point. */
extern void pset_anno_style(Pint anno_style);

/* SET POLYLINE INDEX. Chooses the bundle of later lines. */
extern void pset_line_ind(Pint line_ind);

/* SET LINETYPE. Sets whether later lines are solid, dashed or dotted. */
extern void pset_linetype(Pint linetype);

/* SET LINEWIDTH SCALE FACTOR. Sets the width of later lines. */
extern void pset_linewidth(Pfloat linewidth);

/* SET POLYLINE COLOUR INDEX. Sets the colour of later lines. */
extern void pset_line_colr_ind(Pint line_colr_ind);

/* SET POLYMARKER INDEX. Chooses the bundle of later markers. */
extern void pset_marker_ind(Pint marker_ind);

/* SET MARKER TYPE. Sets the shape of later markers. */
extern void pset_marker_type(Pint marker_type);

/* SET MARKER SIZE SCALE FACTOR. Sets the size of later markers. */
extern void pset_marker_size(Pfloat marker_size);

/* SET POLYMARKER COLOUR INDEX. Sets the colour of later markers. */
extern void pset_marker_colr_ind(Pint marker_colr_ind);

/* SET INTERIOR INDEX. Chooses the bundle of later interiors. */
extern void pset_int_ind(Pint int_ind);

/* SET INTERIOR STYLE. Sets how later areas are filled. */
extern void pset_int_style(Pint_style int_style);

/* SET INTERIOR STYLE INDEX. Chooses the pattern or the hatch of later areas. */
extern void pset_int_style_ind(Pint int_style_ind);

/* SET INTERIOR COLOUR INDEX. Sets the colour of later interiors. */
extern void pset_int_colr_ind(Pint int_colr_ind);

/* SET EDGE INDEX. Chooses the bundle of later edges. */
extern void pset_edge_ind(Pint edge_ind);

/* SET EDGE FLAG. Sets whether the edges of later areas are drawn. */
extern void pset_edge_flag(Pedge_flag edge_flag);

/* SET EDGETYPE. Sets whether later edges are solid, dashed or dotted. */
extern void pset_edgetype(Pint edgetype);

/* SET EDGEWIDTH SCALE FACTOR. Sets the width of later edges. */
extern void pset_edgewidth(Pfloat edgewidth);

/* SET EDGE COLOUR INDEX. Sets the colour of later edges. */
extern void pset_edge_colr_ind(Pint edge_colr_ind);

/* SET PATTERN SIZE. Sets the size of one repeat of later patterns. */
extern void pset_pat_size(const Pfloat_size *pat_size);

/* SET PATTERN REFERENCE POINT AND VECTORS. Places and turns later patterns. */
extern void pset_pat_ref_point_vecs(const Ppoint3 *pat_ref_point, const Pvec3 pat_ref_vec[2]);

/* SET PATTERN REFERENCE POINT. Places later patterns in the plane z = 0, and turns them back to
   the x and y axes. */
extern void pset_pat_ref_point(const Ppoint *pat_ref_point);

/* SET INDIVIDUAL ASF. Sets whether an aspect of later primitives comes from its bundle or from
   its own attribute. */
extern void pset_indiv_asf(Paspect asf_id, Pasf asf_source);

/* SET PICK IDENTIFIER. Sets the number that picking reports for later primitives. */
extern void pset_pick_id(Pint pick_id);

/* SET LOCAL TRANSFORMATION 3. Combines a matrix with the local modelling transformation, or
   replaces that. */
extern void pset_local_tran3(Pmatrix3 local_tran, Pcompose_type compose_type);

/* SET GLOBAL TRANSFORMATION 3. Replaces the modelling transformation that the structure
   inherited. */
extern void pset_global_tran3(Pmatrix3 global_tran);

/* SET MODELLING CLIPPING VOLUME 3. Replaces the modelling clipping volume with some
   half-spaces, or intersects it with them. */
extern void pset_model_clip_vol3(Pint op, const Phalf_space_list3 *half_spaces);

/* SET LOCAL TRANSFORMATION. Combines a matrix for x and y with the local modelling
   transformation, or replaces that. */
extern void pset_local_tran(Pmatrix local_tran, Pcompose_type compose_type);

/* SET GLOBAL TRANSFORMATION. Replaces the modelling transformation that the structure inherited
   with one for x and y. */
extern void pset_global_tran(Pmatrix global_tran);

/* SET MODELLING CLIPPING VOLUME. Replaces the modelling clipping volume with half-spaces that
   are parallel to z, or intersects it with them. */
extern void pset_model_clip_vol(Pint op, const Phalf_space_list *half_spaces);

/* SET MODELLING CLIPPING INDICATOR. Turns modelling clipping on or off for later primitives. */
extern void pset_model_clip_ind(Pclip_ind clip_ind);

/* RESTORE MODELLING CLIPPING VOLUME. Goes back to the modelling clipping volume that the
   structure inherited. */
extern void prestore_model_clip_vol(void);

/* SET VIEW INDEX. Chooses the view of later primitives. */
extern void pset_view_ind(Pint view_ind);

/* SET HLHSR IDENTIFIER. Sets whether hidden lines and surfaces (HLHSR) are removed among later
   primitives. */
extern void pset_hlhsr_id(Pint hlhsr_id);

/* ADD NAMES TO SET. Gives later primitives some names, for filters to test. */
extern void padd_names_set(const Pint_list *names);

/* REMOVE NAMES FROM SET. Takes some names from later primitives. */
extern void premove_names_set(const Pint_list *names);

/* LABEL. Marks a place in a structure for editing. It draws nothing. */
extern void plabel(Pint label_id);

/* APPLICATION DATA. Keeps bytes of the program's own in a structure. It draws nothing. */
extern void pappl_data(const Pdata *data);

/* TRANSLATE 3. Makes the matrix of a shift. */
extern void ptranslate3(const Pvec3 *trans_vec, Pint *err_ind, Pmatrix3 result_tran);

/* TRANSLATE. Makes the matrix of a shift in x and y. */
extern void ptranslate(const Pvec *trans_vec, Pint *err_ind, Pmatrix result_tran);

/* SCALE 3. Makes the matrix of a scaling about the origin. */
extern void pscale3(const Pvec3 *scale_vec, Pint *err_ind, Pmatrix3 result_tran);

/* SCALE. Makes the matrix of a scaling in x and y about the origin. */
extern void pscale(const Pvec *scale_vec, Pint *err_ind, Pmatrix result_tran);

/* ROTATE X. Makes the matrix of a rotation about the x axis. A positive angle turns y towards
   z. */
extern void protate_x(Pfloat angle, Pint *err_ind, Pmatrix3 result_tran);

/* ROTATE Y. Makes the matrix of a rotation about the y axis. A positive angle turns z towards
   x. */
extern void protate_y(Pfloat angle, Pint *err_ind, Pmatrix3 result_tran);

/* ROTATE Z. Makes the matrix of a rotation about the z axis. A positive angle turns x towards
   y. */
extern void protate_z(Pfloat angle, Pint *err_ind, Pmatrix3 result_tran);

/* ROTATE. Makes the matrix of a rotation in x and y, anticlockwise about the origin. */
extern void protate(Pfloat angle, Pint *err_ind, Pmatrix result_tran);

/* COMPOSE MATRIX 3. Makes the product A x B of two matrices. */
extern void pcompose_matrix3(Pmatrix3 tran_a,
                             Pmatrix3 tran_b,
                             Pint *err_ind,
                             Pmatrix3 result_tran);

/* BUILD TRANSFORMATION MATRIX 3. Makes a matrix that scales, rotates and shifts. */
extern void pbuild_tran_matrix3(const Ppoint3 *point,
                                const Pvec3 *shift_vec,
                                Pfloat x_angle,
                                Pfloat y_angle,
                                Pfloat z_angle,
                                const Pvec3 *scale_vec,
                                Pint *err_ind,
                                Pmatrix3 result_tran);

/* COMPOSE TRANSFORMATION MATRIX 3. Makes a matrix that scales, rotates and shifts, and then
   applies a given one. */
extern void pcompose_tran_matrix3(Pmatrix3 tran,
                                  const Ppoint3 *point,
                                  const Pvec3 *shift_vec,
                                  Pfloat x_angle,
                                  Pfloat y_angle,
                                  Pfloat z_angle,
                                  const Pvec3 *scale_vec,
                                  Pint *err_ind,
                                  Pmatrix3 result_tran);

/* TRANSFORM POINT 3. Applies a matrix to a point. */
extern void ptran_point3(const Ppoint3 *point, Pmatrix3 tran, Pint *err_ind, Ppoint3 *result);

/* COMPOSE MATRIX. Makes the product A x B of two matrices for x and y. */
extern void pcompose_matrix(Pmatrix tran_a,
                            Pmatrix tran_b,
                            Pint *err_ind,
                            Pmatrix result_tran);

/* BUILD TRANSFORMATION MATRIX. Makes a matrix that scales, rotates and shifts in x and y. */
extern void pbuild_tran_matrix(const Ppoint *point,
                               const Pvec *shift_vec,
                               Pfloat angle,
                               const Pvec *scale_vec,
                               Pint *err_ind,
                               Pmatrix result_tran);

/* COMPOSE TRANSFORMATION MATRIX. Makes a matrix that scales, rotates and shifts in x and y, and
   then applies a given one. */
extern void pcompose_tran_matrix(Pmatrix tran,
                                 const Ppoint *point,
                                 const Pvec *shift_vec,
                                 Pfloat angle,
                                 const Pvec *scale_vec,
                                 Pint *err_ind,
                                 Pmatrix result_tran);

/* TRANSFORM POINT. Applies a matrix for x and y to a point. */
extern void ptran_point(const Ppoint *point, Pmatrix tran, Pint *err_ind, Ppoint *result);

/* EVALUATE VIEW ORIENTATION MATRIX 3. Makes the matrix from world coordinates to view reference
   coordinates, which says from where the world is seen. */
extern void peval_view_ori_matrix3(const Ppoint3 *view_ref_point,
                                   const Pvec3 *view_norm_vec,
                                   const Pvec3 *view_up_vec,
                                   Pint *err_ind,
                                   Pmatrix3 result_tran);

/* EVALUATE VIEW ORIENTATION MATRIX. Makes the matrix from world coordinates to view reference
   coordinates, in x and y. */
extern void peval_view_ori_matrix(const Ppoint *view_ref_point,
                                  const Pvec *view_up_vec,
                                  Pint *err_ind,
                                  Pmatrix result_tran);

/* EVALUATE VIEW MAPPING MATRIX 3. Makes the matrix that projects a view volume into a viewport,
   in parallel or in perspective. */
extern void peval_view_map_matrix3(const Pview_map3 *mapping,
                                   Pint *err_ind,
                                   Pmatrix3 result_tran);

/* EVALUATE VIEW MAPPING MATRIX. Makes the matrix that maps a window onto a viewport, in x and
   y. */
extern void peval_view_map_matrix(const Pview_map *mapping,
                                  Pint *err_ind,
                                  Pmatrix result_tran);

/* ======== Colours, bundles and filters ======== */

/* Colour models. The ways to give a colour as components, each from 0 to 1. */
#define PMODEL_RGBA (-1)
#define PMODEL_CIE (2)
#define PMODEL_RGB (1)
#define PMODEL_CIELUV (2)
#define PMODEL_HSV (3)
#define PMODEL_HLS (4)

/* Fonts. Font 1 is monospaced, 2 has serifs, and 3 has none. 4 is 3 in bold, and 5 to 7 are 2
   in bold, italic and bold italic. Fonts 8 to 20 and -1 to -73 are stroke faces, some of which
   have these names in both bindings. */
#define PXFONT_STPL (-39)
#define PXFONT_SROM (-40)
#define PXFONT_CROM (-41)
#define PXFONT_DROM (-42)
#define PXFONT_TROM (-43)
#define PXFONT_SSCR (-44)
#define PXFONT_CSCR (-45)
#define PXFONT_SGRE (-46)
#define PXFONT_CGRE (-47)
#define PXFONT_GGER (-48)
#define PXFONT_GITA (-49)
#define PXFONT_GENG (-50)
#define PXFONT_CCYR (-51)
#define PXFONT_UMAT (-52)
#define PXFONT_LMAT (-53)
#define PXFONT_MUSI (-54)
#define PXFONT_METE (-55)
#define PXFONT_SYMB (-56)
#define PXFONT_ASTR (-57)
#define PXFONT_CITA (-58)
#define PXFONT_TITA (-59)
#define PXFONT_COUR (-60)
#define PXFONT_COIT (-61)
#define PXFONT_COBO (-62)
#define PXFONT_COBI (-63)
#define PXFONT_SSER (-64)
#define PXFONT_SSIT (-65)
#define PXFONT_SSBO (-66)
#define PXFONT_SSBI (-67)
#define PXFONT_SERR (-68)
#define PXFONT_SRIT (-69)
#define PXFONT_SRBO (-70)
#define PXFONT_SRBI (-71)
#define PXFONT_OSYM (-72)

/* Whether a workstation has colours. */
typedef enum {
    PAVAIL_MONOCHR,
    PAVAIL_COLR
} Pcolr_avail;

/* A kind of attributes that a generalized primitive can take. */
typedef enum {
    PATTR_LINE,
    PATTR_MARKER,
    PATTR_TEXT,
    PATTR_INT,
    PATTR_EDGE,
    PATTR_REFL,
    PATTR_PARAM_SURF
} Pattrs;

/* A polyline bundle. */
typedef struct {
    Pint type;
    Pfloat width;
    Pint colr_ind;
} Pline_bundle;

/* A polymarker bundle. */
typedef struct {
    Pint type;
    Pfloat size;
    Pint colr_ind;
} Pmarker_bundle;

/* A text bundle. */
typedef struct {
    Pint font;
    Ptext_prec prec;
    Pfloat char_expan;
    Pfloat char_space;
    Pint colr_ind;
} Ptext_bundle;

/* An interior bundle. */
typedef struct {
    Pint_style style;
    Pint style_ind;
    Pint colr_ind;
} Pint_bundle;

/* An edge bundle. */
typedef struct {
    Pedge_flag flag;
    Pint type;
    Pfloat width;
    Pint colr_ind;
} Pedge_bundle;

/* What colours a type of workstation can show. */
typedef struct {
    Pint num_colrs;
    Pcolr_avail colr_avail;
    Pint num_pred_inds;
    Pcieluv prim_colrs[3];
} Pcolr_facs;

/* What a type of workstation can do with lines or with edges. */
typedef struct {
    Pint_list types;
    Pint num_widths;
    Pfloat nom_width;
    Pfloat min_width;
    Pfloat max_width;
    Pint num_pred_inds;
} Pline_facs;

/* What a type of workstation can do with markers. */
typedef struct {
    Pint_list types;
    Pint num_sizes;
    Pfloat nom_size;
    Pfloat min_size;
    Pfloat max_size;
    Pint num_pred_inds;
} Pmarker_facs;

/* What a type of workstation can do with lines or with edges. */
typedef struct {
    Pint_list types;
    Pint num_widths;
    Pfloat nom_width;
    Pfloat min_width;
    Pfloat max_width;
    Pint num_pred_inds;
} Pedge_facs;

/* What a type of workstation can do with interiors. */
typedef struct {
    Pint num_int_styles;
    Pint_style int_styles[5];
    Pint_list hatch_styles;
    Pint num_pred_inds;
} Pint_facs;

/* A font, and a precision that it has. */
typedef struct {
    Pint font;
    Ptext_prec prec;
} Ptext_font_prec;

/* What a type of workstation can do with text. */
typedef struct {
    Pint num_font_precs;
    Ptext_font_prec *font_precs;
    Pint num_char_hts;
    Pfloat min_char_ht;
    Pfloat max_char_ht;
    Pint num_char_expans;
    Pfloat min_char_expan;
    Pfloat max_char_expan;
    Pint num_pred_inds;
} Ptext_facs;

/* SET COLOUR REPRESENTATION. Sets an entry of a workstation's colour table. Everything that is
   drawn with that index takes the colour, and entry 0 is the background. */
extern void pset_colr_rep(Pint ws_id, Pint colr_ind, const Pcolr_rep *colr_rep);

/* SET COLOUR MODEL. Chooses the model in which a workstation's colour table is set and
   inquired. It starts as RGB, and the colours in the table stay as they are. */
extern void pset_colr_model(Pint ws_id, Pint colr_model);

/* SET COLOUR MAP. Loads the predefined cube of colours again, at indices 16 to 140. Its index
   is 16 + 25 red + 5 green + blue, with each from 0 to 4. */
extern void pxset_color_map(Pint ws_id);

/* INQUIRE COLOUR MODEL. Gives the model in which a workstation's colour table is set and
   inquired. */
extern void pinq_colr_model(Pint ws_id, Pint *err_ind, Pint *model);

/* INQUIRE LIST OF COLOUR INDICES. Gives the indices at which a workstation's colour table has
   entries, in rising order. */
extern void pinq_list_colr_inds(Pint ws_id,
                                Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *err_ind,
                                Pint_list *colr_ind,
                                Pint *num_elems_impl_list);

/* INQUIRE COLOUR REPRESENTATION. Gives an entry of a workstation's colour table, in its current
   colour model. */
extern void pinq_colr_rep(Pint ws_id,
                          Pint colr_ind,
                          Pinq_type type,
                          Pint *err_ind,
                          Pcolr_rep *colr_rep);

/* INQUIRE PREDEFINED COLOUR REPRESENTATION. Gives, in RGB, an entry of the colour table as it
   is when a workstation is opened. Entries 0 to 140 are predefined. */
extern void pinq_pred_colr_rep(Pint ws_type, Pint colr_ind, Pint *err_ind, Pcolr_rep *colr_rep);

/* INQUIRE COLOUR FACILITIES. Gives what colours a type of workstation can show. */
extern void pinq_colr_facs(Pint ws_type, Pint *err_ind, Pcolr_facs *fac);

/* INQUIRE COLOUR MODEL FACILITIES. Gives the Colour models that a type of workstation has, and
   the one that it starts with. */
extern void pinq_colr_model_facs(Pint ws_type,
                                 Pint num_elems_appl_list,
                                 Pint start_ind,
                                 Pint *err_ind,
                                 Pint_list *models,
                                 Pint *num_elems_impl_list,
                                 Pint *def);

/* SET POLYLINE REPRESENTATION. Puts a polyline bundle in a workstation's table: a linetype,
   width and colour under one index. Bundles let a structure look different on each workstation. */
extern void pset_line_rep(Pint ws_id, Pint line_ind, const Pline_bundle *line_bundle);

/* SET POLYMARKER REPRESENTATION. Puts a polymarker bundle in a workstation's table: a marker
   type, size and colour under one index. Bundles let a structure look different on each
   workstation. */
extern void pset_marker_rep(Pint ws_id, Pint marker_ind, const Pmarker_bundle *marker_bundle);

/* SET TEXT REPRESENTATION. Puts a text bundle in a workstation's table: a font, precision,
   expansion, spacing and colour under one index. Bundles let a structure look different on each
   workstation. */
extern void pset_text_rep(Pint ws_id, Pint text_ind, const Ptext_bundle *text_bundle);

/* SET INTERIOR REPRESENTATION. Puts an interior bundle in a workstation's table: a style, style
   index and colour under one index. Bundles let a structure look different on each workstation. */
extern void pset_int_rep(Pint ws_id, Pint int_ind, const Pint_bundle *int_bundle);

/* SET EDGE REPRESENTATION. Puts an edge bundle in a workstation's table: a flag, edgetype,
   width and colour under one index. Bundles let a structure look different on each workstation. */
extern void pset_edge_rep(Pint ws_id, Pint edge_ind, const Pedge_bundle *edge_bundle);

/* INQUIRE LIST OF POLYLINE INDICES. Gives the indices at which a workstation's table of
   polyline bundles has entries, in rising order. */
extern void pinq_list_line_inds(Pint ws_id,
                                Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *err_ind,
                                Pint_list *def_line_ind,
                                Pint *num_elems_impl_list);

/* INQUIRE POLYLINE REPRESENTATION. Gives a polyline bundle from an open workstation's table. */
extern void pinq_line_rep(Pint ws_id,
                          Pint index,
                          Pinq_type type,
                          Pint *err_ind,
                          Pline_bundle *line_rep);

/* INQUIRE PREDEFINED POLYLINE REPRESENTATION. Gives an entry of the polyline bundle table as it
   is when a workstation is opened. Entries 1 to 7 have linetypes 1 to 5, -1 and -2. */
extern void pinq_pred_line_rep(Pint ws_type, Pint index, Pint *err_ind, Pline_bundle *bundle);

/* INQUIRE LIST OF POLYMARKER INDICES. Gives the indices at which a workstation's table of
   polymarker bundles has entries, in rising order. */
extern void pinq_list_marker_inds(Pint ws_id,
                                  Pint num_elems_appl_list,
                                  Pint start_ind,
                                  Pint *err_ind,
                                  Pint_list *def_marker_ind,
                                  Pint *num_elems_impl_list);

/* INQUIRE POLYMARKER REPRESENTATION. Gives a polymarker bundle from an open workstation's
   table. */
extern void pinq_marker_rep(Pint ws_id,
                            Pint index,
                            Pinq_type type,
                            Pint *err_ind,
                            Pmarker_bundle *marker_rep);

/* INQUIRE PREDEFINED POLYMARKER REPRESENTATION. Gives an entry of the polymarker bundle table
   as it is when a workstation is opened. Entries 1 to 7 are the asterisk, plus, dot, circle,
   cross, triangle and square. */
extern void pinq_pred_marker_rep(Pint ws_type, Pint index, Pint *err_ind, Pmarker_bundle *bundle);

/* INQUIRE LIST OF TEXT INDICES. Gives the indices at which a workstation's table of text
   bundles has entries, in rising order. */
extern void pinq_list_text_inds(Pint ws_id,
                                Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *err_ind,
                                Pint_list *def_text_ind,
                                Pint *num_elems_impl_list);

/* INQUIRE TEXT REPRESENTATION. Gives a text bundle from an open workstation's table. */
extern void pinq_text_rep(Pint ws_id,
                          Pint index,
                          Pinq_type type,
                          Pint *err_ind,
                          Ptext_bundle *text_rep);

/* INQUIRE PREDEFINED TEXT REPRESENTATION. Gives an entry of the text bundle table as it is when
   a workstation is opened. Entries 1 to 7 have fonts 1, 2, 3, 4, 6, 1 and 5. */
extern void pinq_pred_text_rep(Pint ws_type, Pint index, Pint *err_ind, Ptext_bundle *bundle);

/* INQUIRE LIST OF INTERIOR INDICES. Gives the indices at which a workstation's table of
   interior bundles has entries, in rising order. */
extern void pinq_list_int_inds(Pint ws_id,
                               Pint num_elems_appl_list,
                               Pint start_ind,
                               Pint *err_ind,
                               Pint_list *def_int_ind,
                               Pint *num_elems_impl_list);

/* INQUIRE INTERIOR REPRESENTATION. Gives an interior bundle from an open workstation's table. */
extern void pinq_int_rep(Pint ws_id,
                         Pint index,
                         Pinq_type type,
                         Pint *err_ind,
                         Pint_bundle *int_rep);

/* INQUIRE PREDEFINED INTERIOR REPRESENTATION. Gives an entry of the interior bundle table as it
   is when a workstation is opened. Entries 1 to 7 are hollow, solid, hatch 3, hatch 6, pattern
   1, hatch 1 and hatch 2. */
extern void pinq_pred_int_rep(Pint ws_type, Pint index, Pint *err_ind, Pint_bundle *bundle);

/* INQUIRE LIST OF EDGE INDICES. Gives the indices at which a workstation's table of edge
   bundles has entries, in rising order. */
extern void pinq_list_edge_inds(Pint ws_id,
                                Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *err_ind,
                                Pint_list *def_edge_ind,
                                Pint *num_elems_impl_list);

/* INQUIRE EDGE REPRESENTATION. Gives an edge bundle from an open workstation's table. */
extern void pinq_edge_rep(Pint ws_id,
                          Pint index,
                          Pinq_type type,
                          Pint *err_ind,
                          Pedge_bundle *edge_rep);

/* INQUIRE PREDEFINED EDGE REPRESENTATION. Gives an entry of the edge bundle table as it is when
   a workstation is opened. Entries 1 to 7 are on, with edgetypes 1 to 5, -1 and -2. */
extern void pinq_pred_edge_rep(Pint ws_type, Pint index, Pint *err_ind, Pedge_bundle *bundle);

/* SET PATTERN REPRESENTATION. Puts a grid of colour indices in a workstation's pattern table.
   Areas with the pattern style are tiled with it, and its first row is at the top. */
extern void pset_pat_rep(Pint ws_id, Pint pat_ind, const Ppat_rep *pat_bundle);

/* INQUIRE LIST OF PATTERN INDICES. Gives the indices at which a workstation's pattern table has
   entries, in rising order. */
extern void pinq_list_pat_inds(Pint ws_id,
                               Pint num_elems_appl_list,
                               Pint start_ind,
                               Pint *err_ind,
                               Pint_list *def_pat_ind,
                               Pint *num_elems_impl_list);

/* INQUIRE PATTERN REPRESENTATION. Gives a pattern from an open workstation's table. */
extern void pinq_pat_rep(Pint ws_id,
                         Pint index,
                         Pinq_type type,
                         Pstore store,
                         Pint *err_ind,
                         Ppat_rep **pat_rep);

/* INQUIRE PREDEFINED PATTERN REPRESENTATION. Gives an entry of the pattern table as it is when
   a workstation is opened. Entries 1 to 16 are predefined in colours 0 and 1, and none is
   larger than 8 by 8. */
extern void pinq_pred_pat_rep(Pint ws_type,
                              Pint index,
                              Pstore store,
                              Pint *err_ind,
                              Ppat_rep **pat_rep);

/* INQUIRE PATTERN FACILITIES. Gives the number of predefined patterns. */
extern void pinq_pat_facs(Pint ws_type, Pint *err_ind, Pint *num_pred);

/* SET HIGHLIGHTING FILTER. Says which primitives are drawn in the highlight colour on a
   workstation, by the names that ADD NAMES TO SET has given them. At first none is. */
extern void pset_highl_filter(Pint ws_id, const Pfilter *filter);

/* INQUIRE HIGHLIGHTING FILTER. Gives the two sets of names that say which primitives are drawn
   in the highlight colour, each in rising order. */
extern void pinq_highl_filter(Pint ws_id, Pstore store, Pint *err_ind, Pfilter **highl_filter);

/* SET INVISIBILITY FILTER. Says which primitives are left out of the picture on a workstation,
   by the names that ADD NAMES TO SET has given them. At first none is. */
extern void pset_invis_filter(Pint ws_id, const Pfilter *filter);

/* INQUIRE INVISIBILITY FILTER. Gives the two sets of names that say which primitives are left
   out of the picture, each in rising order. */
extern void pinq_invis_filter(Pint ws_id, Pstore store, Pint *err_ind, Pfilter **invis_filter);

/* INQUIRE TEXT FACILITIES. Gives the fonts and the sizes of text that a type of workstation
   has. Every font has all three precisions, though most are listed only with the highest. */
extern void pinq_text_facs(Pint ws_type,
                           Pint num_elems_appl_list,
                           Pint start_ind,
                           Pint *err_ind,
                           Ptext_facs *fac,
                           Pint *num_elems_impl_list);

/* INQUIRE ANNOTATION FACILITIES. Gives the Annotation styles and the heights of annotation text
   that a type of workstation has. */
extern void pinq_anno_facs(Pint ws_type,
                           Pint num_elems_appl_list,
                           Pint start_ind,
                           Pint *err_ind,
                           Pint_list *styles,
                           Pint *num_elems_impl_list,
                           Pint *num_anno_char_hts,
                           Pfloat *min_anno_char_ht,
                           Pfloat *max_anno_char_ht);

/* INQUIRE TEXT EXTENT. Measures a string without drawing it, so that a program can frame it or
   place another after it. It takes the text to be upright, and reads no markup. */
extern void pinq_text_extent(Pint ws_type,
                             Pint text_font,
                             Pfloat char_expan,
                             Pfloat char_space,
                             Pfloat char_ht,
                             Ptext_path text_path,
                             Phor_text_align hor_text_align,
                             Pvert_text_align ver_text_align,
                             const char *char_string,
                             Pint *err_ind,
                             Prect *rect,
                             Ppoint *offset);

/* INQUIRE POLYLINE FACILITIES. Gives the Linetypes and the widths of lines that a type of
   workstation has. */
extern void pinq_line_facs(Pint ws_type,
                           Pint num_elems_appl_list,
                           Pint start_ind,
                           Pint *err_ind,
                           Pline_facs *fac,
                           Pint *num_elems_impl_list);

/* INQUIRE POLYMARKER FACILITIES. Gives the Marker types and the sizes of markers that a type of
   workstation has. */
extern void pinq_marker_facs(Pint ws_type,
                             Pint num_elems_appl_list,
                             Pint start_ind,
                             Pint *err_ind,
                             Pmarker_facs *fac,
                             Pint *num_elems_impl_list);

/* INQUIRE EDGE FACILITIES. Gives the edgetypes and the widths of edges that a type of
   workstation has. They are the same as for lines. */
extern void pinq_edge_facs(Pint ws_type,
                           Pint num_elems_appl_list,
                           Pint start_ind,
                           Pint *err_ind,
                           Pedge_facs *fac,
                           Pint *num_elems_impl_list);

/* INQUIRE INTERIOR FACILITIES. Gives the interior styles and the hatch styles that a type of
   workstation has. The hatches are 1 to 6, and -1 to -6 at half the spacing. */
extern void pinq_int_facs(Pint ws_type,
                          Pint hatch_num_elems_appl_length,
                          Pint hatch_start_ind,
                          Pint *err_ind,
                          Pint_facs *int_facs,
                          Pint *hatch_num_elems_impl_list);

/* INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES 3. Gives the GDP identifiers that a
   type of workstation draws in 3D. */
extern void pinq_list_avail_gdp3(Pint ws_type,
                                 Pint num_elems_appl_list,
                                 Pint start_ind,
                                 Pint *err_ind,
                                 Pint_list *gdps,
                                 Pint *num_elems_impl_list);

/* INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES. Gives the GDP identifiers that a
   type of workstation draws in 2D. */
extern void pinq_list_avail_gdp(Pint ws_type,
                                Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *err_ind,
                                Pint_list *gdps,
                                Pint *num_elems_impl_list);

/* INQUIRE LIST OF AVAILABLE GENERALIZED STRUCTURE ELEMENTS. Gives the GSE identifiers that have
   an effect on a type of workstation. */
extern void pinq_list_avail_gse(Pint ws_type,
                                Pint num_elems_appl_list,
                                Pint start_ind,
                                Pint *err_ind,
                                Pint_list *gses,
                                Pint *num_elems_impl_list);

/* INQUIRE GENERALIZED DRAWING PRIMITIVE 3. Gives the kinds of attributes that a generalized 3D
   primitive may be drawn with. Each may take those of polylines, markers, interiors or edges,
   as its data record says. */
extern void pinq_gdp3(Pint ws_type, Pint gdp, Pint *err_ind, Pint *num_attr, Pattrs attr[5]);

/* INQUIRE GENERALIZED DRAWING PRIMITIVE. Gives the kinds of attributes that a generalized 2D
   primitive may be drawn with. Each may take those of polylines, markers, interiors or edges,
   as its data record says. */
extern void pinq_gdp(Pint ws_type, Pint gdp, Pint *err_ind, Pint *num_attr, Pattrs attr[5]);

/* ======== Structures and archives ======== */

/* What a circle, an ellipse or an arc is drawn as. */
typedef enum {
    PXPRIM_POLYLINE = 1,
    PXPRIM_FILL_AREA,
    PXPRIM_FILL_AREA_SET,
    PXPRIM_POLYMARKER
} Pxprim_type;

/* When a test of the condition flags holds. */
typedef enum {
    PXTEST_ALWAYS = 1,
    PXTEST_NEVER,
    PXTEST_ALL_ON,
    PXTEST_ALL_OFF,
    PXTEST_NOT_ALL_ON,
    PXTEST_NOT_ALL_OFF
} Ptest_method;

/* Which end of a path comes first, or is kept when it is cut short. */
typedef enum {
    PORDER_TOP_FIRST,
    PORDER_BOTTOM_FIRST
} Ppath_order;

/* Which facets are left out. */
typedef enum {
    PFACET_CULL_NONE,
    PFACET_CULL_BACKFACING,
    PFACET_CULL_FRONTFACING
} Pfacet_cull_mode;

/* Whether the backs of facets have attributes of their own. Fortran uses POFF and PON. */
typedef enum {
    PFACET_DISTING_OFF,
    PFACET_DISTING_ON
} Pfacet_disting_mode;

/* Where curves of constant u or v lie on a surface. */
typedef enum {
    PPLACE_UNIFORM_OVER_SURF,
    PPLACE_UNIFORM_BETWEEN_KNOTS
} Pplacement;

/* A source of the colour of a surface. */
typedef enum {
    PSOURCE_SELECT_COLR_ASPECT,
    PSOURCE_SELECT_VERT_COLR,
    PSOURCE_SELECT_VERT_DATA,
    PSOURCE_SELECT_FACET_COLR,
    PSOURCE_SELECT_FACET_DATA
} Psource_select;

/* Whether the control points of a spline have weights. */
typedef enum {
    PB_SPLINE_RATIONAL,
    PB_SPLINE_NON_RATIONAL
} Prationality;

/* Whether an edge may be drawn along a trimming curve. Fortran uses POFF and PON. */
typedef enum {
    PVIS_OFF,
    PVIS_ON
} Pvis_flag;

/* What is done when a structure that is to be copied is already at its destination. */
typedef enum {
    PRES_MAINTAIN,
    PRES_ABANDON,
    PRES_UPD
} Pconf_res;

/* Where a network is. */
typedef enum {
    PNET_CSS,
    PNET_AR
} Pstruct_net_source;

/* The type of an element, listed here with the function that makes it. */
typedef enum {
    PELEM_ALL,
    PELEM_NIL,
    PELEM_POLYLINE3,
    PELEM_POLYLINE,
    PELEM_POLYMARKER3,
    PELEM_POLYMARKER,
    PELEM_TEXT3,
    PELEM_TEXT,
    PELEM_ANNO_TEXT_REL3,
    PELEM_ANNO_TEXT_REL,
    PELEM_FILL_AREA3,
    PELEM_FILL_AREA,
    PELEM_FILL_AREA_SET3,
    PELEM_FILL_AREA_SET,
    PELEM_CELL_ARRAY3,
    PELEM_CELL_ARRAY,
    PELEM_GDP3,
    PELEM_GDP,
    PELEM_LINE_IND,
    PELEM_MARKER_IND,
    PELEM_TEXT_IND,
    PELEM_INT_IND,
    PELEM_EDGE_IND,
    PELEM_LINETYPE,
    PELEM_LINEWIDTH,
    PELEM_LINE_COLR_IND,
    PELEM_MARKER_TYPE,
    PELEM_MARKER_SIZE,
    PELEM_MARKER_COLR_IND,
    PELEM_TEXT_FONT,
    PELEM_TEXT_PREC,
    PELEM_CHAR_EXPAN,
    PELEM_CHAR_SPACE,
    PELEM_TEXT_COLR_IND,
    PELEM_CHAR_HT,
    PELEM_CHAR_UP_VEC,
    PELEM_TEXT_PATH,
    PELEM_TEXT_ALIGN,
    PELEM_ANNO_CHAR_HT,
    PELEM_ANNO_CHAR_UP_VEC,
    PELEM_ANNO_PATH,
    PELEM_ANNO_ALIGN,
    PELEM_ANNO_STYLE,
    PELEM_INT_STYLE,
    PELEM_INT_STYLE_IND,
    PELEM_INT_COLR_IND,
    PELEM_EDGE_FLAG,
    PELEM_EDGETYPE,
    PELEM_EDGEWIDTH,
    PELEM_EDGE_COLR_IND,
    PELEM_PAT_SIZE,
    PELEM_PAT_REF_POINT_VECS,
    PELEM_PAT_REF_POINT,
    PELEM_ADD_NAMES_SET,
    PELEM_REMOVE_NAMES_SET,
    PELEM_INDIV_ASF,
    PELEM_HLHSR_ID,
    PELEM_LOCAL_MODEL_TRAN3,
    PELEM_LOCAL_MODEL_TRAN,
    PELEM_GLOBAL_MODEL_TRAN3,
    PELEM_GLOBAL_MODEL_TRAN,
    PELEM_MODEL_CLIP_VOL3,
    PELEM_MODEL_CLIP_VOL,
    PELEM_MODEL_CLIP_IND,
    PELEM_RESTORE_MODEL_CLIP_VOL,
    PELEM_VIEW_IND,
    PELEM_EXEC_STRUCT,
    PELEM_LABEL,
    PELEM_APPL_DATA,
    PELEM_GSE,
    PELEM_PICK_ID,
    PELEM_POLYLINE_SET3_COLR = 101,
    PELEM_FILL_AREA_SET3_DATA,
    PELEM_FILL_AREA_SET_DATA,
    PELEM_SET_OF_FILL_AREA_SETS3_DATA,
    PELEM_SET_OF_FILL_AREA_SETS_DATA,
    PELEM_TRI_SET3_DATA,
    PELEM_TRI_SET_DATA,
    PELEM_TRI_STRIP3_DATA,
    PELEM_TRI_STRIP_DATA,
    PELEM_QUAD_MESH3_DATA,
    PELEM_QUAD_MESH_DATA,
    PELEM_CELL_ARRAY3_PLUS,
    PELEM_NON_UNIFORM_B_SPLINE_CURVE3,
    PELEM_NON_UNIFORM_B_SPLINE_CURVE3_COLR,
    PELEM_NON_UNIFORM_B_SPLINE_SURF3,
    PELEM_NON_UNIFORM_B_SPLINE_SURF3_DATA,
    PELEM_LINE_COLR,
    PELEM_MARKER_COLR,
    PELEM_TEXT_COLR,
    PELEM_INT_COLR,
    PELEM_BACK_INT_COLR,
    PELEM_EDGE_COLR,
    PELEM_LINE_SHAD_METHOD,
    PELEM_INT_SHAD_METHOD,
    PELEM_BACK_INT_SHAD_METHOD,
    PELEM_REFL_MODEL,
    PELEM_BACK_REFL_MODEL,
    PELEM_REFL_PROPS,
    PELEM_BACK_REFL_PROPS,
    PELEM_LIGHT_SOURCE_ST,
    PELEM_DEPTH_CUE_IND,
    PELEM_FACET_CULL_MODE,
    PELEM_FACET_DISTING_MODE,
    PELEM_BACK_INT_STYLE,
    PELEM_BACK_INT_STYLE_IND,
    PELEM_CURVE_APPROX_CRIT,
    PELEM_SURF_APPROX_CRIT,
    PELEM_PARAM_SURF_CHARS,
    PELEM_DATA_MAP_METHOD,
    PELEM_BACK_DATA_MAP_METHOD,
    PELEM_REND_COLR_MODEL,
    PELEM_COLR_MAP_IND,
    PELEM_DATA_MAP_IND,
    PELEM_REFL_IND,
    PELEM_BACK_INT_IND,
    PELEM_BACK_DATA_MAP_IND,
    PELEM_BACK_REFL_IND,
    PELEM_PARAM_SURF_IND,
    PELEM_INCL_STRUCT = 201,
    PELEM_COND_EXEC_STRUCT,
    PELEM_COND_INST_STRUCT,
    PELEM_COND_RETURN,
    PELEM_COND_SKIP_ELEMENTS,
    PELEM_COND_SKIP_TO_LABEL,
    PELEM_SHADOW,
    PELEM_POLYLINE_SET3,
    PELEM_POLYLINE_SET,
    PELEM_ANNO_TEXT_FIXED3,
    PELEM_ANNO_TEXT_FIXED,
    PELEM_ANNO_WIDETEXT_FIXED3,
    PELEM_ANNO_WIDETEXT_FIXED,
    PELEM_ANNO_WIDETEXT_REL3,
    PELEM_ANNO_WIDETEXT_REL
} Pelem_type;

/* What a new element does to the open structure. */
typedef enum {
    PEDIT_INSERT,
    PEDIT_REPLACE
} Pedit_mode;

/* What becomes of a network's descendants that a structure outside it also refers to. */
typedef enum {
    PFLAG_DEL,
    PFLAG_KEEP
} Pref_flag;

/* Whether a structure is open. */
typedef enum {
    PSTRUCT_NONE,
    PSTRUCT_OPEN
} Popen_struct_status;

/* Whether a structure exists and has elements. */
typedef enum {
    PSTRUCT_STATUS_NON_EXISTENT,
    PSTRUCT_STATUS_EMPTY,
    PSTRUCT_STATUS_NOT_EMPTY
} Pstruct_status;

/* Which way a search goes. */
typedef enum {
    PDIR_BACKWARD,
    PDIR_FORWARD
} Psearch_dir;

/* Whether a search found an element. */
typedef enum {
    PSEARCH_STATUS_FAILURE,
    PSEARCH_STATUS_SUCCESS
} Psearch_status;

/* A 16-bit Unicode character, or half of a pair that stands for one. A string of them ends with
   0. */
typedef unsigned short Pxwchar;

/* A test of the condition flags. */
typedef struct {
    Ptest_method method;
    Pint mask;
} Ptest;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint user_function_no;
} Pgse_r1;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pfloat transparency_coeff;
} Pgse_r2;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint zb_shift;
} Pgse_r3;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint zb_edge_shift;
} Pgse_r4;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pgcolr highlight_colr;
} Pgse_r5;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint antialiasing_id;
} Pgse_r6;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint cell_array_align;
} Pgse_r7;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint length;
} Pgse_r8;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pfloat alpha_channel;
} Pgse_r9;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint on;
    Pint off;
} Pgse_r10;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint cube_id;
    Pfloat strength;
    Pfloat roughness;
} Pgse_r11;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint text_markup;
} Pgse_r12;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint style;
    Pint hatch_ind;
    Pint colr_ind;
} Pgse_r13;

/* The data of each generalized structure element, which are the arguments of its own function. */
typedef struct {
    Pint join;
    Pint cap;
} Pgse_r20;

/* The data of a generalized structure element. */
typedef union {
    Pgse_r1 gse_r1;
    Pgse_r2 gse_r2;
    Pgse_r3 gse_r3;
    Pgse_r4 gse_r4;
    Pgse_r5 gse_r5;
    Pgse_r6 gse_r6;
    Pgse_r7 gse_r7;
    Pgse_r8 gse_r8;
    Pgse_r9 gse_r9;
    Pgse_r10 gse_r10;
    Pgse_r11 gse_r11;
    Pgse_r12 gse_r12;
    Pgse_r13 gse_r13;
    Pgse_r20 gse_r20;
    Pdata unsupp;
} Pgse_data;

/* A circle, an ellipse or an arc, all but its centre. Each kind reads only the members that it
   needs. */
typedef struct {
    Pxprim_type prim_type;
    Pfloat radius;
    Pvec3 minor_axis;
    Pvec3 major_axis;
    Pfloat start_angle;
    Pfloat end_angle;
    Pfloat chordal_dev;
} Pxconic;

/* The data of a generalized primitive. */
typedef union {
    Pxconic conic;
    Pdata unsupp;
} Pgdp_data3;

/* The data of a generalized primitive. */
typedef union {
    Pxconic conic;
    Pdata unsupp;
} Pgdp_data;

/* How much light a surface reflects, and how its highlights look. */
typedef struct {
    Pfloat amb_coeff;
    Pfloat diff_coeff;
    Pfloat spec_coeff;
    Pgcolr spec_colr;
    Pfloat spec_exp;
} Psimple_refl;

/* The reflectance properties of each type. */
typedef union {
    Psimple_refl simple_refl;
} Prefl_data;

/* How a surface reflects light. */
typedef struct {
    Pint type;
    Prefl_data data;
} Prefl_prop;

/* How many points lie between each two knots. */
typedef struct {
    Pint count;
} Papprox_count;

/* A length or a tolerance, as the type of approximation says. */
typedef struct {
    Pfloat approx;
} Papprox_value;

/* The values of each type of approximation. */
typedef union {
    Papprox_count const_param_subd;
    Papprox_value chordal_size_wc;
    Papprox_value chordal_size_npc;
    Papprox_value chordal_size_dc;
    Papprox_value chordal_dev_wc;
    Papprox_value chordal_dev_npc;
    Papprox_value chordal_dev_dc;
    Papprox_value rel_wc;
    Papprox_value rel_npc;
    Papprox_value rel_dc;
} Pcurve_approx_data;

/* How finely a B-spline curve is divided. */
typedef struct {
    Pint type;
    Pcurve_approx_data data;
} Pcurve_approx_crit;

/* How many points lie between each two knots. */
typedef struct {
    Pint u_count;
    Pint v_count;
} Papprox_counts;

/* A length or a tolerance, as the type of approximation says. */
typedef struct {
    Pfloat u_approx;
    Pfloat v_approx;
} Papprox_values;

/* The values of each type of approximation. */
typedef union Psurf_approx_crit_data {
    Papprox_counts const_param_subd;
    Papprox_values chordal_size_wc;
    Papprox_values chordal_size_npc;
    Papprox_values chordal_size_dc;
    Papprox_value planar_dev_wc;
    Papprox_value planar_dev_npc;
    Papprox_value planar_dev_dc;
    Papprox_value rel_wc;
    Papprox_value rel_npc;
    Papprox_value rel_dc;
} Psurf_approx_data;

/* How finely a B-spline surface is divided. */
typedef struct {
    Pint type;
    Psurf_approx_data data;
} Psurf_approx_crit;

/* Curves of constant u and of constant v. */
typedef struct {
    Pplacement placement;
    Pint num_u_curves;
    Pint num_v_curves;
} Pisoparam_curves;

/* A list of reals. */
typedef struct {
    Pint num_floats;
    Pfloat *floats;
} Pfloat_list;

/* The curves in which parallel planes cut a surface. */
typedef struct {
    Ppoint3 origin;
    Pvec3 dir;
    Pfloat_list params;
} Plevel_curves;

/* The values of each type of curves on a surface. */
typedef union {
    Pisoparam_curves isoparam;
    Plevel_curves level_mc;
    Plevel_curves level_wc;
} Pparam_surf_chars_data;

/* Which curves are drawn on a B-spline surface. */
typedef struct {
    Pint type;
    Pparam_surf_chars_data data;
} Pparam_surf_chars;

/* The sources of the colour of a surface, in order of preference. */
typedef struct {
    Pint num_selectors;
    Psource_select *selectors;
} Psource_select_list;

/* An array of direct colours. Set the member for their model. */
typedef union {
    Prgb *rgb;
    Pcieluv *cieluv;
    Phls *hls;
    Phsv *hsv;
    Prgba *rgba;
} Pcolr_rep_ptr;

/* An array of colours of one type. Set the member for that type. */
typedef union {
    Pint *color_inds;
    Pint *colr_inds;
    Pcolr_rep_ptr colr_reps;
} Pcolrv_ptr;

/* A list of colours. */
typedef struct {
    Pint num_colrs;
    Pcolrv_ptr colrs;
} Pcolrv_list;

/* A mapping of one data value to equal bands of colour. */
typedef struct {
    Pint ind;
    Pfloat lower_limit;
    Pfloat upper_limit;
    Pint colr_type;
    Pcolrv_list colr_values;
} Psingle_uniform;

/* A mapping of one data value to bands with given boundaries. */
typedef struct {
    Pint ind;
    Pfloat_list range;
    Pint colr_type;
    Pcolrv_list colr_values;
} Psingle_non_uniform;

/* Several lists of colours, all of one length. */
typedef struct {
    Pint num_lists;
    Pcolrv_list *colrs;
} Pcolrv_set;

/* A mapping of two data values to a grid of colours, with equal bands. */
typedef struct {
    Pint inds[2];
    Pfloat lower_limit_a;
    Pfloat upper_limit_a;
    Pfloat lower_limit_b;
    Pfloat upper_limit_b;
    Pint colr_type;
    Pcolrv_set colr_values;
} Pbi_uniform;

/* A mapping of two data values to a grid of colours, with given boundaries. */
typedef struct {
    Pint inds[2];
    Pfloat_list range_a;
    Pfloat_list range_b;
    Pint colr_type;
    Pcolrv_set colr_values;
} Pbi_non_uniform;

/* The ranges and colours of a data mapping. */
typedef union {
    Psingle_uniform single_uniform;
    Psingle_non_uniform single_non_uniform;
    Pbi_uniform bi_uniform;
    Pbi_non_uniform bi_non_uniform;
} Pdata_map_data;

/* Where the colour of a surface comes from, and how data become colours. */
typedef struct {
    Pint method;
    Psource_select_list selectors;
    Pdata_map_data data;
} Pdata_map_rep;

/* A grid of colours. */
typedef struct {
    Pint_size dims;
    Pcolrv_ptr colrs;
} Pcolrv_array;

/* A pattern or a cell array, with colours of any type. */
typedef struct {
    Pint colr_type;
    Pcolrv_array colrs;
} Ppat_rep_plus;

/* A list of vertices, and what they carry. Start from zeros, and set the members that you need. */
typedef struct {
    Pint num_vertices;
    Pint num_data_per_vertex;
    Ppoint3 *vertex_points;
    Pcolrv_ptr vertex_colrvs;
    Pvec3 *vertex_norms;
    Pfloat *vertex_data;
} Pvertex3_list;

/* Several lists of vertices: the contours of a facet, or polylines. */
typedef struct {
    Pint num_lists;
    Pvertex3_list *vertices;
} Pvertex3_set;

/* What one facet carries. */
typedef struct {
    Pint num_data_per_facet;
    Pcolrv *facet_colrv;
    Pvec3 *facet_norm;
    Pfloat *facet_data;
} Pfacet;

/* Which edges of a contour or a strip may be drawn. */
typedef struct {
    Pint num_edges;
    Pedge_flag *edge_flags;
} Pedge_flag_list;

/* Which edges of a facet may be drawn. */
typedef struct {
    Pint num_lists;
    Pedge_flag_list *edge_flags;
} Pedge_flag_set;

/* A list of vertices, and what they carry. Start from zeros, and set the members that you need. */
typedef struct {
    Pint num_vertices;
    Pint num_data_per_vertex;
    Ppoint *vertex_points;
    Pcolrv_ptr vertex_colrvs;
    Pvec3 *vertex_norms;
    Pfloat *vertex_data;
} Pvertex_list;

/* Several lists of vertices: the contours of a facet, or polylines. */
typedef struct {
    Pint num_lists;
    Pvertex_list *vertices;
} Pvertex_set;

/* What the facets of a primitive carry. */
typedef struct {
    Pint num_facets;
    Pint num_data_per_facet;
    Pcolrv_ptr facet_colrvs;
    Pvec3 *facet_norms;
    Pfloat *facet_data;
} Pfacet_list;

/* Which edges of a set of fill area sets may be drawn. */
typedef struct {
    Pint num_sets;
    Pedge_flag_set *edge_flags;
} Pedge_flag_set_list;

/* The contours of one facet. */
typedef struct {
    Pint num_lists;
    Pint_list *vertex_inds;
} Pvertex_ind_set;

/* The facets of a set of fill area sets. */
typedef struct {
    Pint num_sets;
    Pvertex_ind_set *vertex_inds;
} Pvertex_ind_set_list;

/* What the facets of a primitive carry. */
typedef struct {
    Pint num_sets;
    Pint num_data_per_facet;
    Pcolrv_ptr facet_colrvs;
    Pvec3 *facet_norms;
    Pfloat *facet_data;
} Ptri_set_data;

/* The flags of the edges that leave the three corners of a triangle. */
typedef Pedge_flag Pedge_flag_triplet[3];

/* Which edges of a triangle set may be drawn. */
typedef struct {
    Pint num_triplets;
    Pedge_flag_triplet *edge_flags;
} Pedge_flag_triplet_list;

/* The three vertices of a triangle, counted from 0. */
typedef Pint Pvertex_ind_triplet[3];

/* The triangles of a triangle set. */
typedef struct {
    Pint num_triplets;
    Pvertex_ind_triplet *vertex_inds;
} Pvertex_ind_triplet_list;

/* What the cells of a mesh carry. */
typedef struct {
    Pint_size dims;
    Pint num_data_per_facet;
    Pcolrv_ptr facet_colrvs;
    Pvec3 *facet_norms;
    Pfloat *facet_data;
} Pfacet_array;

/* The flags of the edges that leave a vertex of a mesh: along its row, and then to the next
   row. */
typedef Pedge_flag Pedge_flag_pair[2];

/* Which edges of a mesh may be drawn. */
typedef struct {
    Pint_size dims;
    Pedge_flag_pair *edge_flags;
} Pedge_flag_array;

/* A grid of vertices, and what they carry. Start from zeros, and set the members that you need. */
typedef struct {
    Pint_size dims;
    Pint num_data_per_vertex;
    Ppoint3 *vertex_points;
    Pcolrv_ptr vertex_colrvs;
    Pvec3 *vertex_norms;
    Pfloat *vertex_data;
} Pvertex3_array;

/* A grid of vertices, and what they carry. Start from zeros, and set the members that you need. */
typedef struct {
    Pint_size dims;
    Pint num_data_per_vertex;
    Ppoint *vertex_points;
    Pcolrv_ptr vertex_colrvs;
    Pvec3 *vertex_norms;
    Pfloat *vertex_data;
} Pvertex_array;

/* A control point of a rational spline: a point or a colour, with its weight. */
typedef struct {
    Pfloat wx;
    Pfloat wy;
    Pfloat wz;
    Pfloat w;
} Phomo_point4;

/* An array of control points. */
typedef union {
    Ppoint3 *point3;
    Phomo_point4 *homo_point4;
} Ppoint3_ptr;

/* The control points of a curve, a trimming curve or the colour of a curve. */
typedef struct {
    Prationality rationality;
    Pint num_points;
    Ppoint3_ptr points;
} Pctrl_point3_list;

/* The shape of a B-spline curve. */
typedef struct {
    Pint order;
    Pfloat_list knots;
    Pfloat low_limit;
    Pfloat high_limit;
    Pctrl_point3_list ctrl_points;
} Pcurve_geom_spline;

/* A control point of a rational spline: a point or a colour, with its weight. */
typedef struct {
    Pfloat wred;
    Pfloat wgreen;
    Pfloat wblue;
    Pfloat w;
} Phomo_rgb;

/* A control point of a rational spline: a point or a colour, with its weight. */
typedef struct {
    Pfloat wx;
    Pfloat wy;
    Pfloat wz;
    Pfloat w;
} Phomo_colr;

/* An array of colours with weights. */
typedef union {
    Phomo_rgb *rgb;
    Phomo_colr *cieluv;
    Phomo_colr *hls;
    Phomo_colr *hsv;
} Phomo_colr_rep_ptr;

/* An array of control points that are colours. */
typedef union {
    Pcolr_rep_ptr points;
    Phomo_colr_rep_ptr homo_points;
} Pcolr_ctrl_point_ptr;

/* The control points of a curve, a trimming curve or the colour of a curve. */
typedef struct {
    Prationality rationality;
    Pint num_points;
    Pcolr_ctrl_point_ptr points;
} Pcolr_ctrl_point_list;

/* The colour along a B-spline curve. */
typedef struct {
    Pint order;
    Pfloat_list knots;
    Pint colr_type;
    Pcolr_ctrl_point_list colrs;
} Pcurve_colr_spline;

/* The control points of a surface or of its colour. */
typedef struct {
    Prationality rationality;
    Pint_size dims;
    Ppoint3_ptr points;
} Pctrl_point3_array;

/* The shape of a B-spline surface. */
typedef struct {
    Pint u_order;
    Pint v_order;
    Pfloat_list u_knots;
    Pfloat_list v_knots;
    Pctrl_point3_array ctrl_points;
} Psurf_geom_spline;

/* A control point of a rational spline: a point or a colour, with its weight. */
typedef struct {
    Pfloat wx;
    Pfloat wy;
    Pfloat w;
} Phomo_point3;

/* An array of control points. */
typedef union {
    Ppoint *point;
    Phomo_point3 *homo_point3;
} Ppoint_ptr;

/* The control points of a curve, a trimming curve or the colour of a curve. */
typedef struct {
    Prationality rationality;
    Pint num_points;
    Ppoint_ptr points;
} Pctrl_point_list;

/* A B-spline curve in the parameters u and v of a surface. */
typedef struct {
    Pcurve_approx_crit approx_crit;
    Pvis_flag visibility_flag;
    Pint order;
    Pfloat_list knots;
    Pfloat low_limit;
    Pfloat high_limit;
    Pctrl_point_list ctrl_points;
} Ptrim_curve;

/* A closed chain of trimming curves. A gap between two is closed with a straight line. */
typedef struct {
    Pint num_trim_curves;
    Ptrim_curve *trim_curves;
} Ptrim_curve_loop;

/* The loops that trim a B-spline surface. What lies inside an odd number of them is kept. */
typedef struct {
    Pint num_trim_loops;
    Ptrim_curve_loop *trim_loops;
} Ptrim_curve_loop_list;

/* The control points of a surface or of its colour. */
typedef struct {
    Prationality rationality;
    Pint_size dims;
    Pcolr_ctrl_point_ptr points;
} Pcolr_ctrl_point_array;

/* The colour over a B-spline surface. */
typedef struct {
    Pint u_order;
    Pint v_order;
    Pfloat_list u_knots;
    Pfloat_list v_knots;
    Pint colr_type;
    Pcolr_ctrl_point_array colrs;
} Psurf_colr_spline;

/* The control points of a data spline. */
typedef struct {
    Prationality rationality;
    Pint_size dims;
    Pint num_data_per_point;
    Pfloat *points;
} Pdata_ctrl_point_array;

/* Data values over a B-spline surface. */
typedef struct {
    Pint u_order;
    Pint v_order;
    Pfloat_list u_knots;
    Pfloat_list v_knots;
    Pdata_ctrl_point_array data;
} Psurf_data_spline;

/* The data splines of a surface. */
typedef struct {
    Pint num_splines;
    Psurf_data_spline *splines;
} Psurf_data_spline_list;

/* The place of an element. */
typedef struct {
    Pint struct_id;
    Pint elem_pos;
} Pelem_ref;

/* A path through a network, from the top down. */
typedef struct {
    Pint num_elem_refs;
    Pelem_ref *elem_refs;
} Pelem_ref_list;

/* A list of paths. */
typedef struct {
    Pint num_elem_ref_lists;
    Pelem_ref_list *elem_ref_lists;
} Pelem_ref_list_list;

/* An open archive. */
typedef struct {
    Pint id;
    char *name;
} Par_file;

/* A list of open archives. */
typedef struct {
    Pint num_ar_files;
    Par_file *ar_files;
} Par_file_list;

/* The content of a conditional element. */
typedef struct {
    Pint operand;
    Ptest test;
} Pxelem_conditional;

/* The content of an element of CAST SHADOW. */
typedef struct {
    Pint struct_id;
    Pint light_type;
    Ppoint3 light;
    Pfloat darkness;
    Ppoint_list3 receiver;
} Pxelem_shadow;

/* The content of an element of fixed or wide annotation text. */
typedef struct {
    Ppoint3 ref_point;
    Ppoint3 anno_point;
    char *char_string;
} Pxelem_anno_text_fixed3;

/* The content of an element of fixed or wide annotation text. */
typedef struct {
    Ppoint ref_point;
    Ppoint anno_point;
    char *char_string;
} Pxelem_anno_text_fixed;

/* The content of an element of fixed or wide annotation text. */
typedef struct {
    Ppoint3 ref_point;
    Ppoint3 anno_point;
    Pxwchar *char_string;
} Pxelem_anno_widetext_fixed3;

/* The content of an element of fixed or wide annotation text. */
typedef struct {
    Ppoint ref_point;
    Ppoint anno_point;
    Pxwchar *char_string;
} Pxelem_anno_widetext_fixed;

/* The content of an element of fixed or wide annotation text. */
typedef struct {
    Ppoint3 ref_point;
    Pvec3 offset;
    Pxwchar *char_string;
} Pxelem_anno_widetext_rel3;

/* The content of an element of fixed or wide annotation text. */
typedef struct {
    Ppoint ref_point;
    Pvec offset;
    Pxwchar *char_string;
} Pxelem_anno_widetext_rel;

/* The content of an element. Its type says which member holds it, and the fields of a member
   are the arguments of the function that makes that element. */
typedef union {
    Pint int_data;
    Pfloat float_data;
    Ppoint_list3 point_list3;
    Ppoint_list point_list;
    Ppoint_list_list3 point_list_list3;
    Ppoint_list_list point_list_list;
    struct Pelem_text3 {
        Ppoint3 pos;
        Pvec3 dir[2];
        char *char_string;
    } text3;
    struct Pelem_text {
        Ppoint pos;
        char *char_string;
    } text;
    struct Pelem_anno_text_rel3 {
        Ppoint3 ref_point;
        Pvec3 offset;
        char *char_string;
    } anno_text_rel3;
    struct Pelem_anno_text_rel {
        Ppoint ref_point;
        Pvec offset;
        char *char_string;
    } anno_text_rel;
    struct Pelem_cell_array3 {
        Pparal paral;
        Ppat_rep colr_array;
    } cell_array3;
    struct Pelem_cell_array {
        Prect rect;
        Ppat_rep colr_array;
    } cell_array;
    struct Pelem_gdp3 {
        Pint id;
        Ppoint_list3 point_list;
        Pgdp_data3 data;
    } gdp3;
    struct Pelem_gdp {
        Pint id;
        Ppoint_list point_list;
        Pgdp_data data;
    } gdp;
    Ptext_prec text_prec;
    Pvec char_up_vec;
    Ptext_path text_path;
    Ptext_align text_align;
    Pint_style int_style;
    Pedge_flag edge_flag;
    Ppoint pat_ref_point;
    Pfloat_size pat_size;
    struct Pelem_pat_ref_point_vecs {
        Ppoint3 ref_point;
        Pvec3 ref_vec[2];
    } pat_ref_point_vecs;
    Pint_list names;
    struct Pelem_asf {
        Paspect id;
        Pasf source;
    } asf;
    struct Pelem_local_tran3 {
        Pcompose_type compose_type;
        Pmatrix3 matrix;
    } local_tran3;
    struct Pelem_local_tran {
        Pcompose_type compose_type;
        Pmatrix matrix;
    } local_tran;
    Pmatrix3 global_tran3;
    Pmatrix global_tran;
    struct Pelem_model_clip3 {
        Pint op;
        Phalf_space_list3 half_spaces;
    } model_clip3;
    struct Pelem_model_clip {
        Pint op;
        Phalf_space_list half_spaces;
    } model_clip;
    Pclip_ind clip_ind;
    Pdata appl_data;
    struct Pelem_gse {
        Pint id;
        Pgse_data data;
    } gse;
    struct Pelem_line_set3_colr {
        Pint colr_type;
        Pvertex3_set vertex_data;
    } line_set3_colr;
    struct Pelem_fill_area_set3_data {
        Pint colr_type;
        Pfacet facet_data;
        Pedge_flag_set edge_flags;
        Pvertex3_set vertex_data;
    } fill_area_set3_data;
    struct Pelem_fill_area_set_data {
        Pint colr_type;
        Pfacet facet_data;
        Pedge_flag_set edge_flags;
        Pvertex_set vertex_data;
    } fill_area_set_data;
    struct Pelem_set_of_fill_area_sets3_data {
        Pint colr_type;
        Pfacet_list facet_data;
        Pedge_flag_set_list edge_flags;
        Pvertex3_list vertex_data;
        Pvertex_ind_set_list vertex_inds;
    } set_of_fill_area_sets3_data;
    struct Pelem_set_of_fill_area_sets_data {
        Pint colr_type;
        Pfacet_list facet_data;
        Pedge_flag_set_list edge_flags;
        Pvertex_list vertex_data;
        Pvertex_ind_set_list vertex_inds;
    } set_of_fill_area_sets_data;
    struct Pelem_tri_set3_data {
        Pint colr_type;
        Ptri_set_data facet_data;
        Pedge_flag_triplet_list edge_flags;
        Pvertex3_list vertex_data;
        Pvertex_ind_triplet_list vertex_inds;
    } tri_set3_data;
    struct Pelem_tri_set_data {
        Pint colr_type;
        Ptri_set_data facet_data;
        Pedge_flag_triplet_list edge_flags;
        Pvertex_list vertex_data;
        Pvertex_ind_triplet_list vertex_inds;
    } tri_set_data;
    struct Pelem_tri_strip3_data {
        Pint colr_type;
        Pfacet_list facet_data;
        Pedge_flag_list edge_flags;
        Pvertex3_list vertex_data;
    } tri_strip3_data;
    struct Pelem_tri_strip_data {
        Pint colr_type;
        Pfacet_list facet_data;
        Pedge_flag_list edge_flags;
        Pvertex_list vertex_data;
    } tri_strip_data;
    struct Pelem_quad_mesh3_data {
        Pint colr_type;
        Pfacet_array facet_data;
        Pedge_flag_array edge_flags;
        Pvertex3_array vertex_data;
    } quad_mesh3_data;
    struct Pelem_quad_mesh_data {
        Pint colr_type;
        Pfacet_array facet_data;
        Pedge_flag_array edge_flags;
        Pvertex_array vertex_data;
    } quad_mesh_data;
    struct Pelem_cell_array3_plus {
        Pparal paral;
        Ppat_rep_plus colr_array;
    } cell_array3_plus;
    struct Pelem_b_spline_curve3 {
        Pcurve_geom_spline curve_spline;
        Pcurve_colr_spline *colr_spline;
    } b_spline_curve3;
    struct Pelem_b_spline_surf3 {
        Psurf_geom_spline surf_spline;
        Ptrim_curve_loop_list trim_loops;
        Psurf_colr_spline *colr_spline;
        Psurf_data_spline_list data_splines;
    } b_spline_surf3;
    Pgcolr colr;
    Prefl_prop refl_prop;
    struct Pelem_light_source_st {
        Pint_list act_list;
        Pint_list deact_list;
    } light_source_st;
    Pfacet_cull_mode facet_cull_mode;
    Pfacet_disting_mode facet_disting_mode;
    Pcurve_approx_crit curve_approx_crit;
    Psurf_approx_crit surf_approx_crit;
    Pparam_surf_chars param_surf_chars;
    Pdata_map_rep data_map_rep;
    Pxelem_conditional conditional;
    Pxelem_shadow shadow;
    Pxelem_anno_text_fixed3 anno_text_fixed3;
    Pxelem_anno_text_fixed anno_text_fixed;
    Pxelem_anno_widetext_fixed3 anno_widetext_fixed3;
    Pxelem_anno_widetext_fixed anno_widetext_fixed;
    Pxelem_anno_widetext_rel3 anno_widetext_rel3;
    Pxelem_anno_widetext_rel anno_widetext_rel;
} Pelem_data;

/* A list of element types. */
typedef struct {
    Pint num_elem_types;
    Pelem_type *elem_types;
} Pelem_type_list;

/* OPEN STRUCTURE. Opens a structure for editing, and creates it if need be. */
extern void popen_struct(Pint struct_id);

/* CLOSE STRUCTURE. Ends the editing of the open structure. */
extern void pclose_struct(void);

/* EXECUTE STRUCTURE. Adds an element that draws another structure, which is created if need be. */
extern void pexec_struct(Pint struct_id);

/* SET EDIT MODE. Chooses whether new elements are inserted after the current one or replace it. */
extern void pset_edit_mode(Pedit_mode edit_mode);

/* COPY ALL ELEMENTS FROM STRUCTURE. Inserts copies of a structure's elements after the current
   one. */
extern void pcopy_all_elems_struct(Pint struct_id);

/* SET ELEMENT POINTER. Moves the element pointer to a position. */
extern void pset_elem_ptr(Pint elem_ptr_value);

/* OFFSET ELEMENT POINTER. Moves the element pointer by a number of elements. */
extern void poffset_elem_ptr(Pint elem_ptr_offset);

/* SET ELEMENT POINTER AT LABEL. Moves the element pointer on to the next occurrence of a label. */
extern void pset_elem_ptr_label(Pint label_id);

/* DELETE ELEMENT. Deletes the current element. */
extern void pdel_elem(void);

/* DELETE ELEMENT RANGE. Deletes the elements at two positions and all those between. */
extern void pdel_elem_range(Pint elem_ptr1_value, Pint elem_ptr2_value);

/* DELETE ELEMENTS BETWEEN LABELS. Deletes what lies between two labels, and keeps the labels. */
extern void pdel_elems_labels(Pint label1_id, Pint label2_id);

/* EMPTY STRUCTURE. Deletes a structure's elements, and keeps its postings and the references to
   it. */
extern void pempty_struct(Pint struct_id);

/* DELETE STRUCTURE. Deletes a structure, its postings and every element that refers to it. */
extern void pdel_struct(Pint struct_id);

/* DELETE STRUCTURE NETWORK. Deletes a structure and its descendants. */
extern void pdel_struct_net(Pint struct_id, Pref_flag ref_flag);

/* DELETE ALL STRUCTURES. Deletes and unposts every structure. */
extern void pdel_all_structs(void);

/* CHANGE STRUCTURE IDENTIFIER. Moves a structure's elements to another identifier. References
   and postings do not follow. */
extern void pchange_struct_id(Pint orig_struct_id, Pint result_struct_id);

/* CHANGE STRUCTURE REFERENCES. Moves the references to a structure, and its postings, to
   another. */
extern void pchange_struct_refs(Pint orig_struct_id, Pint result_struct_id);

/* CHANGE STRUCTURE IDENTIFIER AND REFERENCES. Renames a structure. References and postings
   follow. */
extern void pchange_struct_id_refs(Pint orig_struct_id, Pint result_struct_id);

/* INQUIRE EDIT MODE. Says whether new elements are inserted or replace the current one. */
extern void pinq_edit_mode(Pint *err_ind, Pedit_mode *edit_mode);

/* INQUIRE STRUCTURE IDENTIFIERS. Gives the identifiers of all structures. */
extern void pinq_struct_ids(Pint num_elems_appl_list,
                            Pint start_ind,
                            Pint *err_ind,
                            Pint_list *struct_ids,
                            Pint *num_elems_impl_list);

/* INQUIRE OPEN STRUCTURE. Says whether a structure is open, and which. */
extern void pinq_open_struct(Pint *err_ind, Popen_struct_status *status, Pint *struct_id);

/* INQUIRE ELEMENT POINTER. Gives the position of the current element. */
extern void pinq_elem_ptr(Pint *err_ind, Pint *elem_ptr_value);

/* INQUIRE STRUCTURE STATUS. Says whether a structure exists, and whether it has elements. */
extern void pinq_struct_status(Pint struct_id, Pint *err_ind, Pstruct_status *status);

/* INQUIRE PATHS TO ANCESTORS. Gives the paths that lead down to a structure. */
extern void pinq_paths_ances(Pint struct_id,
                             Ppath_order order,
                             Pint depth,
                             Pstore store,
                             Pint *err_ind,
                             Pelem_ref_list_list **paths);

/* INQUIRE PATHS TO DESCENDANTS. Gives the paths that lead down from a structure. */
extern void pinq_paths_descs(Pint struct_id,
                             Ppath_order order,
                             Pint depth,
                             Pstore store,
                             Pint *err_ind,
                             Pelem_ref_list_list **paths);

/* INQUIRE CURRENT ELEMENT TYPE AND SIZE. Gives the type and size of the element at the element
   pointer. */
extern void pinq_cur_elem_type_size(Pint *err_ind, Pelem_type *elem_type, size_t *elem_size);

/* INQUIRE ELEMENT TYPE AND SIZE. Gives the type and size of any element. */
extern void pinq_elem_type_size(Pint struct_id,
                                Pint elem_num,
                                Pint *err_ind,
                                Pelem_type *elem_type,
                                size_t *elem_size);

/* INQUIRE CURRENT ELEMENT CONTENT. Gives the content of the element at the element pointer. */
extern void pinq_cur_elem_content(Pstore store, Pint *err_ind, Pelem_data **elem_data);

/* INQUIRE ELEMENT CONTENT. Gives the content of any element, exactly as it was given. */
extern void pinq_elem_content(Pint struct_id,
                              Pint elem_num,
                              Pstore store,
                              Pint *err_ind,
                              Pelem_data **elem_data);

/* ELEMENT SEARCH. Finds the nearest element of certain types, from a position on or back. */
extern void pelem_search(Pint struct_id,
                         Pint start_elem,
                         Psearch_dir dir,
                         const Pelem_type_list *incl,
                         const Pelem_type_list *excl,
                         Pint *err_ind,
                         Psearch_status *status,
                         Pint *found_elem_ptr);

/* INCREMENTAL SPATIAL SEARCH 3. Gives the path to the next primitive within a distance of a
   point in world coordinates. */
extern void pincr_spa_search3(const Ppoint3 *ref_pt,
                              Pfloat dist,
                              const Pelem_ref_list *sp,
                              Pclip_ind clip_ind,
                              Pint ceiling,
                              const Pfilter_list *norm,
                              const Pfilter_list *inv,
                              Pint num_elems_appl_list,
                              Pint start_ind,
                              Pint *err_ind,
                              Pelem_ref_list *fp,
                              Pint *num_elems_impl_list);

/* INCREMENTAL SPATIAL SEARCH. Gives the path to the next primitive within a distance of a point
   in the plane z = 0. */
extern void pincr_spa_search(const Ppoint *ref_pt,
                             Pfloat dist,
                             const Pelem_ref_list *sp,
                             Pclip_ind clip_ind,
                             Pint ceiling,
                             const Pfilter_list *norm,
                             const Pfilter_list *inv,
                             Pint num_elems_appl_list,
                             Pint start_ind,
                             Pint *err_ind,
                             Pelem_ref_list *fp,
                             Pint *num_elems_impl_list);

/* OPEN ARCHIVE FILE. Opens a file of structures. */
extern void popen_ar_file(Pint archive_id, const char *archive_file);

/* CLOSE ARCHIVE FILE. Closes an archive, and waits until its changes are on the disk. */
extern void pclose_ar_file(Pint archive_id);

/* SET CONFLICT RESOLUTION. Chooses what archiving and retrieval do with a structure that is
   already there. */
extern void pset_conf_res(Pconf_res archival_res, Pconf_res retrieval_res);

/* ARCHIVE ALL STRUCTURES. Copies every structure to an archive. */
extern void par_all_structs(Pint archive_id);

/* RETRIEVE ALL STRUCTURES. Copies every structure of an archive to the store. */
extern void pret_all_structs(Pint archive_id);

/* DELETE ALL STRUCTURES FROM ARCHIVE. Empties an archive. */
extern void pdel_all_structs_ar(Pint archive_id);

/* ARCHIVE STRUCTURES. Copies some structures to an archive, without those that they execute. */
extern void par_structs(Pint archive_id, const Pint_list *struct_ids);

/* ARCHIVE STRUCTURE NETWORKS. Copies some structures and their descendants to an archive. */
extern void par_struct_nets(Pint archive_id, const Pint_list *struct_ids);

/* RETRIEVE STRUCTURES. Copies some structures from an archive to the store, without those that
   they execute. */
extern void pret_structs(Pint archive_id, const Pint_list *struct_ids);

/* RETRIEVE STRUCTURE NETWORKS. Copies some structures and their descendants from an archive to
   the store. */
extern void pret_struct_nets(Pint archive_id, const Pint_list *struct_ids);

/* DELETE STRUCTURES FROM ARCHIVE. Deletes structures from an archive. References to them stay. */
extern void pdel_structs_ar(Pint archive_id, const Pint_list *struct_ids);

/* DELETE STRUCTURE NETWORKS FROM ARCHIVE. Deletes structures and their descendants from an
   archive. */
extern void pdel_struct_nets_ar(Pint archive_id, const Pint_list *struct_ids);

/* RETRIEVE STRUCTURE IDENTIFIERS. Gives the identifiers of an archive's structures, in rising
   order. After an error it gives none. */
extern void pret_struct_ids(Pint archive_id,
                            Pint num_elems_appl_list,
                            Pint start_ind,
                            Pint_list *ids,
                            Pint *num_elems_impl_list);

/* RETRIEVE PATHS TO ANCESTORS. Gives the paths in an archive that lead down to a structure. */
extern void pret_paths_ances(Pint ar_id,
                             Pint struct_id,
                             Ppath_order order,
                             Pint depth,
                             Pstore store,
                             Pelem_ref_list_list **paths);

/* RETRIEVE PATHS TO DESCENDANTS. Gives the paths in an archive that lead down from a structure. */
extern void pret_paths_descs(Pint ar_id,
                             Pint struct_id,
                             Ppath_order order,
                             Pint depth,
                             Pstore store,
                             Pelem_ref_list_list **paths);

/* INQUIRE ARCHIVE FILES. Gives the open archives, in rising order of their identifiers. */
extern void pinq_ar_files(Pstore store, Pint *err_ind, Par_file_list **ar_files);

/* INQUIRE CONFLICT RESOLUTION. Says what archiving and retrieval do with a structure that is
   already there. */
extern void pinq_conf_res(Pint *err_ind, Pconf_res *archive_res, Pconf_res *retrieve_res);

/* INQUIRE ALL CONFLICTING STRUCTURES. Gives the structures that are in both the store and an
   archive, in rising order. */
extern void pinq_all_conf_structs(Pint ar_id,
                                  Pint num_elems_appl_list,
                                  Pint start_ind,
                                  Pint *err_ind,
                                  Pint_list *ids,
                                  Pint *num_elems_impl_list);

/* INQUIRE CONFLICTING STRUCTURES IN NETWORK. Gives the structures of a network that are in both
   the store and an archive. */
extern void pinq_conf_structs_net(Pint ar_id,
                                  Pint struct_id,
                                  Pstruct_net_source source,
                                  Pint num_elems_appl_list,
                                  Pint start_ind,
                                  Pint *err_ind,
                                  Pint_list *ids,
                                  Pint *num_elems_impl_list);

/* ======== Input ======== */

/* Locator echo types. How a locator is shown. Fortran uses the numbers. */
#define PLOC_DEF (1)
#define PLOC_CROSS_HAIR (2)
#define PLOC_TRACK_CROSS (3)
#define PLOC_RUB_BAND (4)
#define PLOC_RECT (5)
#define PLOC_DIGIT (6)

/* Stroke echo types. How a stroke is shown. Fortran uses the numbers. */
#define PSTROKE_DEF (1)
#define PSTROKE_DIGIT (2)
#define PSTROKE_MARKER (3)
#define PSTROKE_LINE (4)

/* Valuator echo types. How a valuator is shown. Fortran uses the numbers. */
#define PVAL_DEF (1)
#define PVAL_GRAPH (2)
#define PVAL_DIGIT (3)

/* Choice echo types. How a choice device is shown. Fortran uses the numbers. */
#define PCHOICE_DEF (1)
#define PCHOICE_PR_ECHO (2)
#define PCHOICE_STRING_PR (3)
#define PCHOICE_STRING_IN (4)
#define PCHOICE_STRUCT (5)
#define P_NBCHOICE (33)

/* Pick echo types. What a pick device highlights. Fortran uses the numbers. */
#define PPICK_DEF (1)
#define PPICK_GROUP_HIGHL (2)
#define PPICK_STRUCT_NETWORK (3)

/* String echo types. How a string device is shown. Fortran uses the numbers. */
#define PSTRING_DEF (1)

/* The names with which programs for PEX-SI open a workstation. They need no X header. */

#define phigs_ws_type_x_tool PWS_TYPE_X_TOOL
#define phigs_ws_type_x_drawable PWS_TYPE_X_DRAWABLE

#define PXPHIGS_INFO_DISPLAY 1UL
#define PXPHIGS_INFO_RMDB 2UL
#define PXPHIGS_INFO_APPL_ID 4UL
#define PXPHIGS_INFO_ARGS 8UL
#define PXPHIGS_INFO_FLAGS_NO_MON 16UL
#define PXPHIGS_INFO_FLAGS_CLIENT_SS 32UL

/* Attributes of a workstation type. Each is followed by one value, unless it says otherwise. */
#define PHIGS_TOOL_X ((char *)1)
#define PHIGS_TOOL_Y ((char *)2)
#define PHIGS_TOOL_WIDTH ((char *)3)
#define PHIGS_TOOL_HEIGHT ((char *)4)
#define PHIGS_TOOL_LABEL ((char *)5)
#define PHIGS_TOOL_ICON_NAME ((char *)6)
#define PHIGS_WS_CATEGORY ((char *)7)

/* These have no effect. */
#define PHIGS_TOOL_BORDER_WIDTH ((char *)8)
#define PHIGS_X_DISPLAY ((char *)9)
#define PHIGS_X_DISPLAY_NAME ((char *)10)
#define PHIGS_X_BUF_MODE ((char *)11)
#define PHIGS_X_HANDLE_EXPOSE ((char *)12)
#define PHIGS_X_HANDLE_DESTROY ((char *)13)
#define PHIGS_X_CMAP_PROP_ATOM ((char *)14)
#define PHIGS_DC_MODEL ((char *)15)
#define PHIGS_X_DISPLAY_WINDOW ((char *)16) /* two values */
#define PHIGS_X_RMDB ((char *)17)           /* three values */

#define PHIGS_BUF_SINGLE 0
#define PHIGS_BUF_DOUBLE 1
#define PHIGS_DC_LIMITS_FIXED 0
#define PHIGS_DC_LIMITS_ADJUST_TO_WINDOW 1

/* What came of asking a device. */
typedef enum {
    PIN_STATUS_NONE,
    PIN_STATUS_OK,
    PIN_STATUS_NO_IN
} Pin_status;

/* What the rubber rectangle of a locator is drawn as. */
typedef enum {
    PFLAG_LINE,
    PFLAG_FILL,
    PFLAG_FILL_SET
} Pline_fill_ctrl_flag;

/* Whether the lamp of an alternative is lit. Fortran uses POFF and PON. */
typedef enum {
    PPR_OFF,
    PPR_ON
} Ppr_switch;

/* How a program takes the values of a device. */
typedef enum {
    POP_REQ,
    POP_SAMPLE,
    POP_EVENT
} Pop_mode;

/* Whether a device is shown while it takes input. */
typedef enum {
    PSWITCH_NO_ECHO,
    PSWITCH_ECHO
} Pecho_switch;

/* The class of a device, or of an event. */
typedef enum {
    PIN_NONE,
    PIN_LOC,
    PIN_STROKE,
    PIN_VAL,
    PIN_CHOICE,
    PIN_PICK,
    PIN_STRING,
    PIN_EXPOSE = 10,
    PIN_RESIZE,
    PIN_ENTER_WINDOW,
    PIN_EXIT_WINDOW
} Pin_class;

/* Whether the next event came from the same action as the current one. */
typedef enum {
    PSIMULT_NO_MORE,
    PSIMULT_MORE
} Pmore_simult_events;

/* What PICK PATH LIST gives. */
typedef enum {
    PXPICK_NEAREST,
    PXPICK_ALL
} Pxpick_method;

/* How many input devices of each class there are. */
typedef struct {
    Pint loc;
    Pint stroke;
    Pint val;
    Pint choice;
    Pint pick;
    Pint string;
} Pnum_in;

/* How the lines, markers, interior or edge of an echo are drawn. */
typedef struct {
    Pasf type_asf;
    Pasf width_asf;
    Pasf colr_ind_asf;
    Pint ind;
    Pline_bundle bundle;
} Pline_attrs;

/* How the lines, markers, interior or edge of an echo are drawn. */
typedef struct {
    Pasf style_asf;
    Pasf style_ind_asf;
    Pasf colr_ind_asf;
    Pint ind;
    Pint_bundle bundle;
} Pint_attrs;

/* How the lines, markers, interior or edge of an echo are drawn. */
typedef struct {
    Pasf flag_asf;
    Pasf type_asf;
    Pasf width_asf;
    Pasf colr_ind_asf;
    Pint ind;
    Pedge_bundle bundle;
} Pedge_attrs;

/* The data record of a locator. */
typedef struct {
    union Ploc3_pets {
        struct Ploc3_pet_r1 {
            Pint unused;
        } pet_r1;
        struct Ploc3_pet_r2 {
            Pint unused;
        } pet_r2;
        struct Ploc3_pet_r3 {
            Pint unused;
        } pet_r3;
        struct Ploc3_pet_r4 {
            Pline_attrs line_attrs;
        } pet_r4;
        struct Ploc3_pet_r5 {
            Pline_fill_ctrl_flag line_fill_ctrl_flag;
            union Ploc3_attrs {
                Pline_attrs line_attrs;
                Pint_attrs int_attrs;
                struct Ploc3_fill_set {
                    Pint_attrs int_attrs;
                    Pedge_attrs edge_attrs;
                } fill_set;
            } attrs;
        } pet_r5;
        struct Ploc3_pet_r6 {
            Pint unused;
        } pet_r6;
    } pets;
} Ploc_data3;

/* The data record of a locator. */
typedef struct {
    union Ploc_pets {
        struct Ploc_pet_r1 {
            Pint unused;
        } pet_r1;
        struct Ploc_pet_r2 {
            Pint unused;
        } pet_r2;
        struct Ploc_pet_r3 {
            Pint unused;
        } pet_r3;
        struct Ploc_pet_r4 {
            Pline_attrs line_attrs;
        } pet_r4;
        struct Ploc_pet_r5 {
            Pline_fill_ctrl_flag line_fill_ctrl_flag;
            union Ploc_attrs {
                Pline_attrs line_attrs;
                Pint_attrs int_attrs;
                struct Ploc_fill_set {
                    Pint_attrs int_attrs;
                    Pedge_attrs edge_attrs;
                } fill_set;
            } attrs;
        } pet_r5;
        struct Ploc_pet_r6 {
            Pint unused;
        } pet_r6;
    } pets;
} Ploc_data;

/* How the lines, markers, interior or edge of an echo are drawn. */
typedef struct {
    Pasf type_asf;
    Pasf size_asf;
    Pasf colr_ind_asf;
    Pint ind;
    Pmarker_bundle bundle;
} Pmarker_attrs;

/* The data record of a stroke device. */
typedef struct {
    Pint in_buf_size;
    Pint init_pos;
    Pfloat x_interval;
    Pfloat y_interval;
    Pfloat z_interval;
    Pfloat time_interval;
    union Pstroke3_pets {
        struct Pstroke3_pet_r1 {
            Pint unused;
        } pet_r1;
        struct Pstroke3_pet_r2 {
            Pint unused;
        } pet_r2;
        struct Pstroke3_pet_r3 {
            Pmarker_attrs marker_attrs;
        } pet_r3;
        struct Pstroke3_pet_r4 {
            Pline_attrs line_attrs;
        } pet_r4;
    } pets;
} Pstroke_data3;

/* The data record of a stroke device. */
typedef struct {
    Pint in_buf_size;
    Pint init_pos;
    Pfloat x_interval;
    Pfloat y_interval;
    Pfloat time_interval;
    union Pstroke_pets {
        struct Pstroke_pet_r1 {
            Pint unused;
        } pet_r1;
        struct Pstroke_pet_r2 {
            Pint unused;
        } pet_r2;
        struct Pstroke_pet_r3 {
            Pmarker_attrs marker_attrs;
        } pet_r3;
        struct Pstroke_pet_r4 {
            Pline_attrs line_attrs;
        } pet_r4;
    } pets;
} Pstroke_data;

/* The data record of a valuator. */
typedef struct {
    Pfloat low_value;
    Pfloat high_value;
    union Pval3_pets {
        struct Pval3_pet_r1 {
            Pint unused;
        } pet_r1;
        struct Pval3_pet_u1 {
            char *label;
            char *format;
            char *low_label;
            char *high_label;
            Pint num_boxed;
        } pet_u1;
    } pets;
} Pval_data3;

/* The data record of a valuator. */
typedef struct {
    Pfloat low_value;
    Pfloat high_value;
    union Pval_pets {
        struct Pval_pet_r1 {
            Pint unused;
        } pet_r1;
        struct Pval_pet_u1 {
            char *label;
            char *format;
            char *low_label;
            char *high_label;
            Pint num_boxed;
        } pet_u1;
    } pets;
} Pval_data;

/* The data record of a choice device. */
typedef struct {
    union Pchoice3_pets {
        struct Pchoice3_pet_r1 {
            Pint num_prompts;
            Ppr_switch prompts[32];
            char *strings[33];
        } pet_r1;
        struct Pchoice3_pet_r2 {
            Pint num_prompts;
            Ppr_switch *prompts;
        } pet_r2;
        struct Pchoice3_pet_r3 {
            Pint num_strings;
            char **strings;
        } pet_r3;
        struct Pchoice3_pet_r4 {
            Pint num_strings;
            char **strings;
        } pet_r4;
        struct Pchoice3_pet_r5 {
            Pint struct_id;
            Pint num_pick_ids;
            Pint *pick_ids;
        } pet_r5;
    } pets;
} Pchoice_data3;

/* The data record of a choice device. */
typedef struct {
    union Pchoice_pets {
        struct Pchoice_pet_r1 {
            Pint num_prompts;
            Ppr_switch prompts[32];
            char *strings[33];
        } pet_r1;
        struct Pchoice_pet_r2 {
            Pint num_prompts;
            Ppr_switch *prompts;
        } pet_r2;
        struct Pchoice_pet_r3 {
            Pint num_strings;
            char **strings;
        } pet_r3;
        struct Pchoice_pet_r4 {
            Pint num_strings;
            char **strings;
        } pet_r4;
        struct Pchoice_pet_r5 {
            Pint struct_id;
            Pint num_pick_ids;
            Pint *pick_ids;
        } pet_r5;
    } pets;
} Pchoice_data;

/* The data record of a pick device, which needs none. */
typedef struct {
    union Ppick3_pets {
        struct Ppick3_pet_r1 {
            Pint unused;
        } pet_r1;
    } pets;
} Ppick_data3;

/* The data record of a pick device, which needs none. */
typedef struct {
    union Ppick_pets {
        struct Ppick_pet_r1 {
            Pint unused;
        } pet_r1;
    } pets;
} Ppick_data;

/* The data record of a string device. */
typedef struct {
    Pint in_buf_size;
    Pint init_pos;
    union Pstring3_pets {
        struct Pstring3_pet_r1 {
            Pint unused;
        } pet_r1;
        struct Pstring3_pet_u2 {
            char *prompt;
        } pet_u2;
    } pets;
} Pstring_data3;

/* The data record of a string device. */
typedef struct {
    Pint in_buf_size;
    Pint init_pos;
    union Pstring_pets {
        struct Pstring_pet_r1 {
            Pint unused;
        } pet_r1;
        struct Pstring_pet_u2 {
            char *prompt;
        } pet_u2;
    } pets;
} Pstring_data;

/* One step of a pick path. */
typedef struct {
    Pint struct_id;
    Pint pick_id;
    Pint elem_pos;
} Ppick_path_elem;

/* The way from a posted structure to a primitive that was picked. */
typedef struct {
    Pint depth;
    Ppick_path_elem *path_list;
} Ppick_path;

/* Several pick paths. */
typedef struct {
    Pint num_paths;
    Ppick_path *paths;
} Pxpick_path_list;

/* A connection identifier, as programs for PEX-SI declare it. */
typedef char *Pconnid;

/* The connection identifier of PWS_TYPE_X_DRAWABLE: a window or pixmap of the application's. */
typedef struct {
  struct _XDisplay *display;
  unsigned long drawable_id;
} Pconnid_x_drawable;

/* SET PICK FILTER. Says which primitives a pick device can find, by the names that ADD NAMES TO
   SET has given them. The filter starts empty, so nothing can be picked until it is set. */
extern void pset_pick_filter(Pint ws_id, Pint pick_num, const Pfilter *filter);

/* SET LOCATOR MODE. Puts a locator in request, sample or event mode, and turns its echo on or
   off. It starts in request mode, with its echo on. */
extern void pset_loc_mode(Pint ws_id, Pint loc_num, Pop_mode op_mode, Pecho_switch echo_switch);

/* SET STROKE MODE. Puts a stroke device in request, sample or event mode, and turns its echo on
   or off. It starts in request mode, with its echo on. */
extern void pset_stroke_mode(Pint ws_id,
                             Pint stroke_num,
                             Pop_mode op_mode,
                             Pecho_switch echo_switch);

/* SET VALUATOR MODE. Puts a valuator in request, sample or event mode, and turns its echo on or
   off. It starts in request mode, with its echo on. */
extern void pset_val_mode(Pint ws_id, Pint val_num, Pop_mode op_mode, Pecho_switch echo_switch);

/* SET CHOICE MODE. Puts a choice device in request, sample or event mode, and turns its echo on
   or off. It starts in request mode, with its echo on. */
extern void pset_choice_mode(Pint ws_id,
                             Pint choice_num,
                             Pop_mode op_mode,
                             Pecho_switch echo_switch);

/* SET PICK MODE. Puts a pick device in request, sample or event mode, and turns its echo on or
   off. It starts in request mode, with its echo on. */
extern void pset_pick_mode(Pint ws_id, Pint pick_num, Pop_mode op_mode, Pecho_switch echo_switch);

/* SET STRING MODE. Puts a string device in request, sample or event mode, and turns its echo on
   or off. It starts in request mode, with its echo on. */
extern void pset_string_mode(Pint ws_id,
                             Pint string_num,
                             Pop_mode op_mode,
                             Pecho_switch echo_switch);

/* INITIALIZE LOCATOR 3. Sets where a locator starts and how it is shown. A locator gives one
   point. */
extern void pinit_loc3(Pint ws_id,
                       Pint loc_num,
                       Pint init_view_ind,
                       const Ppoint3 *init_loc_pos,
                       Pint pet,
                       const Plimit3 *echo_vol,
                       const Ploc_data3 *loc_data);

/* INITIALIZE LOCATOR. Sets where a locator starts and how it is shown. A locator gives one
   point. This is the 2D form, which leaves what the device has in z as it is. */
extern void pinit_loc(Pint ws_id,
                      Pint loc_num,
                      Pint init_view_ind,
                      const Ppoint *init_loc_pos,
                      Pint pet,
                      const Plimit *echo_area,
                      const Ploc_data *loc_data);

/* INITIALIZE STROKE 3. Sets the first points of a stroke device, how many points it takes, and
   how it is shown. A stroke is a list of points. */
extern void pinit_stroke3(Pint ws_id,
                          Pint stroke_num,
                          Pint init_view_ind,
                          const Ppoint_list3 *init_stroke,
                          Pint pet,
                          const Plimit3 *echo_vol,
                          const Pstroke_data3 *stroke_data);

/* INITIALIZE STROKE. Sets the first points of a stroke device, how many points it takes, and
   how it is shown. A stroke is a list of points. This is the 2D form, which leaves what the
   device has in z as it is. */
extern void pinit_stroke(Pint ws_id,
                         Pint stroke_num,
                         Pint init_view_ind,
                         const Ppoint_list *init_stroke,
                         Pint pet,
                         const Plimit *echo_area,
                         const Pstroke_data *stroke_data);

/* INITIALIZE PICK 3. Sets how a pick device highlights what it finds, and the order of the
   paths that it gives. A pick finds a primitive. */
extern void pinit_pick3(Pint ws_id,
                        Pint pick_num,
                        Pin_status init_status,
                        const Ppick_path *init_pick,
                        Pint pet,
                        const Plimit3 *echo_vol,
                        const Ppick_data3 *pick_data,
                        Ppath_order order);

/* INITIALIZE PICK. Sets how a pick device highlights what it finds, and the order of the paths
   that it gives. A pick finds a primitive. This is the 2D form, which leaves what the device
   has in z as it is. */
extern void pinit_pick(Pint ws_id,
                       Pint pick_num,
                       Pin_status init_status,
                       const Ppick_path *init_pick,
                       Pint pet,
                       const Plimit *echo_area,
                       const Ppick_data *pick_data,
                       Ppath_order order);

/* INITIALIZE VALUATOR 3. Sets the range and initial value of a valuator, and where its slider
   is. A valuator gives one real. */
extern void pinit_val3(Pint ws_id,
                       Pint val_num,
                       Pfloat init_value,
                       Pint pet,
                       const Plimit3 *echo_vol,
                       const Pval_data3 *val_data);

/* INITIALIZE VALUATOR. Sets the range and initial value of a valuator, and where its slider is.
   A valuator gives one real. This is the 2D form, which leaves what the device has in z as it
   is. */
extern void pinit_val(Pint ws_id,
                      Pint val_num,
                      Pfloat init_value,
                      Pint pet,
                      const Plimit *echo_area,
                      const Pval_data *val_data);

/* INITIALIZE CHOICE 3. Sets the alternatives of a choice device, such as the labels of a menu,
   and where it is shown. A choice gives the number of one alternative. */
extern void pinit_choice3(Pint ws_id,
                          Pint choice_num,
                          Pin_status init_status,
                          Pint init_choice,
                          Pint pet,
                          const Plimit3 *echo_vol,
                          const Pchoice_data3 *choice_data);

/* INITIALIZE CHOICE. Sets the alternatives of a choice device, such as the labels of a menu,
   and where it is shown. A choice gives the number of one alternative. This is the 2D form,
   which leaves what the device has in z as it is. */
extern void pinit_choice(Pint ws_id,
                         Pint choice_num,
                         Pin_status init_status,
                         Pint init_choice,
                         Pint pet,
                         const Plimit *echo_area,
                         const Pchoice_data *choice_data);

/* INITIALIZE STRING 3. Sets the initial text of a string device, how long the text may be, and
   where its field is. */
extern void pinit_string3(Pint ws_id,
                          Pint string_num,
                          const char *init_string,
                          Pint pet,
                          const Plimit3 *echo_vol,
                          const Pstring_data3 *string_data);

/* INITIALIZE STRING. Sets the initial text of a string device, how long the text may be, and
   where its field is. This is the 2D form, which leaves what the device has in z as it is. */
extern void pinit_string(Pint ws_id,
                         Pint string_num,
                         const char *init_string,
                         Pint pet,
                         const Plimit *echo_area,
                         const Pstring_data *string_data);

/* REQUEST LOCATOR 3. Waits for the operator to click on a point. */
extern void preq_loc3(Pint ws_id,
                      Pint loc_num,
                      Pin_status *in_status,
                      Pint *view_ind,
                      Ppoint3 *loc_pos);

/* REQUEST LOCATOR. Waits for the operator to click on a point. It gives x and y only. */
extern void preq_loc(Pint ws_id,
                     Pint loc_num,
                     Pin_status *in_status,
                     Pint *view_ind,
                     Ppoint *loc_pos);

/* REQUEST STROKE 3. Waits for the operator to draw a list of points. */
extern void preq_stroke3(Pint ws_id,
                         Pint stroke_num,
                         Pin_status *in_status,
                         Pint *view_ind,
                         Ppoint_list3 *stroke);

/* REQUEST STROKE. Waits for the operator to draw a list of points. It gives x and y only. */
extern void preq_stroke(Pint ws_id,
                        Pint stroke_num,
                        Pin_status *in_status,
                        Pint *view_ind,
                        Ppoint_list *stroke);

/* REQUEST VALUATOR. Waits for the operator to set a slider. */
extern void preq_val(Pint ws_id, Pint val_num, Pin_status *in_status, Pfloat *value);

/* REQUEST VALUATOR. Waits for the operator to set a slider. OpenPHIGS's name for preq_val. */
extern void preq_valuator(Pint ws_id, Pint val_num, Pin_status *in_status, Pfloat *value);

/* REQUEST CHOICE. Waits for the operator to choose an alternative, as from a menu. */
extern void preq_choice(Pint ws_id, Pint choice_num, Pin_status *in_status, Pint *choice);

/* REQUEST PICK. Waits for the operator to click on a primitive, and gives the path to it. */
extern void preq_pick(Pint ws_id,
                      Pint pick_num,
                      Pint depth,
                      Pin_status *in_status,
                      Ppick_path *pick);

/* REQUEST STRING. Waits for the operator to type a line of text. */
extern void preq_string(Pint ws_id, Pint string_num, Pin_status *in_status, char *string);

/* SAMPLE LOCATOR 3. Gives the point that a locator is at now, without waiting. The device must
   be in sample mode. */
extern void psample_loc3(Pint ws_id, Pint loc_num, Pint *view_ind, Ppoint3 *loc_pos);

/* SAMPLE LOCATOR. Gives the point that a locator is at now, without waiting. The device must be
   in sample mode. It gives x and y only. */
extern void psample_loc(Pint ws_id, Pint loc_num, Pint *view_ind, Ppoint *loc_pos);

/* SAMPLE STROKE 3. Gives the points that a stroke device holds now, without waiting. The device
   must be in sample mode. */
extern void psample_stroke3(Pint ws_id, Pint stroke_num, Pint *view_ind, Ppoint_list3 *stroke);

/* SAMPLE STROKE. Gives the points that a stroke device holds now, without waiting. The device
   must be in sample mode. It gives x and y only. */
extern void psample_stroke(Pint ws_id, Pint stroke_num, Pint *view_ind, Ppoint_list *stroke);

/* SAMPLE VALUATOR. Gives the value that a valuator has now, without waiting. The device must be
   in sample mode. */
extern void psample_val(Pint ws_id, Pint val_num, Pfloat *value);

/* SAMPLE CHOICE. Gives the alternative that a choice device has now, without waiting. The
   device must be in sample mode. */
extern void psample_choice(Pint ws_id, Pint choice_num, Pin_status *choice_in_status, Pint *choice);

/* SAMPLE PICK. Gives the path to the primitive that the pointer is over now, without waiting.
   The device must be in sample mode. */
extern void psample_pick(Pint ws_id,
                         Pint pick_num,
                         Pint depth,
                         Pin_status *pick_in_status,
                         Ppick_path *pick);

/* SAMPLE STRING. Gives the text that a string device holds now, without waiting. The device
   must be in sample mode. */
extern void psample_string(Pint ws_id, Pint string_num, char *string);

/* AWAIT EVENT. Takes the oldest event from the queue, after waiting for one if need be, and
   says which device it came from. The GET function of that class then gives its value. */
extern void pawait_event(Pfloat timeout, Pint *ws_id, Pin_class *dev_class, Pint *in_num);

/* FLUSH DEVICE EVENTS. Throws away the events of one device that are in the queue. */
extern void pflush_events(Pint ws_id, Pin_class dev_class, Pint in_num);

/* GET LOCATOR 3. Gives the point of the current event, which AWAIT EVENT has just reported as
   coming from a locator. */
extern void pget_loc3(Pint *view_ind, Ppoint3 *loc_pos);

/* GET LOCATOR. Gives the point of the current event, which AWAIT EVENT has just reported as
   coming from a locator. It gives x and y only. */
extern void pget_loc(Pint *view_ind, Ppoint *loc_pos);

/* GET STROKE 3. Gives the points of the current event, which AWAIT EVENT has just reported as
   coming from a stroke device. */
extern void pget_stroke3(Pint *view_ind, Ppoint_list3 *stroke);

/* GET STROKE. Gives the points of the current event, which AWAIT EVENT has just reported as
   coming from a stroke device. It gives x and y only. */
extern void pget_stroke(Pint *view_ind, Ppoint_list *stroke);

/* GET VALUATOR. Gives the value of the current event, which AWAIT EVENT has just reported as
   coming from a valuator. */
extern void pget_val(Pfloat *value);

/* GET CHOICE. Gives the alternative of the current event, which AWAIT EVENT has just reported
   as coming from a choice device. */
extern void pget_choice(Pin_status *in_status, Pint *choice);

/* GET PICK. Gives the path of the current event, which AWAIT EVENT has just reported as coming
   from a pick device. */
extern void pget_pick(Pint depth, Pin_status *in_status, Ppick_path *pick);

/* GET STRING. Gives the text of the current event, which AWAIT EVENT has just reported as
   coming from a string device. */
extern void pget_string(char *string);

/* INQUIRE MORE SIMULTANEOUS EVENTS. Says whether the next event in the queue came from the same
   action as the current one, as when one click works both a locator and a pick. */
extern void pinq_more_simult_events(Pint *err_ind, Pmore_simult_events *simult_events);

/* INQUIRE INPUT QUEUE OVERFLOW. Gives the device whose event did not fit in the queue. Asking
   forgets it. */
extern void pinq_in_overf(Pint *err_ind, Pint *ws_id, Pin_class *in_class, Pint *in_num);

/* INQUIRE LOCATOR DEVICE STATE 3. Gives the mode of a locator, and what it was initialised
   with. */
extern void pinq_loc_st3(Pint ws_id,
                         Pint loc_num,
                         Pinq_type type,
                         Pstore store,
                         Pint *err_ind,
                         Pop_mode *op_mode,
                         Pecho_switch *echo_switch,
                         Pint *init_view_ind,
                         Ppoint3 *init_loc_pos,
                         Pint *prompt_echo,
                         Plimit3 *echo_vol,
                         Ploc_data3 **loc_data);

/* INQUIRE LOCATOR DEVICE STATE. Gives the mode of a locator, and what it was initialised with.
   This is the 2D form, which leaves out z. */
extern void pinq_loc_st(Pint ws_id,
                        Pint loc_num,
                        Pinq_type type,
                        Pstore store,
                        Pint *err_ind,
                        Pop_mode *op_mode,
                        Pecho_switch *echo_switch,
                        Pint *init_view_ind,
                        Ppoint *init_loc_pos,
                        Pint *prompt_echo,
                        Plimit *echo_area,
                        Ploc_data **loc_data);

/* INQUIRE STROKE DEVICE STATE 3. Gives the mode of a stroke device, and what it was initialised
   with. */
extern void pinq_stroke_st3(Pint ws_id,
                            Pint stroke_num,
                            Pinq_type type,
                            Pstore store,
                            Pint *err_ind,
                            Pop_mode *op_mode,
                            Pecho_switch *echo_switch,
                            Pint *init_view_ind,
                            Ppoint_list3 **init_stroke,
                            Pint *prompt_echo,
                            Plimit3 *echo_vol,
                            Pstroke_data3 **stroke_data);

/* INQUIRE STROKE DEVICE STATE. Gives the mode of a stroke device, and what it was initialised
   with. This is the 2D form, which leaves out z. */
extern void pinq_stroke_st(Pint ws_id,
                           Pint stroke_num,
                           Pinq_type type,
                           Pstore store,
                           Pint *err_ind,
                           Pop_mode *op_mode,
                           Pecho_switch *echo_switch,
                           Pint *init_view_ind,
                           Ppoint_list **init_stroke,
                           Pint *prompt_echo,
                           Plimit *echo_area,
                           Pstroke_data **stroke_data);

/* INQUIRE VALUATOR DEVICE STATE 3. Gives the mode of a valuator, and what it was initialised
   with. */
extern void pinq_val_st3(Pint ws_id,
                         Pint val_num,
                         Pstore store,
                         Pint *err_ind,
                         Pop_mode *op_mode,
                         Pecho_switch *echo_switch,
                         Pfloat *init_value,
                         Pint *prompt_echo,
                         Plimit3 *echo_vol,
                         Pval_data3 **val_data);

/* INQUIRE VALUATOR DEVICE STATE. Gives the mode of a valuator, and what it was initialised
   with. This is the 2D form, which leaves out z. */
extern void pinq_val_st(Pint ws_id,
                        Pint val_num,
                        Pstore store,
                        Pint *err_ind,
                        Pop_mode *op_mode,
                        Pecho_switch *echo_switch,
                        Pfloat *init_value,
                        Pint *prompt_echo,
                        Plimit *echo_area,
                        Pval_data **val_data);

/* INQUIRE CHOICE DEVICE STATE 3. Gives the mode of a choice device, and what it was initialised
   with. */
extern void pinq_choice_st3(Pint ws_id,
                            Pint choice_num,
                            Pstore store,
                            Pint *err_ind,
                            Pop_mode *op_mode,
                            Pecho_switch *echo_switch,
                            Pin_status *init_status,
                            Pint *init_choice,
                            Pint *prompt_echo,
                            Plimit3 *echo_vol,
                            Pchoice_data3 **choice_data);

/* INQUIRE CHOICE DEVICE STATE. Gives the mode of a choice device, and what it was initialised
   with. This is the 2D form, which leaves out z. */
extern void pinq_choice_st(Pint ws_id,
                           Pint choice_num,
                           Pstore store,
                           Pint *err_ind,
                           Pop_mode *op_mode,
                           Pecho_switch *echo_switch,
                           Pin_status *init_status,
                           Pint *init_choice,
                           Pint *prompt_echo,
                           Plimit *echo_area,
                           Pchoice_data **choice_data);

/* INQUIRE PICK DEVICE STATE 3. Gives the mode of a pick device, and what it was initialised
   with. It also gives the pick filter. */
extern void pinq_pick_st3(Pint ws_id,
                          Pint pick_num,
                          Pinq_type type,
                          Pstore store,
                          Pint *err_ind,
                          Pop_mode *op_mode,
                          Pecho_switch *echo_switch,
                          Pfilter **pick_filter,
                          Pin_status *init_status,
                          Ppick_path **init_pick,
                          Pint *prompt_echo,
                          Plimit3 *echo_vol,
                          Ppick_data3 **pick_data,
                          Ppath_order *order);

/* INQUIRE PICK DEVICE STATE. Gives the mode of a pick device, and what it was initialised with.
   It also gives the pick filter. This is the 2D form, which leaves out z. */
extern void pinq_pick_st(Pint ws_id,
                         Pint pick_num,
                         Pinq_type type,
                         Pstore store,
                         Pint *err_ind,
                         Pop_mode *op_mode,
                         Pecho_switch *echo_switch,
                         Pfilter **pick_filter,
                         Pin_status *init_status,
                         Ppick_path **init_pick,
                         Pint *prompt_echo,
                         Plimit *echo_area,
                         Ppick_data **pick_data,
                         Ppath_order *order);

/* INQUIRE STRING DEVICE STATE 3. Gives the mode of a string device, and what it was initialised
   with. */
extern void pinq_string_st3(Pint ws_id,
                            Pint string_num,
                            Pstore store,
                            Pint *err_ind,
                            Pop_mode *op_mode,
                            Pecho_switch *echo_switch,
                            char **init_string,
                            Pint *prompt_echo,
                            Plimit3 *echo_vol,
                            Pstring_data3 **string_data);

/* INQUIRE STRING DEVICE STATE. Gives the mode of a string device, and what it was initialised
   with. This is the 2D form, which leaves out z. */
extern void pinq_string_st(Pint ws_id,
                           Pint string_num,
                           Pstore store,
                           Pint *err_ind,
                           Pop_mode *op_mode,
                           Pecho_switch *echo_switch,
                           char **init_string,
                           Pint *prompt_echo,
                           Plimit *echo_area,
                           Pstring_data **string_data);

/* INQUIRE NUMBER OF AVAILABLE LOGICAL INPUT DEVICES. Gives how many input devices of each class
   a type of workstation has. They are numbered from 1. */
extern void pinq_num_avail_in(Pint ws_type, Pint *err_ind, Pnum_in *num_in);

/* INQUIRE DEFAULT LOCATOR DEVICE DATA 3. Gives the echo types of a locator, and what it has
   until it is initialised. */
extern void pinq_def_loc_data3(Pint ws_type,
                               Pint loc_num,
                               Pstore store,
                               Pint *err_ind,
                               Ppoint3 *loc_pos,
                               Pint_list **pet_list,
                               Plimit3 *echo_vol,
                               Ploc_data3 **loc_data);

/* INQUIRE DEFAULT LOCATOR DEVICE DATA. Gives the echo types of a locator, and what it has until
   it is initialised. This is the 2D form, which leaves out z. */
extern void pinq_def_loc_data(Pint ws_type,
                              Pint loc_num,
                              Pstore store,
                              Pint *err_ind,
                              Ppoint *loc_pos,
                              Pint_list **pet_list,
                              Plimit *echo_area,
                              Ploc_data **loc_data);

/* INQUIRE DEFAULT STROKE DEVICE DATA 3. Gives the echo types of a stroke device, and what it
   has until it is initialised. Its buffer starts with room for 64 points. */
extern void pinq_def_stroke_data3(Pint ws_type,
                                  Pint stroke_num,
                                  Pstore store,
                                  Pint *err_ind,
                                  Pint *max_buf_size,
                                  Pint_list **pet_list,
                                  Plimit3 *echo_vol,
                                  Pstroke_data3 **stroke_data);

/* INQUIRE DEFAULT STROKE DEVICE DATA. Gives the echo types of a stroke device, and what it has
   until it is initialised. Its buffer starts with room for 64 points. This is the 2D form,
   which leaves out z. */
extern void pinq_def_stroke_data(Pint ws_type,
                                 Pint stroke_num,
                                 Pstore store,
                                 Pint *err_ind,
                                 Pint *max_buf_size,
                                 Pint_list **pet_list,
                                 Plimit *echo_area,
                                 Pstroke_data **stroke_data);

/* INQUIRE DEFAULT VALUATOR DEVICE DATA 3. Gives the echo types of a valuator, and what it has
   until it is initialised. Its range starts as 0 to 1. */
extern void pinq_def_val_data3(Pint ws_type,
                               Pint val_num,
                               Pstore store,
                               Pint *err_ind,
                               Pfloat *def_value,
                               Pint_list **pet_list,
                               Plimit3 *echo_vol,
                               Pval_data3 **val_data);

/* INQUIRE DEFAULT VALUATOR DEVICE DATA. Gives the echo types of a valuator, and what it has
   until it is initialised. Its range starts as 0 to 1. This is the 2D form, which leaves out z. */
extern void pinq_def_val_data(Pint ws_type,
                              Pint val_num,
                              Pstore store,
                              Pint *err_ind,
                              Pfloat *def_value,
                              Pint_list **pet_list,
                              Plimit *echo_area,
                              Pval_data **val_data);

/* INQUIRE DEFAULT CHOICE DEVICE DATA 3. Gives the echo types of a choice device, and what it
   has until it is initialised. */
extern void pinq_def_choice_data3(Pint ws_type,
                                  Pint choice_num,
                                  Pstore store,
                                  Pint *err_ind,
                                  Pint *max_choices,
                                  Pint_list **pet_list,
                                  Plimit3 *echo_vol,
                                  Pchoice_data3 **choice_data);

/* INQUIRE DEFAULT CHOICE DEVICE DATA. Gives the echo types of a choice device, and what it has
   until it is initialised. This is the 2D form, which leaves out z. */
extern void pinq_def_choice_data(Pint ws_type,
                                 Pint choice_num,
                                 Pstore store,
                                 Pint *err_ind,
                                 Pint *max_choices,
                                 Pint_list **pet_list,
                                 Plimit *echo_area,
                                 Pchoice_data **choice_data);

/* INQUIRE DEFAULT PICK DEVICE DATA 3. Gives the echo types of a pick device, and what it has
   until it is initialised. */
extern void pinq_def_pick_data3(Pint ws_type,
                                Pint pick_num,
                                Pstore store,
                                Pint *err_ind,
                                Pint_list **pet_list,
                                Plimit3 *echo_vol,
                                Ppick_data3 **pick_data);

/* INQUIRE DEFAULT PICK DEVICE DATA. Gives the echo types of a pick device, and what it has
   until it is initialised. This is the 2D form, which leaves out z. */
extern void pinq_def_pick_data(Pint ws_type,
                               Pint pick_num,
                               Pstore store,
                               Pint *err_ind,
                               Pint_list **pet_list,
                               Plimit *echo_area,
                               Ppick_data **pick_data);

/* INQUIRE DEFAULT STRING DEVICE DATA 3. Gives the echo types of a string device, and what it
   has until it is initialised. Its buffer starts with room for 72 bytes. */
extern void pinq_def_string_data3(Pint ws_type,
                                  Pint string_num,
                                  Pstore store,
                                  Pint *err_ind,
                                  Pint *max_buf_size,
                                  Pint_list **pet_list,
                                  Plimit3 *echo_vol,
                                  Pstring_data3 **string_data);

/* INQUIRE DEFAULT STRING DEVICE DATA. Gives the echo types of a string device, and what it has
   until it is initialised. Its buffer starts with room for 72 bytes. This is the 2D form, which
   leaves out z. */
extern void pinq_def_string_data(Pint ws_type,
                                 Pint string_num,
                                 Pstore store,
                                 Pint *err_ind,
                                 Pint *max_buf_size,
                                 Pint_list **pet_list,
                                 Plimit *echo_area,
                                 Pstring_data **string_data);

/* SET X WINDOW. Has a workstation draw in a window or pixmap of the application's, such as a
   Motif drawing area. Call it before OPEN WORKSTATION. */
extern void pxset_xwin_id(Pint ws_id, unsigned long window);

/* INQUIRE X WINDOW. Gives the X window that a workstation draws in. */
extern void pxinq_xwin_id(Pint ws_id, Pint *err_ind, unsigned long *window);

/* INQUIRE WINDOW PARAMETERS. Gives the depth, visual and colour map with which to create an X
   window for a workstation. */
extern void pxinq_window_params(Pint ws_id,
                                Pint ws_type,
                                void *display,
                                Pint *err_ind,
                                Pint *depth,
                                void *visual,
                                unsigned long *colormap);

/* SET PICK FILTER WITHOUT DEVICE. Sets the filter of pick device 1, even on a workstation that
   has no input devices, such as a file. PICK WITHOUT INTERACTION then uses it. */
extern void pxset_pick_filter(Pint ws_id, const Pfilter *filter);

/* PICK WITHOUT INTERACTION. Finds the primitive at a given place in the picture, as a click
   there would. It is for programs that handle the mouse themselves, and works on files too. */
extern void pxpick(Pint ws_id,
                   Pint pick_dev_num,
                   const Ppoint *point,
                   Pint depth,
                   Pin_status *in_status,
                   Ppick_path *pick);

/* PICK AND LOCATOR WITHOUT INTERACTION. Finds the primitive at a given place in the picture,
   and the point on it that is seen there. */
extern void pxpick_loc(Pint ws_id,
                       Pint pick_dev_num,
                       const Ppoint *point,
                       Pint depth,
                       Pin_status *in_status,
                       Ppick_path *pick,
                       Pint *view_ind,
                       Ppoint3 *loc_pos);

/* SET PICK METHOD. Chooses whether PICK PATH LIST gives one primitive, as it does at first, or
   all that are at the place. */
extern void pxset_pick_method(Pint ws_id, Pint pick_dev_num, Pxpick_method method);

/* PICK PATH LIST. Finds the primitives at a given place in a window. The first is the one that
   a click would pick. If SET PICK METHOD has asked for all, the others that the filter accepts
   follow, hidden or not, in the order of traversal. */
extern void pxpick_path_list(Pint ws_id,
                             Pint pick_dev_num,
                             const Ppoint *point,
                             Pint depth,
                             Pstore store,
                             Pin_status *in_status,
                             Pxpick_path_list **paths);

/* LOCATOR 3 WITHOUT INTERACTION. Gives the world point at a given place and depth in the
   picture, in the view of highest input priority that holds it. It works on files too. */
extern void pxlocator3(Pint ws_id,
                       Pint loc_dev_num,
                       const Ppoint3 *point,
                       Pint *view_ind,
                       Ppoint3 *loc_pos);

/* CREATE WORKSTATION TYPE. Makes a new type of workstation, which is like another until it is
   configured. Workstations that are opened with it get its settings. */
extern void pxcreate_ws_type(Pint base, Pint *ws_type);

/* CREATE WORKSTATION TYPE. Makes a new type of workstation, which is like another until it is
   configured. Workstations that are opened with it get its settings. This is PEX-SI's form,
   which takes attributes. The new type is the value of the function. */
extern Pint phigs_ws_type_create(Pint base, ...);

/* CONFIGURE WORKSTATION TYPE. Gives one setting to a type that the program has made.
   Workstations that are open already do not change. */
extern void pxconf_ws_type(Pint ws_type, const char *line);

/* CONFIGURE WORKSTATION TYPE. Gives one setting to a type that the program has made.
   Workstations that are open already do not change. This is PEX-SI's form, which takes
   attributes. */
extern char *phigs_ws_type_set(Pint ws_type, ...);

/* DESTROY WORKSTATION TYPE. Forgets a type that the program has made. Workstations that were
   opened with it stay open. */
extern void pxdestroy_ws_type(Pint ws_type);

/* DESTROY WORKSTATION TYPE. Forgets a type that the program has made. Workstations that were
   opened with it stay open. PEX-SI's name for pxdestroy_ws_type. */
extern void phigs_ws_type_destroy(Pint ws_type);

/* ======== PHIGS PLUS ======== */

/* View fields. The parts of a view, which are added to make a mask. */
#define PXVIEW_CLIP_FLAGS (1)
#define PXVIEW_CLIP_LIMITS (2)
#define PXVIEW_ORIENTATION (4)
#define PXVIEW_MAPPING (8)
#define PXVIEW_EYEPOINT (16)
#define PXVIEW_ALL_5_1 (32)
#define PXVIEW_ALL_5_2 (31)

/* Clip flags. The limits at which a view clips, which are added together. */
#define PXCLIP_XY (1)
#define PXCLIP_BACK (2)
#define PXCLIP_FRONT (4)
#define PXCLIP_ALL (7)

/* Eyepoint methods. Where highlights and reflections are seen from. */
#define PXEYEPOINT_IMPLICIT (0)
#define PXEYEPOINT_DIRECTION (1)
#define PXEYEPOINT_POSITION (2)

/* Matrix hints. What can be said of a matrix. The hints are added together. */
#define PXHINT_NONE (0)
#define PXHINT_IDENTITY (1)
#define PXHINT_TRANSLATION (2)
#define PXHINT_ROTATION (4)
#define PXHINT_REFLECTION (8)
#define PXHINT_UNIFORM_SCALE (16)
#define PXHINT_NON_UNIFORM_SCALE (32)
#define PXHINT_SHEAR (64)
#define PXHINT_PERSPECTIVE (128)
#define PXHINT_NON_PERSPECTIVE (256)
#define PXHINT_PARALLEL_3D_TO_2D (512)
#define PXHINT_PERSPECTIVE_3D_TO_2D (1024)
#define PXHINT_ZERO (2048)
#define PXHINT_SINGULAR_UNKNOWN (4096)
#define PXHINT_NON_SINGULAR_UNKNOWN (8192)

/* Colour types. How a colour is given: as an index into the colour table, or directly, as
   components from 0 to 1 in a colour model. */
#define PCOLR_INDIRECT (0)
#define PCOLR_RGB (1)
#define PCOLR_CIELUV (2)
#define PCOLR_HSV (3)
#define PCOLR_HLS (4)
#define PINDIRECT (0)

/* Data mapping methods. How the data of vertices or facets choose among n colours. */
#define PDATA_MAP_METHOD_COLR (1)
#define PDATA_MAP_METHOD_SINGLE_UNIFORM (2)
#define PDATA_MAP_METHOD_SINGLE_NON_UNIFORM (3)
#define PDATA_MAP_METHOD_BI_UNIFORM (4)
#define PDATA_MAP_METHOD_BI_NON_UNIFORM (5)

/* Colour mapping methods. How shaded colours become those that are shown. */
#define PCOLR_MAP_METHOD_TRUE (1)
#define PCOLR_MAP_METHOD_PSEUDO (2)
#define PCOLR_MAP_METHOD_PSEUDO_N (3)

/* Rendering colour models. The models in which the colours of vertices can be interpolated. */
#define PREND_COLR_MODEL_WS_DEP (0)
#define PREND_COLR_MODEL_RGB (1)
#define PREND_COLR_MODEL_CIELUV (2)
#define PREND_COLR_MODEL_HSV (3)
#define PREND_COLR_MODEL_HLS (4)

/* Light source types. The kinds of light. */
#define PLIGHT_SOURCE_AMB (1)
#define PLIGHT_SOURCE_DIR (2)
#define PLIGHT_SOURCE_POS (3)
#define PLIGHT_SOURCE_SPOT (4)

/* Reflectance models. Which kinds of light a surface reflects. PHIGS PLUS has the equations. */
#define PREFL_MODEL_NO_REFL (1)
#define PREFL_MODEL_AMB_REFL (2)
#define PREFL_MODEL_AMB_DIFF_REFL (3)
#define PREFL_MODEL_AMB_DIFF_SPEC_REFL (4)
#define PREFL_NONE (1)
#define PREFL_AMBIENT (2)
#define PREFL_AMB_DIFF (3)
#define PREFL_AMB_DIFF_SPEC (4)

/* Types of reflectance properties. The forms that reflectance properties can take. */
#define PREFL_PROPS_SIMPLE_REFL (1)

/* Interior shading methods. What is interpolated across a facet. */
#define PINT_SHAD_METHOD_NONE (1)
#define PINT_SHAD_METHOD_COLR (2)
#define PINT_SHAD_METHOD_DATA (3)
#define PINT_SHAD_METHOD_DATA_DOT (4)
#define PINT_SHAD_METHOD_DATA_NORM (5)
#define PSD_NONE (1)
#define PSD_COLOUR (2)

/* Polyline shading methods. How the colours of its vertices colour a line. */
#define PLINE_SHAD_METHOD_NONE (1)
#define PLINE_SHAD_METHOD_COLR (2)

/* Curve approximation types. The ways to say how finely a B-spline curve is divided into
   chords. */
#define PCURVE_APPROX_WS_DEP (1)
#define PCURVE_APPROX_CONST_PARAM_SUBD (2)
#define PCURVE_APPROX_CHORDAL_SIZE_WC (3)
#define PCURVE_APPROX_CHORDAL_SIZE_NPC (4)
#define PCURVE_APPROX_CHORDAL_SIZE_DC (5)
#define PCURVE_APPROX_CHORDAL_DEV_WC (6)
#define PCURVE_APPROX_CHORDAL_DEV_NPC (7)
#define PCURVE_APPROX_CHORDAL_DEV_DC (8)
#define PCURVE_APPROX_REL_WC (9)
#define PCURVE_APPROX_REL_NPC (10)
#define PCURVE_APPROX_REL_DC (11)

/* Surface approximation types. The ways to say how finely a B-spline surface is divided into
   facets. */
#define PSURF_APPROX_WS_DEP (1)
#define PSURF_APPROX_CONST_PARAM_SUBD (2)
#define PSURF_APPROX_CHORDAL_SIZE_WC (3)
#define PSURF_APPROX_CHORDAL_SIZE_NPC (4)
#define PSURF_APPROX_CHORDAL_SIZE_DC (5)
#define PSURF_APPROX_PLANAR_DEV_WC (6)
#define PSURF_APPROX_PLANAR_DEV_NPC (7)
#define PSURF_APPROX_PLANAR_DEV_DC (8)
#define PSURF_APPROX_REL_WC (9)
#define PSURF_APPROX_REL_NPC (10)
#define PSURF_APPROX_REL_DC (11)

/* Surface characteristics. The curves that can be drawn on a B-spline surface. */
#define PPARAM_SURF_CHARS_NONE (1)
#define PPARAM_SURF_CHARS_WS_DEP (2)
#define PPARAM_SURF_CHARS_ISOPARAM (3)
#define PPARAM_SURF_CHARS_LEVEL_MC (4)
#define PPARAM_SURF_CHARS_LEVEL_WC (5)

/* Which facets are left out. */
typedef enum {
    PCULL_NONE,
    PCULL_BACKFACE,
    PCULL_FRONTFACE
} Pcull_mode;

/* Whether the backs of facets have attributes of their own. Fortran uses POFF and PON. */
typedef enum {
    PDISTING_NO,
    PDISTING_YES
} Pdisting_mode;

/* Whether a depth cue fades primitives. */
typedef enum {
    PDEPTH_CUE_SUPPRESSED,
    PDEPTH_CUE_ALLOWED
} Pdepth_cue_mode;

/* A number of colours. */
typedef union Pcolr_map_st_data {
    Pint num_true_colrs;
    Pint max_num_pseudo_colrs;
} Pcolr_map_st_data;

/* How many colours a colour mapping method has. */
typedef struct {
    Pint method;
    Pcolr_map_st_data data;
} Pcolr_map_st;

/* What it takes to show a change to each table of PHIGS PLUS. */
typedef struct {
    Pdyn_mod data_map;
    Pdyn_mod refl;
    Pdyn_mod param_surf;
    Pdyn_mod light_source;
    Pdyn_mod depth_cue;
    Pdyn_mod colr_map;
} Pdyn_ws_attrs_plus;

/* What a type of workstation can do with lines. */
typedef struct {
    Pint_list types;
    Pint num_widths;
    Pfloat nom_width;
    Pfloat min_width;
    Pfloat max_width;
    Pint_list shad_methods;
    Pint num_pred_inds;
} Pline_facs_plus;

/* What a type of workstation can do with interiors. */
typedef struct {
    Pint num_int_styles;
    Pint_style int_styles[5];
    Pint_list hatch_styles;
    Pint_list shad_methods;
    Pint num_pred_inds;
} Pint_facs_plus;

/* The most entries that each table of PHIGS PLUS can have. */
typedef struct {
    Pint data_map_rep;
    Pint refl_rep;
    Pint param_surf_rep;
    Pint light_source_rep;
    Pint depth_cue_rep;
    Pint colr_map_rep;
} Pws_st_tables_plus;

/* A polyline bundle of PHIGS PLUS. */
typedef struct {
    Pint type;
    Pfloat width;
    Pgcolr colr;
    Pint shad_method;
    Pcurve_approx_crit approx_crit;
} Pline_bundle_plus;

/* A polymarker bundle of PHIGS PLUS. */
typedef struct {
    Pint type;
    Pfloat size;
    Pgcolr colr;
} Pmarker_bundle_plus;

/* A text bundle of PHIGS PLUS. */
typedef struct {
    Pint font;
    Ptext_prec prec;
    Pfloat char_expan;
    Pfloat char_space;
    Pgcolr colr;
} Ptext_bundle_plus;

/* An interior bundle of PHIGS PLUS. */
typedef struct {
    Pint_style style;
    Pint style_ind;
    Pgcolr colr;
    Pint shad_method;
} Pint_bundle_plus;

/* An edge bundle of PHIGS PLUS. */
typedef struct {
    Pedge_flag flag;
    Pint type;
    Pfloat width;
    Pgcolr colr;
} Pedge_bundle_plus;

/* An entry of the reflectance table. */
typedef struct {
    Pint refl_model;
    Prefl_prop refl_prop;
} Prefl_rep;

/* An entry of the parametric surface table. */
typedef struct {
    Psurf_approx_crit approx_crit;
    Pparam_surf_chars chars_data;
} Pparam_surf_rep;

/* An ambient, directional, positional or spot light. */
typedef struct {
    Pgcolr colr;
} Plight_source_amb;

/* An ambient, directional, positional or spot light. */
typedef struct {
    Pgcolr colr;
    Pvec3 dir;
} Plight_source_dir;

/* An ambient, directional, positional or spot light. */
typedef struct {
    Pgcolr colr;
    Ppoint3 pos;
    Pfloat c1;
    Pfloat c2;
} Plight_source_pos;

/* An ambient, directional, positional or spot light. */
typedef struct {
    Pgcolr colr;
    Ppoint3 pos;
    Pvec3 dir;
    Pfloat concent_exp;
    Pfloat c1;
    Pfloat c2;
    Pfloat spread_angle;
} Plight_source_spot;

/* What a light of each type has. */
typedef union {
    Plight_source_amb amb;
    Plight_source_dir dir;
    Plight_source_pos pos;
    Plight_source_spot spot;
} Plight_source_data;

/* A light. */
typedef struct {
    Pint type;
    Plight_source_data data;
} Plight_source_rep;

/* A way for primitives to fade with distance. */
typedef struct {
    Pdepth_cue_mode mode;
    Pfloat ref_planes[2];
    Pfloat scaling[2];
    Pgcolr colr;
} Pdepth_cue_rep;

/* A mapping of brightness to a list of colours. */
typedef struct {
    Pint colr_model;
    Pfloat_list weights;
    Pcolrv_list colrs;
} Pcolr_map_pseudo;

/* A mapping of each component by itself. */
typedef struct {
    Pint colr_model;
    Pfloat_list colr_lists[3];
} Pcolr_map_pseudo_n;

/* What a colour mapping needs. */
typedef union {
    Pcolr_map_pseudo pseudo;
    Pcolr_map_pseudo_n pseudo_n;
} Pcolr_map_data;

/* A mapping from shaded colours to those that are shown. */
typedef struct {
    Pint method;
    Pcolr_map_data data;
} Pcolr_map_rep;

/* The fields of a view. Only those that a mask of View fields chooses are read or written. */
typedef struct {
    Pint clip_flags;
    Plimit3 clip_limit;
    Pmatrix3 ori_matrix;
    Pint ori_hints;
    Pmatrix3 map_matrix;
    Pint map_hints;
    Pint eyepoint_method;
    Ppoint3 eyepoint;
} Pxview_entry;

/* POLYLINE SET 3 WITH COLOUR. Draws several polylines as one element. Their vertices may have
   colours. */
extern void ppolyline_set3_colr(Pint colr_type, const Pvertex3_set *vertex_data);

/* CELL ARRAY 3 PLUS. Fills a parallelogram with a grid of cells, whose colours may be given
   directly. It is the way to draw an image. */
extern void pcell_array3_plus(const Pparal *paral, const Ppat_rep_plus *colr_array);

/* NON-UNIFORM B-SPLINE CURVE 3. Draws a smooth curve that is given by control points and knots,
   with the polyline attributes. */
extern void pnon_uniform_b_spline_curve3(const Pcurve_geom_spline *curve_spline);

/* NON-UNIFORM B-SPLINE CURVE 3 WITH COLOUR. Draws a B-spline curve whose colour is a second
   spline of the same parameter. */
extern void pnon_uniform_b_spline_curve3_colr(const Pcurve_geom_spline *curve_spline,
                                              const Pcurve_colr_spline *colr_spline);

/* NON-UNIFORM B-SPLINE SURFACE 3. Draws a smooth surface that is given by a grid of control
   points, or the part of it that trimming loops keep. It takes the interior and edge
   attributes. */
extern void pnon_uniform_b_spline_surf3(const Psurf_geom_spline *surf_spline,
                                        const Ptrim_curve_loop_list *trim_loops);

/* NON-UNIFORM B-SPLINE SURFACE 3 WITH DATA. Draws a B-spline surface whose colour and data are
   further splines of the same parameters. */
extern void pnon_uniform_b_spline_surf3_data(const Psurf_geom_spline *surf_spline,
                                             const Ptrim_curve_loop_list *trim_loops,
                                             const Psurf_colr_spline *colr_spline,
                                             const Psurf_data_spline_list *data_splines);

/* FILL AREA SET 3 WITH DATA. Fills one flat facet, which may have holes. The facet and its
   vertices may carry colours, normals and data. */
extern void pfill_area_set3_data(Pint colr_type,
                                 const Pfacet *facet_data,
                                 const Pedge_flag_set *edge_flags,
                                 const Pvertex3_set *vertex_data);

/* FILL AREA SET WITH DATA. Fills one facet in the plane z = 0. It may have holes, and carry
   colours, normals and data. */
extern void pfill_area_set_data(Pint colr_type,
                                const Pfacet *facet_data,
                                const Pedge_flag_set *edge_flags,
                                const Pvertex_set *vertex_data);

/* TRIANGLE STRIP 3 WITH DATA. Fills a strip of triangles, in which each vertex makes a triangle
   with the next two. The triangles and vertices may carry colours, normals and data. */
extern void ptri_strip3_data(Pint colr_type,
                             const Pfacet_list *facet_data,
                             const Pedge_flag_list *edge_flags,
                             const Pvertex3_list *vertex_data);

/* TRIANGLE STRIP WITH DATA. Fills a strip of triangles in the plane z = 0. Each vertex makes a
   triangle with the next two. */
extern void ptri_strip_data(Pint colr_type,
                            const Pfacet_list *facet_data,
                            const Pedge_flag_list *edge_flags,
                            const Pvertex_list *vertex_data);

/* QUADRILATERAL MESH 3 WITH DATA. Fills the cells of a grid of vertices, such as a surface z(x,
   y). The cells and vertices may carry colours, normals and data. */
extern void pquad_mesh3_data(Pint colr_type,
                             const Pfacet_array *facet_data,
                             const Pedge_flag_array *edge_flags,
                             const Pvertex3_array *vertex_data);

/* QUADRILATERAL MESH WITH DATA. Fills the cells of a grid of vertices in the plane z = 0, as
   for a map of values in colour. */
extern void pquad_mesh_data(Pint colr_type,
                            const Pfacet_array *facet_data,
                            const Pedge_flag_array *edge_flags,
                            const Pvertex_array *vertex_data);

/* SET OF FILL AREA SETS 3 WITH DATA. Fills many facets that share one list of vertices, such as
   the faces of a solid or the elements of a mesh. A facet may have any number of corners, and
   holes. */
extern void pset_of_fill_area_sets3_data(Pint colr_type,
                                         const Pfacet_list *facet_data,
                                         const Pedge_flag_set_list *edge_flags,
                                         const Pvertex3_list *vertex_data,
                                         const Pvertex_ind_set_list *vertex_inds);

/* SET OF FILL AREA SETS WITH DATA. Fills many facets that share one list of vertices in the
   plane z = 0. */
extern void pset_of_fill_area_sets_data(Pint colr_type,
                                        const Pfacet_list *facet_data,
                                        const Pedge_flag_set_list *edge_flags,
                                        const Pvertex_list *vertex_data,
                                        const Pvertex_ind_set_list *vertex_inds);

/* TRIANGLE SET 3 WITH DATA. Fills triangles that share one list of vertices. The triangles and
   vertices may carry colours, normals and data. */
extern void ptri_set3_data(Pint colr_type,
                           const Ptri_set_data *facet_data,
                           const Pedge_flag_triplet_list *edge_flags,
                           const Pvertex3_list *vertex_data,
                           const Pvertex_ind_triplet_list *vertex_inds);

/* TRIANGLE SET WITH DATA. Fills triangles that share one list of vertices in the plane z = 0. */
extern void ptri_set_data(Pint colr_type,
                          const Ptri_set_data *facet_data,
                          const Pedge_flag_triplet_list *edge_flags,
                          const Pvertex_list *vertex_data,
                          const Pvertex_ind_triplet_list *vertex_inds);

/* SET POLYLINE COLOUR. Sets the colour of later polylines and curves, as an index or directly. */
extern void pset_line_colr(const Pgcolr *colr);

/* SET POLYMARKER COLOUR. Sets the colour of later markers, as an index or directly. */
extern void pset_marker_colr(const Pgcolr *colr);

/* SET TEXT COLOUR. Sets the colour of later text and annotation text, as an index or directly. */
extern void pset_text_colr(const Pgcolr *colr);

/* SET INTERIOR COLOUR. Sets the colour of later interiors, as an index or directly. */
extern void pset_int_colr(const Pgcolr *colr);

/* SET BACK INTERIOR COLOUR. Sets the colour of later facets that are seen from the back. It has
   an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_int_colr(const Pgcolr *colr);

/* SET BACK INTERIOR COLOUR. Sets the colour of later facets that are seen from the back. It has
   an effect only while SET FACET DISTINGUISHING MODE is on. OpenPHIGS's form of
   pset_back_int_colr, which takes only an index. */
extern void pset_back_int_colr_ind(Pint colr_ind);

/* SET EDGE COLOUR. Sets the colour of later edges, as an index or directly. */
extern void pset_edge_colr(const Pgcolr *colr);

/* SET FACET CULLING MODE. Leaves out later facets that are seen from the back, or those seen
   from the front. At first all are drawn. */
extern void pset_facet_cull_mode(Pfacet_cull_mode mode);

/* SET FACET CULLING MODE. Leaves out later facets that are seen from the back, or those seen
   from the front. At first all are drawn. OpenPHIGS's name for pset_facet_cull_mode. */
extern void pset_face_cull_mode(Pcull_mode mode);

/* SET FACET DISTINGUISHING MODE. Says whether later facets that are seen from the back have
   attributes of their own. At first both sides look alike. */
extern void pset_facet_disting_mode(Pfacet_disting_mode mode);

/* SET FACET DISTINGUISHING MODE. Says whether later facets that are seen from the back have
   attributes of their own. At first both sides look alike. OpenPHIGS's name for
   pset_facet_disting_mode. */
extern void pset_face_disting_mode(Pdisting_mode mode);

/* SET BACK INTERIOR STYLE. Sets the interior style of later facets that are seen from the back.
   It has an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_int_style(Pint_style style);

/* SET BACK INTERIOR STYLE INDEX. Chooses the pattern or hatch of later facets that are seen
   from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_int_style_ind(Pint index);

/* SET BACK INTERIOR INDEX. Chooses the entry of the interior bundle table for later facets that
   are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_int_ind(Pint index);

/* SET POLYLINE SHADING METHOD. Says whether the colours of vertices are interpolated along
   later lines. At first they are not. */
extern void pset_line_shad_method(Pint method);

/* SET INTERIOR SHADING METHOD. Says what is interpolated across later facets: nothing, colours,
   data or normals. At first each facet has one colour. */
extern void pset_int_shad_method(Pint method);

/* SET INTERIOR SHADING METHOD. Says what is interpolated across later facets: nothing, colours,
   data or normals. At first each facet has one colour. OpenPHIGS's name for
   pset_int_shad_method. */
extern void pset_int_shad_meth(Pint method);

/* SET BACK INTERIOR SHADING METHOD. Says what is interpolated across later facets that are seen
   from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_int_shad_method(Pint method);

/* SET BACK INTERIOR SHADING METHOD. Says what is interpolated across later facets that are seen
   from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. OpenPHIGS's
   name for pset_back_int_shad_method. */
extern void pset_back_int_shad_meth(Pint method);

/* SET REFLECTANCE MODEL. Says which kinds of light later surfaces reflect. At first they are
   not lit, and keep their own colour. */
extern void pset_refl_model(Pint model);

/* SET REFLECTANCE MODEL. Says which kinds of light later surfaces reflect. At first they are
   not lit, and keep their own colour. OpenPHIGS's name for pset_refl_model. */
extern void pset_refl_eqn(Pint model);

/* SET BACK REFLECTANCE MODEL. Says which kinds of light later facets reflect when they are seen
   from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_refl_model(Pint model);

/* SET BACK REFLECTANCE MODEL. Says which kinds of light later facets reflect when they are seen
   from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. OpenPHIGS's
   name for pset_back_refl_model. */
extern void pset_back_refl_eqn(Pint model);

/* SET REFLECTANCE PROPERTIES. Sets how much ambient, diffuse and specular light later surfaces
   reflect, and the colour and size of their highlights. */
extern void pset_refl_props(const Prefl_prop *refl_prop);

/* SET BACK REFLECTANCE PROPERTIES. Sets how later facets reflect light when they are seen from
   the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_refl_props(const Prefl_prop *refl_prop);

/* SET LIGHT SOURCE STATE. Switches lights on and off for later surfaces. All start off, and
   those in neither list stay as they are. */
extern void pset_light_source_st(const Pint_list *act_list, const Pint_list *deact_list);

/* SET LIGHT SOURCE STATE. Switches lights on and off for later surfaces. All start off, and
   those in neither list stay as they are. OpenPHIGS's name for pset_light_source_st. */
extern void pset_light_src_state(const Pint_list *act_list, const Pint_list *deact_list);

/* SET REFLECTANCE INDEX. Chooses the entry of the reflectance table for later surfaces. */
extern void pset_refl_ind(Pint index);

/* SET BACK REFLECTANCE INDEX. Chooses the entry of the reflectance table for later facets that
   are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_refl_ind(Pint index);

/* SET DEPTH CUE INDEX. Chooses how later primitives fade with distance. */
extern void pset_depth_cue_ind(Pint index);

/* SET DATA MAPPING METHOD. Says where the colour of later surfaces comes from, and how the data
   values of their vertices or facets are turned into colours. */
extern void pset_data_map_method(const Pdata_map_rep *data);

/* SET BACK DATA MAPPING METHOD. Says where the colour of later facets comes from when they are
   seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_data_map_method(const Pdata_map_rep *data);

/* SET RENDERING COLOUR MODEL. Chooses the colour model in which the colours of vertices are
   interpolated across later facets. With HSV, for example, blue blends into red through the
   hues between them. */
extern void pset_rend_colr_model(Pint model);

/* SET COLOUR MAPPING INDEX. Chooses the last step in colouring later primitives, which can
   replace their shaded colours with others. */
extern void pset_colr_map_ind(Pint index);

/* SET DATA MAPPING INDEX. Chooses the entry of the data mapping table for later surfaces. */
extern void pset_data_map_ind(Pint index);

/* SET BACK DATA MAPPING INDEX. Chooses the entry of the data mapping table for later facets
   that are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
extern void pset_back_data_map_ind(Pint index);

/* SET CURVE APPROXIMATION CRITERIA. Says how finely later B-spline curves are divided into
   straight chords. At first they are drawn to within half a pixel. */
extern void pset_curve_approx_crit(const Pcurve_approx_crit *data);

/* SET SURFACE APPROXIMATION CRITERIA. Says how finely later B-spline surfaces are divided into
   facets. At first they are drawn to within half a pixel. */
extern void pset_surf_approx_crit(const Psurf_approx_crit *data);

/* SET PARAMETRIC SURFACE CHARACTERISTICS. Asks for curves to be drawn on later B-spline
   surfaces: lines of constant u and v, or contours. At first there are none. */
extern void pset_param_surf_chars(const Pparam_surf_chars *data);

/* SET PARAMETRIC SURFACE INDEX. Chooses the entry of the parametric surface table for later
   B-spline surfaces. */
extern void pset_param_surf_ind(Pint index);

/* SET LIGHT SOURCE REPRESENTATION. Defines a light in a workstation's table. It shines on the
   surfaces for which SET LIGHT SOURCE STATE has switched it on. */
extern void pset_light_source_rep(Pint ws_id, Pint index, const Plight_source_rep *rep);

/* SET DEPTH CUE REPRESENTATION. Defines a way for primitives to fade towards a colour with
   distance, as in fog. SET DEPTH CUE INDEX chooses it. */
extern void pset_depth_cue_rep(Pint ws_id, Pint index, const Pdepth_cue_rep *rep);

/* SET COLOUR MAPPING REPRESENTATION. Defines a mapping from the colours that shading and depth
   cueing give to those that are shown. SET COLOUR MAPPING INDEX chooses it. */
extern void pset_colr_map_rep(Pint ws_id, Pint index, const Pcolr_map_rep *rep);

/* SET DATA MAPPING REPRESENTATION. Puts a data mapping in a workstation's table, so that the
   colour scale can change without an edit to any structure. SET DATA MAPPING INDEX chooses it. */
extern void pset_data_map_rep(Pint ws_id, Pint index, const Pdata_map_rep *rep);

/* SET REFLECTANCE REPRESENTATION. Puts a reflectance model and its properties in a
   workstation's table. SET REFLECTANCE INDEX chooses the entry. */
extern void pset_refl_rep(Pint ws_id, Pint index, const Prefl_rep *rep);

/* SET PARAMETRIC SURFACE REPRESENTATION. Puts in a workstation's table how finely B-spline
   surfaces are divided, and which curves are drawn on them. SET PARAMETRIC SURFACE INDEX
   chooses the entry. */
extern void pset_param_surf_rep(Pint ws_id, Pint index, const Pparam_surf_rep *rep);

/* SET POLYLINE REPRESENTATION PLUS. Sets a polyline bundle, with a colour that may be direct, a
   shading method and a curve approximation. It is the same entry that SET POLYLINE
   REPRESENTATION sets. */
extern void pset_line_rep_plus(Pint ws_id, Pint index, const Pline_bundle_plus *rep);

/* SET POLYMARKER REPRESENTATION PLUS. Sets a polymarker bundle, with a colour that may be
   direct. It is the same entry that SET POLYMARKER REPRESENTATION sets. */
extern void pset_marker_rep_plus(Pint ws_id, Pint index, const Pmarker_bundle_plus *rep);

/* SET TEXT REPRESENTATION PLUS. Sets a text bundle, with a colour that may be direct. It is the
   same entry that SET TEXT REPRESENTATION sets. */
extern void pset_text_rep_plus(Pint ws_id, Pint index, const Ptext_bundle_plus *rep);

/* SET INTERIOR REPRESENTATION PLUS. Sets an interior bundle, with a colour that may be direct
   and a shading method. It is the same entry that SET INTERIOR REPRESENTATION sets. */
extern void pset_int_rep_plus(Pint ws_id, Pint index, const Pint_bundle_plus *rep);

/* SET EDGE REPRESENTATION PLUS. Sets an edge bundle, with a colour that may be direct. It is
   the same entry that SET EDGE REPRESENTATION sets. */
extern void pset_edge_rep_plus(Pint ws_id, Pint index, const Pedge_bundle_plus *rep);

/* SET PATTERN REPRESENTATION PLUS. Sets a pattern whose colours may be direct. It is the same
   entry that SET PATTERN REPRESENTATION sets, and its first row is at the top. */
extern void pset_pat_rep_plus(Pint ws_id, Pint index, const Ppat_rep_plus *rep);

/* INQUIRE POLYLINE REPRESENTATION PLUS. Gives an entry of an open workstation's polyline bundle
   table, with all that PHIGS PLUS adds to it. */
extern void pinq_line_rep_plus(Pint ws_id,
                               Pint index,
                               Pinq_type type,
                               Pint *err_ind,
                               Pline_bundle_plus *rep);

/* INQUIRE POLYMARKER REPRESENTATION PLUS. Gives an entry of an open workstation's polymarker
   bundle table, with all that PHIGS PLUS adds to it. */
extern void pinq_marker_rep_plus(Pint ws_id,
                                 Pint index,
                                 Pinq_type type,
                                 Pint *err_ind,
                                 Pmarker_bundle_plus *rep);

/* INQUIRE TEXT REPRESENTATION PLUS. Gives an entry of an open workstation's text bundle table,
   with all that PHIGS PLUS adds to it. */
extern void pinq_text_rep_plus(Pint ws_id,
                               Pint index,
                               Pinq_type type,
                               Pint *err_ind,
                               Ptext_bundle_plus *rep);

/* INQUIRE INTERIOR REPRESENTATION PLUS. Gives an entry of an open workstation's interior bundle
   table, with all that PHIGS PLUS adds to it. */
extern void pinq_int_rep_plus(Pint ws_id,
                              Pint index,
                              Pinq_type type,
                              Pint *err_ind,
                              Pint_bundle_plus *rep);

/* INQUIRE EDGE REPRESENTATION PLUS. Gives an entry of an open workstation's edge bundle table,
   with all that PHIGS PLUS adds to it. */
extern void pinq_edge_rep_plus(Pint ws_id,
                               Pint index,
                               Pinq_type type,
                               Pint *err_ind,
                               Pedge_bundle_plus *rep);

/* INQUIRE PATTERN REPRESENTATION PLUS. Gives an entry of an open workstation's pattern table,
   with all that PHIGS PLUS adds to it. */
extern void pinq_pat_rep_plus(Pint ws_id,
                              Pint index,
                              Pinq_type type,
                              Pstore store,
                              Pint *err_ind,
                              Ppat_rep_plus **rep);

/* INQUIRE DATA MAPPING REPRESENTATION. Gives an entry of an open workstation's data mapping
   table. */
extern void pinq_data_map_rep(Pint ws_id,
                              Pint index,
                              Pinq_type type,
                              Pstore store,
                              Pint *err_ind,
                              Pdata_map_rep **rep);

/* INQUIRE REFLECTANCE REPRESENTATION. Gives an entry of an open workstation's reflectance
   table. */
extern void pinq_refl_rep(Pint ws_id,
                          Pint index,
                          Pinq_type type,
                          Pstore store,
                          Pint *err_ind,
                          Prefl_rep **rep);

/* INQUIRE PARAMETRIC SURFACE REPRESENTATION. Gives an entry of an open workstation's parametric
   surface table. */
extern void pinq_param_surf_rep(Pint ws_id,
                                Pint index,
                                Pinq_type type,
                                Pstore store,
                                Pint *err_ind,
                                Pparam_surf_rep **rep);

/* INQUIRE LIGHT SOURCE REPRESENTATION. Gives an entry of an open workstation's light source
   table. */
extern void pinq_light_source_rep(Pint ws_id,
                                  Pint index,
                                  Pinq_type type,
                                  Pint *err_ind,
                                  Plight_source_rep *rep);

/* INQUIRE DEPTH CUE REPRESENTATION. Gives an entry of an open workstation's depth cue table. */
extern void pinq_depth_cue_rep(Pint ws_id,
                               Pint index,
                               Pinq_type type,
                               Pint *err_ind,
                               Pdepth_cue_rep *rep);

/* INQUIRE COLOUR MAPPING REPRESENTATION. Gives an entry of an open workstation's colour mapping
   table. */
extern void pinq_colr_map_rep(Pint ws_id,
                              Pint index,
                              Pinq_type type,
                              Pstore store,
                              Pint *err_ind,
                              Pcolr_map_rep **rep);

/* INQUIRE PREDEFINED POLYLINE REPRESENTATION PLUS. Gives an entry of the polyline bundle table
   as it is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7
   are predefined. */
extern void pinq_pred_line_rep_plus(Pint ws_type,
                                    Pint index,
                                    Pint *err_ind,
                                    Pline_bundle_plus *rep);

/* INQUIRE PREDEFINED POLYMARKER REPRESENTATION PLUS. Gives an entry of the polymarker bundle
   table as it is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1
   to 7 are predefined. */
extern void pinq_pred_marker_rep_plus(Pint ws_type,
                                      Pint index,
                                      Pint *err_ind,
                                      Pmarker_bundle_plus *rep);

/* INQUIRE PREDEFINED TEXT REPRESENTATION PLUS. Gives an entry of the text bundle table as it is
   when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7 are
   predefined. */
extern void pinq_pred_text_rep_plus(Pint ws_type,
                                    Pint index,
                                    Pint *err_ind,
                                    Ptext_bundle_plus *rep);

/* INQUIRE PREDEFINED INTERIOR REPRESENTATION PLUS. Gives an entry of the interior bundle table
   as it is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7
   are predefined. */
extern void pinq_pred_int_rep_plus(Pint ws_type, Pint index, Pint *err_ind, Pint_bundle_plus *rep);

/* INQUIRE PREDEFINED EDGE REPRESENTATION PLUS. Gives an entry of the edge bundle table as it is
   when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7 are
   predefined. */
extern void pinq_pred_edge_rep_plus(Pint ws_type,
                                    Pint index,
                                    Pint *err_ind,
                                    Pedge_bundle_plus *rep);

/* INQUIRE PREDEFINED PATTERN REPRESENTATION PLUS. Gives an entry of the pattern table as it is
   when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 16 are
   predefined. */
extern void pinq_pred_pat_rep_plus(Pint ws_type,
                                   Pint index,
                                   Pstore store,
                                   Pint *err_ind,
                                   Ppat_rep_plus **rep);

/* INQUIRE PREDEFINED DATA MAPPING REPRESENTATION. Gives an entry of the data mapping table as
   it is when a workstation is opened. Entry 1 is predefined, and ignores data. */
extern void pinq_pred_data_map_rep(Pint ws_type,
                                   Pint index,
                                   Pstore store,
                                   Pint *err_ind,
                                   Pdata_map_rep **rep);

/* INQUIRE PREDEFINED REFLECTANCE REPRESENTATION. Gives an entry of the reflectance table as it
   is when a workstation is opened. Entries 1 to 4 are predefined with models 1 to 4, and the
   last has a specular exponent of 20. */
extern void pinq_pred_refl_rep(Pint ws_type,
                               Pint index,
                               Pstore store,
                               Pint *err_ind,
                               Prefl_rep **rep);

/* INQUIRE PREDEFINED PARAMETRIC SURFACE REPRESENTATION. Gives an entry of the parametric
   surface table as it is when a workstation is opened. Entry 1 is predefined, with type 1 of
   each. */
extern void pinq_pred_param_surf_rep(Pint ws_type,
                                     Pint index,
                                     Pstore store,
                                     Pint *err_ind,
                                     Pparam_surf_rep **rep);

/* INQUIRE PREDEFINED LIGHT SOURCE REPRESENTATION. Gives an entry of the light source table as
   it is when a workstation is opened. Entry 1 is ambient, and entry 2 shines along -z. */
extern void pinq_pred_light_source_rep(Pint ws_type,
                                       Pint index,
                                       Pint *err_ind,
                                       Plight_source_rep *rep);

/* INQUIRE PREDEFINED DEPTH CUE REPRESENTATION. Gives an entry of the depth cue table as it is
   when a workstation is opened. Entry 0 fades nothing, and entry 1 fades to colour 0 at the
   back of the view volume. */
extern void pinq_pred_depth_cue_rep(Pint ws_type, Pint index, Pint *err_ind, Pdepth_cue_rep *rep);

/* INQUIRE PREDEFINED COLOUR MAPPING REPRESENTATION. Gives an entry of the colour mapping table
   as it is when a workstation is opened. Entry 1 is predefined, and changes no colour. */
extern void pinq_pred_colr_map_rep(Pint ws_type,
                                   Pint index,
                                   Pstore store,
                                   Pint *err_ind,
                                   Pcolr_map_rep **rep);

/* INQUIRE LIST OF DATA MAPPING INDICES. Gives the indices at which a workstation's data mapping
   table has entries, in rising order. */
extern void pinq_list_data_map_inds(Pint ws_id,
                                    Pint length,
                                    Pint start,
                                    Pint *err_ind,
                                    Pint_list *indices,
                                    Pint *total);

/* INQUIRE LIST OF REFLECTANCE INDICES. Gives the indices at which a workstation's reflectance
   table has entries, in rising order. */
extern void pinq_list_refl_inds(Pint ws_id,
                                Pint length,
                                Pint start,
                                Pint *err_ind,
                                Pint_list *indices,
                                Pint *total);

/* INQUIRE LIST OF PARAMETRIC SURFACE INDICES. Gives the indices at which a workstation's
   parametric surface table has entries, in rising order. */
extern void pinq_list_param_surf_inds(Pint ws_id,
                                      Pint length,
                                      Pint start,
                                      Pint *err_ind,
                                      Pint_list *indices,
                                      Pint *total);

/* INQUIRE LIST OF LIGHT SOURCE INDICES. Gives the indices at which a workstation's light source
   table has entries, in rising order. */
extern void pinq_list_light_source_inds(Pint ws_id,
                                        Pint length,
                                        Pint start,
                                        Pint *err_ind,
                                        Pint_list *indices,
                                        Pint *total);

/* INQUIRE LIST OF DEPTH CUE INDICES. Gives the indices at which a workstation's depth cue table
   has entries, in rising order. */
extern void pinq_list_depth_cue_inds(Pint ws_id,
                                     Pint length,
                                     Pint start,
                                     Pint *err_ind,
                                     Pint_list *indices,
                                     Pint *total);

/* INQUIRE LIST OF COLOUR MAPPING INDICES. Gives the indices at which a workstation's colour
   mapping table has entries, in rising order. */
extern void pinq_list_colr_map_inds(Pint ws_id,
                                    Pint length,
                                    Pint start,
                                    Pint *err_ind,
                                    Pint_list *indices,
                                    Pint *total);

/* INQUIRE COLOUR MAPPING STATE. Gives how many colours an open workstation has for a colour
   mapping method. There are 16,777,216 true colours, or 256 on a grey workstation, and a list
   of pseudo colours may have 65,536. */
extern void pinq_colr_map_st(Pint ws_id,
                             Pint method,
                             Pstore store,
                             Pint *err_ind,
                             Pcolr_map_st **state);

/* INQUIRE DIRECT COLOUR MODEL FACILITIES. Gives the models in which direct colours may be
   given: RGB (1), CIELUV (2), HSV (3), HLS (4) and RGBA (-1). */
extern void pinq_direct_colr_model_facs(Pint ws_type,
                                        Pint length,
                                        Pint start,
                                        Pint *err_ind,
                                        Pint_list *models,
                                        Pint *total);

/* INQUIRE RENDERING COLOUR MODEL FACILITIES. Gives the models in which colours can be
   interpolated: RGB (1), CIELUV (2), HSV (3) and HLS (4). */
extern void pinq_rend_colr_model_facs(Pint ws_type,
                                      Pint length,
                                      Pint start,
                                      Pint *err_ind,
                                      Pint_list *models,
                                      Pint *total);

/* INQUIRE DYNAMICS OF WORKSTATION PLUS. Says what it takes to show a change to each table of
   PHIGS PLUS. The answer is always that it can be shown at once, with no regeneration. */
extern void pinq_dyns_ws_plus(Pint ws_type, Pint *err_ind, Pdyn_ws_attrs_plus *dynamics);

/* INQUIRE POLYLINE FACILITIES PLUS. Gives the linetypes, linewidths and polyline shading
   methods that a type of workstation has. */
extern void pinq_line_facs_plus(Pint ws_type, Pstore store, Pint *err_ind, Pline_facs_plus **facs);

/* INQUIRE INTERIOR FACILITIES PLUS. Gives the interior styles, hatch styles and interior
   shading methods that a type of workstation has. */
extern void pinq_int_facs_plus(Pint ws_type, Pstore store, Pint *err_ind, Pint_facs_plus **facs);

/* INQUIRE DATA MAPPING FACILITIES. Gives the data mapping methods, which are 1 to 5, and the
   number of predefined data mappings. */
extern void pinq_data_map_facs(Pint ws_type,
                               Pint length,
                               Pint start,
                               Pint *err_ind,
                               Pint_list *methods,
                               Pint *total,
                               Pint *num_indices);

/* INQUIRE REFLECTANCE FACILITIES. Gives the reflectance models, which are 1 to 4, the one type
   of reflectance properties, and the number of predefined entries. */
extern void pinq_refl_facs(Pint ws_type,
                           Pstore store,
                           Pint *err_ind,
                           Pint_list **models,
                           Pint_list **props,
                           Pint *num_indices);

/* INQUIRE CURVE FACILITIES. Gives the highest order of a B-spline curve, and the types of
   approximation criteria for one, which are 1 to 11. */
extern void pinq_curve_facs(Pint ws_type,
                            Pint length,
                            Pint start,
                            Pint *err_ind,
                            Pint_list *types,
                            Pint *total,
                            Pint *max_order);

/* INQUIRE B-SPLINE SURFACE FACILITIES. Gives the highest order of a B-spline surface, and the
   types of approximation criteria for one, which are 1 to 11. */
extern void pinq_b_spline_surf_facs(Pint ws_type,
                                    Pint length,
                                    Pint start,
                                    Pint *err_ind,
                                    Pint_list *types,
                                    Pint *total,
                                    Pint *max_order);

/* INQUIRE TRIMMING CURVE FACILITIES. Gives the highest order of a trimming curve, and the types
   of approximation criteria for one, which are 1 to 11. */
extern void pinq_trim_curve_facs(Pint ws_type,
                                 Pint length,
                                 Pint start,
                                 Pint *err_ind,
                                 Pint_list *types,
                                 Pint *total,
                                 Pint *max_order);

/* INQUIRE PARAMETRIC SURFACE FACILITIES. Gives the types of curves that can be drawn on
   B-spline surfaces, which are 1 to 5, and the number of predefined entries. */
extern void pinq_param_surf_facs(Pint ws_type,
                                 Pint length,
                                 Pint start,
                                 Pint *err_ind,
                                 Pint_list *types,
                                 Pint *total,
                                 Pint *num_indices);

/* INQUIRE LIGHT SOURCE FACILITIES. Gives the types of light, which are 1 to 4, how many lights
   may be on at once, and how many are predefined. */
extern void pinq_light_source_facs(Pint ws_type,
                                   Pint length,
                                   Pint start,
                                   Pint *err_ind,
                                   Pint_list *types,
                                   Pint *total,
                                   Pint *max_lights,
                                   Pint *num_indices);

/* INQUIRE DEPTH CUE FACILITIES. Gives the number of predefined depth cues, which counts entry
   0. */
extern void pinq_depth_cue_facs(Pint ws_type, Pint *err_ind, Pint *num_indices);

/* INQUIRE COLOUR MAPPING FACILITIES. Gives the colour mapping methods, which are 1 to 3. */
extern void pinq_colr_map_facs(Pint ws_type,
                               Pint length,
                               Pint start,
                               Pint *err_ind,
                               Pint_list *methods,
                               Pint *total);

/* INQUIRE COLOUR MAPPING METHOD FACILITIES. Gives how many colours a type of workstation has
   for a colour mapping method. There are 16,777,216 true colours, or 256 on a grey workstation,
   and a list of pseudo colours may have 65,536. */
extern void pinq_colr_map_method_facs(Pint ws_type, Pint method, Pint *err_ind, Pcolr_map_st *facs);

/* INQUIRE WORKSTATION STATE TABLE LENGTHS PLUS. Gives the most entries that each table of PHIGS
   PLUS can have, which is 4096. The limit is on their number, and an index may be larger. */
extern void pinq_ws_st_table_length_plus(Pint ws_type, Pint *err_ind, Pws_st_tables_plus *lengths);

/* SET VIEW TABLE ENTRY. Sets some fields of a view and keeps the others. It can also set view
   0, and say where the eye is for lighting. */
extern void pxset_view_entry(Pint ws_id, Pint index, Pint mask, const Pxview_entry *entry);

/* INQUIRE VIEW TABLE ENTRY. Gives some fields of a view, as the program last set them. */
extern void pxinq_view_entry(Pint ws_id,
                             Pint index,
                             Pint mask,
                             Pint *err_ind,
                             Pint *is_set,
                             Pxview_entry *entry);

/* SET LOCAL TRANSFORMATION 3 WITH HINTS. Makes the element of SET LOCAL TRANSFORMATION 3, with
   hints that say what kind of matrix it is. The hints are kept for inquiries, and drawing never
   relies on them. */
extern void pxset_local_tran3_hints(Pmatrix3 local_tran,
                                    Pcompose_type compose_type,
                                    Pint hints);

/* SET GLOBAL TRANSFORMATION 3 WITH HINTS. Makes the element of SET GLOBAL TRANSFORMATION 3,
   with hints that say what kind of matrix it is. The hints are kept for inquiries, and drawing
   never relies on them. */
extern void pxset_global_tran3_hints(Pmatrix3 global_tran, Pint hints);

/* INQUIRE TRANSFORMATION HINTS. Gives the hints that a local or global transformation element
   was made with. One that was made without them has none. */
extern void pxinq_tran_hints(Pint struct_id, Pint elem_num, Pint *err_ind, Pint *hints);

/* CLASSIFY MATRIX. Works out what kind of transformation a matrix is, as a sum of hints. */
extern void pxclassify_matrix(Pmatrix3 tran, Pint *err_ind, Pint *hints);

/* ======== Extensions ======== */

/* Styles of section caps. How a solid is closed where it is cut. */
#define PXSECTION_OPEN (0)
#define PXSECTION_SOLID (1)
#define PXSECTION_HATCHED (2)

/* GSE identifiers. The generalized structure elements that have an effect. Each says what
   Fortran's record holds, and which member of Pgse_data C uses. */
#define PGSE_ID_SECTION_CAPS (-113)
#define PGSE_ID_USER_FUNCTION_CALL (-101)
#define PGSE_ID_TRANSPARENCY (-102)
#define PGSE_ID_ZB_SHIFT (-103)
#define PGSE_ID_ZB_EDGE_SHIFT (-104)
#define PGSE_ID_HIGHLIGHT_COLR (-105)
#define PGSE_ID_ANTIALIASING_ID (-106)
#define PGSE_ID_CELL_ARRAY_ALIGN (-107)
#define PGSE_ID_NO_OPERATION (-108)
#define PGSE_ID_ALPHA_CHANNEL (-109)
#define PGSE_ID_COND_FLAGS (-110)
#define PGSE_ID_REFLECTION (-111)
#define PGSE_ID_TEXT_MARKUP (-112)
#define PGSE_ID_HIGHLIGHT_COLOR (-105)
#define PGSE_ID_LINE_SHAPE (-120)

/* GDP identifiers. The generalized primitives that are drawn, in 2D and in 3D. */
#define PGDP_ID_CIRCLE (-101)
#define PGDP_ID_CIRCULAR_ARC (-102)
#define PGDP_ID_ELLIPSE (-103)
#define PGDP_ID_ELLIPTICAL_ARC (-104)

/* Angles. Angles in radians, for C. */
#define PXDEGREES_TO_RADIANS (0.017453292)
#define PXPI_OVER_2 (1.5707964)
#define PXPI (3.1415927)
#define PX2_PI (6.2831855)

/* Cube faces. The faces of a colour cube. Its axes are the world's with z reversed, so face +z
   is what a view along world -z shows. */
#define PXFACE_NX (0)
#define PXFACE_PX (1)
#define PXFACE_NY (2)
#define PXFACE_PY (3)
#define PXFACE_NZ (4)
#define PXFACE_PZ (5)
#define PXFACE_ALL (6)

/* Line joins. How the corners of a wide line look. */
#define PXJOIN_ROUND (0)
#define PXJOIN_MITRE (1)
#define PXJOIN_BEVEL (2)

/* Line ends. How the ends of a wide line look. */
#define PXCAP_ROUND (0)
#define PXCAP_FLAT (1)
#define PXCAP_SQUARE (2)

/* Antialiasing identifiers. The kinds of primitive that can be smoothed, which are added
   together. */
#define PANTIALIASING_ID_OFF (0)
#define PANTIALIASING_ID_LINE (2)
#define PANTIALIASING_ID_MARKER (4)
#define PANTIALIASING_ID_TEXT (8)
#define PANTIALIASING_ID_SURFACE (16)
#define PANTIALIASING_ID_EDGE (32)
#define PANTIALIASING_ID_ON (34)
#define PANTIALIASING_ID_ALL (62)

/* Cell array alignments. Which part of a cell array is put at its corner P, when it has one
   pixel for each cell. */
#define PCELL_ARRAY_HOR_NORM (0)
#define PCELL_ARRAY_HOR_LEFT (1)
#define PCELL_ARRAY_HOR_CTR (2)
#define PCELL_ARRAY_HOR_RIGHT (3)
#define PCELL_ARRAY_VER_NORM (0)
#define PCELL_ARRAY_VER_BOTTOM (1)
#define PCELL_ARRAY_VER_CTR (2)
#define PCELL_ARRAY_VER_TOP (3)

/* Escapes. The escapes that have an effect. */
#define PESCAPE_ID_TEXT_EXTENT (-2410)

/* Which way an image lies on the face of a colour cube. Extensions gives the axes of each. */
typedef enum {
    PXHAND_LEFT,
    PXHAND_RIGHT
} Pxhandedness;

/* Whether the effect of an element depends on the workstation. */
typedef enum {
    PWS_INDEP,
    PWS_DEP
} Pws_dep_ind;

/* A camera, in world coordinates. A program may change any member. In Fortran it is REAL
   CAMERA(14), with the same numbers in the same order. */
typedef struct {
    Ppoint3 eye;
    Ppoint3 target;
    Pvec3 up;
    /*
     What the viewport's shorter side spans, in radians.
     */
    Pfloat angle;
    /*
     The front and back planes keep this sphere between them.
     */
    Ppoint3 scene_centre;
    Pfloat scene_radius;
} Pxcamera;

/* A function of the program that an element calls. It is given its own number. */
typedef void (*Pxuser_function)(Pint user_function_no);

/* A generalized structure element that has an effect. */
typedef struct {
    Pint id;
    Pws_dep_ind ind;
} Pgse_id_dep;

/* A list of generalized structure elements. */
typedef struct {
    Pint num_id_facs;
    Pgse_id_dep *id_facs;
} Pgse_id_dep_list;

/* SET USER FUNCTION. Gives a number to a function of the program, so that an element can have
   it called during drawing. */
extern void pxset_user_function(Pint user_function_no, Pxuser_function function);

/* SET USER FUNCTION CALL. Makes an element that calls a function of the program each time that
   it is drawn. A number with no function is passed over. */
extern void pxset_user_function_call(Pint user_function_no);

/* SET TRANSPARENCY. Lets what lies behind later primitives show through them. */
extern void pxset_transparency(Pfloat transparency_coeff);

/* SET ALPHA CHANNEL. Sets the opacity of later primitives. It is the attribute of SET
   TRANSPARENCY, counted the other way. */
extern void pset_alpha_channel(Pfloat alpha_channel);

/* SET Z-BUFFER SHIFT. Makes the depth buffer take later primitives to be nearer than they are,
   so that they show on a surface that they lie in. */
extern void pxset_zb_shift(Pint zb_shift);

/* SET Z-BUFFER EDGE SHIFT. Makes the depth buffer take the edges of later areas to be nearer
   than they are. */
extern void pxset_zb_edge_shift(Pint zb_edge_shift);

/* SET LINE SHAPE. Chooses how the corners and ends of later polylines and curves look, which
   shows on wide lines. Both start as round. */
extern void pxset_line_shape(Pint join, Pint cap);

/* SET ANTIALIASING IDENTIFIER. Chooses which kinds of later primitive are smoothed while the
   workstation's antialiasing mode is on. At first all are. */
extern void pxset_antialiasing_id(Pint antialiasing_id);

/* NO OPERATION. Makes an element that does nothing. It holds a place in a structure, for an
   element that will replace it. */
extern void pxno_operation(Pint length);

/* SET HIGHLIGHT COLOUR. Sets the colour that later primitives take if the highlighting filter
   accepts them. It starts as orange. */
extern void pxset_highlight_colr(const Pgcolr *colr);

/* SET TEXT MARKUP. Turns on or off the markup for superscripts, subscripts and Greek letters in
   later text and annotation text. It starts off. */
extern void pxset_text_markup(Pint text_markup);

/* SET CELL ARRAY ALIGNMENT. Has later cell arrays drawn with one pixel for each cell, as icons
   are, and says which part of each is put at its corner P. With both alignments normal, as at
   first, a cell array fills its parallelogram. */
extern void pxset_cell_array_align(Pint hor_align, Pint ver_align);

/* SET REFLECTION. Makes later lit surfaces mirror a colour cube, as polished metal mirrors the
   sky. */
extern void pxset_reflection(Pint cube_id, Pfloat strength, Pfloat roughness);

/* INCLUDE STRUCTURE. Makes an element that draws another structure as if its elements stood
   here. Unlike with EXECUTE STRUCTURE, the attributes and transformations that it sets stay set
   afterwards. */
extern void pxincl_struct(Pint struct_id);

/* SET CONDITION FLAGS. Sets and then clears some of the 32 flags that conditional elements
   test. The flags start clear, and are inherited and restored like attributes. */
extern void pxset_cond_flags(Pint on, Pint off);

/* CONDITIONAL EXECUTE STRUCTURE. Makes an element that executes a structure only if a test of
   the condition flags holds. */
extern void pcond_exec_struct(Pint struct_id, const Ptest *test);

/* CONDITIONAL INSTANCE STRUCTURE. Makes an element that includes a structure only if a test of
   the condition flags holds. What that structure sets stays set afterwards. */
extern void pcond_inst_struct(Pint struct_id, const Ptest *test);

/* CONDITIONAL RETURN. Makes an element that ends the drawing of its structure if a test of the
   condition flags holds. */
extern void pcond_return(const Ptest *test);

/* CONDITIONAL SKIP ELEMENTS. Makes an element that passes over the next few elements if a test
   of the condition flags holds. */
extern void pcond_skip_elements(Pint skip_count, const Ptest *test);

/* CONDITIONAL SKIP TO LABEL. Makes an element that passes over the elements up to a label if a
   test of the condition flags holds. */
extern void pcond_skip_to_label(Pint label_id, const Ptest *test);

/* GDP CIRCLE. Draws a circle or a disc in the plane z = 0. */
extern void pxgdp_circle(Pxprim_type prim_type,
                         const Ppoint *center,
                         Pfloat radius,
                         Pfloat chordal_dev);

/* GDP CIRCULAR ARC. Draws part of a circle in the plane z = 0. Angles rise from the x axis
   towards the y axis. A filled arc is closed by its chord. */
extern void pxgdp_circular_arc(Pxprim_type prim_type,
                               const Ppoint *center,
                               Pfloat radius,
                               Pfloat start_angle,
                               Pfloat end_angle,
                               Pfloat chordal_dev);

/* GDP CIRCULAR ARC. Draws part of a circle in the plane z = 0. Angles rise from the x axis
   towards the y axis. A filled arc is closed by its chord. Another name for pxgdp_circular_arc. */
extern void pxcircular_arc(Pxprim_type prim_type,
                           const Ppoint *center,
                           Pfloat radius,
                           Pfloat start_angle,
                           Pfloat end_angle,
                           Pfloat chordal_dev);

/* GDP ELLIPSE. Draws an ellipse in the plane z = 0. */
extern void pxgdp_ellipse(Pxprim_type prim_type,
                          const Ppoint *center,
                          const Pvec *minor_axis,
                          const Pvec *major_axis,
                          Pfloat chordal_dev);

/* GDP ELLIPSE 3. Draws an ellipse in any plane. With axes of equal length it is a circle. */
extern void pxgdp_ellipse3(Pxprim_type prim_type,
                           const Ppoint3 *center,
                           const Pvec3 *minor_axis,
                           const Pvec3 *major_axis,
                           Pfloat chordal_dev);

/* GDP ELLIPTICAL ARC. Draws part of an ellipse in the plane z = 0. Angles rise from the major
   axis towards the minor. A filled arc is closed by its chord. */
extern void pxgdp_elliptical_arc(Pxprim_type prim_type,
                                 const Ppoint *center,
                                 const Pvec *minor_axis,
                                 const Pvec *major_axis,
                                 Pfloat start_angle,
                                 Pfloat end_angle,
                                 Pfloat chordal_dev);

/* GDP ELLIPTICAL ARC 3. Draws part of an ellipse in any plane. Angles rise from the major axis
   towards the minor. A filled arc is closed by its chord. */
extern void pxgdp_elliptical_arc3(Pxprim_type prim_type,
                                  const Ppoint3 *center,
                                  const Pvec3 *minor_axis,
                                  const Pvec3 *major_axis,
                                  Pfloat start_angle,
                                  Pfloat end_angle,
                                  Pfloat chordal_dev);

/* POLYLINE SET 3. Draws many polylines as one element. A line of fewer than two points draws
   nothing. */
extern void pxpolyline_set3(const Ppoint_list_list3 *lines);

/* POLYLINE SET. Draws many polylines in the plane z = 0, as one element. A line of fewer than
   two points draws nothing. */
extern void pxpolyline_set(const Ppoint_list_list *lines);

/* CHANGE SOFTWARE MARKER SHAPE. Gives a marker type a shape of your own on one workstation.
   With no points, the type gets its own shape back. */
extern void pxset_marker_shape(Pint ws_id,
                               Pint marker_type,
                               Pint_style style,
                               const Ppoint_list_list *outline);

/* BEGIN NON-DUPLICATE DATA STORE. Ties new elements to the program's arrays, so that changing
   an array and updating the workstation changes the picture. */
extern void pxbeg_non_dup_data(void);

/* END NON-DUPLICATE DATA STORE. Has new elements copy their arrays again. Those that were tied
   to the program's arrays go on following them. */
extern void pxend_non_dup_data(void);

/* ANNOTATION TEXT FIXED 3. Draws a label at a fixed place in the picture, where it stays as the
   view moves. */
extern void pxanno_text_fixed3(const Ppoint3 *ref_point,
                               const Ppoint3 *anno_point,
                               const char *char_string);

/* ANNOTATION TEXT FIXED. Draws a label at a fixed place in the picture, where it stays as the
   view moves. Its reference point is in the plane z = 0, and it has the depth of that point. */
extern void pxanno_text_fixed(const Ppoint *ref_point,
                              const Ppoint *anno_point,
                              const char *char_string);

/* ANNOTATION WIDE TEXT FIXED 3. Draws a label of 16-bit Unicode characters at a fixed place in
   the picture. */
extern void pxanno_widetext_fixed3(const Ppoint3 *ref_point,
                                   const Ppoint3 *anno_point,
                                   const Pxwchar *char_string);

/* ANNOTATION WIDE TEXT FIXED. Draws a label of 16-bit Unicode characters at a fixed place in
   the picture. Its reference point is in the plane z = 0, and it has the depth of that point. */
extern void pxanno_widetext_fixed(const Ppoint *ref_point,
                                  const Ppoint *anno_point,
                                  const Pxwchar *char_string);

/* ANNOTATION WIDE TEXT RELATIVE 3. Draws a label of 16-bit Unicode characters beside a point.
   It faces the viewer, and keeps its size. */
extern void pxanno_widetext_rel3(const Ppoint3 *ref_point,
                                 const Pvec3 *offset,
                                 const Pxwchar *char_string);

/* ANNOTATION WIDE TEXT RELATIVE. Draws a label of 16-bit Unicode characters beside a point. It
   faces the viewer, and keeps its size. Its reference point is in the plane z = 0, and it has
   the depth of that point. */
extern void pxanno_widetext_rel(const Ppoint *ref_point,
                                const Pvec *offset,
                                const Pxwchar *char_string);

/* SET ANNOTATION TEXT THRESHOLD. Has annotation text that is too small to read drawn as the
   outline of its box, in the text colour. */
extern void pxset_anno_thresh(Pint ws_id, Pfloat size);

/* INQUIRE ANNOTATION TEXT THRESHOLD. Gives the height below which annotation text is drawn as a
   box. */
extern void pxinq_anno_thresh(Pint ws_id, Pint *err_ind, Pfloat *size);

/* INQUIRE EXTENDED TEXT EXTENT. Measures a string as it would be drawn on an open workstation.
   The answer is that of INQUIRE TEXT EXTENT. */
extern void pxinq_text_extent(Pint ws_id,
                              Pint view_ind,
                              Pint font,
                              Ptext_prec precision,
                              Pfloat char_expan,
                              Pfloat char_space,
                              Pfloat char_ht,
                              Ptext_path text_path,
                              Phor_text_align hor,
                              Pvert_text_align vert,
                              const char *char_string,
                              Pint *err_ind,
                              Prect *rect,
                              Ppoint *offset);

/* INQUIRE EXTENDED WIDE TEXT EXTENT. Measures a string of 16-bit Unicode characters as it would
   be drawn on an open workstation. */
extern void pxinq_extend_widetext_extent(Pint ws_id,
                                         Pint view_ind,
                                         Pint font,
                                         Ptext_prec precision,
                                         Pfloat char_expan,
                                         Pfloat char_space,
                                         Pfloat char_ht,
                                         Ptext_path text_path,
                                         Phor_text_align hor,
                                         Pvert_text_align vert,
                                         const Pxwchar *char_string,
                                         Pint *err_ind,
                                         Prect *rect,
                                         Ppoint *offset);

/* INQUIRE WIDE TEXT EXTENT. Measures a string of 16-bit Unicode characters without drawing it. */
extern void pxinq_widetext_extent(Pint ws_type,
                                  Pint font,
                                  Pfloat char_expan,
                                  Pfloat char_space,
                                  Pfloat char_ht,
                                  Ptext_path text_path,
                                  Phor_text_align hor,
                                  Pvert_text_align vert,
                                  const Pxwchar *char_string,
                                  Pint *err_ind,
                                  Prect *rect,
                                  Ppoint *offset);

/* INQUIRE NETWORK EXTENT. Gives the box round all that a structure and those below it draw, in
   world coordinates, as if it were posted. */
extern void pxinq_extent(Pint struct_id, Pint *err_ind, Plimit3 *limits);

/* CAMERA LOOK AT. Makes a camera, which is an easy way to a 3D view. It sees to about ten times
   the distance of its target. */
extern void pxcamera_look_at(const Ppoint3 *eye,
                             const Ppoint3 *target,
                             const Pvec3 *up,
                             Pfloat angle,
                             Pint *err_ind,
                             Pxcamera *camera);

/* CAMERA FIT. Aims a camera at the middle of a network of structures, from where all of it
   stays in view however the camera orbits. It keeps the direction of the line of sight. */
extern void pxcamera_fit(Pint struct_id, Pint *err_ind, Pxcamera *camera);

/* CAMERA ORBIT. Moves the eye round the target, so that the scene seems to turn as if it were
   dragged. It stops just short of the vertical. */
extern void pxcamera_orbit(Pfloat right, Pfloat up, Pint *err_ind, Pxcamera *camera);

/* CAMERA PAN. Moves the eye and the target sideways together, so that the scene seems to slide. */
extern void pxcamera_pan(Pfloat right, Pfloat up, Pint *err_ind, Pxcamera *camera);

/* CAMERA ZOOM. Moves the eye towards the target, or away from it. */
extern void pxcamera_zoom(Pfloat factor, Pint *err_ind, Pxcamera *camera);

/* CAMERA WALK. Moves the eye and the target through the scene together, as a person walks. */
extern void pxcamera_walk(Pfloat ahead, Pfloat right, Pfloat up, Pint *err_ind, Pxcamera *camera);

/* CAMERA TURN. Turns a camera about the vertical through its eye. */
extern void pxcamera_turn(Pfloat right, Pint *err_ind, Pxcamera *camera);

/* CAMERA LOOK. Turns the line of sight about the eye, as a person turns their head. It stops
   just short of the vertical. */
extern void pxcamera_look(Pfloat right, Pfloat up, Pint *err_ind, Pxcamera *camera);

/* EVALUATE CAMERA MATRICES. Gives the two matrices of the view that a camera sees, for SET VIEW
   REPRESENTATION 3. The picture fills the viewport, and is not distorted. */
extern void pxeval_camera_matrices(const Pxcamera *camera,
                                   Pproj_type proj_type,
                                   const Plimit3 *proj_vp,
                                   Pint *err_ind,
                                   Pmatrix3 ori_matrix,
                                   Pmatrix3 map_matrix);

/* SET SECTION CAPS. Closes later solids where modelling clipping cuts them, so that a section
   does not look hollow. */
extern void pxset_section_caps(Pint cap_style, Pint hatch_ind, Pint cap_colr_ind);

/* CREATE COLOUR CUBE. Makes a black colour cube, which holds the light that comes from every
   direction. It can be the sky of a view, and lit surfaces can mirror it. */
extern void pxcreate_cube(Pint cube_id, Pint size);

/* DELETE COLOUR CUBE. Deletes a colour cube. Skies and reflections that name it then show
   nothing. */
extern void pxdel_cube(Pint cube_id);

/* SET COLOUR CUBE SAMPLE. Sets the light that comes from one direction. Samples are the corners
   of texels, so those on the border of a face are shared with the next. */
extern void pxset_cube_sample(Pint cube_id, Pint face, Pint column, Pint row, const Prgb *rgb);

/* LOAD COLOUR CUBE FACE. Fills one face of a colour cube from a square image. */
extern void pxload_cube_face(Pint cube_id, Pint face, Pxhandedness hand, const char *name);

/* LOAD COLOUR CUBE PANORAMA. Fills a colour cube from an image of latitude and longitude, which
   is twice as wide as it is high. Its top is world +y, and its middle is world -z. */
extern void pxload_cube_panorama(Pint cube_id, const char *name);

/* SET VIEW SKY. Shows a colour cube behind everything in a view, within its clipping limits. It
   turns as the view does, and a parallel view shows 60 degrees of it. */
extern void pxset_view_sky(Pint ws_id, Pint view_ind, Pint cube_id);

/* INQUIRE COLOUR CUBE SAMPLE. Gives the light at one sample of a colour cube, and the direction
   that it comes from. */
extern void pxinq_cube_sample(Pint cube_id,
                              Pint face,
                              Pint column,
                              Pint row,
                              Pint *err_ind,
                              Prgb *rgb,
                              Pvec3 *dir);

/* INQUIRE COLOUR CUBE AVERAGE. Gives the mean light in one texel of a colour cube, as if the
   cube had a given size. */
extern void pxinq_cube_average(Pint cube_id,
                               Pint size,
                               Pint face,
                               Pint column,
                               Pint row,
                               Pint *err_ind,
                               Prgb *rgb);

/* INQUIRE COLOUR CUBE TEXTURE. Gives a colour cube as a texture for a graphics processor, with
   every level from the full size down to 1 by 1. */
extern void pxinq_cube_texture(Pint cube_id,
                               Pint face,
                               Pint edge_fixup,
                               Pint max_texels,
                               Pint *err_ind,
                               Pint *num_texels,
                               Prgb *texels);

/* GENERALIZED STRUCTURE ELEMENT. Makes an element that the standard leaves to each library,
   from an identifier and a data record. Each that has an effect here also has a function of its
   own, which is easier to call. */
extern void pgse(Pint id, const Pgse_data *gse_data);

/* GENERALIZED DRAWING PRIMITIVE 3. Draws a circle, an ellipse or an arc from an identifier and
   a data record, which is how the standard lets a library add primitives. Each also has a
   function of its own, which is easier to call. */
extern void pgdp3(const Ppoint_list3 *point_list, Pint gdp3_id, const Pgdp_data3 *gdp_data);

/* GENERALIZED DRAWING PRIMITIVE. Draws a circle, an ellipse or an arc in the plane z = 0, from
   an identifier and a data record. Each also has a function of its own, which is easier to
   call. */
extern void pgdp(const Ppoint_list *point_list, Pint gdp_id, const Pgdp_data *gdp_data);

/* INQUIRE GENERALIZED STRUCTURE ELEMENT FACILITIES. Gives the GSE identifiers that have an
   effect. */
extern void pinq_gse_facs(Pint num_elems_appl_list,
                          Pint start_ind,
                          Pint *err_ind,
                          Pgse_id_dep_list *gse,
                          Pint *num_elems_impl_list);

/* DUMP STRUCTURE. Prints the elements of a structure on standard output, one to a line, for
   debugging. The form of the lines may change. */
extern void pxdump_struct(Pint struct_id);

/* CAST SHADOW. Makes an element that draws the shadow of a structure on a flat polygon, such as
   a floor. It draws neither the structure nor the polygon, so put it after the polygon. */
extern void pxcast_shadow(Pint struct_id,
                          Pint light_type,
                          const Ppoint3 *light,
                          Pfloat darkness,
                          const Ppoint_list3 *receiver);

/* EVALUATE SHADOW MATRIX. Gives the matrix that flattens points onto a plane, along the rays of
   a light. As a modelling transformation, it draws an object in the shape of its shadow. */
extern void pxeval_shadow_matrix(Pint light_type,
                                 const Ppoint3 *light,
                                 const Ppoint3 *plane_point,
                                 const Pvec3 *normal,
                                 Pint *err_ind,
                                 Pmatrix3 result_tran);

/* ======== Function identifiers, as an error handler gets them ======== */

#define Pfn_open_phigs (0)
#define Pfn_close_phigs (1)
#define Pfn_open_ws (2)
#define Pfn_close_ws (3)
#define Pfn_redraw_all_structs (4)
#define Pfn_upd_ws (5)
#define Pfn_set_disp_upd_st (6)
#define Pfn_message (7)
#define Pfn_polyline3 (8)
#define Pfn_polyline (9)
#define Pfn_polymarker3 (10)
#define Pfn_polymarker (11)
#define Pfn_text3 (12)
#define Pfn_text (13)
#define Pfn_anno_text_rel3 (14)
#define Pfn_anno_text_rel (15)
#define Pfn_fill_area3 (16)
#define Pfn_fill_area (17)
#define Pfn_fill_area_set3 (18)
#define Pfn_fill_area_set (19)
#define Pfn_cell_array3 (20)
#define Pfn_cell_array (21)
#define Pfn_gdp3 (22)
#define Pfn_gdp (23)
#define Pfn_set_line_ind (24)
#define Pfn_set_marker_ind (25)
#define Pfn_set_text_ind (26)
#define Pfn_set_int_ind (27)
#define Pfn_set_edge_ind (28)
#define Pfn_set_linetype (29)
#define Pfn_set_linewidth (30)
#define Pfn_set_line_colr_ind (31)
#define Pfn_set_marker_type (32)
#define Pfn_set_marker_size (33)
#define Pfn_set_marker_colr_ind (34)
#define Pfn_set_text_font (35)
#define Pfn_set_text_prec (36)
#define Pfn_set_char_expan (37)
#define Pfn_set_char_space (38)
#define Pfn_set_text_colr_ind (39)
#define Pfn_set_char_ht (40)
#define Pfn_set_char_up_vec (41)
#define Pfn_set_text_path (42)
#define Pfn_set_text_align (43)
#define Pfn_set_anno_char_ht (44)
#define Pfn_set_anno_char_up_vec (45)
#define Pfn_set_anno_path (46)
#define Pfn_set_anno_align (47)
#define Pfn_set_anno_style (48)
#define Pfn_set_int_style (49)
#define Pfn_set_int_style_ind (50)
#define Pfn_set_int_colr_ind (51)
#define Pfn_set_edge_flag (52)
#define Pfn_set_edgetype (53)
#define Pfn_set_edgewidth (54)
#define Pfn_set_edge_colr_ind (55)
#define Pfn_set_pat_size (56)
#define Pfn_set_pat_ref_point_vecs (57)
#define Pfn_set_pat_ref_point (58)
#define Pfn_add_names_set (59)
#define Pfn_remove_names_set (60)
#define Pfn_set_indiv_asf (61)
#define Pfn_set_line_rep (62)
#define Pfn_set_marker_rep (63)
#define Pfn_set_text_rep (64)
#define Pfn_set_int_rep (65)
#define Pfn_set_edge_rep (66)
#define Pfn_set_pat_rep (67)
#define Pfn_set_colr_rep (68)
#define Pfn_set_highl_filter (69)
#define Pfn_set_invis_filter (70)
#define Pfn_set_colr_model (71)
#define Pfn_set_hlhsr_id (72)
#define Pfn_set_hlhsr_mode (73)
#define Pfn_set_local_tran3 (74)
#define Pfn_set_local_tran (75)
#define Pfn_set_global_tran3 (76)
#define Pfn_set_global_tran (77)
#define Pfn_set_model_clip_vol3 (78)
#define Pfn_set_model_clip_vol (79)
#define Pfn_set_model_clip_ind (80)
#define Pfn_restore_model_clip_vol (81)
#define Pfn_set_view_ind (82)
#define Pfn_set_view_rep3 (83)
#define Pfn_set_view_rep (84)
#define Pfn_set_view_tran_in_pri (85)
#define Pfn_set_ws_win3 (86)
#define Pfn_set_ws_win (87)
#define Pfn_set_ws_vp3 (88)
#define Pfn_set_ws_vp (89)
#define Pfn_open_struct (90)
#define Pfn_close_struct (91)
#define Pfn_exec_struct (92)
#define Pfn_label (93)
#define Pfn_appl_data (94)
#define Pfn_gse (95)
#define Pfn_set_edit_mode (96)
#define Pfn_copy_all_elems_struct (97)
#define Pfn_set_elem_ptr (98)
#define Pfn_offset_elem_ptr (99)
#define Pfn_set_elem_ptr_label (100)
#define Pfn_del_elem (101)
#define Pfn_del_elem_range (102)
#define Pfn_del_elems_labels (103)
#define Pfn_empty_struct (104)
#define Pfn_del_struct (105)
#define Pfn_del_struct_net (106)
#define Pfn_del_all_structs (107)
#define Pfn_change_struct_id (108)
#define Pfn_change_struct_refs (109)
#define Pfn_change_struct_id_refs (110)
#define Pfn_post_struct (111)
#define Pfn_unpost_struct (112)
#define Pfn_unpost_all_structs (113)
#define Pfn_open_ar_file (114)
#define Pfn_close_ar_file (115)
#define Pfn_ar_structs (116)
#define Pfn_ar_struct_nets (117)
#define Pfn_ar_all_structs (118)
#define Pfn_set_conf_res (119)
#define Pfn_ret_struct_ids (120)
#define Pfn_ret_structs (121)
#define Pfn_ret_struct_nets (122)
#define Pfn_ret_all_structs (123)
#define Pfn_ret_paths_ances (124)
#define Pfn_ret_paths_descs (125)
#define Pfn_del_structs_ar (126)
#define Pfn_del_struct_nets_ar (127)
#define Pfn_del_all_structs_ar (128)
#define Pfn_set_pick_id (129)
#define Pfn_set_pick_filter (130)
#define Pfn_init_loc3 (131)
#define Pfn_init_loc (132)
#define Pfn_init_stroke3 (133)
#define Pfn_init_stroke (134)
#define Pfn_init_val3 (135)
#define Pfn_init_val (136)
#define Pfn_init_choice3 (137)
#define Pfn_init_choice (138)
#define Pfn_init_pick3 (139)
#define Pfn_init_pick (140)
#define Pfn_init_string3 (141)
#define Pfn_init_string (142)
#define Pfn_set_loc_mode (143)
#define Pfn_set_stroke_mode (144)
#define Pfn_set_val_mode (145)
#define Pfn_set_choice_mode (146)
#define Pfn_set_pick_mode (147)
#define Pfn_set_string_mode (148)
#define Pfn_req_loc3 (149)
#define Pfn_req_loc (150)
#define Pfn_req_stroke3 (151)
#define Pfn_req_stroke (152)
#define Pfn_req_val (153)
#define Pfn_req_choice (154)
#define Pfn_req_pick (155)
#define Pfn_req_string (156)
#define Pfn_sample_loc3 (157)
#define Pfn_sample_loc (158)
#define Pfn_sample_stroke3 (159)
#define Pfn_sample_stroke (160)
#define Pfn_sample_val (161)
#define Pfn_sample_choice (162)
#define Pfn_sample_pick (163)
#define Pfn_sample_string (164)
#define Pfn_await_event (165)
#define Pfn_flush_events (166)
#define Pfn_get_loc3 (167)
#define Pfn_get_loc (168)
#define Pfn_get_stroke3 (169)
#define Pfn_get_stroke (170)
#define Pfn_get_val (171)
#define Pfn_get_choice (172)
#define Pfn_get_pick (173)
#define Pfn_get_string (174)
#define Pfn_write_item (175)
#define Pfn_get_item_type (176)
#define Pfn_read_item (177)
#define Pfn_interpret_item (178)
#define Pfn_set_err_hand_mode (179)
#define Pfn_escape (180)
#define Pfn_set_err_hand (181)
#define Pfn_polyline_set3_colr (301)
#define Pfn_fill_area_set3_data (302)
#define Pfn_fill_area_set_data (303)
#define Pfn_set_of_fill_area_sets3_data (304)
#define Pfn_set_of_fill_area_sets_data (305)
#define Pfn_tri_set3_data (306)
#define Pfn_tri_set_data (307)
#define Pfn_tri_strip3_data (308)
#define Pfn_tri_strip_data (309)
#define Pfn_quad_mesh3_data (310)
#define Pfn_quad_mesh_data (311)
#define Pfn_cell_array3_plus (312)
#define Pfn_non_uniform_b_spline_curve3 (313)
#define Pfn_non_uniform_b_spline_curve3_colr (314)
#define Pfn_non_uniform_b_spline_surf3 (315)
#define Pfn_non_uniform_b_spline_surf3_data (316)
#define Pfn_set_line_colr (317)
#define Pfn_set_marker_colr (318)
#define Pfn_set_text_colr (319)
#define Pfn_set_int_colr (320)
#define Pfn_set_back_int_colr (321)
#define Pfn_set_edge_colr (322)
#define Pfn_set_line_shad_method (323)
#define Pfn_set_int_shad_method (324)
#define Pfn_set_back_int_shad_method (325)
#define Pfn_set_refl_model (326)
#define Pfn_set_back_refl_model (327)
#define Pfn_set_refl_props (328)
#define Pfn_set_back_refl_props (329)
#define Pfn_set_light_source_st (330)
#define Pfn_set_depth_cue_ind (331)
#define Pfn_set_facet_cull_mode (332)
#define Pfn_set_facet_disting_mode (333)
#define Pfn_set_back_int_style (334)
#define Pfn_set_back_int_style_ind (335)
#define Pfn_set_curve_approx_crit (336)
#define Pfn_set_surf_approx_crit (337)
#define Pfn_set_param_surf_chars (338)
#define Pfn_set_data_map_method (339)
#define Pfn_set_back_data_map_method (340)
#define Pfn_set_rend_colr_model (341)
#define Pfn_set_colr_map_ind (342)
#define Pfn_set_data_map_ind (343)
#define Pfn_set_refl_ind (344)
#define Pfn_set_back_int_ind (345)
#define Pfn_set_back_data_map_ind (346)
#define Pfn_set_back_refl_ind (347)
#define Pfn_set_param_surf_ind (348)
#define Pfn_set_light_source_rep (349)
#define Pfn_set_depth_cue_rep (350)
#define Pfn_set_colr_map_rep (351)
#define Pfn_set_data_map_rep (352)
#define Pfn_set_refl_rep (353)
#define Pfn_set_param_surf_rep (354)
#define Pfn_set_line_rep_plus (355)
#define Pfn_set_marker_rep_plus (356)
#define Pfn_set_text_rep_plus (357)
#define Pfn_set_int_rep_plus (358)
#define Pfn_set_edge_rep_plus (359)
#define Pfn_set_pat_rep_plus (360)
#define Pfn_xopen_pipe (-200)
#define Pfn_xclose_pipe (-201)
#define Pfn_xclear_ws (-202)
#define Pfn_xpush_st (-203)
#define Pfn_xpop_st (-204)
#define Pfn_xopen_nr_struct (-205)
#define Pfn_xclose_nr_struct (-206)
#define Pfn_xpost_nr_struct (-207)
#define Pfn_xunpost_nr_struct (-208)
#define Pfn_xclear_target (-209)
#define Pfn_xcopy_target (-210)
#define Pfn_xcopy_target_region (-211)
#define Pfn_xsave_target_region (-212)
#define Pfn_xrestore_target_region (-213)
#define Pfn_xset_rendering_target (-214)
#define Pfn_xset_display_target (-215)
#define Pfn_xswap_targets (-216)
#define Pfn_xclear_zbuffer (-217)
#define Pfn_xpost_struct_view (-218)
#define Pfn_xunpost_struct_view (-219)
#define Pfn_xunpost_all_structs_view (-220)
#define Pfn_xunpost_all_structs_all_views (-221)
#define Pfn_xunpost_all_structs_list_views (-222)
#define Pfn_xupd_ws_view (-223)
#define Pfn_xupd_all_views (-224)
#define Pfn_xupd_list_views (-225)
#define Pfn_xredraw_all_structs_view (-226)
#define Pfn_xclear_ws_view (-227)
#define Pfn_xset_extended_view_rep (-228)
#define Pfn_xset_extended_view_activ_flag (-229)
#define Pfn_xset_view_disp_pri (-230)
#define Pfn_xset_antialiasing_mode (-231)
#define Pfn_xset_conf_file_name (-232)
#define Pfn_xset_conf_param (-233)
#define Pfn_xset_conf_hcsf (-234)
#define Pfn_xset_file_name (-235)
#define Pfn_xfinish (-236)
#define Pfn_xset_xwin_id (-300)
#define Pfn_xpick (-301)
#define Pfn_xpick_loc (-302)
#define Pfn_xlocator3 (-303)
#define Pfn_xset_pick_filter (-304)
#define Pfn_xcreate_ws_type (-305)
#define Pfn_xconf_ws_type (-306)
#define Pfn_xdestroy_ws_type (-307)
#define Pfn_xset_pick_method (-320)
#define Pfn_xpick_path_list (-321)
#define Pfn_xset_view_entry (-500)
#define Pfn_xset_local_tran3_hints (-501)
#define Pfn_xset_global_tran3_hints (-502)
#define Pfn_xset_user_function (-600)
#define Pfn_xset_user_function_call (-601)
#define Pfn_xset_transparency (-602)
#define Pfn_xset_zb_shift (-603)
#define Pfn_xset_zb_edge_shift (-604)
#define Pfn_xset_highlight_colr (-605)
#define Pfn_xset_antialiasing_id (-606)
#define Pfn_xset_cell_array_align (-607)
#define Pfn_xno_operation (-608)
#define Pfn_set_alpha_channel (-609)
#define Pfn_xgdp_circle (-610)
#define Pfn_xgdp_circular_arc (-611)
#define Pfn_xgdp_ellipse (-612)
#define Pfn_xgdp_ellipse3 (-613)
#define Pfn_xgdp_elliptical_arc (-614)
#define Pfn_xgdp_elliptical_arc3 (-615)
#define Pfn_xincl_struct (-620)
#define Pfn_xset_cond_flags (-621)
#define Pfn_cond_exec_struct (-622)
#define Pfn_cond_inst_struct (-623)
#define Pfn_cond_return (-624)
#define Pfn_cond_skip_elements (-625)
#define Pfn_cond_skip_to_label (-626)
#define Pfn_xcreate_cube (-630)
#define Pfn_xdel_cube (-631)
#define Pfn_xset_cube_sample (-632)
#define Pfn_xload_cube_face (-633)
#define Pfn_xload_cube_panorama (-634)
#define Pfn_xset_view_sky (-635)
#define Pfn_xset_reflection (-636)
#define Pfn_xcast_shadow (-640)
#define Pfn_xdump_struct (-650)
#define Pfn_xanno_text_fixed3 (-660)
#define Pfn_xanno_text_fixed (-661)
#define Pfn_xanno_widetext_fixed3 (-662)
#define Pfn_xanno_widetext_fixed (-663)
#define Pfn_xanno_widetext_rel3 (-664)
#define Pfn_xanno_widetext_rel (-665)
#define Pfn_xset_anno_thresh (-666)
#define Pfn_xpolyline_set3 (-667)
#define Pfn_xpolyline_set (-668)
#define Pfn_xset_marker_shape (-669)
#define Pfn_xbeg_non_dup_data (-670)
#define Pfn_xend_non_dup_data (-671)
#define Pfn_xset_text_markup (-680)
#define Pfn_xset_line_shape (-690)
#define Pfn_xset_section_caps (-691)

#ifdef __cplusplus
}
#endif

#endif
