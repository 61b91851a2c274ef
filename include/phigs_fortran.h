/* The Fortran binding of PHIGS, for callers in C.
   Generated from functions/ and src/ by `make interfaces`. Do not edit. */

#ifndef PHIGS_FORTRAN_H
#define PHIGS_FORTRAN_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ======== Control and errors ======== */

/* OPEN PHIGS. Starts PHIGS, and says where errors are logged. */
void popph_(const int *errfil, const int *bufa);

/* CLOSE PHIGS. Ends PHIGS and deletes all structures. */
void pclph_(void);

/* INQUIRE SYSTEM STATE VALUE. Says whether PHIGS is open. */
void pqsys_(int *syssta);

/* INQUIRE WORKSTATION STATE VALUE. Says whether any workstation is open. */
void pqwkst_(int *wksta);

/* INQUIRE STRUCTURE STATE VALUE. Says whether a structure or the pipe is open. */
void pqstrs_(int *strsta);

/* INQUIRE ARCHIVE STATE VALUE. Says whether any archive is open. */
void pqars_(int *arsta);

/* INQUIRE PHIGS FACILITIES. Gives the limits on workstations, archives, names and search
   filters, and the character sets. */
void pqphf_(const int *ncs, int *errind, int *simopw, int *simopa, int *namesn, int *olcs,
    int *cs, int *nfln, int *ifln);

/* INQUIRE MODELLING CLIPPING FACILITIES. Gives the number of half-spaces that can be used, and
   the operators. */
void pqmclf_(const int *n, int *errind, int *ndpmcv, int *ol, int *mclpop);

/* EMERGENCY CLOSE PHIGS. Closes whatever is open, and completes its files. */
void peclph_(void);

/* ERROR LOGGING. Writes one line about an error to an error file. */
void perlog_(const int *errnr, const int *fctid, const int *errfil);

/* SET ERROR HANDLING MODE. Chooses whether errors reach the handler. */
void pserhm_(const int *erhm);

/* INQUIRE ERROR HANDLING MODE. Says whether errors reach the handler. */
void pqerhm_(int *errind, int *erhm);

/* ERROR HANDLING. Is called for each error that is signalled. A program may define its own. */
void perhnd_(const int *errnr, const int *fctid, const int *errfil);

/* PACK DATA RECORD. Packs integers, reals and strings into a data record. */
void pprec_(const int *il, const int *ia, const int *rl, const float *ra, const int *sl,
    const int *lstr, const char *str, const int *mldr, int *errind, int *ldr, char *datrec,
    size_t str_length, size_t datrec_length);

/* UNPACK DATA RECORD. Gives back the integers, reals and strings of a data record. */
void purec_(const int *ldr, const char *datrec, const int *iil, const int *irl, const int *isl,
    int *errind, int *il, int *ia, int *rl, float *ra, int *sl, int *lstr, char *str,
    size_t datrec_length, size_t str_length);

/* WRITE ITEM TO METAFILE. Would write an item to a metafile. No workstation does, so this
   signals error 56. */
void pwitm_(const int *wkid, const int *type, const int *idrl, const int *ldr,
    const char *datrec, size_t datrec_length);

/* GET ITEM TYPE FROM METAFILE. Would give the type of the next item. No workstation reads
   metafiles, so this signals error 58. */
void pgtitm_(const int *wkid, int *type, int *idrl);

/* READ ITEM FROM METAFILE. Would read the next item. No workstation reads metafiles, so this
   signals error 58. */
void prditm_(const int *wkid, const int *midrl, const int *mldr, char *datrec,
    size_t datrec_length);

/* INTERPRET ITEM. Would obey an item of a metafile. No type of item is known, so this signals
   an error. */
void piitm_(const int *itype, const int *idrl, const int *ldr, const char *datrec,
    size_t datrec_length);

/* ESCAPE. Does something that the standard leaves to the implementation. */
void pesc_(const int *fctid, const int *lidr, const char *idr, const int *mlodr, int *lodr,
    char *odr, size_t idr_length, size_t odr_length);

/* ======== Workstations ======== */

/* OPEN WORKSTATION. Opens a window or a file to draw in. Up to 16 workstations may be open at
   once. */
void popwk_(const int *wkid, const int *conid, const int *wtype);

/* CLOSE WORKSTATION. Brings the picture up to date, completes the file or removes the window,
   and frees the identifier. Its postings, tables and queued events are forgotten, and the
   structures stay. */
void pclwk_(const int *wkid);

/* REDRAW ALL STRUCTURES. Clears the picture and draws all that is posted, whether or not
   anything has changed. What the pipe has drawn is erased. */
void prst_(const int *wkid, const int *cofl);

/* UPDATE WORKSTATION. Shows the changes that have been deferred. If there are none, nothing is
   drawn again. */
void puwk_(const int *wkid, const int *regfl);

/* FINISH. Waits until every pixel of the present picture has been drawn, and in a window shown.
   It makes no deferred change, and is useful for timing. */
void pxfinish_(const int *wkid);

/* SET DISPLAY UPDATE STATE. Says when changes to structures and tables reach the picture. */
void psdus_(const int *wkid, const int *defmod, const int *modmod);

/* MESSAGE. Shows a line of text to the operator, outside the picture. A window shows it in its
   title bar, and a file workstation sends it to standard error. */
void pmsg_(const int *wkid, const char *mess, size_t mess_len);

/* MESSAGE. Shows a line of text to the operator, outside the picture. A window shows it in its
   title bar, and a file workstation sends it to standard error. This is the form of the Fortran
   77 subset. */
void pmsgs_(const int *wkid, const int *lstr, const char *mess, size_t mess_len);

/* POST STRUCTURE. Makes a structure, with all that it executes, part of the picture on a
   workstation. Posting it again changes its priority. */
void ppost_(const int *wkid, const int *strid, const float *priort);

/* UNPOST STRUCTURE. Takes a structure out of the picture on a workstation. The structure itself
   stays, and it is no error if it was not posted. */
void pupost_(const int *wkid, const int *strid);

/* UNPOST ALL STRUCTURES. Takes out of the picture every structure that POST STRUCTURE has put
   on a workstation. The structures themselves stay. */
void pupast_(const int *wkid);

/* INQUIRE SET OF OPEN WORKSTATIONS. Gives the identifiers of the open workstations, in rising
   order. */
void pqopwk_(const int *n, int *errind, int *ol, int *wkid);

/* INQUIRE WORKSTATION CONNECTION AND TYPE. Gives the connection that a workstation was opened
   with, and a type that stands for this very workstation. */
void pqwkc_(const int *wkid, int *errind, int *conid, int *wtype);

/* INQUIRE DISPLAY UPDATE STATE. Gives when changes reach the picture, and whether the picture
   is up to date. */
void pqdus_(const int *wkid, int *errind, int *defmod, int *modmod, int *dempty, int *stofvr);

/* INQUIRE POSTED STRUCTURES. Gives the structures that are posted to a workstation, from the
   lowest priority up. */
void pqpost_(const int *wkid, const int *n, int *errind, int *number, int *strid, float *priort);

/* INQUIRE SET OF WORKSTATIONS TO WHICH POSTED. Gives the workstations that a structure is
   posted to, directly or in one of their views, in rising order. */
void pqwkpo_(const int *strid, const int *n, int *errind, int *ol, int *wkid);

/* SET VIEW REPRESENTATION 3. Puts a view in a workstation's table: where the scene is seen
   from, how it is projected, and what part of it is kept. Primitives that follow SET VIEW INDEX
   with this index are drawn through it. */
void psvwr3_(const int *wkid, const int *viewi, const float *vwormt, const float *vwmpmt,
    const float *vwcplm, const int *xyclpi, const int *bclipi, const int *fclipi);

/* SET VIEW REPRESENTATION. Puts a 2D view in a workstation's table. It leaves z as it is, and
   clips it to the range from 0 to 1. */
void psvwr_(const int *wkid, const int *viewi, const float *vwormt, const float *vwmpmt,
    const float *vwcplm, const int *xyclpi);

/* SET VIEW TRANSFORMATION INPUT PRIORITY. Says which view turns a locator or stroke into world
   coordinates where views overlap. The one of highest priority that holds the point is used. */
void psvtip_(const int *wkid, const int *viewi, const int *rfvwix, const int *relpri);

/* SET WORKSTATION WINDOW 3. Chooses the part of normalized projection coordinates that a
   workstation shows. At first it is the whole unit cube. */
void pswkw3_(const int *wkid, const float *wkwn);

/* SET WORKSTATION WINDOW. Chooses the part of normalized projection coordinates that a
   workstation shows, in x and y. The limits in z stay as they are. */
void pswkw_(const int *wkid, const float *xmin, const float *xmax, const float *ymin,
    const float *ymax);

/* SET WORKSTATION VIEWPORT 3. Chooses the part of the display that the picture is drawn in. At
   first it is the whole display. */
void pswkv3_(const int *wkid, const float *wkvp);

/* SET WORKSTATION VIEWPORT. Chooses the part of the display that the picture is drawn in, in x
   and y. The limits in z stay as they are. */
void pswkv_(const int *wkid, const float *xmin, const float *xmax, const float *ymin,
    const float *ymax);

/* SET HLHSR MODE. Turns the removal of hidden lines and hidden surfaces on or off for a
   workstation. It starts off, so that later primitives cover earlier ones. */
void pshrm_(const int *wkid, const int *hrm);

/* INQUIRE LIST OF VIEW INDICES. Gives all the indices of a workstation's view table, from the
   highest input priority down. There are 256 at first, and more once a higher view is set. */
void pqevwi_(const int *wkid, const int *n, int *errind, int *nvwix, int *viewi);

/* INQUIRE VIEW REPRESENTATION. Gives a view as the program last set it, and as the picture now
   uses it. The two differ while a change is deferred. */
void pqvwr_(const int *wkid, const int *viewi, const int *curq, int *errind, int *vwupd,
    float *vwormt, float *vwmpmt, float *vwcplm, int *xyclpi, int *bclipi, int *fclipi);

/* INQUIRE HLHSR MODE. Gives the mode of hidden line and hidden surface removal. */
void pqhrm_(const int *wkid, int *errind, int *hupd, int *chrm, int *rhrm);

/* INQUIRE WORKSTATION TRANSFORMATION 3. Gives the workstation window and viewport, as they were
   last set and as the picture now uses them. Each is the least and greatest x, then y, then z. */
void pqwkt3_(const int *wkid, int *errind, int *tus, float *rwindo, float *cwindo, float *rviewp,
    float *cviewp);

/* INQUIRE WORKSTATION TRANSFORMATION. Gives the workstation window and viewport in x and y, as
   they were last set and as the picture now uses them. Each is the least and greatest x, then
   y. */
void pqwkt_(const int *wkid, int *errind, int *tus, float *rwindo, float *cwindo, float *rviewp,
    float *cviewp);

/* INQUIRE LIST OF AVAILABLE WORKSTATION TYPES. Gives the types of workstation that can be
   opened. The first is 8887, a window. */
void pqewk_(const int *n, int *errind, int *number, int *wktyp);

/* INQUIRE WORKSTATION CATEGORY. Says whether a type of workstation has a picture, input devices
   or both. */
void pqwkca_(const int *wtype, int *errind, int *wkcat);

/* INQUIRE WORKSTATION CLASSIFICATION. Says whether a type of workstation draws in pixels or in
   shapes. */
void pqwkcl_(const int *wtype, int *errind, int *vrtype);

/* INQUIRE DISPLAY SPACE SIZE 3. Gives the size of the display, in device coordinates and in
   pixels. Device coordinates are metres for PostScript and CGM, and otherwise pixels. */
void pqdsp3_(const int *wtype, int *errind, int *dcunit, float *dx, float *dy, float *dz,
    int *rx, int *ry, int *rz);

/* INQUIRE DISPLAY SPACE SIZE. Gives the width and height of the display, in device coordinates
   and in pixels. Device coordinates are metres for PostScript and CGM, and otherwise pixels. */
void pqdsp_(const int *wtype, int *errind, int *dcunit, float *dx, float *dy, int *rx, int *ry);

/* INQUIRE HLHSR IDENTIFIER FACILITIES. Gives the identifiers of hidden line and hidden surface
   removal: 0 for none, and 1 for the depth buffer. */
void pqhrif_(const int *wtype, const int *ni, int *errind, int *nhrid, int *hrid);

/* INQUIRE HLHSR MODE FACILITIES. Gives the modes of hidden line and hidden surface removal: 0
   for none, 1 and 2 for the depth buffer, and 4 for a hidden-line drawing. */
void pqhrmf_(const int *wtype, const int *nm, int *errind, int *nhrmd, int *hrmd);

/* INQUIRE VIEW FACILITIES. Gives the number of predefined views. */
void pqvwf_(const int *wtype, int *errind, int *npvwi);

/* INQUIRE PREDEFINED VIEW REPRESENTATION. Gives a view that workstations of a type have when
   they are opened. Unless a dialect has others, each is the identity, and clips to the unit
   cube. */
void pqpvwr_(const int *wtype, const int *pvwi, int *errind, float *vwormt, float *vwmpmt,
    float *vwcplm, int *xyclpi, int *bclipi, int *fclipi);

/* INQUIRE DYNAMICS OF WORKSTATION ATTRIBUTES. Says what it takes to show a change to each of a
   workstation's tables. Each answer is a Pdyn_mod. */
void pqdswa_(const int *wtype, int *errind, int *plbun, int *pmbun, int *txbun, int *inbun,
    int *edbun, int *parep, int *colrep, int *vwrep, int *wktr, int *hlfltr, int *infltr,
    int *hlhsr);

/* INQUIRE DYNAMICS OF STRUCTURES. Says what it takes to show each kind of change to structures.
   Each answer is a Pdyn_mod. */
void pqdstr_(const int *wtype, int *errind, int *strcon, int *post, int *unpost, int *delete_,
    int *refmod);

/* INQUIRE DEFAULT DISPLAY UPDATE STATE. Gives the modes that a type of workstation opens with:
   ASAP for windows and WAIT for files, both with NIVE. */
void pqddus_(const int *wtype, int *errind, int *defmod, int *modmod);

/* INQUIRE NUMBER OF DISPLAY PRIORITIES SUPPORTED. Gives how many priorities of posted
   structures can be told apart. */
void pqdp_(const int *wtype, int *errind, int *nspsup);

/* INQUIRE WORKSTATION STATE TABLE LENGTHS. Gives the most entries that each of a workstation's
   tables can have. */
void pqwksl_(const int *wtype, int *errind, int *mplbte, int *mpmbte, int *mtxbte, int *minbte,
    int *medbte, int *mpai, int *mcoli, int *vwtbi);

/* SET CONFIGURATION FILE NAME. Names the file of settings that OPEN PHIGS reads, in place of
   GPHIGS.def or phigs.def. If PHIGS is open already, the file is read at once. */
void pxndef_(const char *name, size_t name_len);

/* SET CONFIGURATION FILE NAME. Names the file of settings that OPEN PHIGS reads, in place of
   GPHIGS.def or phigs.def. If PHIGS is open already, the file is read at once. The long name of
   PXNDEF. */
void pxset_conf_file_name_(const char *name, size_t name_len);

/* SET CONFIGURATION PARAMETER. Gives one setting, such as a title or a size, to workstations
   that are opened later. It overrides the file of settings, and the environment overrides it. */
void pxset_conf_param_(const int *wkid, const char *name, const char *values, size_t name_len,
    size_t values_len);

/* SET HARDCOPY SCALE FACTOR. Multiplies the size in pixels of a file workstation that is opened
   later. */
void pxshcsf_(const int *wkid, const float *hcsf);

/* INQUIRE HARDCOPY SCALE FACTOR. Gives the factor on the size of a file workstation that would
   now be opened. It cannot fail. */
void pxqhcsf_(const int *wkid, float *hcsf);

/* SET FILE NAME. Names the file of a file workstation, before or after that is opened. A window
   takes no notice. */
void psfname_(const int *wkid, const char *name, size_t name_len);

/* SET ANTIALIASING MODE. Turns on or off the smoothing of slanted lines and outlines on a
   workstation. It is on unless the settings say otherwise. */
void pxsamm_(const int *wkid, const int *mode);

/* SET ANTIALIASING MODE. Turns on or off the smoothing of slanted lines and outlines on a
   workstation. It is on unless the settings say otherwise. The long name of PXSAMM. */
void pxset_antialiasing_mode_(const int *wkid, const int *mode);

/* INQUIRE ANTIALIASING MODE. Says whether a workstation smooths slanted lines and outlines. */
void pxinq_antialiasing_mode_(const int *wkid, int *errind, int *mode);

/* OPEN PIPE. Sends later elements straight to a workstation, which draws them and stores none.
   This suits pictures that are drawn once, or that are too large to keep. */
void pxopen_pipe_(const int *wkid);

/* CLOSE PIPE. Shows what has been sent down the pipe, and closes it. The attributes stay for
   its next opening. */
void pxclose_pipe_(void);

/* CLEAR WORKSTATION. Fills the picture with colour 0 and forgets its depths, ready for a new
   frame from the pipe. Postings stay, and are drawn again at the next regeneration. */
void pxclear_ws_(const int *wkid);

/* PUSH STATE. Saves the attributes and transformations of the pipe, as entering a structure
   does. */
void pxpush_st_(void);

/* POP STATE. Restores the attributes and transformations that were last pushed, as leaving a
   structure does. If there are none, it does nothing. */
void pxpop_st_(void);

/* OPEN NON-RETAINED STRUCTURE. Has later elements drawn at once, and not stored, on every
   workstation that the non-retained structure is posted to. Unlike the pipe, it starts from the
   default attributes each time. */
void pxopen_nr_struct_(void);

/* CLOSE NON-RETAINED STRUCTURE. Shows what the non-retained structure has drawn, and closes it.
   Its output and its postings stay. */
void pxclose_nr_struct_(void);

/* POST NON-RETAINED STRUCTURE. Sends the later elements of the non-retained structure to one
   more workstation. That structure need not be open. */
void pxpost_nr_struct_(const int *wkid);

/* UNPOST NON-RETAINED STRUCTURE. Stops the later elements of the non-retained structure from
   going to a workstation. What it has drawn there stays. */
void pxunpost_nr_struct_(const int *wkid);

/* INQUIRE WORKSTATIONS OF THE NON-RETAINED STRUCTURE. Gives the workstations that the
   non-retained structure is posted to, in rising order. */
void pxinq_wss_nr_struct_(const int *n, int *errind, int *ol, int *wkid);

/* CLEAR TARGET. Fills a target, which is one of a workstation's two frame buffers, with colour
   0. */
void pxclrtg_(const int *wkid, const int *target);

/* CLEAR TARGET. Fills a target, which is one of a workstation's two frame buffers, with colour
   0. The long name of PXCLRTG. */
void pxclear_target_(const int *wkid, const int *target);

/* COPY TARGET. Replaces the picture in one frame buffer with that in another. */
void pxcptg_(const int *wkid, const int *srctg, const int *dsttg);

/* COPY TARGET. Replaces the picture in one frame buffer with that in another. The long name of
   PXCPTG. */
void pxcopy_target_(const int *wkid, const int *srctg, const int *dsttg);

/* SET RENDERING TARGET. Chooses the frame buffer that updates and the pipe draw in. At first
   target 0 is both drawn in and shown. */
void pxsrdtg_(const int *wkid, const int *target);

/* SET RENDERING TARGET. Chooses the frame buffer that updates and the pipe draw in. At first
   target 0 is both drawn in and shown. The long name of PXSRDTG. */
void pxset_rendering_target_(const int *wkid, const int *target);

/* SET DISPLAY TARGET. Chooses the frame buffer that is seen, and shows it at once. */
void pxsdptg_(const int *wkid, const int *target);

/* SET DISPLAY TARGET. Chooses the frame buffer that is seen, and shows it at once. The long
   name of PXSDPTG. */
void pxset_display_target_(const int *wkid, const int *target);

/* SWAP TARGETS. Shows the frame buffer that was being drawn in, and goes on to draw in the one
   that was shown. */
void pxswtg_(const int *wkid);

/* SWAP TARGETS. Shows the frame buffer that was being drawn in, and goes on to draw in the one
   that was shown. The long name of PXSWTG. */
void pxswap_targets_(const int *wkid);

/* CLEAR Z-BUFFER. Forgets the depths of what has been drawn, and keeps its colours. Later
   output from the pipe covers it, however near it was. */
void pxclear_zbuffer_(const int *wkid);

/* COPY TARGET REGION. Copies a rectangle of pixels to another place, in the same frame buffer
   or the other. It keeps its size. */
void pxcopy_target_region_(const int *wkid, const int *srctg, const int *srctyp,
    const int *srcvw, const float *rect, const int *dsttg, const int *dsttyp, const int *dstvw,
    const float *x, const float *y);

/* SAVE TARGET REGION. Keeps a copy of a rectangle of pixels under a number, until that number
   is used again or the workstation is closed. */
void pxsave_target_region_(const int *wkid, const int *srctg, const int *srctyp,
    const int *srcvw, const float *rect, const int *regid);

/* RESTORE TARGET REGION. Draws a rectangle of pixels that was saved, at any place. It stays
   saved. */
void pxrestore_target_region_(const int *wkid, const int *regid, const int *dsttg,
    const int *dsttyp, const int *dstvw, const float *x, const float *y);

/* INQUIRE TARGET FACILITIES. Gives how many frame buffers a workstation has. They are numbered
   from 0. */
void pxinq_target_facs_(const int *wkid, int *errind, int *ntg);

/* INQUIRE DISPLAY TARGET. Gives the frame buffer that is seen. */
void pxinq_display_target_(const int *wkid, int *errind, int *target);

/* INQUIRE RENDERING TARGET. Gives the frame buffer that is drawn in. */
void pxinq_rendering_target_(const int *wkid, int *errind, int *target);

/* POST STRUCTURE TO VIEW. Makes a structure part of the picture in one view. Its traversal
   starts in that view, and it is drawn while the view is active. */
void pxpostv_(const int *wkid, const int *iview, const int *istrid, const float *prior);

/* POST STRUCTURE TO VIEW. Makes a structure part of the picture in one view. Its traversal
   starts in that view, and it is drawn while the view is active. The long name of PXPOSTV. */
void pxpost_struct_view_(const int *wkid, const int *iview, const int *istrid,
    const float *prior);

/* UNPOST STRUCTURE FROM VIEW. Takes a structure out of one view. It is no error if it was not
   posted there. */
void pxupostv_(const int *wkid, const int *iview, const int *istrid);

/* UNPOST STRUCTURE FROM VIEW. Takes a structure out of one view. It is no error if it was not
   posted there. The long name of PXUPOSTV. */
void pxunpost_struct_view_(const int *wkid, const int *iview, const int *istrid);

/* UNPOST ALL STRUCTURES FROM VIEW. Takes every structure out of one view. */
void pxunpost_all_structs_view_(const int *wkid, const int *iview);

/* UNPOST ALL STRUCTURES FROM ALL VIEWS. Takes every structure out of every extended view. The
   ordinary postings stay. */
void pxunpost_all_structs_all_views_(const int *wkid);

/* UNPOST ALL STRUCTURES FROM LIST OF VIEWS. Takes every structure out of each of several views.
   View 0 stands for the ordinary postings. */
void pxunpost_all_structs_list_views_(const int *wkid, const int *n, const int *iviews);

/* UPDATE VIEW. Shows the deferred changes of one extended view. Those of other views stay
   deferred, and a file starts no new page. */
void pxuwkv_(const int *wkid, const int *iview, const int *regfl);

/* UPDATE VIEW. Shows the deferred changes of one extended view. Those of other views stay
   deferred, and a file starts no new page. The long name of PXUWKV. */
void pxupd_ws_view_(const int *wkid, const int *iview, const int *regfl);

/* UPDATE ALL VIEWS. Shows the deferred changes of every extended view, and leaves alone the
   views that have none. */
void pxupd_all_views_(const int *wkid, const int *regfl);

/* UPDATE LIST OF VIEWS. Shows the deferred changes of several extended views, each numbered
   from 1. */
void pxupd_list_views_(const int *wkid, const int *n, const int *iviews, const int *regfl);

/* REDRAW VIEW. Draws one extended view again, whether or not it has changed. */
void pxrstv_(const int *wkid, const int *iview, const int *cofl);

/* REDRAW VIEW. Draws one extended view again, whether or not it has changed. The long name of
   PXRSTV. */
void pxredraw_all_structs_view_(const int *wkid, const int *iview, const int *cofl);

/* CLEAR VIEW. Fills one view with its background, or with colour 0 if it has none. The views
   that lie over it stay. */
void pxclear_ws_view_(const int *wkid, const int *iview);

/* SET EXTENDED VIEW REPRESENTATION. Gives a view a background that fills its clipping limits,
   and a border just inside them. They are drawn while the view is active, and at first it has
   neither. */
void pxsevwr_(const int *wkid, const int *iview, const int *bkflag, const int *bkctyp,
    const int *bkncc, const int *bkcoli, const float *bkcolr, const int *bdflag,
    const int *bdctyp, const int *bdncc, const int *bdcoli, const float *bdcolr,
    const float *width, const int *ltype);

/* SET EXTENDED VIEW REPRESENTATION. Gives a view a background that fills its clipping limits,
   and a border just inside them. They are drawn while the view is active, and at first it has
   neither. The long name of PXSEVWR. */
void pxset_extended_view_rep_(const int *wkid, const int *iview, const int *bkflag,
    const int *bkctyp, const int *bkncc, const int *bkcoli, const float *bkcolr,
    const int *bdflag, const int *bdctyp, const int *bdncc, const int *bdcoli,
    const float *bdcolr, const float *width, const int *ltype);

/* INQUIRE EXTENDED VIEW REPRESENTATION. Gives the background and the border of a view. */
void pxinq_extended_view_rep_(const int *wkid, const int *iview, const int *ccsbsz, int *errind,
    int *bkflag, int *bkctyp, int *bkcoli, int *bkncc, float *bkcolr, int *bdflag, int *bdctyp,
    int *bdcoli, int *bdncc, float *bdcolr, float *width, int *ltype);

/* SET EXTENDED VIEW ACTIVATION FLAG. Makes an extended view active or inactive. While any view
   is active, the active views are drawn in place of the ordinary postings. At first none is. */
void pxsevaf_(const int *wkid, const int *iview, const int *flag);

/* SET EXTENDED VIEW ACTIVATION FLAG. Makes an extended view active or inactive. While any view
   is active, the active views are drawn in place of the ordinary postings. At first none is.
   The long name of PXSEVAF. */
void pxset_extended_view_activ_flag_(const int *wkid, const int *iview, const int *flag);

/* SET VIEW DISPLAY PRIORITY. Moves a view in the stack of extended views. Each covers those
   below it, whatever their depths, and at first a larger index is higher. */
void pxsvtop_(const int *wkid, const int *iview, const int *rfview, const int *relpri);

/* SET VIEW DISPLAY PRIORITY. Moves a view in the stack of extended views. Each covers those
   below it, whatever their depths, and at first a larger index is higher. The long name of
   PXSVTOP. */
void pxset_view_disp_pri_(const int *wkid, const int *iview, const int *rfview,
    const int *relpri);

/* INQUIRE STRUCTURES POSTED TO VIEW. Gives the structures that are posted to a view, from the
   lowest priority up. */
void pxqpostv_(const int *wkid, const int *iview, const int *n, int *errind, int *ol, int *strid,
    float *prior);

/* INQUIRE STRUCTURES POSTED TO VIEW. Gives the structures that are posted to a view, from the
   lowest priority up. The long name of PXQPOSTV. */
void pxinq_posted_structs_view_(const int *wkid, const int *iview, const int *n, int *errind,
    int *ol, int *strid, float *prior);

/* INQUIRE STRUCTURES POSTED TO VIEW. Gives the structures that are posted to a view, from the
   lowest priority up. Another long name of PXQPOSTV. */
void pxinq_list_structs_posted_view_(const int *wkid, const int *iview, const int *n,
    int *errind, int *ol, int *strid, float *prior);

/* INQUIRE LIST OF ACTIVE EXTENDED VIEW INDICES. Gives the views that are active, from the
   bottom of the stack up. */
void pxqeavqi_(const int *wkid, const int *n, int *errind, int *ol, int *iview);

/* INQUIRE VIEW DISPLAY PRIORITY. Gives all the indices of the view table, active or not, from
   the bottom of the stack up. */
void pxinq_view_disp_pri_(const int *wkid, const int *n, int *errind, int *ol, int *iview);

/* ======== Primitives, attributes and transformations ======== */

/* POLYLINE 3. Draws connected line segments. */
void ppl3_(const int *n, const float *pxa, const float *pya, const float *pza);

/* POLYLINE. Draws connected line segments in the plane z = 0. */
void ppl_(const int *n, const float *pxa, const float *pya);

/* POLYMARKER 3. Draws a marker at each point. */
void ppm3_(const int *n, const float *pxa, const float *pya, const float *pza);

/* POLYMARKER. Draws a marker at each point in the plane z = 0. */
void ppm_(const int *n, const float *pxa, const float *pya);

/* FILL AREA 3. Draws a polygon, without edges. */
void pfa3_(const int *n, const float *pxa, const float *pya, const float *pza);

/* FILL AREA. Draws a polygon in the plane z = 0, without edges. */
void pfa_(const int *n, const float *pxa, const float *pya);

/* FILL AREA SET 3. Draws an area that has one or more contours, and may have edges. */
void pfas3_(const int *npl, const int *ixa, const float *pxa, const float *pya, const float *pza);

/* FILL AREA SET. Draws an area in the plane z = 0 that has one or more contours, and may have
   edges. */
void pfas_(const int *npl, const int *ixa, const float *pxa, const float *pya);

/* TEXT 3. Draws a string in the plane of two direction vectors. */
void ptx3_(const float *px, const float *py, const float *pz, const float *tdx, const float *tdy,
    const float *tdz, const char *chars, size_t chars_length);

/* TEXT 3. Draws a string in the plane of two direction vectors. This is the form of the Fortran
   77 subset. */
void ptx3s_(const float *px, const float *py, const float *pz, const float *tdx,
    const float *tdy, const float *tdz, const int *lstr, const char *chars, size_t chars_length);

/* TEXT. Draws a string in the plane z = 0. */
void ptx_(const float *px, const float *py, const char *chars, size_t chars_length);

/* TEXT. Draws a string in the plane z = 0. This is the form of the Fortran 77 subset. */
void ptxs_(const float *px, const float *py, const int *lstr, const char *chars,
    size_t chars_length);

/* ANNOTATION TEXT RELATIVE 3. Draws a string that faces the viewer, at an offset from a point. */
void patr3_(const float *rpx, const float *rpy, const float *rpz, const float *apx,
    const float *apy, const float *apz, const char *chars, size_t chars_length);

/* ANNOTATION TEXT RELATIVE 3. Draws a string that faces the viewer, at an offset from a point.
   This is the form of the Fortran 77 subset. */
void patr3s_(const float *rpx, const float *rpy, const float *rpz, const float *apx,
    const float *apy, const float *apz, const int *lstr, const char *chars, size_t chars_length);

/* ANNOTATION TEXT RELATIVE. Draws a string that faces the viewer, at an offset from a point in
   the plane z = 0. */
void patr_(const float *rpx, const float *rpy, const float *apx, const float *apy,
    const char *chars, size_t chars_length);

/* ANNOTATION TEXT RELATIVE. Draws a string that faces the viewer, at an offset from a point in
   the plane z = 0. This is the form of the Fortran 77 subset. */
void patrs_(const float *rpx, const float *rpy, const float *apx, const float *apy,
    const int *lstr, const char *chars, size_t chars_length);

/* CELL ARRAY 3. Draws a parallelogram of cells, each of one colour index. */
void pca3_(const float *cpxa, const float *cpya, const float *cpza, const int *dimx,
    const int *dimy, const int *isc, const int *isr, const int *dx, const int *dy,
    const int *colia);

/* CELL ARRAY. Draws a rectangle of cells in the plane z = 0, each of one colour index. */
void pca_(const float *px, const float *py, const float *qx, const float *qy, const int *dimx,
    const int *dimy, const int *isc, const int *isr, const int *dx, const int *dy,
    const int *colia);

/* SET TEXT INDEX. Chooses the bundle of later text. */
void pstxi_(const int *txi);

/* SET TEXT FONT. Sets the font of later text and annotation text. */
void pstxfn_(const int *font);

/* SET TEXT PRECISION. Sets how exactly later text must follow its attributes. */
void pstxpr_(const int *prec);

/* SET CHARACTER EXPANSION FACTOR. Widens or narrows the characters of later text. */
void pschxp_(const float *chxp);

/* SET CHARACTER SPACING. Sets the extra gap between the characters of later text. */
void pschsp_(const float *chsp);

/* SET TEXT COLOUR INDEX. Sets the colour of later text and annotation text. */
void pstxci_(const int *coli);

/* SET CHARACTER HEIGHT. Sets the size of later text. */
void pschh_(const float *chh);

/* SET CHARACTER UP VECTOR. Turns later text in its plane. */
void pschup_(const float *chux, const float *chuy);

/* SET TEXT PATH. Sets whether later text runs right, left, up or down. */
void pstxp_(const int *txp);

/* SET TEXT ALIGNMENT. Sets which point of later text lies at its position. */
void pstxal_(const int *txalh, const int *txalv);

/* SET ANNOTATION TEXT CHARACTER HEIGHT. Sets the size of later annotation text. */
void psatch_(const float *chh);

/* SET ANNOTATION TEXT CHARACTER UP VECTOR. Turns later annotation text on the picture. */
void psatcu_(const float *chux, const float *chuy);

/* SET ANNOTATION TEXT PATH. Sets whether later annotation text runs right, left, up or down. */
void psatp_(const int *txp);

/* SET ANNOTATION TEXT ALIGNMENT. Sets which point of later annotation text lies at its
   position. */
void psatal_(const int *txalh, const int *txalv);

/* SET ANNOTATION STYLE. Sets whether a line joins later annotation text to its reference point. */
void psans_(const int *astyle);

/* SET POLYLINE INDEX. Chooses the bundle of later lines. */
void pspli_(const int *pli);

/* SET LINETYPE. Sets whether later lines are solid, dashed or dotted. */
void psln_(const int *ltype);

/* SET LINEWIDTH SCALE FACTOR. Sets the width of later lines. */
void pslwsc_(const float *lwidth);

/* SET POLYLINE COLOUR INDEX. Sets the colour of later lines. */
void psplci_(const int *coli);

/* SET POLYMARKER INDEX. Chooses the bundle of later markers. */
void pspmi_(const int *pmi);

/* SET MARKER TYPE. Sets the shape of later markers. */
void psmk_(const int *mtype);

/* SET MARKER SIZE SCALE FACTOR. Sets the size of later markers. */
void psmksc_(const float *mszsf);

/* SET POLYMARKER COLOUR INDEX. Sets the colour of later markers. */
void pspmci_(const int *coli);

/* SET INTERIOR INDEX. Chooses the bundle of later interiors. */
void psii_(const int *ii);

/* SET INTERIOR STYLE. Sets how later areas are filled. */
void psis_(const int *ints);

/* SET INTERIOR STYLE INDEX. Chooses the pattern or the hatch of later areas. */
void psisi_(const int *istyli);

/* SET INTERIOR COLOUR INDEX. Sets the colour of later interiors. */
void psici_(const int *coli);

/* SET EDGE INDEX. Chooses the bundle of later edges. */
void psedi_(const int *edi);

/* SET EDGE FLAG. Sets whether the edges of later areas are drawn. */
void psedfg_(const int *edflag);

/* SET EDGETYPE. Sets whether later edges are solid, dashed or dotted. */
void psedt_(const int *edtype);

/* SET EDGEWIDTH SCALE FACTOR. Sets the width of later edges. */
void psewsc_(const float *ewidth);

/* SET EDGE COLOUR INDEX. Sets the colour of later edges. */
void psedci_(const int *coli);

/* SET PATTERN SIZE. Sets the size of one repeat of later patterns. */
void pspa_(const float *szx, const float *szy);

/* SET PATTERN REFERENCE POINT AND VECTORS. Places and turns later patterns. */
void psprpv_(const float *rfx, const float *rfy, const float *rfz, const float *rfvx,
    const float *rfvy, const float *rfvz);

/* SET PATTERN REFERENCE POINT. Places later patterns in the plane z = 0, and turns them back to
   the x and y axes. */
void psparf_(const float *rfx, const float *rfy);

/* SET INDIVIDUAL ASF. Sets whether an aspect of later primitives comes from its bundle or from
   its own attribute. */
void psiasf_(const int *aspcid, const int *asfval);

/* SET PICK IDENTIFIER. Sets the number that picking reports for later primitives. */
void pspkid_(const int *pkid);

/* SET LOCAL TRANSFORMATION 3. Combines a matrix with the local modelling transformation, or
   replaces that. */
void pslmt3_(const float *xfrmt, const int *ctype);

/* SET GLOBAL TRANSFORMATION 3. Replaces the modelling transformation that the structure
   inherited. */
void psgmt3_(const float *xfrmt);

/* SET MODELLING CLIPPING VOLUME 3. Replaces the modelling clipping volume with some
   half-spaces, or intersects it with them. */
void psmcv3_(const int *op, const int *nhalfs, const float *halfsp);

/* SET LOCAL TRANSFORMATION. Combines a matrix for x and y with the local modelling
   transformation, or replaces that. */
void pslmt_(const float *xfrmt, const int *ctype);

/* SET GLOBAL TRANSFORMATION. Replaces the modelling transformation that the structure inherited
   with one for x and y. */
void psgmt_(const float *xfrmt);

/* SET MODELLING CLIPPING VOLUME. Replaces the modelling clipping volume with half-spaces that
   are parallel to z, or intersects it with them. */
void psmcv_(const int *op, const int *nhalfs, const float *halfsp);

/* SET MODELLING CLIPPING INDICATOR. Turns modelling clipping on or off for later primitives. */
void psmcli_(const int *mclipi);

/* RESTORE MODELLING CLIPPING VOLUME. Goes back to the modelling clipping volume that the
   structure inherited. */
void prmcv_(void);

/* SET VIEW INDEX. Chooses the view of later primitives. */
void psvwi_(const int *viewi);

/* SET HLHSR IDENTIFIER. Sets whether hidden lines and surfaces (HLHSR) are removed among later
   primitives. */
void pshrid_(const int *hrid);

/* ADD NAMES TO SET. Gives later primitives some names, for filters to test. */
void pads_(const int *n, const int *namset);

/* REMOVE NAMES FROM SET. Takes some names from later primitives. */
void pres_(const int *n, const int *namset);

/* LABEL. Marks a place in a structure for editing. It draws nothing. */
void plb_(const int *label);

/* APPLICATION DATA. Keeps bytes of the program's own in a structure. It draws nothing. */
void pap_(const int *ldr, const char *datrec, size_t datrec_length);

/* TRANSLATE 3. Makes the matrix of a shift. */
void ptr3_(const float *dx, const float *dy, const float *dz, int *errind, float *xfrmt);

/* TRANSLATE. Makes the matrix of a shift in x and y. */
void ptr_(const float *dx, const float *dy, int *errind, float *xfrmt);

/* SCALE 3. Makes the matrix of a scaling about the origin. */
void psc3_(const float *fx, const float *fy, const float *fz, int *errind, float *xfrmt);

/* SCALE. Makes the matrix of a scaling in x and y about the origin. */
void psc_(const float *fx, const float *fy, int *errind, float *xfrmt);

/* ROTATE X. Makes the matrix of a rotation about the x axis. A positive angle turns y towards
   z. */
void prox_(const float *rotang, int *errind, float *xfrmt);

/* ROTATE Y. Makes the matrix of a rotation about the y axis. A positive angle turns z towards
   x. */
void proy_(const float *rotang, int *errind, float *xfrmt);

/* ROTATE Z. Makes the matrix of a rotation about the z axis. A positive angle turns x towards
   y. */
void proz_(const float *rotang, int *errind, float *xfrmt);

/* ROTATE. Makes the matrix of a rotation in x and y, anticlockwise about the origin. */
void pro_(const float *rotang, int *errind, float *xfrmt);

/* COMPOSE MATRIX 3. Makes the product A x B of two matrices. */
void pcom3_(const float *xfrmta, const float *xfrmtb, int *errind, float *xfrmto);

/* BUILD TRANSFORMATION MATRIX 3. Makes a matrix that scales, rotates and shifts. */
void pbltm3_(const float *x0, const float *y0, const float *z0, const float *dx, const float *dy,
    const float *dz, const float *phix, const float *phiy, const float *phiz, const float *fx,
    const float *fy, const float *fz, int *errind, float *xfrmt);

/* COMPOSE TRANSFORMATION MATRIX 3. Makes a matrix that scales, rotates and shifts, and then
   applies a given one. */
void pcotm3_(const float *xfrmti, const float *x0, const float *y0, const float *z0,
    const float *dx, const float *dy, const float *dz, const float *phix, const float *phiy,
    const float *phiz, const float *fx, const float *fy, const float *fz, int *errind,
    float *xfrmto);

/* TRANSFORM POINT 3. Applies a matrix to a point. */
void ptp3_(const float *xi, const float *yi, const float *zi, const float *xfrmt, int *errind,
    float *xo, float *yo, float *zo);

/* COMPOSE MATRIX. Makes the product A x B of two matrices for x and y. */
void pcom_(const float *xfrmta, const float *xfrmtb, int *errind, float *xfrmto);

/* BUILD TRANSFORMATION MATRIX. Makes a matrix that scales, rotates and shifts in x and y. */
void pbltm_(const float *x0, const float *y0, const float *dx, const float *dy, const float *phi,
    const float *fx, const float *fy, int *errind, float *xfrmt);

/* COMPOSE TRANSFORMATION MATRIX. Makes a matrix that scales, rotates and shifts in x and y, and
   then applies a given one. */
void pcotm_(const float *xfrmti, const float *x0, const float *y0, const float *dx,
    const float *dy, const float *phi, const float *fx, const float *fy, int *errind,
    float *xfrmto);

/* TRANSFORM POINT. Applies a matrix for x and y to a point. */
void ptp_(const float *xi, const float *yi, const float *xfrmt, int *errind, float *xo,
    float *yo);

/* EVALUATE VIEW ORIENTATION MATRIX 3. Makes the matrix from world coordinates to view reference
   coordinates, which says from where the world is seen. */
void pevom3_(const float *vwrx, const float *vwry, const float *vwrz, const float *vpnx,
    const float *vpny, const float *vpnz, const float *vupx, const float *vupy,
    const float *vupz, int *errind, float *vwormt);

/* EVALUATE VIEW ORIENTATION MATRIX. Makes the matrix from world coordinates to view reference
   coordinates, in x and y. */
void pevom_(const float *vwrx, const float *vwry, const float *vupx, const float *vupy,
    int *errind, float *vwormt);

/* EVALUATE VIEW MAPPING MATRIX 3. Makes the matrix that projects a view volume into a viewport,
   in parallel or in perspective. */
void pevmm3_(const float *vwwnlm, const float *pjvplm, const int *pjtype, const float *pjrx,
    const float *pjry, const float *pjrz, const float *vpld, const float *bpld,
    const float *fpld, int *errind, float *vwmpmt);

/* EVALUATE VIEW MAPPING MATRIX. Makes the matrix that maps a window onto a viewport, in x and
   y. */
void pevmm_(const float *vwwnlm, const float *pjvplm, int *errind, float *vwmpmt);

/* ======== Colours, bundles and filters ======== */

/* SET COLOUR REPRESENTATION. Sets an entry of a workstation's colour table. Everything that is
   drawn with that index takes the colour, and entry 0 is the background. It also takes the
   arguments WKID, CI, R, G, B, as in GPHIGS before 3.0. A program that calls it so must use the
   include file, and not the module. */
void pscr_(const int *wkid, const int *ci, const int *nccs, const float *cspec);

/* SET COLOUR MODEL. Chooses the model in which a workstation's colour table is set and
   inquired. It starts as RGB, and the colours in the table stay as they are. */
void pscmd_(const int *wkid, const int *cmodel);

/* SET COLOUR MODEL. Chooses the model in which a workstation's colour table is set and
   inquired. It starts as RGB, and the colours in the table stay as they are. OpenPHIGS's name
   for PSCMD. */
void pscm_(const int *wkid, const int *cmodel);

/* SET COLOUR MAP. Loads the predefined cube of colours again, at indices 16 to 140. Its index
   is 16 + 25 red + 5 green + blue, with each from 0 to 4. */
void pxscm_(const int *wkid);

/* INQUIRE COLOUR MODEL. Gives the model in which a workstation's colour table is set and
   inquired. */
void pqcmd_(const int *wkid, int *errind, int *cmodel);

/* INQUIRE LIST OF COLOUR INDICES. Gives the indices at which a workstation's colour table has
   entries, in rising order. */
void pqeci_(const int *wkid, const int *n, int *errind, int *ol, int *coli);

/* INQUIRE COLOUR REPRESENTATION. Gives an entry of a workstation's colour table, in its current
   colour model. */
void pqcr_(const int *wkid, const int *coli, const int *ccsbsz, const int *rtype, int *errind,
    int *ol, float *cspec);

/* INQUIRE PREDEFINED COLOUR REPRESENTATION. Gives, in RGB, an entry of the colour table as it
   is when a workstation is opened. Entries 0 to 140 are predefined. */
void pqpcr_(const int *wtype, const int *pci, const int *ccsbsz, int *errind, int *ol,
    float *cspec);

/* INQUIRE COLOUR FACILITIES. Gives what colours a type of workstation can show. */
void pqcf_(const int *wtype, int *errind, int *ncoli, int *cola, int *npci, float *cc);

/* INQUIRE COLOUR MODEL FACILITIES. Gives the Colour models that a type of workstation has, and
   the one that it starts with. */
void pqcmdf_(const int *wtype, const int *n, int *errind, int *ol, int *cmod, int *dfcmod);

/* SET POLYLINE REPRESENTATION. Puts a polyline bundle in a workstation's table: a linetype,
   width and colour under one index. Bundles let a structure look different on each workstation. */
void psplr_(const int *wkid, const int *pli, const int *ltype, const float *lwidth,
    const int *coli);

/* SET POLYMARKER REPRESENTATION. Puts a polymarker bundle in a workstation's table: a marker
   type, size and colour under one index. Bundles let a structure look different on each
   workstation. */
void pspmr_(const int *wkid, const int *pmi, const int *mtype, const float *mszsf,
    const int *coli);

/* SET TEXT REPRESENTATION. Puts a text bundle in a workstation's table: a font, precision,
   expansion, spacing and colour under one index. Bundles let a structure look different on each
   workstation. */
void pstxr_(const int *wkid, const int *txi, const int *font, const int *prec, const float *chxp,
    const float *chsp, const int *coli);

/* SET INTERIOR REPRESENTATION. Puts an interior bundle in a workstation's table: a style, style
   index and colour under one index. Bundles let a structure look different on each workstation. */
void psir_(const int *wkid, const int *ii, const int *ints, const int *styli, const int *coli);

/* SET EDGE REPRESENTATION. Puts an edge bundle in a workstation's table: a flag, edgetype,
   width and colour under one index. Bundles let a structure look different on each workstation. */
void psedr_(const int *wkid, const int *edi, const int *edflag, const int *edtype,
    const float *ewidth, const int *coli);

/* INQUIRE LIST OF POLYLINE INDICES. Gives the indices at which a workstation's table of
   polyline bundles has entries, in rising order. */
void pqepli_(const int *wkid, const int *n, int *errind, int *ol, int *pli);

/* INQUIRE POLYLINE REPRESENTATION. Gives a polyline bundle from an open workstation's table. */
void pqplr_(const int *wkid, const int *pli, const int *rtype, int *errind, int *ltype,
    float *lwidth, int *coli);

/* INQUIRE PREDEFINED POLYLINE REPRESENTATION. Gives an entry of the polyline bundle table as it
   is when a workstation is opened. Entries 1 to 7 have linetypes 1 to 5, -1 and -2. */
void pqpplr_(const int *wtype, const int *pli, int *errind, int *ltype, float *lwidth, int *coli);

/* INQUIRE LIST OF POLYMARKER INDICES. Gives the indices at which a workstation's table of
   polymarker bundles has entries, in rising order. */
void pqepmi_(const int *wkid, const int *n, int *errind, int *ol, int *pmi);

/* INQUIRE POLYMARKER REPRESENTATION. Gives a polymarker bundle from an open workstation's
   table. */
void pqpmr_(const int *wkid, const int *pmi, const int *rtype, int *errind, int *mtype,
    float *mszsf, int *coli);

/* INQUIRE PREDEFINED POLYMARKER REPRESENTATION. Gives an entry of the polymarker bundle table
   as it is when a workstation is opened. Entries 1 to 7 are the asterisk, plus, dot, circle,
   cross, triangle and square. */
void pqppmr_(const int *wtype, const int *pmi, int *errind, int *mtype, float *mszsf, int *coli);

/* INQUIRE LIST OF TEXT INDICES. Gives the indices at which a workstation's table of text
   bundles has entries, in rising order. */
void pqetxi_(const int *wkid, const int *n, int *errind, int *ol, int *txi);

/* INQUIRE TEXT REPRESENTATION. Gives a text bundle from an open workstation's table. */
void pqtxr_(const int *wkid, const int *txi, const int *rtype, int *errind, int *font, int *prec,
    float *chxp, float *chsp, int *coli);

/* INQUIRE PREDEFINED TEXT REPRESENTATION. Gives an entry of the text bundle table as it is when
   a workstation is opened. Entries 1 to 7 have fonts 1, 2, 3, 4, 6, 1 and 5. */
void pqptxr_(const int *wtype, const int *txi, int *errind, int *font, int *prec, float *chxp,
    float *chsp, int *coli);

/* INQUIRE LIST OF INTERIOR INDICES. Gives the indices at which a workstation's table of
   interior bundles has entries, in rising order. */
void pqeii_(const int *wkid, const int *n, int *errind, int *ol, int *ii);

/* INQUIRE INTERIOR REPRESENTATION. Gives an interior bundle from an open workstation's table. */
void pqir_(const int *wkid, const int *ii, const int *rtype, int *errind, int *ints, int *styli,
    int *coli);

/* INQUIRE PREDEFINED INTERIOR REPRESENTATION. Gives an entry of the interior bundle table as it
   is when a workstation is opened. Entries 1 to 7 are hollow, solid, hatch 3, hatch 6, pattern
   1, hatch 1 and hatch 2. */
void pqpir_(const int *wtype, const int *ii, int *errind, int *ints, int *styli, int *coli);

/* INQUIRE LIST OF EDGE INDICES. Gives the indices at which a workstation's table of edge
   bundles has entries, in rising order. */
void pqeedi_(const int *wkid, const int *n, int *errind, int *ol, int *edi);

/* INQUIRE EDGE REPRESENTATION. Gives an edge bundle from an open workstation's table. */
void pqedr_(const int *wkid, const int *edi, const int *rtype, int *errind, int *edflag,
    int *edtype, float *ewidth, int *coli);

/* INQUIRE PREDEFINED EDGE REPRESENTATION. Gives an entry of the edge bundle table as it is when
   a workstation is opened. Entries 1 to 7 are on, with edgetypes 1 to 5, -1 and -2. */
void pqpedr_(const int *wtype, const int *edi, int *errind, int *edflag, int *edtype,
    float *ewidth, int *coli);

/* SET PATTERN REPRESENTATION. Puts a grid of colour indices in a workstation's pattern table.
   Areas with the pattern style are tiled with it, and its first row is at the top. */
void pspar_(const int *wkid, const int *pai, const int *dimx, const int *dimy, const int *isc,
    const int *isr, const int *dx, const int *dy, const int *colia);

/* INQUIRE LIST OF PATTERN INDICES. Gives the indices at which a workstation's pattern table has
   entries, in rising order. */
void pqepai_(const int *wkid, const int *n, int *errind, int *ol, int *pai);

/* INQUIRE PATTERN REPRESENTATION. Gives a pattern from an open workstation's table. */
void pqpar_(const int *wkid, const int *pai, const int *rtype, const int *dimx, const int *dimy,
    int *errind, int *dx, int *dy, int *colia);

/* INQUIRE PREDEFINED PATTERN REPRESENTATION. Gives an entry of the pattern table as it is when
   a workstation is opened. Entries 1 to 16 are predefined in colours 0 and 1, and none is
   larger than 8 by 8. */
void pqppar_(const int *wtype, const int *ppai, const int *dimx, const int *dimy, int *errind,
    int *dx, int *dy, int *colia);

/* INQUIRE PATTERN FACILITIES. Gives the number of predefined patterns. */
void pqpaf_(const int *wtype, int *errind, int *nppai);

/* SET HIGHLIGHTING FILTER. Says which primitives are drawn in the highlight colour on a
   workstation, by the names that ADD NAMES TO SET has given them. At first none is. */
void pshlft_(const int *wkid, const int *isn, const int *is, const int *esn, const int *es);

/* INQUIRE HIGHLIGHTING FILTER. Gives the two sets of names that say which primitives are drawn
   in the highlight colour, each in rising order. */
void pqhlft_(const int *wkid, const int *isbsz, const int *esbsz, int *errind, int *isn, int *is,
    int *esn, int *es);

/* SET INVISIBILITY FILTER. Says which primitives are left out of the picture on a workstation,
   by the names that ADD NAMES TO SET has given them. At first none is. */
void psivft_(const int *wkid, const int *isn, const int *is, const int *esn, const int *es);

/* INQUIRE INVISIBILITY FILTER. Gives the two sets of names that say which primitives are left
   out of the picture, each in rising order. */
void pqivft_(const int *wkid, const int *isbsz, const int *esbsz, int *errind, int *isn, int *is,
    int *esn, int *es);

/* INQUIRE TEXT FACILITIES. Gives the fonts and the sizes of text that a type of workstation
   has. Every font has all three precisions, though most are listed only with the highest. */
void pqtxf_(const int *wtype, const int *n, int *errind, int *nfpp, int *font, int *prec,
    int *nchh, float *minchh, float *maxchh, int *nchx, float *minchx, float *maxchx, int *nptxi);

/* INQUIRE ANNOTATION FACILITIES. Gives the Annotation styles and the heights of annotation text
   that a type of workstation has. */
void pqanf_(const int *wtype, const int *n, int *errind, int *nas, int *astyle, int *nchh,
    float *minchh, float *maxchh);

/* INQUIRE TEXT EXTENT. Measures a string without drawing it, so that a program can frame it or
   place another after it. It takes the text to be upright, and reads no markup. */
void pqtxx_(const int *wtype, const int *font, const float *chxp, const float *chsp,
    const float *chh, const int *txp, const int *txalh, const int *txalv, const char *chars,
    int *errind, float *txexrx, float *txexry, float *cox, float *coy, size_t chars_length);

/* INQUIRE TEXT EXTENT. Measures a string without drawing it, so that a program can frame it or
   place another after it. It takes the text to be upright, and reads no markup. This is the
   form of the Fortran 77 subset. */
void pqtxxs_(const int *wtype, const int *font, const float *chxp, const float *chsp,
    const float *chh, const int *txp, const int *txalh, const int *txalv, const int *lstr,
    const char *chars, int *errind, float *txexrx, float *txexry, float *cox, float *coy,
    size_t chars_length);

/* INQUIRE POLYLINE FACILITIES. Gives the Linetypes and the widths of lines that a type of
   workstation has. */
void pqplf_(const int *wtype, const int *n, int *errind, int *nlt, int *lt, int *nlw,
    float *nomlw, float *rlwmin, float *rlwmax, int *nppli);

/* INQUIRE POLYMARKER FACILITIES. Gives the Marker types and the sizes of markers that a type of
   workstation has. */
void pqpmf_(const int *wtype, const int *n, int *errind, int *nmt, int *mt, int *nms,
    float *nomms, float *rmsmin, float *rmsmax, int *nppmi);

/* INQUIRE EDGE FACILITIES. Gives the edgetypes and the widths of edges that a type of
   workstation has. They are the same as for lines. */
void pqedf_(const int *wtype, const int *n, int *errind, int *nedt, int *edt, int *new_,
    float *nomew, float *rewmin, float *rewmax, int *npedi);

/* INQUIRE INTERIOR FACILITIES. Gives the interior styles and the hatch styles that a type of
   workstation has. The hatches are 1 to 6, and -1 to -6 at half the spacing. */
void pqif_(const int *wtype, const int *ni, const int *nh, int *errind, int *nis, int *is,
    int *nhs, int *hs, int *npii);

/* INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES 3. Gives the GDP identifiers that a
   type of workstation draws in 3D. */
void pqegd3_(const int *wtype, const int *n, int *errind, int *ol, int *id);

/* INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES. Gives the GDP identifiers that a
   type of workstation draws in 2D. */
void pqegdp_(const int *wtype, const int *n, int *errind, int *ol, int *id);

/* INQUIRE LIST OF AVAILABLE GENERALIZED STRUCTURE ELEMENTS. Gives the GSE identifiers that have
   an effect on a type of workstation. */
void pqegse_(const int *wtype, const int *n, int *errind, int *ol, int *id);

/* INQUIRE GENERALIZED DRAWING PRIMITIVE 3. Gives the kinds of attributes that a generalized 3D
   primitive may be drawn with. Each may take those of polylines, markers, interiors or edges,
   as its data record says. */
void pqgdp3_(const int *wtype, const int *gdp, int *errind, int *nbnd, int *bndl);

/* INQUIRE GENERALIZED DRAWING PRIMITIVE. Gives the kinds of attributes that a generalized 2D
   primitive may be drawn with. Each may take those of polylines, markers, interiors or edges,
   as its data record says. */
void pqgdp_(const int *wtype, const int *gdp, int *errind, int *nbnd, int *bndl);

/* ======== Structures and archives ======== */

/* OPEN STRUCTURE. Opens a structure for editing, and creates it if need be. */
void popst_(const int *strid);

/* CLOSE STRUCTURE. Ends the editing of the open structure. */
void pclst_(void);

/* EXECUTE STRUCTURE. Adds an element that draws another structure, which is created if need be. */
void pexst_(const int *strid);

/* SET EDIT MODE. Chooses whether new elements are inserted after the current one or replace it. */
void psedm_(const int *editmo);

/* COPY ALL ELEMENTS FROM STRUCTURE. Inserts copies of a structure's elements after the current
   one. */
void pcelst_(const int *strid);

/* SET ELEMENT POINTER. Moves the element pointer to a position. */
void psep_(const int *ep);

/* OFFSET ELEMENT POINTER. Moves the element pointer by a number of elements. */
void posep_(const int *epo);

/* SET ELEMENT POINTER AT LABEL. Moves the element pointer on to the next occurrence of a label. */
void pseplb_(const int *label);

/* DELETE ELEMENT. Deletes the current element. */
void pdel_(void);

/* DELETE ELEMENT RANGE. Deletes the elements at two positions and all those between. */
void pdelra_(const int *ep1, const int *ep2);

/* DELETE ELEMENTS BETWEEN LABELS. Deletes what lies between two labels, and keeps the labels. */
void pdellb_(const int *label1, const int *label2);

/* EMPTY STRUCTURE. Deletes a structure's elements, and keeps its postings and the references to
   it. */
void pemst_(const int *strid);

/* DELETE STRUCTURE. Deletes a structure, its postings and every element that refers to it. */
void pdst_(const int *strid);

/* DELETE STRUCTURE NETWORK. Deletes a structure and its descendants. */
void pdsn_(const int *strid, const int *refhnf);

/* DELETE ALL STRUCTURES. Deletes and unposts every structure. */
void pdas_(void);

/* CHANGE STRUCTURE IDENTIFIER. Moves a structure's elements to another identifier. References
   and postings do not follow. */
void pcstid_(const int *oldsid, const int *newsid);

/* CHANGE STRUCTURE REFERENCES. Moves the references to a structure, and its postings, to
   another. */
void pcstrf_(const int *oldsid, const int *newsid);

/* CHANGE STRUCTURE IDENTIFIER AND REFERENCES. Renames a structure. References and postings
   follow. */
void pcstir_(const int *oldsid, const int *newsid);

/* INQUIRE EDIT MODE. Says whether new elements are inserted or replace the current one. */
void pqedm_(int *errind, int *editmo);

/* INQUIRE STRUCTURE IDENTIFIERS. Gives the identifiers of all structures. */
void pqsid_(const int *n, int *errind, int *number, int *strid);

/* INQUIRE OPEN STRUCTURE. Says whether a structure is open, and which. */
void pqopst_(int *errind, int *stype, int *strid);

/* INQUIRE ELEMENT POINTER. Gives the position of the current element. */
void pqep_(int *errind, int *ep);

/* INQUIRE STRUCTURE STATUS. Says whether a structure exists, and whether it has elements. */
void pqstst_(const int *strid, int *errind, int *strsti);

/* INQUIRE PATHS TO ANCESTORS. Gives the paths that lead down to a structure. */
void pqpan_(const int *strid, const int *pthord, const int *pthdep, const int *ipthsz,
    const int *n, int *errind, int *ol, int *apthsz, int *paths);

/* INQUIRE PATHS TO DESCENDANTS. Gives the paths that lead down from a structure. */
void pqpde_(const int *strid, const int *pthord, const int *pthdep, const int *ipthsz,
    const int *n, int *errind, int *ol, int *apthsz, int *paths);

/* INQUIRE CURRENT ELEMENT TYPE AND SIZE. Gives the type and size of the element at the element
   pointer. */
void pqcets_(int *errind, int *eltype, int *il, int *rl, int *sl);

/* INQUIRE ELEMENT TYPE AND SIZE. Gives the type and size of any element. */
void pqets_(const int *strid, const int *elenum, int *errind, int *eltype, int *il, int *rl,
    int *sl);

/* INQUIRE CURRENT ELEMENT CONTENT. Gives the content of the element at the element pointer. */
void pqceco_(const int *iil, const int *irl, const int *isl, int *errind, int *il, int *ia,
    int *rl, float *ra, int *sl, int *lstr, char *str, size_t str_len);

/* INQUIRE ELEMENT CONTENT. Gives the content of any element, exactly as it was given. */
void pqeco_(const int *strid, const int *elenum, const int *iil, const int *irl, const int *isl,
    int *errind, int *il, int *ia, int *rl, float *ra, int *sl, int *lstr, char *str,
    size_t str_len);

/* ELEMENT SEARCH. Finds the nearest element of certain types, from a position on or back. */
void pels_(const int *strid, const int *strtep, const int *srcdir, const int *eisn,
    const int *eis, const int *eesn, const int *ees, int *errind, int *status, int *fndep);

/* INCREMENTAL SPATIAL SEARCH 3. Gives the path to the next primitive within a distance of a
   point in world coordinates. */
void piss3_(const float *srpx, const float *srpy, const float *srpz, const float *sdist,
    const int *spthsz, const int *spath, const int *mclipf, const int *srchci, const int *nfln,
    const int *nflisx, const int *nflis, const int *nflesx, const int *nfles, const int *ifln,
    const int *iflisx, const int *iflis, const int *iflesx, const int *ifles, const int *ipthsz,
    int *errind, int *fpthsz, int *fpath);

/* INCREMENTAL SPATIAL SEARCH. Gives the path to the next primitive within a distance of a point
   in the plane z = 0. */
void piss_(const float *srpx, const float *srpy, const float *sdist, const int *spthsz,
    const int *spath, const int *mclipf, const int *srchci, const int *nfln, const int *nflisx,
    const int *nflis, const int *nflesx, const int *nfles, const int *ifln, const int *iflisx,
    const int *iflis, const int *iflesx, const int *ifles, const int *ipthsz, int *errind,
    int *fpthsz, int *fpath);

/* OPEN ARCHIVE FILE. Opens a file of structures. */
void poparf_(const int *afid, const int *arcfil);

/* CLOSE ARCHIVE FILE. Closes an archive, and waits until its changes are on the disk. */
void pclarf_(const int *afid);

/* SET CONFLICT RESOLUTION. Chooses what archiving and retrieval do with a structure that is
   already there. */
void pscnrs_(const int *arccr, const int *retcr);

/* ARCHIVE ALL STRUCTURES. Copies every structure to an archive. */
void parast_(const int *afid);

/* RETRIEVE ALL STRUCTURES. Copies every structure of an archive to the store. */
void prast_(const int *afid);

/* DELETE ALL STRUCTURES FROM ARCHIVE. Empties an archive. */
void pdasar_(const int *afid);

/* ARCHIVE STRUCTURES. Copies some structures to an archive, without those that they execute. */
void parst_(const int *afid, const int *n, const int *lstrid);

/* ARCHIVE STRUCTURE NETWORKS. Copies some structures and their descendants to an archive. */
void parsn_(const int *afid, const int *n, const int *lstrid);

/* RETRIEVE STRUCTURES. Copies some structures from an archive to the store, without those that
   they execute. */
void prest_(const int *afid, const int *n, const int *lstrid);

/* RETRIEVE STRUCTURE NETWORKS. Copies some structures and their descendants from an archive to
   the store. */
void presn_(const int *afid, const int *n, const int *lstrid);

/* DELETE STRUCTURES FROM ARCHIVE. Deletes structures from an archive. References to them stay. */
void pdstar_(const int *afid, const int *n, const int *lstrid);

/* DELETE STRUCTURE NETWORKS FROM ARCHIVE. Deletes structures and their descendants from an
   archive. */
void pdsnar_(const int *afid, const int *n, const int *lstrid);

/* RETRIEVE STRUCTURE IDENTIFIERS. Gives the identifiers of an archive's structures, in rising
   order. */
void prsid_(const int *afid, const int *ilsize, int *n, int *lstrid);

/* RETRIEVE PATHS TO ANCESTORS. Gives the paths in an archive that lead down to a structure. */
void prepan_(const int *afid, const int *strid, const int *pthord, const int *pthdep,
    const int *ipthsz, const int *n, int *ol, int *apthsz, int *paths);

/* RETRIEVE PATHS TO DESCENDANTS. Gives the paths in an archive that lead down from a structure. */
void prepde_(const int *afid, const int *strid, const int *pthord, const int *pthdep,
    const int *ipthsz, const int *n, int *ol, int *apthsz, int *paths);

/* INQUIRE ARCHIVE FILES. Gives the open archives, in rising order of their identifiers. */
void pqarf_(const int *n, int *errind, int *number, int *afid, int *arcfil);

/* INQUIRE CONFLICT RESOLUTION. Says what archiving and retrieval do with a structure that is
   already there. */
void pqcnrs_(int *errind, int *arccr, int *retcr);

/* INQUIRE ALL CONFLICTING STRUCTURES. Gives the structures that are in both the store and an
   archive, in rising order. */
void pqcst_(const int *afid, const int *n, int *errind, int *ol, int *ostrid);

/* INQUIRE CONFLICTING STRUCTURES IN NETWORK. Gives the structures of a network that are in both
   the store and an archive. */
void pqcstn_(const int *afid, const int *strid, const int *snsrc, const int *n, int *errind,
    int *ol, int *ostrid);

/* ======== Input ======== */

/* SET PICK FILTER. Says which primitives a pick device can find, by the names that ADD NAMES TO
   SET has given them. The filter starts empty, so nothing can be picked until it is set. */
void pspkft_(const int *wkid, const int *pkdnr, const int *isn, const int *is, const int *esn,
    const int *es);

/* SET LOCATOR MODE. Puts a locator in request, sample or event mode, and turns its echo on or
   off. It starts in request mode, with its echo on. */
void pslcm_(const int *wkid, const int *lcdnr, const int *mode, const int *esw);

/* SET STROKE MODE. Puts a stroke device in request, sample or event mode, and turns its echo on
   or off. It starts in request mode, with its echo on. */
void psskm_(const int *wkid, const int *skdnr, const int *mode, const int *esw);

/* SET VALUATOR MODE. Puts a valuator in request, sample or event mode, and turns its echo on or
   off. It starts in request mode, with its echo on. */
void psvlm_(const int *wkid, const int *vldnr, const int *mode, const int *esw);

/* SET CHOICE MODE. Puts a choice device in request, sample or event mode, and turns its echo on
   or off. It starts in request mode, with its echo on. */
void pschm_(const int *wkid, const int *chdnr, const int *mode, const int *esw);

/* SET PICK MODE. Puts a pick device in request, sample or event mode, and turns its echo on or
   off. It starts in request mode, with its echo on. */
void pspkm_(const int *wkid, const int *pkdnr, const int *mode, const int *esw);

/* SET STRING MODE. Puts a string device in request, sample or event mode, and turns its echo on
   or off. It starts in request mode, with its echo on. */
void psstm_(const int *wkid, const int *stdnr, const int *mode, const int *esw);

/* INITIALIZE LOCATOR 3. Sets where a locator starts and how it is shown. A locator gives one
   point. */
void pinlc3_(const int *wkid, const int *lcdnr, const int *iviewi, const float *ipx,
    const float *ipy, const float *ipz, const int *pet, const float *evol, const int *ldr,
    const char *datrec, size_t datrec_len);

/* INITIALIZE LOCATOR. Sets where a locator starts and how it is shown. A locator gives one
   point. This is the 2D form, which leaves what the device has in z as it is. */
void pinlc_(const int *wkid, const int *lcdnr, const int *iviewi, const float *ipx,
    const float *ipy, const int *pet, const float *xmin, const float *xmax, const float *ymin,
    const float *ymax, const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE STROKE 3. Sets the first points of a stroke device, how many points it takes, and
   how it is shown. A stroke is a list of points. */
void pinsk3_(const int *wkid, const int *skdnr, const int *iviewi, const int *n,
    const float *ipx, const float *ipy, const float *ipz, const int *pet, const float *evol,
    const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE STROKE. Sets the first points of a stroke device, how many points it takes, and
   how it is shown. A stroke is a list of points. This is the 2D form, which leaves what the
   device has in z as it is. */
void pinsk_(const int *wkid, const int *skdnr, const int *iviewi, const int *n, const float *ipx,
    const float *ipy, const int *pet, const float *xmin, const float *xmax, const float *ymin,
    const float *ymax, const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE PICK 3. Sets how a pick device highlights what it finds, and the order of the
   paths that it gives. A pick finds a primitive. */
void pinpk3_(const int *wkid, const int *pkdnr, const int *istat, const int *ippd, const int *pp,
    const int *pet, const float *evol, const int *ldr, const char *datrec, const int *ppordr,
    size_t datrec_len);

/* INITIALIZE PICK. Sets how a pick device highlights what it finds, and the order of the paths
   that it gives. A pick finds a primitive. This is the 2D form, which leaves what the device
   has in z as it is. */
void pinpk_(const int *wkid, const int *pkdnr, const int *istat, const int *ippd, const int *pp,
    const int *pet, const float *xmin, const float *xmax, const float *ymin, const float *ymax,
    const int *ldr, const char *datrec, const int *ppordr, size_t datrec_len);

/* INITIALIZE VALUATOR 3. Sets the range and initial value of a valuator, and where its slider
   is. A valuator gives one real. */
void pinvl3_(const int *wkid, const int *vldnr, const float *ival, const int *pet,
    const float *evol, const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE VALUATOR. Sets the range and initial value of a valuator, and where its slider is.
   A valuator gives one real. This is the 2D form, which leaves what the device has in z as it
   is. */
void pinvl_(const int *wkid, const int *vldnr, const float *ival, const int *pet,
    const float *xmin, const float *xmax, const float *ymin, const float *ymax, const int *ldr,
    const char *datrec, size_t datrec_len);

/* INITIALIZE CHOICE 3. Sets the alternatives of a choice device, such as the labels of a menu,
   and where it is shown. A choice gives the number of one alternative. */
void pinch3_(const int *wkid, const int *chdnr, const int *istat, const int *ichnr,
    const int *pet, const float *evol, const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE CHOICE. Sets the alternatives of a choice device, such as the labels of a menu,
   and where it is shown. A choice gives the number of one alternative. This is the 2D form,
   which leaves what the device has in z as it is. */
void pinch_(const int *wkid, const int *chdnr, const int *istat, const int *ichnr,
    const int *pet, const float *xmin, const float *xmax, const float *ymin, const float *ymax,
    const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE STRING 3. Sets the initial text of a string device, how long the text may be, and
   where its field is. */
void pinst3_(const int *wkid, const int *stdnr, const int *lstr, const char *istr,
    const int *pet, const float *evol, const int *ldr, const char *datrec, size_t istr_len,
    size_t datrec_len);

/* INITIALIZE STRING. Sets the initial text of a string device, how long the text may be, and
   where its field is. This is the 2D form, which leaves what the device has in z as it is. */
void pinst_(const int *wkid, const int *stdnr, const int *lstr, const char *istr, const int *pet,
    const float *xmin, const float *xmax, const float *ymin, const float *ymax, const int *ldr,
    const char *datrec, size_t istr_len, size_t datrec_len);

/* REQUEST LOCATOR 3. Waits for the operator to click on a point. */
void prqlc3_(const int *wkid, const int *lcdnr, int *stat, int *viewi, float *px, float *py,
    float *pz);

/* REQUEST LOCATOR. Waits for the operator to click on a point. It gives x and y only. */
void prqlc_(const int *wkid, const int *lcdnr, int *stat, int *viewi, float *px, float *py);

/* REQUEST STROKE 3. Waits for the operator to draw a list of points. */
void prqsk3_(const int *wkid, const int *skdnr, const int *n, int *stat, int *viewi, int *np,
    float *pxa, float *pya, float *pza);

/* REQUEST STROKE. Waits for the operator to draw a list of points. It gives x and y only. */
void prqsk_(const int *wkid, const int *skdnr, const int *n, int *stat, int *viewi, int *np,
    float *pxa, float *pya);

/* REQUEST VALUATOR. Waits for the operator to set a slider. */
void prqvl_(const int *wkid, const int *vldnr, int *stat, float *val);

/* REQUEST CHOICE. Waits for the operator to choose an alternative, as from a menu. */
void prqch_(const int *wkid, const int *chdnr, int *stat, int *chnr);

/* REQUEST PICK. Waits for the operator to click on a primitive, and gives the path to it. */
void prqpk_(const int *wkid, const int *pkdnr, const int *ippd, int *stat, int *ppd, int *pp);

/* REQUEST STRING. Waits for the operator to type a line of text. */
void prqst_(const int *wkid, const int *stdnr, int *stat, int *lostr, char *str, size_t str_len);

/* SAMPLE LOCATOR 3. Gives the point that a locator is at now, without waiting. The device must
   be in sample mode. */
void psmlc3_(const int *wkid, const int *lcdnr, int *viewi, float *px, float *py, float *pz);

/* SAMPLE LOCATOR. Gives the point that a locator is at now, without waiting. The device must be
   in sample mode. It gives x and y only. */
void psmlc_(const int *wkid, const int *lcdnr, int *viewi, float *px, float *py);

/* SAMPLE STROKE 3. Gives the points that a stroke device holds now, without waiting. The device
   must be in sample mode. */
void psmsk3_(const int *wkid, const int *skdnr, const int *n, int *viewi, int *np, float *pxa,
    float *pya, float *pza);

/* SAMPLE STROKE. Gives the points that a stroke device holds now, without waiting. The device
   must be in sample mode. It gives x and y only. */
void psmsk_(const int *wkid, const int *skdnr, const int *n, int *viewi, int *np, float *pxa,
    float *pya);

/* SAMPLE VALUATOR. Gives the value that a valuator has now, without waiting. The device must be
   in sample mode. */
void psmvl_(const int *wkid, const int *vldnr, float *val);

/* SAMPLE CHOICE. Gives the alternative that a choice device has now, without waiting. The
   device must be in sample mode. */
void psmch_(const int *wkid, const int *chdnr, int *stat, int *chnr);

/* SAMPLE PICK. Gives the path to the primitive that the pointer is over now, without waiting.
   The device must be in sample mode. */
void psmpk_(const int *wkid, const int *pkdnr, const int *ippd, int *stat, int *ppd, int *pp);

/* SAMPLE STRING. Gives the text that a string device holds now, without waiting. The device
   must be in sample mode. */
void psmst_(const int *wkid, const int *stdnr, int *lostr, char *str, size_t str_len);

/* AWAIT EVENT. Takes the oldest event from the queue, after waiting for one if need be, and
   says which device it came from. The GET function of that class then gives its value. */
void pwait_(const float *tout, int *wkid, int *icl, int *idnr);

/* FLUSH DEVICE EVENTS. Throws away the events of one device that are in the queue. */
void pflush_(const int *wkid, const int *icl, const int *idnr);

/* GET LOCATOR 3. Gives the point of the current event, which AWAIT EVENT has just reported as
   coming from a locator. */
void pgtlc3_(int *viewi, float *px, float *py, float *pz);

/* GET LOCATOR. Gives the point of the current event, which AWAIT EVENT has just reported as
   coming from a locator. It gives x and y only. */
void pgtlc_(int *viewi, float *px, float *py);

/* GET STROKE 3. Gives the points of the current event, which AWAIT EVENT has just reported as
   coming from a stroke device. */
void pgtsk3_(const int *n, int *viewi, int *np, float *pxa, float *pya, float *pza);

/* GET STROKE. Gives the points of the current event, which AWAIT EVENT has just reported as
   coming from a stroke device. It gives x and y only. */
void pgtsk_(const int *n, int *viewi, int *np, float *pxa, float *pya);

/* GET VALUATOR. Gives the value of the current event, which AWAIT EVENT has just reported as
   coming from a valuator. */
void pgtvl_(float *val);

/* GET CHOICE. Gives the alternative of the current event, which AWAIT EVENT has just reported
   as coming from a choice device. */
void pgtch_(int *stat, int *chnr);

/* GET PICK. Gives the path of the current event, which AWAIT EVENT has just reported as coming
   from a pick device. */
void pgtpk_(const int *ippd, int *stat, int *ppd, int *pp);

/* GET STRING. Gives the text of the current event, which AWAIT EVENT has just reported as
   coming from a string device. */
void pgtst_(int *lostr, char *str, size_t str_len);

/* INQUIRE MORE SIMULTANEOUS EVENTS. Says whether the next event in the queue came from the same
   action as the current one, as when one click works both a locator and a pick. */
void pqsim_(int *errind, int *flag);

/* INQUIRE INPUT QUEUE OVERFLOW. Gives the device whose event did not fit in the queue. Asking
   forgets it. */
void pqiqov_(int *errind, int *wkid, int *icl, int *idn);

/* INQUIRE LOCATOR DEVICE STATE 3. Gives the mode of a locator, and what it was initialised
   with. */
void pqlcs3_(const int *wkid, const int *lcdnr, const int *itype, const int *mldr, int *errind,
    int *mode, int *esw, int *iviewi, float *ipx, float *ipy, float *ipz, int *pet, float *evol,
    int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE LOCATOR DEVICE STATE. Gives the mode of a locator, and what it was initialised with.
   This is the 2D form, which leaves out z. */
void pqlcs_(const int *wkid, const int *lcdnr, const int *itype, const int *mldr, int *errind,
    int *mode, int *esw, int *iviewi, float *ipx, float *ipy, int *pet, float *earea, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE STROKE DEVICE STATE 3. Gives the mode of a stroke device, and what it was initialised
   with. */
void pqsks3_(const int *wkid, const int *skdnr, const int *itype, const int *n, const int *mldr,
    int *errind, int *mode, int *esw, int *iviewi, int *np, float *ipxa, float *ipya,
    float *ipza, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE STROKE DEVICE STATE. Gives the mode of a stroke device, and what it was initialised
   with. This is the 2D form, which leaves out z. */
void pqsks_(const int *wkid, const int *skdnr, const int *itype, const int *n, const int *mldr,
    int *errind, int *mode, int *esw, int *iviewi, int *np, float *ipxa, float *ipya, int *pet,
    float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE VALUATOR DEVICE STATE 3. Gives the mode of a valuator, and what it was initialised
   with. */
void pqvls3_(const int *wkid, const int *vldnr, const int *mldr, int *errind, int *mode,
    int *esw, float *ival, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE VALUATOR DEVICE STATE. Gives the mode of a valuator, and what it was initialised
   with. This is the 2D form, which leaves out z. */
void pqvls_(const int *wkid, const int *vldnr, const int *mldr, int *errind, int *mode, int *esw,
    float *ival, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE CHOICE DEVICE STATE 3. Gives the mode of a choice device, and what it was initialised
   with. */
void pqchs3_(const int *wkid, const int *chdnr, const int *mldr, int *errind, int *mode,
    int *esw, int *istat, int *ichnr, int *pet, float *evol, int *ldr, char *datrec,
    size_t datrec_len);

/* INQUIRE CHOICE DEVICE STATE. Gives the mode of a choice device, and what it was initialised
   with. This is the 2D form, which leaves out z. */
void pqchs_(const int *wkid, const int *chdnr, const int *mldr, int *errind, int *mode, int *esw,
    int *istat, int *ichnr, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PICK DEVICE STATE 3. Gives the mode of a pick device, and what it was initialised
   with. It also gives the pick filter. */
void pqpks3_(const int *wkid, const int *pkdnr, const int *itype, const int *mldr,
    const int *ipissz, const int *ipessz, const int *ippsz, int *errind, int *mode, int *esw,
    int *pissz, int *pins, int *pessz, int *pes, int *istat, int *ppd, int *pp, int *pet,
    float *evol, int *ldr, char *datrec, int *ppordr, size_t datrec_len);

/* INQUIRE PICK DEVICE STATE. Gives the mode of a pick device, and what it was initialised with.
   It also gives the pick filter. This is the 2D form, which leaves out z. */
void pqpks_(const int *wkid, const int *pkdnr, const int *itype, const int *mldr,
    const int *ipissz, const int *ipessz, const int *ippsz, int *errind, int *mode, int *esw,
    int *pissz, int *pins, int *pessz, int *pes, int *istat, int *ppd, int *pp, int *pet,
    float *earea, int *ldr, char *datrec, int *ppordr, size_t datrec_len);

/* INQUIRE STRING DEVICE STATE 3. Gives the mode of a string device, and what it was initialised
   with. */
void pqsts3_(const int *wkid, const int *stdnr, const int *mldr, int *errind, int *mode,
    int *esw, int *lostr, char *istr, int *pet, float *evol, int *ldr, char *datrec,
    size_t istr_len, size_t datrec_len);

/* INQUIRE STRING DEVICE STATE. Gives the mode of a string device, and what it was initialised
   with. This is the 2D form, which leaves out z. */
void pqsts_(const int *wkid, const int *stdnr, const int *mldr, int *errind, int *mode, int *esw,
    int *lostr, char *istr, int *pet, float *earea, int *ldr, char *datrec, size_t istr_len,
    size_t datrec_len);

/* INQUIRE NUMBER OF AVAILABLE LOGICAL INPUT DEVICES. Gives how many input devices of each class
   a type of workstation has. They are numbered from 1. */
void pqli_(const int *wtype, int *errind, int *nlcd, int *nskd, int *nvld, int *nchd, int *npkd,
    int *nstd);

/* INQUIRE DEFAULT LOCATOR DEVICE DATA 3. Gives the echo types of a locator, and what it has
   until it is initialised. */
void pqdlc3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    float *dpx, float *dpy, float *dpz, int *ol, int *pet, float *evol, int *ldr, char *datrec,
    size_t datrec_len);

/* INQUIRE DEFAULT LOCATOR DEVICE DATA. Gives the echo types of a locator, and what it has until
   it is initialised. This is the 2D form, which leaves out z. */
void pqdlc_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    float *dpx, float *dpy, int *ol, int *pet, float *earea, int *ldr, char *datrec,
    size_t datrec_len);

/* INQUIRE DEFAULT STROKE DEVICE DATA 3. Gives the echo types of a stroke device, and what it
   has until it is initialised. Its buffer starts with room for 64 points. */
void pqdsk3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *mbuff, int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT STROKE DEVICE DATA. Gives the echo types of a stroke device, and what it has
   until it is initialised. Its buffer starts with room for 64 points. This is the 2D form,
   which leaves out z. */
void pqdsk_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *mbuff, int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT VALUATOR DEVICE DATA 3. Gives the echo types of a valuator, and what it has
   until it is initialised. Its range starts as 0 to 1. */
void pqdvl3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    float *dval, int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT VALUATOR DEVICE DATA. Gives the echo types of a valuator, and what it has
   until it is initialised. Its range starts as 0 to 1. This is the 2D form, which leaves out z. */
void pqdvl_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    float *dval, int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT CHOICE DEVICE DATA 3. Gives the echo types of a choice device, and what it
   has until it is initialised. */
void pqdch3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *malt, int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT CHOICE DEVICE DATA. Gives the echo types of a choice device, and what it has
   until it is initialised. This is the 2D form, which leaves out z. */
void pqdch_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *malt, int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT PICK DEVICE DATA 3. Gives the echo types of a pick device, and what it has
   until it is initialised. */
void pqdpk3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT PICK DEVICE DATA. Gives the echo types of a pick device, and what it has
   until it is initialised. This is the 2D form, which leaves out z. */
void pqdpk_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT STRING DEVICE DATA 3. Gives the echo types of a string device, and what it
   has until it is initialised. Its buffer starts with room for 72 bytes. */
void pqdst3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *mbuff, int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT STRING DEVICE DATA. Gives the echo types of a string device, and what it has
   until it is initialised. Its buffer starts with room for 72 bytes. This is the 2D form, which
   leaves out z. */
void pqdst_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *mbuff, int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* SET X WINDOW. Has a workstation draw in a window or pixmap of the application's, such as a
   Motif drawing area. Call it before OPEN WORKSTATION. */
void pxset_xwin_id_(const int *wkid, const int *window);

/* INQUIRE X WINDOW. Gives the X window that a workstation draws in. */
void pxinq_xwin_id_(const int *wkid, int *errind, int *window);

/* INQUIRE WINDOW PARAMETERS. Gives the depth, visual and colour map with which to create an X
   window for a workstation. */
void pxinq_window_params_(const int *wkid, const int *wtype, int *errind, int *depth,
    int *visual, int *colmap);

/* SET PICK FILTER WITHOUT DEVICE. Sets the filter of pick device 1, even on a workstation that
   has no input devices, such as a file. PICK WITHOUT INTERACTION then uses it. */
void pxset_pick_filter_(const int *wkid, const int *isn, const int *is, const int *esn,
    const int *es);

/* PICK WITHOUT INTERACTION. Finds the primitive at a given place in the picture, as a click
   there would. It is for programs that handle the mouse themselves, and works on files too. */
void pxpick_(const int *wkid, const int *pkdnr, const float *x, const float *y, const int *ippd,
    int *stat, int *ppd, int *pp);

/* PICK AND LOCATOR WITHOUT INTERACTION. Finds the primitive at a given place in the picture,
   and the point on it that is seen there. */
void pxpick_loc_(const int *wkid, const int *pkdnr, const float *x, const float *y,
    const int *ippd, int *stat, int *ppd, int *pp, int *viewi, float *px, float *py, float *pz);

/* SET PICK METHOD. Chooses whether PICK PATH LIST gives one primitive, as it does at first, or
   all that are at the place. */
void pxset_pick_method_(const int *wkid, const int *pkdnr, const int *method);

/* PICK PATH LIST. Finds the primitives at a given place in a window. The first is the one that
   a click would pick. If SET PICK METHOD has asked for all, the others that the filter accepts
   follow, hidden or not, in the order of traversal. */
void pxpick_path_list_(const int *wkid, const int *pkdnr, const float *x, const float *y,
    const int *mpp, int *stat, int *ol, int *npaths, int *ixa, int *pp);

/* LOCATOR 3 WITHOUT INTERACTION. Gives the world point at a given place and depth in the
   picture, in the view of highest input priority that holds it. It works on files too. */
void pxlocator3_(const int *wkid, const int *lcdnr, const float *x, const float *y,
    const float *z, int *viewi, float *px, float *py, float *pz);

/* CREATE WORKSTATION TYPE. Makes a new type of workstation, which is like another until it is
   configured. Workstations that are opened with it get its settings. */
void pxcreate_ws_type_(const int *base, int *wtype);

/* CONFIGURE WORKSTATION TYPE. Gives one setting to a type that the program has made.
   Workstations that are open already do not change. */
void pxconf_ws_type_(const int *wtype, const char *line, size_t line_len);

/* DESTROY WORKSTATION TYPE. Forgets a type that the program has made. Workstations that were
   opened with it stay open. */
void pxdestroy_ws_type_(const int *wtype);

/* ======== PHIGS PLUS ======== */

/* POLYLINE SET 3 WITH COLOUR. Draws several polylines as one element. Their vertices may have
   colours. */
void ppls3c_(const int *vflag, const int *ctype, const int *ncc, const int *npl, const int *ixa,
    const float *pxa, const float *pya, const float *pza, const int *vcoli, const float *vcolr);

/* CELL ARRAY 3 PLUS. Fills a parallelogram with a grid of cells, whose colours may be given
   directly. It is the way to draw an image. */
void pca3p_(const float *cpxa, const float *cpya, const float *cpza, const int *dimx,
    const int *dimy, const int *cvsc, const int *cvsr, const int *dx, const int *dy,
    const int *ctype, const int *ncc, const int *colia, const float *colra);

/* NON-UNIFORM B-SPLINE CURVE 3. Draws a smooth curve that is given by control points and knots,
   with the polyline attributes. */
void pbsc3_(const int *sord, const int *nka, const float *knots, const float *parl,
    const int *rtype, const int *ncp, const float *pxa, const float *pya, const float *pza,
    const float *pwa);

/* NON-UNIFORM B-SPLINE CURVE 3 WITH COLOUR. Draws a B-spline curve whose colour is a second
   spline of the same parameter. */
void pbsc3c_(const int *sord, const int *nka, const float *knots, const float *parl,
    const int *rtype, const int *ncp, const float *pxa, const float *pya, const float *pza,
    const float *pwa, const int *cscldr, const char *cscrec, size_t cscrec_len);

/* NON-UNIFORM B-SPLINE SURFACE 3. Draws a smooth surface that is given by a grid of control
   points, or the part of it that trimming loops keep. It takes the interior and edge
   attributes. */
void pbss3_(const int *usord, const int *vsord, const int *unka, const int *vnka,
    const float *uknots, const float *vknots, const int *rtype, const int *uncp, const int *vncp,
    const float *pxa, const float *pya, const float *pza, const float *pwa, const int *tcldr,
    const char *tcrec, size_t tcrec_len);

/* NON-UNIFORM B-SPLINE SURFACE 3 WITH DATA. Draws a B-spline surface whose colour and data are
   further splines of the same parameters. */
void pbss3d_(const int *usord, const int *vsord, const int *unka, const int *vnka,
    const float *uknots, const float *vknots, const int *rtype, const int *uncp, const int *vncp,
    const float *pxa, const float *pya, const float *pza, const float *pwa, const int *tcldr,
    const char *tcrec, const int *cssldr, const char *cssrec, const int *dssldr,
    const char *dssrec, size_t tcrec_len, size_t cssrec_len, size_t dssrec_len);

/* FILL AREA SET 3 WITH DATA. Fills one flat facet, which may have holes. The facet and its
   vertices may carry colours, normals and data. */
void pfas3d_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *fcoli, const float *fcolr, const float *fnxa, const float *fnya,
    const float *fnza, const int *fdlen, const float *fdata, const int *npl, const int *ixa,
    const int *edata, const float *pxa, const float *pya, const float *pza, const int *vcoli,
    const float *vcolr, const float *vnxa, const float *vnya, const float *vnza,
    const int *vdlen, const float *vdata);

/* FILL AREA SET WITH DATA. Fills one facet in the plane z = 0. It may have holes, and carry
   colours, normals and data. */
void pfasd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *fcoli, const float *fcolr, const float *fnxa, const float *fnya,
    const float *fnza, const int *fdlen, const float *fdata, const int *npl, const int *ixa,
    const int *edata, const float *pxa, const float *pya, const int *vcoli, const float *vcolr,
    const float *vnxa, const float *vnya, const float *vnza, const int *vdlen,
    const float *vdata);

/* TRIANGLE STRIP 3 WITH DATA. Fills a strip of triangles, in which each vertex makes a triangle
   with the next two. The triangles and vertices may carry colours, normals and data. */
void ptst3d_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *np, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *edata,
    const float *pxa, const float *pya, const float *pza, const int *vcoli, const float *vcolr,
    const float *vnxa, const float *vnya, const float *vnza, const int *vdlen,
    const float *vdata);

/* TRIANGLE STRIP WITH DATA. Fills a strip of triangles in the plane z = 0. Each vertex makes a
   triangle with the next two. */
void ptstd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *np, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *edata,
    const float *pxa, const float *pya, const int *vcoli, const float *vcolr, const float *vnxa,
    const float *vnya, const float *vnza, const int *vdlen, const float *vdata);

/* QUADRILATERAL MESH 3 WITH DATA. Fills the cells of a grid of vertices, such as a surface z(x,
   y). The cells and vertices may carry colours, normals and data. */
void pqm3d_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *nc, const int *nr, const int *fcoli, const float *fcolr,
    const float *fnxa, const float *fnya, const float *fnza, const int *fdlen,
    const float *fdata, const int *edata, const float *pxa, const float *pya, const float *pza,
    const int *vcoli, const float *vcolr, const float *vnxa, const float *vnya,
    const float *vnza, const int *vdlen, const float *vdata);

/* QUADRILATERAL MESH WITH DATA. Fills the cells of a grid of vertices in the plane z = 0, as
   for a map of values in colour. */
void pqmd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *nc, const int *nr, const int *fcoli, const float *fcolr,
    const float *fnxa, const float *fnya, const float *fnza, const int *fdlen,
    const float *fdata, const int *edata, const float *pxa, const float *pya, const float *pza,
    const int *vcoli, const float *vcolr, const float *vnxa, const float *vnya,
    const float *vnza, const int *vdlen, const float *vdata);

/* SET OF FILL AREA SETS 3 WITH DATA. Fills many facets that share one list of vertices, such as
   the faces of a solid or the elements of a mesh. A facet may have any number of corners, and
   holes. */
void psfas3_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *nfs, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *nf,
    const int *np, const int *ixa, const int *edata, const float *pxa, const float *pya,
    const float *pza, const int *vcoli, const float *vcolr, const float *vnxa, const float *vnya,
    const float *vnza, const int *vdlen, const float *vdata, const int *vind);

/* SET OF FILL AREA SETS WITH DATA. Fills many facets that share one list of vertices in the
   plane z = 0. */
void psfasd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *nfs, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *nf,
    const int *np, const int *ixa, const int *edata, const float *pxa, const float *pya,
    const int *vcoli, const float *vcolr, const float *vnxa, const float *vnya,
    const float *vnza, const int *vdlen, const float *vdata, const int *vind);

/* TRIANGLE SET 3 WITH DATA. Fills triangles that share one list of vertices. The triangles and
   vertices may carry colours, normals and data. */
void pts3d_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *ntri, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *np,
    const int *edata, const float *pxa, const float *pya, const float *pza, const int *vcoli,
    const float *vcolr, const float *vnxa, const float *vnya, const float *vnza,
    const int *vdlen, const float *vdata, const int *vind);

/* TRIANGLE SET WITH DATA. Fills triangles that share one list of vertices in the plane z = 0. */
void ptsd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *ntri, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *np,
    const int *edata, const float *pxa, const float *pya, const int *vcoli, const float *vcolr,
    const float *vnxa, const float *vnya, const float *vnza, const int *vdlen,
    const float *vdata, const int *vind);

/* SET POLYLINE COLOUR. Sets the colour of later polylines and curves, as an index or directly. */
void psplc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET POLYMARKER COLOUR. Sets the colour of later markers, as an index or directly. */
void pspmc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET TEXT COLOUR. Sets the colour of later text and annotation text, as an index or directly. */
void pstxc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET INTERIOR COLOUR. Sets the colour of later interiors, as an index or directly. */
void psic_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET BACK INTERIOR COLOUR. Sets the colour of later facets that are seen from the back. It has
   an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbic_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET BACK INTERIOR COLOUR. Sets the colour of later facets that are seen from the back. It has
   an effect only while SET FACET DISTINGUISHING MODE is on. OpenPHIGS's form of PSBIC, which
   takes only an index. */
void psbici_(const int *coli);

/* SET EDGE COLOUR. Sets the colour of later edges, as an index or directly. */
void psedc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET FACET CULLING MODE. Leaves out later facets that are seen from the back, or those seen
   from the front. At first all are drawn. */
void psfcm_(const int *cmode);

/* SET FACET DISTINGUISHING MODE. Says whether later facets that are seen from the back have
   attributes of their own. At first both sides look alike. */
void psfdm_(const int *dmode);

/* SET BACK INTERIOR STYLE. Sets the interior style of later facets that are seen from the back.
   It has an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbis_(const int *ints);

/* SET BACK INTERIOR STYLE. Sets the interior style of later facets that are seen from the back.
   It has an effect only while SET FACET DISTINGUISHING MODE is on. OpenPHIGS's name for PSBIS. */
void pbsi_(const int *ints);

/* SET BACK INTERIOR STYLE INDEX. Chooses the pattern or hatch of later facets that are seen
   from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbisi_(const int *istyli);

/* SET BACK INTERIOR INDEX. Chooses the entry of the interior bundle table for later facets that
   are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbii_(const int *bii);

/* SET POLYLINE SHADING METHOD. Says whether the colours of vertices are interpolated along
   later lines. At first they are not. */
void psplsm_(const int *plsm);

/* SET INTERIOR SHADING METHOD. Says what is interpolated across later facets: nothing, colours,
   data or normals. At first each facet has one colour. */
void psism_(const int *ism);

/* SET BACK INTERIOR SHADING METHOD. Says what is interpolated across later facets that are seen
   from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbism_(const int *ism);

/* SET REFLECTANCE MODEL. Says which kinds of light later surfaces reflect. At first they are
   not lit, and keep their own colour. */
void psrfm_(const int *rfm);

/* SET REFLECTANCE MODEL. Says which kinds of light later surfaces reflect. At first they are
   not lit, and keep their own colour. OpenPHIGS's name for PSRFM. */
void psrfeq_(const int *rfm);

/* SET BACK REFLECTANCE MODEL. Says which kinds of light later facets reflect when they are seen
   from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbrfm_(const int *rfm);

/* SET REFLECTANCE PROPERTIES. Sets how much ambient, diffuse and specular light later surfaces
   reflect, and the colour and size of their highlights. */
void psrfp_(const int *rptype, const int *ldr, const char *datrec, size_t datrec_len);

/* SET BACK REFLECTANCE PROPERTIES. Sets how later facets reflect light when they are seen from
   the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbrfp_(const int *rptype, const int *ldr, const char *datrec, size_t datrec_len);

/* SET LIGHT SOURCE STATE. Switches lights on and off for later surfaces. All start off, and
   those in neither list stay as they are. */
void pslss_(const int *nacti, const int *actlst, const int *ndeai, const int *dealst);

/* SET REFLECTANCE INDEX. Chooses the entry of the reflectance table for later surfaces. */
void psrfi_(const int *rfi);

/* SET BACK REFLECTANCE INDEX. Chooses the entry of the reflectance table for later facets that
   are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbrfi_(const int *brfi);

/* SET DEPTH CUE INDEX. Chooses how later primitives fade with distance. */
void psdci_(const int *dci);

/* SET DATA MAPPING METHOD. Says where the colour of later surfaces comes from, and how the data
   values of their vertices or facets are turned into colours. */
void psdmm_(const int *dmm, const int *ldr, const char *datrec, size_t datrec_len);

/* SET BACK DATA MAPPING METHOD. Says where the colour of later facets comes from when they are
   seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbdmm_(const int *dmm, const int *ldr, const char *datrec, size_t datrec_len);

/* SET RENDERING COLOUR MODEL. Chooses the colour model in which the colours of vertices are
   interpolated across later facets. With HSV, for example, blue blends into red through the
   hues between them. */
void psrcm_(const int *rcolm);

/* SET COLOUR MAPPING INDEX. Chooses the last step in colouring later primitives, which can
   replace their shaded colours with others. */
void pscmi_(const int *cmi);

/* SET DATA MAPPING INDEX. Chooses the entry of the data mapping table for later surfaces. */
void psdmi_(const int *dmi);

/* SET BACK DATA MAPPING INDEX. Chooses the entry of the data mapping table for later facets
   that are seen from the back. It has an effect only while SET FACET DISTINGUISHING MODE is on. */
void psbdmi_(const int *bdmi);

/* SET CURVE APPROXIMATION CRITERIA. Says how finely later B-spline curves are divided into
   straight chords. At first they are drawn to within half a pixel. */
void pscacn_(const int *acri, const int *ldr, const char *datrec, size_t datrec_len);

/* SET CURVE APPROXIMATION CRITERIA. Says how finely later B-spline curves are divided into
   straight chords. At first they are drawn to within half a pixel. Digital's name for PSCACN. */
void pscac_(const int *acri, const int *ldr, const char *datrec, size_t datrec_len);

/* SET SURFACE APPROXIMATION CRITERIA. Says how finely later B-spline surfaces are divided into
   facets. At first they are drawn to within half a pixel. */
void pssac_(const int *acri, const int *ldr, const char *datrec, size_t datrec_len);

/* SET PARAMETRIC SURFACE CHARACTERISTICS. Asks for curves to be drawn on later B-spline
   surfaces: lines of constant u and v, or contours. At first there are none. */
void pspsc_(const int *pscty, const int *ldr, const char *datrec, size_t datrec_len);

/* SET PARAMETRIC SURFACE INDEX. Chooses the entry of the parametric surface table for later
   B-spline surfaces. */
void pspsi_(const int *psi);

/* SET LIGHT SOURCE REPRESENTATION. Defines a light in a workstation's table. It shines on the
   surfaces for which SET LIGHT SOURCE STATE has switched it on. */
void pslsr_(const int *wkid, const int *lsi, const int *lstyp, const int *ldr,
    const char *datrec, size_t datrec_len);

/* SET DEPTH CUE REPRESENTATION. Defines a way for primitives to fade towards a colour with
   distance, as in fog. SET DEPTH CUE INDEX chooses it. */
void psdcr_(const int *wkid, const int *dci, const int *dcmode, const float *dqmin,
    const float *dqmax, const float *dcsfmi, const float *dcsfmx, const int *ctype,
    const int *coli, const int *ncc, const float *colr);

/* SET COLOUR MAPPING REPRESENTATION. Defines a mapping from the colours that shading and depth
   cueing give to those that are shown. SET COLOUR MAPPING INDEX chooses it. */
void pscmr_(const int *wkid, const int *cmi, const int *cmm, const int *ldr, const char *datrec,
    size_t datrec_len);

/* SET DATA MAPPING REPRESENTATION. Puts a data mapping in a workstation's table, so that the
   colour scale can change without an edit to any structure. SET DATA MAPPING INDEX chooses it. */
void psdmr_(const int *wkid, const int *dmi, const int *dmm, const int *ldr, const char *datrec,
    size_t datrec_len);

/* SET REFLECTANCE REPRESENTATION. Puts a reflectance model and its properties in a
   workstation's table. SET REFLECTANCE INDEX chooses the entry. */
void psrfr_(const int *wkid, const int *rfi, const int *rfm, const int *rptype, const int *ldr,
    const char *datrec, size_t datrec_len);

/* SET PARAMETRIC SURFACE REPRESENTATION. Puts in a workstation's table how finely B-spline
   surfaces are divided, and which curves are drawn on them. SET PARAMETRIC SURFACE INDEX
   chooses the entry. */
void pspsr_(const int *wkid, const int *psi, const int *acri, const int *ldrac,
    const char *dareca, const int *pscty, const int *ldrps, const char *darecp,
    size_t dareca_len, size_t darecp_len);

/* SET POLYLINE REPRESENTATION PLUS. Sets a polyline bundle, with a colour that may be direct, a
   shading method and a curve approximation. It is the same entry that SET POLYLINE
   REPRESENTATION sets. */
void psplp_(const int *wkid, const int *pli, const int *ltype, const float *lwidth,
    const int *ctype, const int *coli, const int *ncc, const float *colr, const int *plsm,
    const int *acri, const int *ldr, const char *datrec, size_t datrec_len);

/* SET POLYMARKER REPRESENTATION PLUS. Sets a polymarker bundle, with a colour that may be
   direct. It is the same entry that SET POLYMARKER REPRESENTATION sets. */
void pspmp_(const int *wkid, const int *pmi, const int *mtype, const float *mszsf,
    const int *ctype, const int *coli, const int *ncc, const float *colr);

/* SET TEXT REPRESENTATION PLUS. Sets a text bundle, with a colour that may be direct. It is the
   same entry that SET TEXT REPRESENTATION sets. */
void pstxrp_(const int *wkid, const int *txi, const int *font, const int *prec,
    const float *chxp, const float *chsp, const int *ctype, const int *coli, const int *ncc,
    const float *colr);

/* SET INTERIOR REPRESENTATION PLUS. Sets an interior bundle, with a colour that may be direct
   and a shading method. It is the same entry that SET INTERIOR REPRESENTATION sets. */
void psip_(const int *wkid, const int *ii, const int *ints, const int *styli, const int *ctype,
    const int *coli, const int *ncc, const float *colr, const int *ism);

/* SET EDGE REPRESENTATION PLUS. Sets an edge bundle, with a colour that may be direct. It is
   the same entry that SET EDGE REPRESENTATION sets. */
void psedp_(const int *wkid, const int *edi, const int *edflag, const int *edtype,
    const float *ewidth, const int *ctype, const int *coli, const int *ncc, const float *colr);

/* SET PATTERN REPRESENTATION PLUS. Sets a pattern whose colours may be direct. It is the same
   entry that SET PATTERN REPRESENTATION sets, and its first row is at the top. */
void pspap_(const int *wkid, const int *pai, const int *dimx, const int *dimy, const int *isc,
    const int *isr, const int *dx, const int *dy, const int *ctype, const int *colia,
    const int *ncc, const float *colra);

/* INQUIRE POLYLINE REPRESENTATION PLUS. Gives an entry of an open workstation's polyline bundle
   table, with all that PHIGS PLUS adds to it. */
void pqplp_(const int *wkid, const int *pli, const int *ccsbsz, const int *rtype,
    const int *mldr, int *errind, int *ltype, float *lwidth, int *ctype, int *coli, int *ncc,
    float *colr, int *plsm, int *acri, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE POLYMARKER REPRESENTATION PLUS. Gives an entry of an open workstation's polymarker
   bundle table, with all that PHIGS PLUS adds to it. */
void pqpmp_(const int *wkid, const int *pmi, const int *ccsbsz, const int *rtype, int *errind,
    int *mtype, float *mszsf, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE TEXT REPRESENTATION PLUS. Gives an entry of an open workstation's text bundle table,
   with all that PHIGS PLUS adds to it. */
void pqtxp_(const int *wkid, const int *txi, const int *ccsbsz, const int *rtype, int *errind,
    int *font, int *prec, float *chxp, float *chsp, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE INTERIOR REPRESENTATION PLUS. Gives an entry of an open workstation's interior bundle
   table, with all that PHIGS PLUS adds to it. */
void pqip_(const int *wkid, const int *ii, const int *ccsbsz, const int *rtype, int *errind,
    int *ints, int *styli, int *ctype, int *coli, int *ncc, float *colr, int *ism);

/* INQUIRE EDGE REPRESENTATION PLUS. Gives an entry of an open workstation's edge bundle table,
   with all that PHIGS PLUS adds to it. */
void pqedp_(const int *wkid, const int *edi, const int *ccsbsz, const int *rtype, int *errind,
    int *edflag, int *edtype, float *ewidth, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE PATTERN REPRESENTATION PLUS. Gives an entry of an open workstation's pattern table,
   with all that PHIGS PLUS adds to it. */
void pqpap_(const int *wkid, const int *pai, const int *ccsbsz, const int *rtype,
    const int *dimx, const int *dimy, int *errind, int *dx, int *dy, int *ctype, int *colia,
    int *ncc, float *colra);

/* INQUIRE DATA MAPPING REPRESENTATION. Gives an entry of an open workstation's data mapping
   table. */
void pqdmr_(const int *wkid, const int *dmi, const int *rtype, const int *mldr, int *errind,
    int *dmm, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE REFLECTANCE REPRESENTATION. Gives an entry of an open workstation's reflectance
   table. */
void pqrfr_(const int *wkid, const int *rfi, const int *rtype, const int *mldr, int *errind,
    int *rfm, int *rptype, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PARAMETRIC SURFACE REPRESENTATION. Gives an entry of an open workstation's parametric
   surface table. */
void pqpsr_(const int *wkid, const int *psi, const int *rtype, const int *mldrsa,
    const int *mldrps, int *errind, int *acri, int *ldrsa, char *darecs, int *psch, int *ldrps,
    char *darecp, size_t darecs_len, size_t darecp_len);

/* INQUIRE LIGHT SOURCE REPRESENTATION. Gives an entry of an open workstation's light source
   table. */
void pqlsr_(const int *wkid, const int *lsi, const int *rtype, const int *mldr, int *errind,
    int *lstyp, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEPTH CUE REPRESENTATION. Gives an entry of an open workstation's depth cue table. */
void pqdcr_(const int *wkid, const int *dci, const int *ccsbsz, const int *rtype, int *errind,
    int *dcmode, float *dqmin, float *dqmax, float *dcsfmi, float *dcsfmx, int *ctype, int *coli,
    int *ncc, float *colr);

/* INQUIRE COLOUR MAPPING REPRESENTATION. Gives an entry of an open workstation's colour mapping
   table. */
void pqcmr_(const int *wkid, const int *cmi, const int *rtype, const int *mldr, int *errind,
    int *cmm, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED POLYLINE REPRESENTATION PLUS. Gives an entry of the polyline bundle table
   as it is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7
   are predefined. */
void pqpplp_(const int *wtype, const int *pli, const int *ccsbsz, const int *mldr, int *errind,
    int *ltype, float *lwidth, int *ctype, int *coli, int *ncc, float *colr, int *plsm,
    int *acri, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED POLYMARKER REPRESENTATION PLUS. Gives an entry of the polymarker bundle
   table as it is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1
   to 7 are predefined. */
void pqppmp_(const int *wtype, const int *pmi, const int *ccsbsz, int *errind, int *mtype,
    float *mszsf, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE PREDEFINED TEXT REPRESENTATION PLUS. Gives an entry of the text bundle table as it is
   when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7 are
   predefined. */
void pqptxp_(const int *wtype, const int *txi, const int *ccsbsz, int *errind, int *font,
    int *prec, float *chxp, float *chsp, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE PREDEFINED INTERIOR REPRESENTATION PLUS. Gives an entry of the interior bundle table
   as it is when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7
   are predefined. */
void pqpip_(const int *wtype, const int *ii, const int *ccsbsz, int *errind, int *ints,
    int *styli, int *ctype, int *coli, int *ncc, float *colr, int *ism);

/* INQUIRE PREDEFINED EDGE REPRESENTATION PLUS. Gives an entry of the edge bundle table as it is
   when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 7 are
   predefined. */
void pqpedp_(const int *wtype, const int *edi, const int *ccsbsz, int *errind, int *edflag,
    int *edtype, float *ewidth, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE PREDEFINED PATTERN REPRESENTATION PLUS. Gives an entry of the pattern table as it is
   when a workstation is opened, with all that PHIGS PLUS adds to it. Entries 1 to 16 are
   predefined. */
void pqppap_(const int *wtype, const int *pai, const int *ccsbsz, const int *dimx,
    const int *dimy, int *errind, int *dx, int *dy, int *ctype, int *colia, int *ncc,
    float *colra);

/* INQUIRE PREDEFINED DATA MAPPING REPRESENTATION. Gives an entry of the data mapping table as
   it is when a workstation is opened. Entry 1 is predefined, and ignores data. */
void pqpdmr_(const int *wtype, const int *dmi, const int *mldr, int *errind, int *dmm, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED REFLECTANCE REPRESENTATION. Gives an entry of the reflectance table as it
   is when a workstation is opened. Entries 1 to 4 are predefined with models 1 to 4, and the
   last has a specular exponent of 20. */
void pqprfr_(const int *wtype, const int *rfi, const int *mldr, int *errind, int *rfm,
    int *rptype, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED PARAMETRIC SURFACE REPRESENTATION. Gives an entry of the parametric
   surface table as it is when a workstation is opened. Entry 1 is predefined, with type 1 of
   each. */
void pqppsr_(const int *wtype, const int *psi, const int *mldrsa, const int *mldrps, int *errind,
    int *acri, int *ldrsa, char *darecs, int *psch, int *ldrps, char *darecp, size_t darecs_len,
    size_t darecp_len);

/* INQUIRE PREDEFINED LIGHT SOURCE REPRESENTATION. Gives an entry of the light source table as
   it is when a workstation is opened. Entry 1 is ambient, and entry 2 shines along -z. */
void pqplsr_(const int *wtype, const int *lsi, const int *mldr, int *errind, int *lstyp,
    int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED DEPTH CUE REPRESENTATION. Gives an entry of the depth cue table as it is
   when a workstation is opened. Entry 0 fades nothing, and entry 1 fades to colour 0 at the
   back of the view volume. */
void pqpdcr_(const int *wtype, const int *dci, const int *ccsbsz, int *errind, int *dcmode,
    float *dqmin, float *dqmax, float *dcsfmi, float *dcsfmx, int *ctype, int *coli, int *ncc,
    float *colr);

/* INQUIRE PREDEFINED COLOUR MAPPING REPRESENTATION. Gives an entry of the colour mapping table
   as it is when a workstation is opened. Entry 1 is predefined, and changes no colour. */
void pqpcmr_(const int *wtype, const int *cmi, const int *mldr, int *errind, int *cmm, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE LIST OF DATA MAPPING INDICES. Gives the indices at which a workstation's data mapping
   table has entries, in rising order. */
void pqedmi_(const int *wkid, const int *n, int *errind, int *ol, int *dmi);

/* INQUIRE LIST OF REFLECTANCE INDICES. Gives the indices at which a workstation's reflectance
   table has entries, in rising order. */
void pqerfi_(const int *wkid, const int *n, int *errind, int *ol, int *rfi);

/* INQUIRE LIST OF PARAMETRIC SURFACE INDICES. Gives the indices at which a workstation's
   parametric surface table has entries, in rising order. */
void pqepsi_(const int *wkid, const int *n, int *errind, int *ol, int *psi);

/* INQUIRE LIST OF LIGHT SOURCE INDICES. Gives the indices at which a workstation's light source
   table has entries, in rising order. */
void pqelsi_(const int *wkid, const int *n, int *errind, int *ol, int *lsi);

/* INQUIRE LIST OF DEPTH CUE INDICES. Gives the indices at which a workstation's depth cue table
   has entries, in rising order. */
void pqedci_(const int *wkid, const int *n, int *errind, int *ol, int *dci);

/* INQUIRE LIST OF COLOUR MAPPING INDICES. Gives the indices at which a workstation's colour
   mapping table has entries, in rising order. */
void pqecmi_(const int *wkid, const int *n, int *errind, int *ol, int *cmi);

/* INQUIRE COLOUR MAPPING STATE. Gives how many colours an open workstation has for a colour
   mapping method. There are 16,777,216 true colours, or 256 on a grey workstation, and a list
   of pseudo colours may have 65,536. */
void pqcms_(const int *wkid, const int *cmm, const int *mldr, int *errind, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE DIRECT COLOUR MODEL FACILITIES. Gives the models in which direct colours may be
   given: RGB (1), CIELUV (2), HSV (3), HLS (4) and RGBA (-1). */
void pqdcmf_(const int *wtype, const int *nrdcm, int *errind, int *ndcm, int *dcm);

/* INQUIRE RENDERING COLOUR MODEL FACILITIES. Gives the models in which colours can be
   interpolated: RGB (1), CIELUV (2), HSV (3) and HLS (4). */
void pqrcmf_(const int *wtype, const int *nrrcm, int *errind, int *nrcm, int *rcm);

/* INQUIRE DYNAMICS OF WORKSTATION PLUS. Says what it takes to show a change to each table of
   PHIGS PLUS. The answer is always that it can be shown at once, with no regeneration. */
void pqdcwp_(const int *wtype, int *errind, int *dmr, int *rfr, int *psr, int *lsr, int *dcr,
    int *cmr);

/* INQUIRE POLYLINE FACILITIES PLUS. Gives the linetypes, linewidths and polyline shading
   methods that a type of workstation has. */
void pqplfp_(const int *wtype, const int *n, const int *nrsm, int *errind, int *nlt, int *lt,
    int *nlw, float *nomlw, float *rlwmin, float *rlwmax, int *nsm, int *sm, int *nppli);

/* INQUIRE INTERIOR FACILITIES PLUS. Gives the interior styles, hatch styles and interior
   shading methods that a type of workstation has. */
void pqifp_(const int *wtype, const int *ni, const int *nh, const int *nrsm, int *errind,
    int *nis, int *is, int *nhs, int *hs, int *nsm, int *sm, int *npfai);

/* INQUIRE DATA MAPPING FACILITIES. Gives the data mapping methods, which are 1 to 5, and the
   number of predefined data mappings. */
void pqdmf_(const int *wtype, const int *nrdm, int *errind, int *ndm, int *dm, int *nprdai);

/* INQUIRE REFLECTANCE FACILITIES. Gives the reflectance models, which are 1 to 4, the one type
   of reflectance properties, and the number of predefined entries. */
void pqrff_(const int *wtype, const int *nrrfm, const int *nrrpt, int *errind, int *nrfm,
    int *rfm, int *nrpt, int *rptype, int *nprfi);

/* INQUIRE CURVE FACILITIES. Gives the highest order of a B-spline curve, and the types of
   approximation criteria for one, which are 1 to 11. */
void pqcvf_(const int *wtype, const int *nrcact, int *errind, int *mnubsc, int *ncact, int *cact);

/* INQUIRE B-SPLINE SURFACE FACILITIES. Gives the highest order of a B-spline surface, and the
   types of approximation criteria for one, which are 1 to 11. */
void pqbssf_(const int *wtype, const int *nrsact, int *errind, int *mnubss, int *ncast,
    int *cast);

/* INQUIRE TRIMMING CURVE FACILITIES. Gives the highest order of a trimming curve, and the types
   of approximation criteria for one, which are 1 to 11. */
void pqtcf_(const int *wtype, const int *nrtact, int *errind, int *mnubtc, int *ntact, int *tact);

/* INQUIRE PARAMETRIC SURFACE FACILITIES. Gives the types of curves that can be drawn on
   B-spline surfaces, which are 1 to 5, and the number of predefined entries. */
void pqpsf_(const int *wtype, const int *nrpsc, int *errind, int *npsc, int *pscty, int *nppsi);

/* INQUIRE LIGHT SOURCE FACILITIES. Gives the types of light, which are 1 to 4, how many lights
   may be on at once, and how many are predefined. */
void pqlsf_(const int *wtype, const int *nrls, int *errind, int *nlstyp, int *lstyp, int *msnals,
    int *nplsi);

/* INQUIRE DEPTH CUE FACILITIES. Gives the number of predefined depth cues, which counts entry
   0. */
void pqdcf_(const int *wtype, int *errind, int *npdci);

/* INQUIRE COLOUR MAPPING FACILITIES. Gives the colour mapping methods, which are 1 to 3. */
void pqcmf_(const int *wtype, const int *nrcm, int *errind, int *ncmtyp, int *cmtyp, int *npcmi);

/* INQUIRE COLOUR MAPPING METHOD FACILITIES. Gives how many colours a type of workstation has
   for a colour mapping method. There are 16,777,216 true colours, or 256 on a grey workstation,
   and a list of pseudo colours may have 65,536. */
void pqcmmf_(const int *wtype, const int *cmm, const int *mldr, int *errind, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE WORKSTATION STATE TABLE LENGTHS PLUS. Gives the most entries that each table of PHIGS
   PLUS can have, which is 4096. The limit is on their number, and an index may be larger. */
void pqwslp_(const int *wtype, int *errind, int *mdmte, int *mrfte, int *mpste, int *mlste,
    int *mdcte, int *mcmte);

/* SET VIEW TABLE ENTRY. Sets some fields of a view and keeps the others. It can also set view
   0, and say where the eye is for lighting. */
void pxsvwe_(const int *wkid, const int *viewi, const int *mask, const int *clipfl,
    const float *vwcplm, const float *vwormt, const int *orhint, const float *vwmpmt,
    const int *mphint, const int *eyemth, const float *eye);

/* INQUIRE VIEW TABLE ENTRY. Gives some fields of a view, as the program last set them. */
void pxqvwe_(const int *wkid, const int *viewi, const int *mask, int *errind, int *isset,
    int *clipfl, float *vwcplm, float *vwormt, int *orhint, float *vwmpmt, int *mphint,
    int *eyemth, float *eye);

/* SET LOCAL TRANSFORMATION 3 WITH HINTS. Makes the element of SET LOCAL TRANSFORMATION 3, with
   hints that say what kind of matrix it is. The hints are kept for inquiries, and drawing never
   relies on them. */
void pxslmh_(const float *xfrmt, const int *ctype, const int *hints);

/* SET GLOBAL TRANSFORMATION 3 WITH HINTS. Makes the element of SET GLOBAL TRANSFORMATION 3,
   with hints that say what kind of matrix it is. The hints are kept for inquiries, and drawing
   never relies on them. */
void pxsgmh_(const float *xfrmt, const int *hints);

/* INQUIRE TRANSFORMATION HINTS. Gives the hints that a local or global transformation element
   was made with. One that was made without them has none. */
void pxqmh_(const int *strid, const int *elenum, int *errind, int *hints);

/* CLASSIFY MATRIX. Works out what kind of transformation a matrix is, as a sum of hints. */
void pxclm_(const float *xfrmt, int *errind, int *hints);

/* PACK TRIMMING CURVE. Adds one curve to a record of the loops that trim a B-spline surface. */
void pptc_(const int *initfl, const int *loopfl, const int *tacri, const int *ldr,
    const char *datrec, const int *tcvf, const int *tsord, const int *tnka, const float *tknots,
    const float *tparl, const int *trtype, const int *ntccp, const float *tpwua,
    const float *tpwva, const float *tpwwa, const int *mldr, int *errind, int *tcldr,
    char *tcrec, size_t datrec_len, size_t tcrec_len);

/* PACK COLOUR SPLINE CURVE. Makes the record of a spline that gives the colour along a B-spline
   curve. */
void ppcsc_(const int *csord, const int *cnka, const float *cknots, const int *crtype,
    const int *ctypes, const int *ncc, const int *ncscp, const float *cscp, const int *mldr,
    int *errind, int *cscldr, char *cscrec, size_t cscrec_len);

/* PACK COLOUR SPLINE SURFACE. Makes the record of a spline that gives the colour over a
   B-spline surface. */
void ppcss_(const int *cusord, const int *cvsord, const int *cunka, const int *cvnka,
    const float *cuknts, const float *cvknts, const int *crtype, const int *ctypes,
    const int *ncc, const int *uncscp, const int *vncscp, const float *cscp, const int *mldr,
    int *errind, int *cssldr, char *cssrec, size_t cssrec_len);

/* PACK DATA SPLINE SURFACE. Adds one spline to a record of the data values over a B-spline
   surface. */
void ppdss_(const int *initfl, const int *datafl, const int *dusord, const int *dvsord,
    const int *dunka, const int *dvnka, const float *duknts, const float *dvknts,
    const int *drtype, const int *undscp, const int *vndscp, const int *ddims, const float *dscp,
    const int *mldr, int *errind, int *dssldr, char *dssrec, size_t dssrec_len);

/* UNPACK TRIMMING CURVE. Gives one curve from a record of trimming loops, and how many loops
   and curves the record has. */
void putc_(const int *tcldr, const char *tcrec, const int *iloop, const int *itcrv,
    const int *mldr, const int *itnka, const int *intccp, int *errind, int *nloop, int *ncurve,
    int *tacri, int *ldr, char *datrec, int *tcvf, int *tsord, int *tnka, float *tknots,
    float *tparl, int *trtype, int *ntccp, float *tpwua, float *tpwva, float *tpwwa,
    size_t tcrec_len, size_t datrec_len);

/* UNPACK COLOUR SPLINE CURVE. Gives back the spline that PACK COLOUR SPLINE CURVE put in a
   record. */
void pucsc_(const int *cscldr, const char *cscrec, const int *icnka, const int *incscp,
    int *errind, int *csord, int *cnka, float *cknots, int *crtype, int *ctypes, int *ncc,
    int *ncscp, float *cscp, size_t cscrec_len);

/* UNPACK COLOUR SPLINE SURFACE. Gives back the spline that PACK COLOUR SPLINE SURFACE put in a
   record. */
void pucss_(const int *cssldr, const char *cssrec, const int *icunka, const int *icvnka,
    const int *incscp, int *errind, int *cusord, int *cvsord, int *cunka, int *cvnka,
    float *cuknts, float *cvknts, int *crtype, int *ctypes, int *ncc, int *uncscp, int *vncscp,
    float *cscp, size_t cssrec_len);

/* UNPACK DATA SPLINE SURFACE. Gives back one of the splines that PACK DATA SPLINE SURFACE put
   in a record. */
void pudss_(const int *dssldr, const char *dssrec, const int *ids, const int *idunka,
    const int *idvnka, const int *idnscp, int *errind, int *dusord, int *dvsord, int *dunka,
    int *dvnka, float *duknts, float *dvknts, int *drtype, int *undscp, int *vndscp, int *ddims,
    float *dscp, size_t dssrec_len);

/* ======== Extensions ======== */

/* SET USER FUNCTION. Gives a number to a function of the program, so that an element can have
   it called during drawing. */
void pxsuf_(const int *fctno, void (*usrfct)());

/* SET USER FUNCTION CALL. Makes an element that calls a function of the program each time that
   it is drawn. A number with no function is passed over. */
void pxsufc_(const int *fctno);

/* SET TRANSPARENCY. Lets what lies behind later primitives show through them. */
void pxstra_(const float *coeff);

/* SET ALPHA CHANNEL. Sets the opacity of later primitives. It is the attribute of SET
   TRANSPARENCY, counted the other way. */
void psalch_(const float *alpha);

/* SET Z-BUFFER SHIFT. Makes the depth buffer take later primitives to be nearer than they are,
   so that they show on a surface that they lie in. */
void pxszbs_(const int *shift);

/* SET Z-BUFFER EDGE SHIFT. Makes the depth buffer take the edges of later areas to be nearer
   than they are. */
void pxszes_(const int *shift);

/* SET LINE SHAPE. Chooses how the corners and ends of later polylines and curves look, which
   shows on wide lines. Both start as round. */
void pxslsh_(const int *join, const int *cap);

/* SET ANTIALIASING IDENTIFIER. Chooses which kinds of later primitive are smoothed while the
   workstation's antialiasing mode is on. At first all are. */
void pxsaai_(const int *ai);

/* NO OPERATION. Makes an element that does nothing. It holds a place in a structure, for an
   element that will replace it. */
void pxnoop_(const int *length);

/* SET HIGHLIGHT COLOUR. Sets the colour that later primitives take if the highlighting filter
   accepts them. It starts as orange. */
void pxshlc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET TEXT MARKUP. Turns on or off the markup for superscripts, subscripts and Greek letters in
   later text and annotation text. It starts off. */
void pxstxm_(const int *markup);

/* SET CELL ARRAY ALIGNMENT. Has later cell arrays drawn with one pixel for each cell, as icons
   are, and says which part of each is put at its corner P. With both alignments normal, as at
   first, a cell array fills its parallelogram. */
void pxscaa_(const int *horal, const int *veral);

/* SET REFLECTION. Makes later lit surfaces mirror a colour cube, as polished metal mirrors the
   sky. */
void pxsrfl_(const int *cube, const float *streng, const float *rough);

/* INCLUDE STRUCTURE. Makes an element that draws another structure as if its elements stood
   here. Unlike with EXECUTE STRUCTURE, the attributes and transformations that it sets stay set
   afterwards. */
void pxinst_(const int *strid);

/* SET CONDITION FLAGS. Sets and then clears some of the 32 flags that conditional elements
   test. The flags start clear, and are inherited and restored like attributes. */
void pxscfl_(const int *on, const int *off);

/* CONDITIONAL EXECUTE STRUCTURE. Makes an element that executes a structure only if a test of
   the condition flags holds. */
void pxcexs_(const int *strid, const int *tstmtd, const float *rdata, const int *idata);

/* CONDITIONAL INSTANCE STRUCTURE. Makes an element that includes a structure only if a test of
   the condition flags holds. What that structure sets stays set afterwards. */
void pxcins_(const int *strid, const int *tstmtd, const float *rdata, const int *idata);

/* CONDITIONAL RETURN. Makes an element that ends the drawing of its structure if a test of the
   condition flags holds. */
void pxcrtn_(const int *tstmtd, const float *rdata, const int *idata);

/* CONDITIONAL SKIP ELEMENTS. Makes an element that passes over the next few elements if a test
   of the condition flags holds. */
void pxcsel_(const int *skcnt, const int *tstmtd, const float *rdata, const int *idata);

/* CONDITIONAL SKIP TO LABEL. Makes an element that passes over the elements up to a label if a
   test of the condition flags holds. */
void pxcslb_(const int *label, const int *tstmtd, const float *rdata, const int *idata);

/* GDP CIRCLE. Draws a circle or a disc in the plane z = 0. */
void pxcrcl_(const int *itype, const float *xpos, const float *ypos, const float *radius,
    const float *deviat);

/* GDP CIRCULAR ARC. Draws part of a circle in the plane z = 0. Angles rise from the x axis
   towards the y axis. A filled arc is closed by its chord. */
void pxcarc_(const int *itype, const float *xpos, const float *ypos, const float *radius,
    const float *start, const float *finish, const float *deviat);

/* GDP ELLIPSE. Draws an ellipse in the plane z = 0. */
void pxell_(const int *itype, const float *xpos, const float *ypos, const float *xminor,
    const float *yminor, const float *xmajor, const float *ymajor, const float *deviat);

/* GDP ELLIPSE 3. Draws an ellipse in any plane. With axes of equal length it is a circle. */
void pxell3_(const int *itype, const float *xpos, const float *ypos, const float *zpos,
    const float *xminor, const float *yminor, const float *zminor, const float *xmajor,
    const float *ymajor, const float *zmajor, const float *deviat);

/* GDP ELLIPTICAL ARC. Draws part of an ellipse in the plane z = 0. Angles rise from the major
   axis towards the minor. A filled arc is closed by its chord. */
void pxear_(const int *itype, const float *xpos, const float *ypos, const float *xminor,
    const float *yminor, const float *xmajor, const float *ymajor, const float *start,
    const float *finish, const float *deviat);

/* GDP ELLIPTICAL ARC 3. Draws part of an ellipse in any plane. Angles rise from the major axis
   towards the minor. A filled arc is closed by its chord. */
void pxear3_(const int *itype, const float *xpos, const float *ypos, const float *zpos,
    const float *xminor, const float *yminor, const float *zminor, const float *xmajor,
    const float *ymajor, const float *zmajor, const float *start, const float *finish,
    const float *deviat);

/* POLYLINE SET 3. Draws many polylines as one element. A line of fewer than two points draws
   nothing. */
void pxpls3_(const int *npl, const int *ixa, const float *pxa, const float *pya,
    const float *pza);

/* POLYLINE SET. Draws many polylines in the plane z = 0, as one element. A line of fewer than
   two points draws nothing. */
void pxpls_(const int *npl, const int *ixa, const float *pxa, const float *pya);

/* CHANGE SOFTWARE MARKER SHAPE. Gives a marker type a shape of your own on one workstation.
   With no points, the type gets its own shape back. */
void pxsmks_(const int *wkid, const int *mtype, const int *ints, const int *npl, const int *ixa,
    const float *pxa, const float *pya);

/* BEGIN NON-DUPLICATE DATA STORE. Ties new elements to the program's arrays, so that changing
   an array and updating the workstation changes the picture. */
void pxbndd_(void);

/* END NON-DUPLICATE DATA STORE. Has new elements copy their arrays again. Those that were tied
   to the program's arrays go on following them. */
void pxendd_(void);

/* ANNOTATION TEXT FIXED 3. Draws a label at a fixed place in the picture, where it stays as the
   view moves. */
void pxatf3_(const float *rx, const float *ry, const float *rz, const float *ax, const float *ay,
    const float *az, const char *chars, size_t chars_length);

/* ANNOTATION TEXT FIXED. Draws a label at a fixed place in the picture, where it stays as the
   view moves. Its reference point is in the plane z = 0, and it has the depth of that point. */
void pxatf_(const float *rx, const float *ry, const float *ax, const float *ay,
    const char *chars, size_t chars_length);

/* ANNOTATION WIDE TEXT FIXED 3. Draws a label of 16-bit Unicode characters at a fixed place in
   the picture. */
void pxawf3_(const float *rx, const float *ry, const float *rz, const float *ax, const float *ay,
    const float *az, const int *nint, const short *intdat);

/* ANNOTATION WIDE TEXT FIXED. Draws a label of 16-bit Unicode characters at a fixed place in
   the picture. Its reference point is in the plane z = 0, and it has the depth of that point. */
void pxawf_(const float *rx, const float *ry, const float *ax, const float *ay, const int *nint,
    const short *intdat);

/* ANNOTATION WIDE TEXT RELATIVE 3. Draws a label of 16-bit Unicode characters beside a point.
   It faces the viewer, and keeps its size. */
void pxawr3_(const float *rx, const float *ry, const float *rz, const float *ax, const float *ay,
    const float *az, const int *nint, const short *intdat);

/* ANNOTATION WIDE TEXT RELATIVE. Draws a label of 16-bit Unicode characters beside a point. It
   faces the viewer, and keeps its size. Its reference point is in the plane z = 0, and it has
   the depth of that point. */
void pxawr_(const float *rx, const float *ry, const float *ax, const float *ay, const int *nint,
    const short *intdat);

/* SET ANNOTATION TEXT THRESHOLD. Has annotation text that is too small to read drawn as the
   outline of its box, in the text colour. */
void pxstxt_(const int *wkid, const float *size);

/* INQUIRE ANNOTATION TEXT THRESHOLD. Gives the height below which annotation text is drawn as a
   box. */
void pxqatt_(const int *wkid, int *errind, float *size);

/* INQUIRE EXTENDED TEXT EXTENT. Measures a string as it would be drawn on an open workstation.
   The answer is that of INQUIRE TEXT EXTENT. */
void pxqetx_(const int *wkid, const int *viewi, const int *font, const int *prec,
    const float *chxp, const float *chsp, const float *chh, const int *txp, const int *txalh,
    const int *txalv, const char *chars, int *errind, float *txexrx, float *txexry, float *cox,
    float *coy, size_t chars_length);

/* INQUIRE EXTENDED WIDE TEXT EXTENT. Measures a string of 16-bit Unicode characters as it would
   be drawn on an open workstation. */
void pxqewx_(const int *wkid, const int *viewi, const int *font, const int *prec,
    const float *chxp, const float *chsp, const float *chh, const int *txp, const int *txalh,
    const int *txalv, const int *nint, const short *intdat, int *errind, float *txexrx,
    float *txexry, float *cox, float *coy);

/* INQUIRE WIDE TEXT EXTENT. Measures a string of 16-bit Unicode characters without drawing it. */
void pxqwtx_(const int *wtype, const int *font, const float *chxp, const float *chsp,
    const float *chh, const int *txp, const int *txalh, const int *txalv, const int *nint,
    const short *intdat, int *errind, float *txexrx, float *txexry, float *cox, float *coy);

/* INQUIRE NETWORK EXTENT. Gives the box round all that a structure and those below it draw, in
   world coordinates, as if it were posted. */
void pxqext_(const int *strid, int *errind, float *limits);

/* CAMERA LOOK AT. Makes a camera, which is an easy way to a 3D view. It sees to about ten times
   the distance of its target. */
void pxclat_(const float *eye, const float *target, const float *up, const float *angle,
    int *errind, float *camera);

/* CAMERA FIT. Aims a camera at the middle of a network of structures, from where all of it
   stays in view however the camera orbits. It keeps the direction of the line of sight. */
void pxcfit_(const int *strid, int *errind, float *camera);

/* CAMERA ORBIT. Moves the eye round the target, so that the scene seems to turn as if it were
   dragged. It stops just short of the vertical. */
void pxcorb_(const float *right, const float *up, int *errind, float *camera);

/* CAMERA PAN. Moves the eye and the target sideways together, so that the scene seems to slide. */
void pxcpan_(const float *right, const float *up, int *errind, float *camera);

/* CAMERA ZOOM. Moves the eye towards the target, or away from it. */
void pxczom_(const float *factor, int *errind, float *camera);

/* CAMERA WALK. Moves the eye and the target through the scene together, as a person walks. */
void pxcwlk_(const float *ahead, const float *right, const float *up, int *errind, float *camera);

/* CAMERA TURN. Turns a camera about the vertical through its eye. */
void pxctrn_(const float *right, int *errind, float *camera);

/* CAMERA LOOK. Turns the line of sight about the eye, as a person turns their head. It stops
   just short of the vertical. */
void pxclok_(const float *right, const float *up, int *errind, float *camera);

/* EVALUATE CAMERA MATRICES. Gives the two matrices of the view that a camera sees, for SET VIEW
   REPRESENTATION 3. The picture fills the viewport, and is not distorted. */
void pxevcm_(const float *camera, const int *pjtype, const float *pjvplm, int *errind,
    float *vwormt, float *vwmpmt);

/* SET SECTION CAPS. Closes later solids where modelling clipping cuts them, so that a section
   does not look hollow. */
void pxsscp_(const int *capsty, const int *hatchi, const int *capcol);

/* CREATE COLOUR CUBE. Makes a black colour cube, which holds the light that comes from every
   direction. It can be the sky of a view, and lit surfaces can mirror it. */
void pxcrcb_(const int *cube, const int *size);

/* DELETE COLOUR CUBE. Deletes a colour cube. Skies and reflections that name it then show
   nothing. */
void pxdcb_(const int *cube);

/* SET COLOUR CUBE SAMPLE. Sets the light that comes from one direction. Samples are the corners
   of texels, so those on the border of a face are shared with the next. */
void pxscbs_(const int *cube, const int *face, const int *col, const int *row, const float *rgb);

/* LOAD COLOUR CUBE FACE. Fills one face of a colour cube from a square image. */
void pxlcbf_(const int *cube, const int *face, const int *hand, const char *name,
    size_t name_length);

/* LOAD COLOUR CUBE PANORAMA. Fills a colour cube from an image of latitude and longitude, which
   is twice as wide as it is high. Its top is world +y, and its middle is world -z. */
void pxlcbp_(const int *cube, const char *name, size_t name_length);

/* SET VIEW SKY. Shows a colour cube behind everything in a view, within its clipping limits. It
   turns as the view does, and a parallel view shows 60 degrees of it. */
void pxssky_(const int *wkid, const int *viewi, const int *cube);

/* INQUIRE COLOUR CUBE SAMPLE. Gives the light at one sample of a colour cube, and the direction
   that it comes from. */
void pxqcbs_(const int *cube, const int *face, const int *col, const int *row, int *errind,
    float *rgb, float *dir);

/* INQUIRE COLOUR CUBE AVERAGE. Gives the mean light in one texel of a colour cube, as if the
   cube had a given size. */
void pxqcba_(const int *cube, const int *size, const int *face, const int *col, const int *row,
    int *errind, float *rgb);

/* INQUIRE COLOUR CUBE TEXTURE. Gives a colour cube as a texture for a graphics processor, with
   every level from the full size down to 1 by 1. */
void pxqcbt_(const int *cube, const int *face, const int *fixup, const int *mtex, int *errind,
    int *ntex, float *texels);

/* GENERALIZED STRUCTURE ELEMENT. Makes an element that the standard leaves to each library,
   from an identifier and a data record. Each that has an effect here also has a function of its
   own, which is easier to call. */
void pgse_(const int *gseid, const int *ldr, const char *datrec, size_t length);

/* GENERALIZED DRAWING PRIMITIVE 3. Draws a circle, an ellipse or an arc from an identifier and
   a data record, which is how the standard lets a library add primitives. Each also has a
   function of its own, which is easier to call. */
void pgdp3_(const int *n, const float *pxa, const float *pya, const float *pza,
    const int *primid, const int *ldr, const char *datrec, size_t length);

/* GENERALIZED DRAWING PRIMITIVE. Draws a circle, an ellipse or an arc in the plane z = 0, from
   an identifier and a data record. Each also has a function of its own, which is easier to
   call. */
void pgdp_(const int *n, const float *pxa, const float *pya, const int *primid, const int *ldr,
    const char *datrec, size_t length);

/* INQUIRE GENERALIZED STRUCTURE ELEMENT FACILITIES. Gives the GSE identifiers that have an
   effect. */
void pqgsef_(const int *n, int *errind, int *ol, int *gseid, int *wsdind);

/* DUMP STRUCTURE. Prints the elements of a structure on standard output, one to a line, for
   debugging. The form of the lines may change. */
void dumpstr_(const int *strid);

/* CAST SHADOW. Makes an element that draws the shadow of a structure on a flat polygon, such as
   a floor. It draws neither the structure nor the polygon, so put it after the polygon. */
void pxshad_(const int *strid, const int *lstyp, const float *light, const float *dark,
    const int *n, const float *pxa, const float *pya, const float *pza);

/* EVALUATE SHADOW MATRIX. Gives the matrix that flattens points onto a plane, along the rays of
   a light. As a modelling transformation, it draws an object in the shape of its shadow. */
void pxevsm_(const int *lstyp, const float *light, const float *point, const float *normal,
    int *errind, float *xfrmt);

#ifdef __cplusplus
}
#endif

#endif
