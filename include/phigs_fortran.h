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

/* OPEN WORKSTATION. Opens a window or a file to draw in. For a file type, CONID is the unit
   whose file takes the picture. */
void popwk_(const int *wkid, const int *conid, const int *wtype);

/* CLOSE WORKSTATION. It updates the picture and completes its file. */
void pclwk_(const int *wkid);

/* REDRAW ALL STRUCTURES. It clears the surface and draws what is posted. */
void prst_(const int *wkid, const int *cofl);

/* UPDATE WORKSTATION. It shows deferred changes; those that need a regeneration only with
   PERFORM. */
void puwk_(const int *wkid, const int *regfl);

/* FINISH. It returns when every pixel of the present picture has been drawn, and on a window
   shown. */
void pxfinish_(const int *wkid);

/* SET DISPLAY UPDATE STATE. It says when changes reach the picture. */
void psdus_(const int *wkid, const int *defmod, const int *modmod);

/* MESSAGE. Types 0 to 3 show it in a panel and wait for the operator. Other windows show it in
   the title bar, and files send it to standard error. */
void pmsg_(const int *wkid, const char *mess, size_t mess_len);

/* MESSAGE. Types 0 to 3 show it in a panel and wait for the operator. Other windows show it in
   the title bar, and files send it to standard error. The subset form, with the length of the
   string. */
void pmsgs_(const int *wkid, const int *lstr, const char *mess, size_t mess_len);

/* POST STRUCTURE. The larger priority is on top. */
void ppost_(const int *wkid, const int *strid, const float *priort);

/* UNPOST STRUCTURE. */
void pupost_(const int *wkid, const int *strid);

/* UNPOST ALL STRUCTURES. */
void pupast_(const int *wkid);

/* INQUIRE SET OF OPEN WORKSTATIONS. */
void pqopwk_(const int *n, int *errind, int *ol, int *wkid);

/* INQUIRE WORKSTATION CONNECTION AND TYPE. The type is the open workstation's own. */
void pqwkc_(const int *wkid, int *errind, int *conid, int *wtype);

/* INQUIRE DISPLAY UPDATE STATE. */
void pqdus_(const int *wkid, int *errind, int *defmod, int *modmod, int *dempty, int *stofvr);

/* INQUIRE POSTED STRUCTURES. They are listed from the lowest priority up. */
void pqpost_(const int *wkid, const int *n, int *errind, int *number, int *strid, float *priort);

/* INQUIRE SET OF WORKSTATIONS TO WHICH POSTED. */
void pqwkpo_(const int *strid, const int *n, int *errind, int *ol, int *wkid);

/* SET VIEW REPRESENTATION 3. */
void psvwr3_(const int *wkid, const int *viewi, const float *vwormt, const float *vwmpmt,
    const float *vwcplm, const int *xyclpi, const int *bclipi, const int *fclipi);

/* SET VIEW REPRESENTATION. Depth is clipped to 0 and 1. */
void psvwr_(const int *wkid, const int *viewi, const float *vwormt, const float *vwmpmt,
    const float *vwcplm, const int *xyclpi);

/* SET VIEW TRANSFORMATION INPUT PRIORITY. */
void psvtip_(const int *wkid, const int *viewi, const int *rfvwix, const int *relpri);

/* SET WORKSTATION WINDOW 3. */
void pswkw3_(const int *wkid, const float *wkwn);

/* SET WORKSTATION WINDOW. The limits in z stay as they are. */
void pswkw_(const int *wkid, const float *xmin, const float *xmax, const float *ymin,
    const float *ymax);

/* SET WORKSTATION VIEWPORT 3. */
void pswkv3_(const int *wkid, const float *wkvp);

/* SET WORKSTATION VIEWPORT. The limits in z stay as they are. */
void pswkv_(const int *wkid, const float *xmin, const float *xmax, const float *ymin,
    const float *ymax);

/* SET HLHSR MODE. 0 is none and 1 is the depth buffer. */
void pshrm_(const int *wkid, const int *hrm);

/* INQUIRE LIST OF VIEW INDICES. They are listed from the highest input priority down. */
void pqevwi_(const int *wkid, const int *n, int *errind, int *nvwix, int *viewi);

/* INQUIRE VIEW REPRESENTATION. CURQ chooses the current or the requested values. */
void pqvwr_(const int *wkid, const int *viewi, const int *curq, int *errind, int *vwupd,
    float *vwormt, float *vwmpmt, float *vwcplm, int *xyclpi, int *bclipi, int *fclipi);

/* INQUIRE HLHSR MODE. */
void pqhrm_(const int *wkid, int *errind, int *hupd, int *chrm, int *rhrm);

/* INQUIRE WORKSTATION TRANSFORMATION 3. */
void pqwkt3_(const int *wkid, int *errind, int *tus, float *rwindo, float *cwindo, float *rviewp,
    float *cviewp);

/* INQUIRE WORKSTATION TRANSFORMATION. */
void pqwkt_(const int *wkid, int *errind, int *tus, float *rwindo, float *cwindo, float *rviewp,
    float *cviewp);

/* INQUIRE LIST OF AVAILABLE WORKSTATION TYPES. */
void pqewk_(const int *n, int *errind, int *number, int *wktyp);

/* INQUIRE WORKSTATION CATEGORY. */
void pqwkca_(const int *wtype, int *errind, int *wkcat);

/* INQUIRE WORKSTATION CLASSIFICATION. */
void pqwkcl_(const int *wtype, int *errind, int *vrtype);

/* INQUIRE DISPLAY SPACE SIZE 3. Device coordinates are pixels, and depth goes from 0 to 1. */
void pqdsp3_(const int *wtype, int *errind, int *dcunit, float *dx, float *dy, float *dz,
    int *rx, int *ry, int *rz);

/* INQUIRE DISPLAY SPACE SIZE. Device coordinates are pixels. */
void pqdsp_(const int *wtype, int *errind, int *dcunit, float *dx, float *dy, int *rx, int *ry);

/* INQUIRE HLHSR IDENTIFIER FACILITIES. 0 is none and 1 is the depth buffer. */
void pqhrif_(const int *wtype, const int *ni, int *errind, int *nhrid, int *hrid);

/* INQUIRE HLHSR MODE FACILITIES. 0 is none and 1 is the depth buffer. */
void pqhrmf_(const int *wtype, const int *nm, int *errind, int *nhrmd, int *hrmd);

/* INQUIRE VIEW FACILITIES. */
void pqvwf_(const int *wtype, int *errind, int *npvwi);

/* INQUIRE PREDEFINED VIEW REPRESENTATION. */
void pqpvwr_(const int *wtype, const int *pvwi, int *errind, float *vwormt, float *vwmpmt,
    float *vwcplm, int *xyclpi, int *bclipi, int *fclipi);

/* INQUIRE DYNAMICS OF WORKSTATION ATTRIBUTES. */
void pqdswa_(const int *wtype, int *errind, int *plbun, int *pmbun, int *txbun, int *inbun,
    int *edbun, int *parep, int *colrep, int *vwrep, int *wktr, int *hlfltr, int *infltr,
    int *hlhsr);

/* INQUIRE DYNAMICS OF STRUCTURES. */
void pqdstr_(const int *wtype, int *errind, int *strcon, int *post, int *unpost, int *delete_,
    int *refmod);

/* INQUIRE DEFAULT DISPLAY UPDATE STATE. It is ASAP for windows and WAIT for files. */
void pqddus_(const int *wtype, int *errind, int *defmod, int *modmod);

/* INQUIRE NUMBER OF DISPLAY PRIORITIES SUPPORTED. It is 0, for a continuous range. */
void pqdp_(const int *wtype, int *errind, int *nspsup);

/* INQUIRE WORKSTATION STATE TABLE LENGTHS. */
void pqwksl_(const int *wtype, int *errind, int *mplbte, int *mpmbte, int *mtxbte, int *minbte,
    int *medbte, int *mpai, int *mcoli, int *vwtbi);

/* SET CONFIGURATION FILE NAME. It names the file that OPEN PHIGS reads. */
void pxndef_(const char *name, size_t name_len);

/* SET CONFIGURATION FILE NAME. It names the file that OPEN PHIGS reads. The long name of
   PXNDEF. */
void pxset_conf_file_name_(const char *name, size_t name_len);

/* SET CONFIGURATION PARAMETER. It gives one directive, such as wn, to a workstation, or with 0
   to all. */
void pxset_conf_param_(const int *wkid, const char *name, const char *values, size_t name_len,
    size_t values_len);

/* SET HARDCOPY SCALE FACTOR. It multiplies the size of a file workstation that is opened later. */
void pxshcsf_(const int *wkid, const float *hcsf);

/* INQUIRE HARDCOPY SCALE FACTOR. */
void pxqhcsf_(const int *wkid, float *hcsf);

/* SET FILE NAME. It names the file of a file workstation, before or after that is opened. */
void psfname_(const int *wkid, const char *name, size_t name_len);

/* SET ANTIALIASING MODE. Turns a workstation's antialiasing off or on. The mode is POFF or PON. */
void pxsamm_(const int *wkid, const int *mode);

/* SET ANTIALIASING MODE. Turns a workstation's antialiasing off or on. The long name of PXSAMM. */
void pxset_antialiasing_mode_(const int *wkid, const int *mode);

/* INQUIRE ANTIALIASING MODE. */
void pxinq_antialiasing_mode_(const int *wkid, int *errind, int *mode);

/* OPEN PIPE. Later elements are drawn on the workstation at once, and not stored. */
void pxopen_pipe_(const int *wkid);

/* CLOSE PIPE. It shows the picture. The attributes stay for the next opening. */
void pxclose_pipe_(void);

/* CLEAR WORKSTATION. It fills the surface with colour 0 and forgets its depths. */
void pxclear_ws_(const int *wkid);

/* PUSH STATE. It saves the pipe's traversal state, as entering a structure does. */
void pxpush_st_(void);

/* POP STATE. It restores the traversal state last pushed, if there is one. */
void pxpop_st_(void);

/* OPEN NON-RETAINED STRUCTURE. Later elements are drawn, from the default attributes, wherever
   it is posted. */
void pxopen_nr_struct_(void);

/* CLOSE NON-RETAINED STRUCTURE. Its output and its postings stay. */
void pxclose_nr_struct_(void);

/* POST NON-RETAINED STRUCTURE. Its later elements go to this workstation too. */
void pxpost_nr_struct_(const int *wkid);

/* UNPOST NON-RETAINED STRUCTURE. What it has drawn stays. */
void pxunpost_nr_struct_(const int *wkid);

/* INQUIRE WORKSTATIONS OF THE NON-RETAINED STRUCTURE. */
void pxinq_wss_nr_struct_(const int *n, int *errind, int *ol, int *wkid);

/* CLEAR TARGET. It fills the target with colour 0. */
void pxclrtg_(const int *wkid, const int *target);

/* CLEAR TARGET. It fills the target with colour 0. The long name of PXCLRTG. */
void pxclear_target_(const int *wkid, const int *target);

/* COPY TARGET. */
void pxcptg_(const int *wkid, const int *srctg, const int *dsttg);

/* COPY TARGET. The long name of PXCPTG. */
void pxcopy_target_(const int *wkid, const int *srctg, const int *dsttg);

/* SET RENDERING TARGET. Later output is drawn in it. */
void pxsrdtg_(const int *wkid, const int *target);

/* SET RENDERING TARGET. Later output is drawn in it. The long name of PXSRDTG. */
void pxset_rendering_target_(const int *wkid, const int *target);

/* SET DISPLAY TARGET. It is shown at once. */
void pxsdptg_(const int *wkid, const int *target);

/* SET DISPLAY TARGET. It is shown at once. The long name of PXSDPTG. */
void pxset_display_target_(const int *wkid, const int *target);

/* SWAP TARGETS. The rendering target is shown, and the one that was shown is drawn in. */
void pxswtg_(const int *wkid);

/* SWAP TARGETS. The rendering target is shown, and the one that was shown is drawn in. The long
   name of PXSWTG. */
void pxswap_targets_(const int *wkid);

/* CLEAR Z-BUFFER. Later output covers what has been drawn, however near that is. */
void pxclear_zbuffer_(const int *wkid);

/* COPY TARGET REGION. Each region type says whether the view or the coordinates are used. */
void pxcopy_target_region_(const int *wkid, const int *srctg, const int *srctyp,
    const int *srcvw, const float *rect, const int *dsttg, const int *dsttyp, const int *dstvw,
    const float *x, const float *y);

/* SAVE TARGET REGION. The region is kept under the given number until the workstation is
   closed. */
void pxsave_target_region_(const int *wkid, const int *srctg, const int *srctyp,
    const int *srcvw, const float *rect, const int *regid);

/* RESTORE TARGET REGION. It copies the region that was saved under the given number to a
   target. */
void pxrestore_target_region_(const int *wkid, const int *regid, const int *dsttg,
    const int *dsttyp, const int *dstvw, const float *x, const float *y);

/* INQUIRE TARGET FACILITIES. Targets are numbered from 0. */
void pxinq_target_facs_(const int *wkid, int *errind, int *ntg);

/* INQUIRE DISPLAY TARGET. */
void pxinq_display_target_(const int *wkid, int *errind, int *target);

/* INQUIRE RENDERING TARGET. */
void pxinq_rendering_target_(const int *wkid, int *errind, int *target);

/* POST STRUCTURE TO VIEW. Its traversal starts in that view. View 0 is ordinary posting. */
void pxpostv_(const int *wkid, const int *iview, const int *istrid, const float *prior);

/* POST STRUCTURE TO VIEW. Its traversal starts in that view. View 0 is ordinary posting. The
   long name of PXPOSTV. */
void pxpost_struct_view_(const int *wkid, const int *iview, const int *istrid,
    const float *prior);

/* UNPOST STRUCTURE FROM VIEW. */
void pxupostv_(const int *wkid, const int *iview, const int *istrid);

/* UNPOST STRUCTURE FROM VIEW. The long name of PXUPOSTV. */
void pxunpost_struct_view_(const int *wkid, const int *iview, const int *istrid);

/* UNPOST ALL STRUCTURES FROM VIEW. */
void pxunpost_all_structs_view_(const int *wkid, const int *iview);

/* UNPOST ALL STRUCTURES FROM ALL VIEWS. Ordinary postings stay. */
void pxunpost_all_structs_all_views_(const int *wkid);

/* UNPOST ALL STRUCTURES FROM LIST OF VIEWS. */
void pxunpost_all_structs_list_views_(const int *wkid, const int *n, const int *iviews);

/* UPDATE VIEW. With PERFORM it redraws the view if that has changed, and no other. */
void pxuwkv_(const int *wkid, const int *iview, const int *regfl);

/* UPDATE VIEW. With PERFORM it redraws the view if that has changed, and no other. The long
   name of PXUWKV. */
void pxupd_ws_view_(const int *wkid, const int *iview, const int *regfl);

/* UPDATE ALL VIEWS. */
void pxupd_all_views_(const int *wkid, const int *regfl);

/* UPDATE LIST OF VIEWS. */
void pxupd_list_views_(const int *wkid, const int *n, const int *iviews, const int *regfl);

/* REDRAW VIEW. It redraws one view, changed or not. */
void pxrstv_(const int *wkid, const int *iview, const int *cofl);

/* REDRAW VIEW. It redraws one view, changed or not. The long name of PXRSTV. */
void pxredraw_all_structs_view_(const int *wkid, const int *iview, const int *cofl);

/* CLEAR VIEW. It fills the view with its background. */
void pxclear_ws_view_(const int *wkid, const int *iview);

/* SET EXTENDED VIEW REPRESENTATION. It gives a view a background and a border. BKFLAG is PISEMP
   or PSOLID, and BDFLAG is POFF or PON. */
void pxsevwr_(const int *wkid, const int *iview, const int *bkflag, const int *bkctyp,
    const int *bkncc, const int *bkcoli, const float *bkcolr, const int *bdflag,
    const int *bdctyp, const int *bdncc, const int *bdcoli, const float *bdcolr,
    const float *width, const int *ltype);

/* SET EXTENDED VIEW REPRESENTATION. It gives a view a background and a border. The long name of
   PXSEVWR. */
void pxset_extended_view_rep_(const int *wkid, const int *iview, const int *bkflag,
    const int *bkctyp, const int *bkncc, const int *bkcoli, const float *bkcolr,
    const int *bdflag, const int *bdctyp, const int *bdncc, const int *bdcoli,
    const float *bdcolr, const float *width, const int *ltype);

/* INQUIRE EXTENDED VIEW REPRESENTATION. CCSBSZ is the size of each array of components. */
void pxinq_extended_view_rep_(const int *wkid, const int *iview, const int *ccsbsz, int *errind,
    int *bkflag, int *bkctyp, int *bkcoli, int *bkncc, float *bkcolr, int *bdflag, int *bdctyp,
    int *bdcoli, int *bdncc, float *bdcolr, float *width, int *ltype);

/* SET EXTENDED VIEW ACTIVATION FLAG. While any view is active, the active views are drawn in
   place of the ordinary postings. */
void pxsevaf_(const int *wkid, const int *iview, const int *flag);

/* SET EXTENDED VIEW ACTIVATION FLAG. While any view is active, the active views are drawn in
   place of the ordinary postings. The long name of PXSEVAF. */
void pxset_extended_view_activ_flag_(const int *wkid, const int *iview, const int *flag);

/* SET VIEW DISPLAY PRIORITY. It puts a view just over or just under another. */
void pxsvtop_(const int *wkid, const int *iview, const int *rfview, const int *relpri);

/* SET VIEW DISPLAY PRIORITY. It puts a view just over or just under another. The long name of
   PXSVTOP. */
void pxset_view_disp_pri_(const int *wkid, const int *iview, const int *rfview,
    const int *relpri);

/* INQUIRE STRUCTURES POSTED TO VIEW. They are listed from the lowest priority up. */
void pxqpostv_(const int *wkid, const int *iview, const int *n, int *errind, int *ol, int *strid,
    float *prior);

/* INQUIRE STRUCTURES POSTED TO VIEW. They are listed from the lowest priority up. The long name
   of PXQPOSTV. */
void pxinq_posted_structs_view_(const int *wkid, const int *iview, const int *n, int *errind,
    int *ol, int *strid, float *prior);

/* INQUIRE STRUCTURES POSTED TO VIEW. They are listed from the lowest priority up. The long name
   of PXQPOSTV. */
void pxinq_list_structs_posted_view_(const int *wkid, const int *iview, const int *n,
    int *errind, int *ol, int *strid, float *prior);

/* INQUIRE LIST OF ACTIVE EXTENDED VIEW INDICES. They are listed from the lowest up. */
void pxqeavqi_(const int *wkid, const int *n, int *errind, int *ol, int *iview);

/* INQUIRE VIEW DISPLAY PRIORITY. All view indices are listed, from the lowest priority up. */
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

/* SET COLOUR REPRESENTATION. Sets an entry of the colour table, in the workstation's current
   colour model. It also takes the arguments WKID, CI, R, G, B, as in GPHIGS before 3.0. */
void pscr_(const int *wkid, const int *ci, const int *nccs, const float *cspec);

/* SET COLOUR MODEL. Chooses the model in which the colour table is set and inquired. Its
   colours stay as they are. */
void pscmd_(const int *wkid, const int *cmodel);

/* SET COLOUR MODEL. Chooses the model in which the colour table is set and inquired. Its
   colours stay as they are. OpenPHIGS's name for PSCMD. */
void pscm_(const int *wkid, const int *cmodel);

/* SET COLOUR MAP. OpenPHIGS's routine. Loads the colour cube at indices 16 to 140, and in the
   RGBA model five ever more transparent copies of colours 0 to 140, 200 indices apart. */
void pxscm_(const int *wkid);

/* INQUIRE COLOUR MODEL. Gives the workstation's current colour model. */
void pqcmd_(const int *wkid, int *errind, int *cmodel);

/* INQUIRE LIST OF COLOUR INDICES. Gives the indices that have entries, in rising order. */
void pqeci_(const int *wkid, const int *n, int *errind, int *ol, int *coli);

/* INQUIRE COLOUR REPRESENTATION. Gives a colour as it was set, or as it is drawn, in the
   current colour model. */
void pqcr_(const int *wkid, const int *coli, const int *ccsbsz, const int *rtype, int *errind,
    int *ol, float *cspec);

/* INQUIRE PREDEFINED COLOUR REPRESENTATION. Gives, in RGB, a colour that a workstation has when
   it is opened. */
void pqpcr_(const int *wtype, const int *pci, const int *ccsbsz, int *errind, int *ol,
    float *cspec);

/* INQUIRE COLOUR FACILITIES. Gives the number of colours (0, for a continuous range), whether
   they are more than greys, the number of predefined ones, and the primaries in CIELUV. */
void pqcf_(const int *wtype, int *errind, int *ncoli, int *cola, int *npci, float *cc);

/* INQUIRE COLOUR MODEL FACILITIES. Gives the available colour models, and the default one. */
void pqcmdf_(const int *wtype, const int *n, int *errind, int *ol, int *cmod, int *dfcmod);

/* SET POLYLINE REPRESENTATION. Sets the linetype, linewidth scale factor and colour index of a
   bundle. */
void psplr_(const int *wkid, const int *pli, const int *ltype, const float *lwidth,
    const int *coli);

/* SET POLYMARKER REPRESENTATION. Sets the marker type, marker size scale factor and colour
   index of a bundle. */
void pspmr_(const int *wkid, const int *pmi, const int *mtype, const float *mszsf,
    const int *coli);

/* SET TEXT REPRESENTATION. Sets the font, precision, character expansion factor, character
   spacing and colour index of a bundle. */
void pstxr_(const int *wkid, const int *txi, const int *font, const int *prec, const float *chxp,
    const float *chsp, const int *coli);

/* SET INTERIOR REPRESENTATION. Sets the interior style, style index and colour index of a
   bundle. */
void psir_(const int *wkid, const int *ii, const int *ints, const int *styli, const int *coli);

/* SET EDGE REPRESENTATION. Sets the edge flag, edgetype, edgewidth scale factor and colour
   index of a bundle. */
void psedr_(const int *wkid, const int *edi, const int *edflag, const int *edtype,
    const float *ewidth, const int *coli);

/* INQUIRE LIST OF POLYLINE INDICES. Gives the indices that have entries, in rising order. */
void pqepli_(const int *wkid, const int *n, int *errind, int *ol, int *pli);

/* INQUIRE POLYLINE REPRESENTATION. Gives a bundle as it was set, or as it is drawn. */
void pqplr_(const int *wkid, const int *pli, const int *rtype, int *errind, int *ltype,
    float *lwidth, int *coli);

/* INQUIRE PREDEFINED POLYLINE REPRESENTATION. Gives a bundle that a workstation has when it is
   opened. */
void pqpplr_(const int *wtype, const int *pli, int *errind, int *ltype, float *lwidth, int *coli);

/* INQUIRE LIST OF POLYMARKER INDICES. Gives the indices that have entries, in rising order. */
void pqepmi_(const int *wkid, const int *n, int *errind, int *ol, int *pmi);

/* INQUIRE POLYMARKER REPRESENTATION. Gives a bundle as it was set, or as it is drawn. */
void pqpmr_(const int *wkid, const int *pmi, const int *rtype, int *errind, int *mtype,
    float *mszsf, int *coli);

/* INQUIRE PREDEFINED POLYMARKER REPRESENTATION. Gives a bundle that a workstation has when it
   is opened. */
void pqppmr_(const int *wtype, const int *pmi, int *errind, int *mtype, float *mszsf, int *coli);

/* INQUIRE LIST OF TEXT INDICES. Gives the indices that have entries, in rising order. */
void pqetxi_(const int *wkid, const int *n, int *errind, int *ol, int *txi);

/* INQUIRE TEXT REPRESENTATION. Gives a bundle as it was set, or as it is drawn. */
void pqtxr_(const int *wkid, const int *txi, const int *rtype, int *errind, int *font, int *prec,
    float *chxp, float *chsp, int *coli);

/* INQUIRE PREDEFINED TEXT REPRESENTATION. Gives a bundle that a workstation has when it is
   opened. */
void pqptxr_(const int *wtype, const int *txi, int *errind, int *font, int *prec, float *chxp,
    float *chsp, int *coli);

/* INQUIRE LIST OF INTERIOR INDICES. Gives the indices that have entries, in rising order. */
void pqeii_(const int *wkid, const int *n, int *errind, int *ol, int *ii);

/* INQUIRE INTERIOR REPRESENTATION. Gives a bundle as it was set, or as it is drawn. */
void pqir_(const int *wkid, const int *ii, const int *rtype, int *errind, int *ints, int *styli,
    int *coli);

/* INQUIRE PREDEFINED INTERIOR REPRESENTATION. Gives a bundle that a workstation has when it is
   opened. */
void pqpir_(const int *wtype, const int *ii, int *errind, int *ints, int *styli, int *coli);

/* INQUIRE LIST OF EDGE INDICES. Gives the indices that have entries, in rising order. */
void pqeedi_(const int *wkid, const int *n, int *errind, int *ol, int *edi);

/* INQUIRE EDGE REPRESENTATION. Gives a bundle as it was set, or as it is drawn. */
void pqedr_(const int *wkid, const int *edi, const int *rtype, int *errind, int *edflag,
    int *edtype, float *ewidth, int *coli);

/* INQUIRE PREDEFINED EDGE REPRESENTATION. Gives a bundle that a workstation has when it is
   opened. */
void pqpedr_(const int *wtype, const int *edi, int *errind, int *edflag, int *edtype,
    float *ewidth, int *coli);

/* SET PATTERN REPRESENTATION. Sets a pattern to an array of colour indices, whose first row is
   at the top. */
void pspar_(const int *wkid, const int *pai, const int *dimx, const int *dimy, const int *isc,
    const int *isr, const int *dx, const int *dy, const int *colia);

/* INQUIRE LIST OF PATTERN INDICES. Gives the indices that have entries, in rising order. */
void pqepai_(const int *wkid, const int *n, int *errind, int *ol, int *pai);

/* INQUIRE PATTERN REPRESENTATION. Gives a pattern as it was set, or as it is drawn. */
void pqpar_(const int *wkid, const int *pai, const int *rtype, const int *dimx, const int *dimy,
    int *errind, int *dx, int *dy, int *colia);

/* INQUIRE PREDEFINED PATTERN REPRESENTATION. Gives a pattern that a workstation has when it is
   opened. */
void pqppar_(const int *wtype, const int *ppai, const int *dimx, const int *dimy, int *errind,
    int *dx, int *dy, int *colia);

/* INQUIRE PATTERN FACILITIES. Gives the number of predefined patterns. */
void pqpaf_(const int *wtype, int *errind, int *nppai);

/* SET HIGHLIGHTING FILTER. Primitives with a name of the inclusion set, and none of the
   exclusion set, are drawn in the highlight colour. */
void pshlft_(const int *wkid, const int *isn, const int *is, const int *esn, const int *es);

/* INQUIRE HIGHLIGHTING FILTER. Gives the inclusion and exclusion sets, each in rising order. */
void pqhlft_(const int *wkid, const int *isbsz, const int *esbsz, int *errind, int *isn, int *is,
    int *esn, int *es);

/* SET INVISIBILITY FILTER. Primitives with a name of the inclusion set, and none of the
   exclusion set, are not drawn. */
void psivft_(const int *wkid, const int *isn, const int *is, const int *esn, const int *es);

/* INQUIRE INVISIBILITY FILTER. Gives the inclusion and exclusion sets, each in rising order. */
void pqivft_(const int *wkid, const int *isbsz, const int *esbsz, int *errind, int *isn, int *is,
    int *esn, int *es);

/* INQUIRE TEXT FACILITIES. Gives the pairs of font and precision, the ranges of character
   heights in pixels and of expansion factors, and the number of predefined bundles. */
void pqtxf_(const int *wtype, const int *n, int *errind, int *nfpp, int *font, int *prec,
    int *nchh, float *minchh, float *maxchh, int *nchx, float *minchx, float *maxchx, int *nptxi);

/* INQUIRE ANNOTATION FACILITIES. Gives the annotation styles, and the range of character
   heights in pixels. */
void pqanf_(const int *wtype, const int *n, int *errind, int *nas, int *astyle, int *nchh,
    float *minchh, float *maxchh);

/* INQUIRE TEXT EXTENT. Gives the box round a text at the origin, and where a text that
   continued it would go. */
void pqtxx_(const int *wtype, const int *font, const float *chxp, const float *chsp,
    const float *chh, const int *txp, const int *txalh, const int *txalv, const char *chars,
    int *errind, float *txexrx, float *txexry, float *cox, float *coy, size_t chars_length);

/* INQUIRE TEXT EXTENT. Gives the box round a text at the origin, and where a text that
   continued it would go. The subset binding's form, in which LSTR is the length of the text.
   Its place is inferred. */
void pqtxxs_(const int *wtype, const int *font, const float *chxp, const float *chsp,
    const float *chh, const int *txp, const int *txalh, const int *txalv, const int *lstr,
    const char *chars, int *errind, float *txexrx, float *txexry, float *cox, float *coy,
    size_t chars_length);

/* INQUIRE POLYLINE FACILITIES. Gives the linetypes, the range of linewidths in pixels, and the
   number of predefined bundles. */
void pqplf_(const int *wtype, const int *n, int *errind, int *nlt, int *lt, int *nlw,
    float *nomlw, float *rlwmin, float *rlwmax, int *nppli);

/* INQUIRE POLYMARKER FACILITIES. Gives the marker types, the range of marker sizes in pixels,
   and the number of predefined bundles. */
void pqpmf_(const int *wtype, const int *n, int *errind, int *nmt, int *mt, int *nms,
    float *nomms, float *rmsmin, float *rmsmax, int *nppmi);

/* INQUIRE EDGE FACILITIES. Gives the edgetypes, the range of edgewidths in pixels, and the
   number of predefined bundles. */
void pqedf_(const int *wtype, const int *n, int *errind, int *nedt, int *edt, int *new_,
    float *nomew, float *rewmin, float *rewmax, int *npedi);

/* INQUIRE INTERIOR FACILITIES. Gives the interior styles, the hatch styles and the number of
   predefined bundles. */
void pqif_(const int *wtype, const int *ni, const int *nh, int *errind, int *nis, int *is,
    int *nhs, int *hs, int *npii);

/* INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES 3. Gives the identifiers of the
   generalized 3D primitives that have an effect. */
void pqegd3_(const int *wtype, const int *n, int *errind, int *ol, int *id);

/* INQUIRE LIST OF AVAILABLE GENERALIZED DRAWING PRIMITIVES. Gives the identifiers of the
   generalized 2D primitives that have an effect. */
void pqegdp_(const int *wtype, const int *n, int *errind, int *ol, int *id);

/* INQUIRE LIST OF AVAILABLE GENERALIZED STRUCTURE ELEMENTS. Gives the identifiers of the
   generalized elements that have an effect. */
void pqegse_(const int *wtype, const int *n, int *errind, int *ol, int *id);

/* INQUIRE GENERALIZED DRAWING PRIMITIVE 3. Gives the sets of attributes that the primitive may
   use. */
void pqgdp3_(const int *wtype, const int *gdp, int *errind, int *nbnd, int *bndl);

/* INQUIRE GENERALIZED DRAWING PRIMITIVE. Gives the sets of attributes that the primitive may
   use. */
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

/* SET PICK FILTER. Only primitives whose names it accepts can be picked. */
void pspkft_(const int *wkid, const int *pkdnr, const int *isn, const int *is, const int *esn,
    const int *es);

/* INITIALIZE LOCATOR 3. */
void pinlc3_(const int *wkid, const int *lcdnr, const int *iviewi, const float *ipx,
    const float *ipy, const float *ipz, const int *pet, const float *evol, const int *ldr,
    const char *datrec, size_t datrec_len);

/* INITIALIZE LOCATOR. */
void pinlc_(const int *wkid, const int *lcdnr, const int *iviewi, const float *ipx,
    const float *ipy, const int *pet, const float *xmin, const float *xmax, const float *ymin,
    const float *ymax, const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE STROKE 3. */
void pinsk3_(const int *wkid, const int *skdnr, const int *iviewi, const int *n,
    const float *ipx, const float *ipy, const float *ipz, const int *pet, const float *evol,
    const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE STROKE. */
void pinsk_(const int *wkid, const int *skdnr, const int *iviewi, const int *n, const float *ipx,
    const float *ipy, const int *pet, const float *xmin, const float *xmax, const float *ymin,
    const float *ymax, const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE VALUATOR 3. */
void pinvl3_(const int *wkid, const int *vldnr, const float *ival, const int *pet,
    const float *evol, const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE VALUATOR. */
void pinvl_(const int *wkid, const int *vldnr, const float *ival, const int *pet,
    const float *xmin, const float *xmax, const float *ymin, const float *ymax, const int *ldr,
    const char *datrec, size_t datrec_len);

/* INITIALIZE CHOICE 3. */
void pinch3_(const int *wkid, const int *chdnr, const int *istat, const int *ichnr,
    const int *pet, const float *evol, const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE CHOICE. */
void pinch_(const int *wkid, const int *chdnr, const int *istat, const int *ichnr,
    const int *pet, const float *xmin, const float *xmax, const float *ymin, const float *ymax,
    const int *ldr, const char *datrec, size_t datrec_len);

/* INITIALIZE PICK 3. */
void pinpk3_(const int *wkid, const int *pkdnr, const int *istat, const int *ippd, const int *pp,
    const int *pet, const float *evol, const int *ldr, const char *datrec, const int *ppordr,
    size_t datrec_len);

/* INITIALIZE PICK. */
void pinpk_(const int *wkid, const int *pkdnr, const int *istat, const int *ippd, const int *pp,
    const int *pet, const float *xmin, const float *xmax, const float *ymin, const float *ymax,
    const int *ldr, const char *datrec, const int *ppordr, size_t datrec_len);

/* INITIALIZE STRING 3. */
void pinst3_(const int *wkid, const int *stdnr, const int *lstr, const char *istr,
    const int *pet, const float *evol, const int *ldr, const char *datrec, size_t istr_len,
    size_t datrec_len);

/* INITIALIZE STRING. */
void pinst_(const int *wkid, const int *stdnr, const int *lstr, const char *istr, const int *pet,
    const float *xmin, const float *xmax, const float *ymin, const float *ymax, const int *ldr,
    const char *datrec, size_t istr_len, size_t datrec_len);

/* SET LOCATOR MODE. */
void pslcm_(const int *wkid, const int *lcdnr, const int *mode, const int *esw);

/* SET STROKE MODE. */
void psskm_(const int *wkid, const int *skdnr, const int *mode, const int *esw);

/* SET VALUATOR MODE. */
void psvlm_(const int *wkid, const int *vldnr, const int *mode, const int *esw);

/* SET CHOICE MODE. */
void pschm_(const int *wkid, const int *chdnr, const int *mode, const int *esw);

/* SET PICK MODE. */
void pspkm_(const int *wkid, const int *pkdnr, const int *mode, const int *esw);

/* SET STRING MODE. */
void psstm_(const int *wkid, const int *stdnr, const int *mode, const int *esw);

/* REQUEST LOCATOR 3. */
void prqlc3_(const int *wkid, const int *lcdnr, int *stat, int *viewi, float *px, float *py,
    float *pz);

/* REQUEST LOCATOR. */
void prqlc_(const int *wkid, const int *lcdnr, int *stat, int *viewi, float *px, float *py);

/* REQUEST STROKE 3. */
void prqsk3_(const int *wkid, const int *skdnr, const int *n, int *stat, int *viewi, int *np,
    float *pxa, float *pya, float *pza);

/* REQUEST STROKE. */
void prqsk_(const int *wkid, const int *skdnr, const int *n, int *stat, int *viewi, int *np,
    float *pxa, float *pya);

/* REQUEST VALUATOR. */
void prqvl_(const int *wkid, const int *vldnr, int *stat, float *val);

/* REQUEST CHOICE. */
void prqch_(const int *wkid, const int *chdnr, int *stat, int *chnr);

/* REQUEST PICK. */
void prqpk_(const int *wkid, const int *pkdnr, const int *ippd, int *stat, int *ppd, int *pp);

/* REQUEST STRING. */
void prqst_(const int *wkid, const int *stdnr, int *stat, int *lostr, char *str, size_t str_len);

/* SAMPLE LOCATOR 3. */
void psmlc3_(const int *wkid, const int *lcdnr, int *viewi, float *px, float *py, float *pz);

/* SAMPLE LOCATOR. */
void psmlc_(const int *wkid, const int *lcdnr, int *viewi, float *px, float *py);

/* SAMPLE STROKE 3. */
void psmsk3_(const int *wkid, const int *skdnr, const int *n, int *viewi, int *np, float *pxa,
    float *pya, float *pza);

/* SAMPLE STROKE. */
void psmsk_(const int *wkid, const int *skdnr, const int *n, int *viewi, int *np, float *pxa,
    float *pya);

/* SAMPLE VALUATOR. */
void psmvl_(const int *wkid, const int *vldnr, float *val);

/* SAMPLE CHOICE. */
void psmch_(const int *wkid, const int *chdnr, int *stat, int *chnr);

/* SAMPLE PICK. */
void psmpk_(const int *wkid, const int *pkdnr, const int *ippd, int *stat, int *ppd, int *pp);

/* SAMPLE STRING. */
void psmst_(const int *wkid, const int *stdnr, int *lostr, char *str, size_t str_len);

/* AWAIT EVENT. It waits for an event, and makes the oldest the current one. It waits up to TOUT
   seconds. */
void pwait_(const float *tout, int *wkid, int *icl, int *idnr);

/* FLUSH DEVICE EVENTS. */
void pflush_(const int *wkid, const int *icl, const int *idnr);

/* GET LOCATOR 3. */
void pgtlc3_(int *viewi, float *px, float *py, float *pz);

/* GET LOCATOR. */
void pgtlc_(int *viewi, float *px, float *py);

/* GET STROKE 3. */
void pgtsk3_(const int *n, int *viewi, int *np, float *pxa, float *pya, float *pza);

/* GET STROKE. */
void pgtsk_(const int *n, int *viewi, int *np, float *pxa, float *pya);

/* GET VALUATOR. */
void pgtvl_(float *val);

/* GET CHOICE. */
void pgtch_(int *stat, int *chnr);

/* GET PICK. */
void pgtpk_(const int *ippd, int *stat, int *ppd, int *pp);

/* GET STRING. */
void pgtst_(int *lostr, char *str, size_t str_len);

/* INQUIRE MORE SIMULTANEOUS EVENTS. */
void pqsim_(int *errind, int *flag);

/* INQUIRE INPUT QUEUE OVERFLOW. Asking clears it. */
void pqiqov_(int *errind, int *wkid, int *icl, int *idn);

/* INQUIRE LOCATOR DEVICE STATE 3. */
void pqlcs3_(const int *wkid, const int *lcdnr, const int *itype, const int *mldr, int *errind,
    int *mode, int *esw, int *iviewi, float *ipx, float *ipy, float *ipz, int *pet, float *evol,
    int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE LOCATOR DEVICE STATE. */
void pqlcs_(const int *wkid, const int *lcdnr, const int *itype, const int *mldr, int *errind,
    int *mode, int *esw, int *iviewi, float *ipx, float *ipy, int *pet, float *earea, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE STROKE DEVICE STATE 3. */
void pqsks3_(const int *wkid, const int *skdnr, const int *itype, const int *n, const int *mldr,
    int *errind, int *mode, int *esw, int *iviewi, int *np, float *ipxa, float *ipya,
    float *ipza, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE STROKE DEVICE STATE. */
void pqsks_(const int *wkid, const int *skdnr, const int *itype, const int *n, const int *mldr,
    int *errind, int *mode, int *esw, int *iviewi, int *np, float *ipxa, float *ipya, int *pet,
    float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE VALUATOR DEVICE STATE 3. */
void pqvls3_(const int *wkid, const int *vldnr, const int *mldr, int *errind, int *mode,
    int *esw, float *ival, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE VALUATOR DEVICE STATE. */
void pqvls_(const int *wkid, const int *vldnr, const int *mldr, int *errind, int *mode, int *esw,
    float *ival, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE CHOICE DEVICE STATE 3. */
void pqchs3_(const int *wkid, const int *chdnr, const int *mldr, int *errind, int *mode,
    int *esw, int *istat, int *ichnr, int *pet, float *evol, int *ldr, char *datrec,
    size_t datrec_len);

/* INQUIRE CHOICE DEVICE STATE. */
void pqchs_(const int *wkid, const int *chdnr, const int *mldr, int *errind, int *mode, int *esw,
    int *istat, int *ichnr, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PICK DEVICE STATE 3. */
void pqpks3_(const int *wkid, const int *pkdnr, const int *itype, const int *mldr,
    const int *ipissz, const int *ipessz, const int *ippsz, int *errind, int *mode, int *esw,
    int *pissz, int *pins, int *pessz, int *pes, int *istat, int *ppd, int *pp, int *pet,
    float *evol, int *ldr, char *datrec, int *ppordr, size_t datrec_len);

/* INQUIRE PICK DEVICE STATE. */
void pqpks_(const int *wkid, const int *pkdnr, const int *itype, const int *mldr,
    const int *ipissz, const int *ipessz, const int *ippsz, int *errind, int *mode, int *esw,
    int *pissz, int *pins, int *pessz, int *pes, int *istat, int *ppd, int *pp, int *pet,
    float *earea, int *ldr, char *datrec, int *ppordr, size_t datrec_len);

/* INQUIRE STRING DEVICE STATE 3. */
void pqsts3_(const int *wkid, const int *stdnr, const int *mldr, int *errind, int *mode,
    int *esw, int *lostr, char *istr, int *pet, float *evol, int *ldr, char *datrec,
    size_t istr_len, size_t datrec_len);

/* INQUIRE STRING DEVICE STATE. */
void pqsts_(const int *wkid, const int *stdnr, const int *mldr, int *errind, int *mode, int *esw,
    int *lostr, char *istr, int *pet, float *earea, int *ldr, char *datrec, size_t istr_len,
    size_t datrec_len);

/* INQUIRE NUMBER OF AVAILABLE LOGICAL INPUT DEVICES. */
void pqli_(const int *wtype, int *errind, int *nlcd, int *nskd, int *nvld, int *nchd, int *npkd,
    int *nstd);

/* INQUIRE DEFAULT LOCATOR DEVICE DATA 3. */
void pqdlc3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    float *dpx, float *dpy, float *dpz, int *ol, int *pet, float *evol, int *ldr, char *datrec,
    size_t datrec_len);

/* INQUIRE DEFAULT LOCATOR DEVICE DATA. */
void pqdlc_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    float *dpx, float *dpy, int *ol, int *pet, float *earea, int *ldr, char *datrec,
    size_t datrec_len);

/* INQUIRE DEFAULT STROKE DEVICE DATA 3. */
void pqdsk3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *mbuff, int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT STROKE DEVICE DATA. */
void pqdsk_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *mbuff, int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT VALUATOR DEVICE DATA 3. */
void pqdvl3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    float *dval, int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT VALUATOR DEVICE DATA. */
void pqdvl_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    float *dval, int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT CHOICE DEVICE DATA 3. */
void pqdch3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *malt, int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT CHOICE DEVICE DATA. */
void pqdch_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *malt, int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT PICK DEVICE DATA 3. */
void pqdpk3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT PICK DEVICE DATA. */
void pqdpk_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT STRING DEVICE DATA 3. */
void pqdst3_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *mbuff, int *ol, int *pet, float *evol, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEFAULT STRING DEVICE DATA. */
void pqdst_(const int *wtype, const int *devno, const int *n, const int *mldr, int *errind,
    int *mbuff, int *ol, int *pet, float *earea, int *ldr, char *datrec, size_t datrec_len);

/* SET X WINDOW. The workstation that is next opened with this identifier draws in the
   application's window. */
void pxset_xwin_id_(const int *wkid, const int *window);

/* INQUIRE X WINDOW. It gives the identifier of the window that a workstation draws in. */
void pxinq_xwin_id_(const int *wkid, int *errind, int *window);

/* INQUIRE WINDOW PARAMETERS. It gives the depth, visual and colour map with which to create a
   window for a workstation. The visual and the colour map are given by their identifiers. */
void pxinq_window_params_(const int *wkid, const int *wtype, int *errind, int *depth,
    int *visual, int *colmap);

/* SET PICK FILTER WITHOUT DEVICE. It sets the filter of pick device 1, on a file workstation
   too. */
void pxset_pick_filter_(const int *wkid, const int *isn, const int *is, const int *esn,
    const int *es);

/* PICK WITHOUT INTERACTION. It picks at a pixel, with the filter and path order of a pick
   device. */
void pxpick_(const int *wkid, const int *pkdnr, const float *x, const float *y, const int *ippd,
    int *stat, int *ppd, int *pp);

/* PICK AND LOCATOR WITHOUT INTERACTION. It also gives the world point on the picked primitive. */
void pxpick_loc_(const int *wkid, const int *pkdnr, const float *x, const float *y,
    const int *ippd, int *stat, int *ppd, int *pp, int *viewi, float *px, float *py, float *pz);

/* SET PICK METHOD. It chooses whether PICK PATH LIST gives one primitive, as it does at first,
   or all. */
void pxset_pick_method_(const int *wkid, const int *pkdnr, const int *method);

/* PICK PATH LIST. It gives what PICK WITHOUT INTERACTION would. If the method is ALL, every
   other detectable primitive in the aperture follows, hidden or not, in the order of traversal. */
void pxpick_path_list_(const int *wkid, const int *pkdnr, const float *x, const float *y,
    const int *mpp, int *stat, int *ol, int *npaths, int *ixa, int *pp);

/* LOCATOR 3 WITHOUT INTERACTION. It gives the view and world point at a pixel and a depth. A
   point outside the workstation window is moved to its edge. */
void pxlocator3_(const int *wkid, const int *lcdnr, const float *x, const float *y,
    const float *z, int *viewi, float *px, float *py, float *pz);

/* CREATE WORKSTATION TYPE. The new type is like the base type until it is configured. */
void pxcreate_ws_type_(const int *base, int *wtype);

/* CONFIGURE WORKSTATION TYPE. It gives a created type one line of the configuration file. */
void pxconf_ws_type_(const int *wtype, const char *line, size_t line_len);

/* DESTROY WORKSTATION TYPE. */
void pxdestroy_ws_type_(const int *wtype);

/* ======== PHIGS PLUS ======== */

/* POLYLINE SET 3 WITH COLOUR. Draws several polylines, whose points may have colours. */
void ppls3c_(const int *vflag, const int *ctype, const int *ncc, const int *npl, const int *ixa,
    const float *pxa, const float *pya, const float *pza, const int *vcoli, const float *vcolr);

/* CELL ARRAY 3 PLUS. Fills a parallelogram with cells of indexed or direct colours. */
void pca3p_(const float *cpxa, const float *cpya, const float *cpza, const int *dimx,
    const int *dimy, const int *cvsc, const int *cvsr, const int *dx, const int *dy,
    const int *ctype, const int *ncc, const int *colia, const float *colra);

/* NON-UNIFORM B-SPLINE CURVE 3. Draws a B-spline curve between two values of its parameter. */
void pbsc3_(const int *sord, const int *nka, const float *knots, const float *parl,
    const int *rtype, const int *ncp, const float *pxa, const float *pya, const float *pza,
    const float *pwa);

/* NON-UNIFORM B-SPLINE CURVE 3 WITH COLOUR. Draws a B-spline curve whose colour may be a spline
   too. */
void pbsc3c_(const int *sord, const int *nka, const float *knots, const float *parl,
    const int *rtype, const int *ncp, const float *pxa, const float *pya, const float *pza,
    const float *pwa, const int *cscldr, const char *cscrec, size_t cscrec_len);

/* NON-UNIFORM B-SPLINE SURFACE 3. Draws a B-spline surface, or the part of it within trimming
   loops. */
void pbss3_(const int *usord, const int *vsord, const int *unka, const int *vnka,
    const float *uknots, const float *vknots, const int *rtype, const int *uncp, const int *vncp,
    const float *pxa, const float *pya, const float *pza, const float *pwa, const int *tcldr,
    const char *tcrec, size_t tcrec_len);

/* NON-UNIFORM B-SPLINE SURFACE 3 WITH DATA. Draws a B-spline surface whose colour and data may
   be splines too. */
void pbss3d_(const int *usord, const int *vsord, const int *unka, const int *vnka,
    const float *uknots, const float *vknots, const int *rtype, const int *uncp, const int *vncp,
    const float *pxa, const float *pya, const float *pza, const float *pwa, const int *tcldr,
    const char *tcrec, const int *cssldr, const char *cssrec, const int *dssldr,
    const char *dssrec, size_t tcrec_len, size_t cssrec_len, size_t dssrec_len);

/* FILL AREA SET 3 WITH DATA. Fills one facet of several contours, with optional colours,
   normals, data and edge flags. */
void pfas3d_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *fcoli, const float *fcolr, const float *fnxa, const float *fnya,
    const float *fnza, const int *fdlen, const float *fdata, const int *npl, const int *ixa,
    const int *edata, const float *pxa, const float *pya, const float *pza, const int *vcoli,
    const float *vcolr, const float *vnxa, const float *vnya, const float *vnza,
    const int *vdlen, const float *vdata);

/* FILL AREA SET WITH DATA. Fills one facet of several contours in the plane z = 0. */
void pfasd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *fcoli, const float *fcolr, const float *fnxa, const float *fnya,
    const float *fnza, const int *fdlen, const float *fdata, const int *npl, const int *ixa,
    const int *edata, const float *pxa, const float *pya, const int *vcoli, const float *vcolr,
    const float *vnxa, const float *vnya, const float *vnza, const int *vdlen,
    const float *vdata);

/* TRIANGLE STRIP 3 WITH DATA. Fills the triangle that each vertex makes with the next two. */
void ptst3d_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *np, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *edata,
    const float *pxa, const float *pya, const float *pza, const int *vcoli, const float *vcolr,
    const float *vnxa, const float *vnya, const float *vnza, const int *vdlen,
    const float *vdata);

/* TRIANGLE STRIP WITH DATA. Fills a strip of triangles in the plane z = 0. */
void ptstd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *np, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *edata,
    const float *pxa, const float *pya, const int *vcoli, const float *vcolr, const float *vnxa,
    const float *vnya, const float *vnza, const int *vdlen, const float *vdata);

/* QUADRILATERAL MESH 3 WITH DATA. Fills the cells of a grid of vertices, which are given row
   after row. */
void pqm3d_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *nc, const int *nr, const int *fcoli, const float *fcolr,
    const float *fnxa, const float *fnya, const float *fnza, const int *fdlen,
    const float *fdata, const int *edata, const float *pxa, const float *pya, const float *pza,
    const int *vcoli, const float *vcolr, const float *vnxa, const float *vnya,
    const float *vnza, const int *vdlen, const float *vdata);

/* QUADRILATERAL MESH WITH DATA. Fills the cells of a grid of vertices in the plane z = 0. PZA
   is there as in GPHIGS, and is not read. */
void pqmd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *nc, const int *nr, const int *fcoli, const float *fcolr,
    const float *fnxa, const float *fnya, const float *fnza, const int *fdlen,
    const float *fdata, const int *edata, const float *pxa, const float *pya, const float *pza,
    const int *vcoli, const float *vcolr, const float *vnxa, const float *vnya,
    const float *vnza, const int *vdlen, const float *vdata);

/* SET OF FILL AREA SETS 3 WITH DATA. Fills facets whose contours are lists of indices into
   shared vertices. */
void psfas3_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *nfs, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *nf,
    const int *np, const int *ixa, const int *edata, const float *pxa, const float *pya,
    const float *pza, const int *vcoli, const float *vcolr, const float *vnxa, const float *vnya,
    const float *vnza, const int *vdlen, const float *vdata, const int *vind);

/* SET OF FILL AREA SETS WITH DATA. Fills facets that share vertices in the plane z = 0. */
void psfasd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *nfs, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *nf,
    const int *np, const int *ixa, const int *edata, const float *pxa, const float *pya,
    const int *vcoli, const float *vcolr, const float *vnxa, const float *vnya,
    const float *vnza, const int *vdlen, const float *vdata, const int *vind);

/* TRIANGLE SET 3 WITH DATA. Fills triangles whose corners are indices into shared vertices. */
void pts3d_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *ntri, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *np,
    const int *edata, const float *pxa, const float *pya, const float *pza, const int *vcoli,
    const float *vcolr, const float *vnxa, const float *vnya, const float *vnza,
    const int *vdlen, const float *vdata, const int *vind);

/* TRIANGLE SET WITH DATA. Fills triangles that share vertices in the plane z = 0. */
void ptsd_(const int *fflag, const int *eflag, const int *vflag, const int *ctype,
    const int *ncc, const int *ntri, const int *fcoli, const float *fcolr, const float *fnxa,
    const float *fnya, const float *fnza, const int *fdlen, const float *fdata, const int *np,
    const int *edata, const float *pxa, const float *pya, const int *vcoli, const float *vcolr,
    const float *vnxa, const float *vnya, const float *vnza, const int *vdlen,
    const float *vdata, const int *vind);

/* SET POLYLINE COLOUR. Sets the colour of lines, by index or directly. */
void psplc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET POLYMARKER COLOUR. Sets the colour of markers, by index or directly. */
void pspmc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET TEXT COLOUR. Sets the colour of text, by index or directly. */
void pstxc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET INTERIOR COLOUR. Sets the colour of interiors, by index or directly. */
void psic_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET BACK INTERIOR COLOUR. Sets the colour of back-facing facets, when facets are
   distinguished. */
void psbic_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET BACK INTERIOR COLOUR. Sets the colour of back-facing facets, when facets are
   distinguished. OpenPHIGS's form of PSBIC, which takes only an index. */
void psbici_(const int *coli);

/* SET EDGE COLOUR. Sets the colour of edges, by index or directly. */
void psedc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET POLYLINE SHADING METHOD. Says whether the colours of a line's points are interpolated
   along it. */
void psplsm_(const int *plsm);

/* SET INTERIOR SHADING METHOD. Says what is interpolated across a facet: nothing, colours, data
   or normals. */
void psism_(const int *ism);

/* SET BACK INTERIOR SHADING METHOD. Sets the shading method of back-facing facets. */
void psbism_(const int *ism);

/* SET REFLECTANCE MODEL. Says which of ambient, diffuse and specular light a surface reflects. */
void psrfm_(const int *rfm);

/* SET REFLECTANCE MODEL. Says which of ambient, diffuse and specular light a surface reflects.
   OpenPHIGS's name for PSRFM. */
void psrfeq_(const int *rfm);

/* SET BACK REFLECTANCE MODEL. Sets the reflectance model of back-facing facets. */
void psbrfm_(const int *rfm);

/* SET REFLECTANCE PROPERTIES. Sets the ambient, diffuse and specular coefficients, and the
   colour and sharpness of highlights. */
void psrfp_(const int *rptype, const int *ldr, const char *datrec, size_t datrec_len);

/* SET BACK REFLECTANCE PROPERTIES. Sets the reflectance properties of back-facing facets. */
void psbrfp_(const int *rptype, const int *ldr, const char *datrec, size_t datrec_len);

/* SET LIGHT SOURCE STATE. Switches lights on and off. */
void pslss_(const int *nacti, const int *actlst, const int *ndeai, const int *dealst);

/* SET DEPTH CUE INDEX. Chooses how primitives fade with depth. With index 0 they do not. */
void psdci_(const int *dci);

/* SET FACET CULLING MODE. Says whether back-facing or front-facing facets are left out. */
void psfcm_(const int *cmode);

/* SET FACET DISTINGUISHING MODE. Says whether back-facing facets are drawn with the back
   attributes. */
void psfdm_(const int *dmode);

/* SET BACK INTERIOR STYLE. Sets the interior style of back-facing facets. */
void psbis_(const int *ints);

/* SET BACK INTERIOR STYLE. Sets the interior style of back-facing facets. OpenPHIGS's name for
   PSBIS. */
void pbsi_(const int *ints);

/* SET BACK INTERIOR STYLE INDEX. Chooses the pattern or hatch of back-facing facets. */
void psbisi_(const int *istyli);

/* SET CURVE APPROXIMATION CRITERIA. Says how finely B-spline curves are divided. */
void pscacn_(const int *acri, const int *ldr, const char *datrec, size_t datrec_len);

/* SET CURVE APPROXIMATION CRITERIA. Says how finely B-spline curves are divided. Digital's name
   for PSCACN. */
void pscac_(const int *acri, const int *ldr, const char *datrec, size_t datrec_len);

/* SET SURFACE APPROXIMATION CRITERIA. Says how finely B-spline surfaces are divided. */
void pssac_(const int *acri, const int *ldr, const char *datrec, size_t datrec_len);

/* SET PARAMETRIC SURFACE CHARACTERISTICS. Asks for isoparametric or level curves on B-spline
   surfaces. */
void pspsc_(const int *pscty, const int *ldr, const char *datrec, size_t datrec_len);

/* SET DATA MAPPING METHOD. Says where a surface's colour comes from, and how data values become
   colours. */
void psdmm_(const int *dmm, const int *ldr, const char *datrec, size_t datrec_len);

/* SET BACK DATA MAPPING METHOD. Sets the data mapping of back-facing facets. */
void psbdmm_(const int *dmm, const int *ldr, const char *datrec, size_t datrec_len);

/* SET RENDERING COLOUR MODEL. Chooses the colour model in which vertices' colours are
   interpolated across facets. */
void psrcm_(const int *rcolm);

/* SET COLOUR MAPPING INDEX. Chooses an entry of the colour mapping table. */
void pscmi_(const int *cmi);

/* SET DATA MAPPING INDEX. Chooses an entry of the data mapping table. */
void psdmi_(const int *dmi);

/* SET REFLECTANCE INDEX. Chooses an entry of the reflectance table. */
void psrfi_(const int *rfi);

/* SET BACK INTERIOR INDEX. Chooses the interior bundle of back-facing facets. */
void psbii_(const int *bii);

/* SET BACK DATA MAPPING INDEX. Chooses the data mapping bundle of back-facing facets. */
void psbdmi_(const int *bdmi);

/* SET BACK REFLECTANCE INDEX. Chooses the reflectance bundle of back-facing facets. */
void psbrfi_(const int *brfi);

/* SET PARAMETRIC SURFACE INDEX. Chooses an entry of the parametric surface table. */
void pspsi_(const int *psi);

/* SET LIGHT SOURCE REPRESENTATION. Sets an ambient, directional, positional or spot light. */
void pslsr_(const int *wkid, const int *lsi, const int *lstyp, const int *ldr,
    const char *datrec, size_t datrec_len);

/* SET DEPTH CUE REPRESENTATION. Sets a way for primitives to fade with depth. */
void psdcr_(const int *wkid, const int *dci, const int *dcmode, const float *dqmin,
    const float *dqmax, const float *dcsfmi, const float *dcsfmx, const int *ctype,
    const int *coli, const int *ncc, const float *colr);

/* SET COLOUR MAPPING REPRESENTATION. Sets a mapping from shaded colours to those that are
   shown. */
void pscmr_(const int *wkid, const int *cmi, const int *cmm, const int *ldr, const char *datrec,
    size_t datrec_len);

/* SET DATA MAPPING REPRESENTATION. Sets a data mapping bundle. */
void psdmr_(const int *wkid, const int *dmi, const int *dmm, const int *ldr, const char *datrec,
    size_t datrec_len);

/* SET REFLECTANCE REPRESENTATION. Sets a reflectance model and its properties. */
void psrfr_(const int *wkid, const int *rfi, const int *rfm, const int *rptype, const int *ldr,
    const char *datrec, size_t datrec_len);

/* SET PARAMETRIC SURFACE REPRESENTATION. Sets approximation criteria for surfaces, and the
   curves that are drawn on them. */
void pspsr_(const int *wkid, const int *psi, const int *acri, const int *ldrac,
    const char *dareca, const int *pscty, const int *ldrps, const char *darecp,
    size_t dareca_len, size_t darecp_len);

/* SET POLYLINE REPRESENTATION PLUS. Sets a polyline bundle, with its shading method and
   approximation criteria. */
void psplp_(const int *wkid, const int *pli, const int *ltype, const float *lwidth,
    const int *ctype, const int *coli, const int *ncc, const float *colr, const int *plsm,
    const int *acri, const int *ldr, const char *datrec, size_t datrec_len);

/* SET POLYMARKER REPRESENTATION PLUS. Sets a polymarker bundle, whose colour may be direct. */
void pspmp_(const int *wkid, const int *pmi, const int *mtype, const float *mszsf,
    const int *ctype, const int *coli, const int *ncc, const float *colr);

/* SET TEXT REPRESENTATION PLUS. Sets a text bundle, whose colour may be direct. */
void pstxrp_(const int *wkid, const int *txi, const int *font, const int *prec,
    const float *chxp, const float *chsp, const int *ctype, const int *coli, const int *ncc,
    const float *colr);

/* SET INTERIOR REPRESENTATION PLUS. Sets an interior bundle, with its shading method. */
void psip_(const int *wkid, const int *ii, const int *ints, const int *styli, const int *ctype,
    const int *coli, const int *ncc, const float *colr, const int *ism);

/* SET EDGE REPRESENTATION PLUS. Sets an edge bundle, whose colour may be direct. */
void psedp_(const int *wkid, const int *edi, const int *edflag, const int *edtype,
    const float *ewidth, const int *ctype, const int *coli, const int *ncc, const float *colr);

/* SET PATTERN REPRESENTATION PLUS. Sets a pattern, whose colours may be direct. */
void pspap_(const int *wkid, const int *pai, const int *dimx, const int *dimy, const int *isc,
    const int *isr, const int *dx, const int *dy, const int *ctype, const int *colia,
    const int *ncc, const float *colra);

/* INQUIRE POLYLINE REPRESENTATION PLUS. Gives a polyline bundle, with its shading method and
   approximation criteria. */
void pqplp_(const int *wkid, const int *pli, const int *ccsbsz, const int *rtype,
    const int *mldr, int *errind, int *ltype, float *lwidth, int *ctype, int *coli, int *ncc,
    float *colr, int *plsm, int *acri, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE POLYMARKER REPRESENTATION PLUS. Gives a polymarker bundle, whose colour may be
   direct. */
void pqpmp_(const int *wkid, const int *pmi, const int *ccsbsz, const int *rtype, int *errind,
    int *mtype, float *mszsf, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE TEXT REPRESENTATION PLUS. Gives a text bundle, whose colour may be direct. */
void pqtxp_(const int *wkid, const int *txi, const int *ccsbsz, const int *rtype, int *errind,
    int *font, int *prec, float *chxp, float *chsp, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE INTERIOR REPRESENTATION PLUS. Gives an interior bundle, with its shading method. */
void pqip_(const int *wkid, const int *ii, const int *ccsbsz, const int *rtype, int *errind,
    int *ints, int *styli, int *ctype, int *coli, int *ncc, float *colr, int *ism);

/* INQUIRE EDGE REPRESENTATION PLUS. Gives an edge bundle, whose colour may be direct. */
void pqedp_(const int *wkid, const int *edi, const int *ccsbsz, const int *rtype, int *errind,
    int *edflag, int *edtype, float *ewidth, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE PATTERN REPRESENTATION PLUS. Gives a pattern, whose colours may be direct. */
void pqpap_(const int *wkid, const int *pai, const int *ccsbsz, const int *rtype,
    const int *dimx, const int *dimy, int *errind, int *dx, int *dy, int *ctype, int *colia,
    int *ncc, float *colra);

/* INQUIRE DATA MAPPING REPRESENTATION. Gives a data mapping bundle. */
void pqdmr_(const int *wkid, const int *dmi, const int *rtype, const int *mldr, int *errind,
    int *dmm, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE REFLECTANCE REPRESENTATION. Gives a reflectance model and its properties. */
void pqrfr_(const int *wkid, const int *rfi, const int *rtype, const int *mldr, int *errind,
    int *rfm, int *rptype, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PARAMETRIC SURFACE REPRESENTATION. Gives approximation criteria for surfaces, and the
   curves that are drawn on them. */
void pqpsr_(const int *wkid, const int *psi, const int *rtype, const int *mldrsa,
    const int *mldrps, int *errind, int *acri, int *ldrsa, char *darecs, int *psch, int *ldrps,
    char *darecp, size_t darecs_len, size_t darecp_len);

/* INQUIRE LIGHT SOURCE REPRESENTATION. Gives an ambient, directional, positional or spot light. */
void pqlsr_(const int *wkid, const int *lsi, const int *rtype, const int *mldr, int *errind,
    int *lstyp, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE DEPTH CUE REPRESENTATION. Gives a way for primitives to fade with depth. */
void pqdcr_(const int *wkid, const int *dci, const int *ccsbsz, const int *rtype, int *errind,
    int *dcmode, float *dqmin, float *dqmax, float *dcsfmi, float *dcsfmx, int *ctype, int *coli,
    int *ncc, float *colr);

/* INQUIRE COLOUR MAPPING REPRESENTATION. Gives a mapping from shaded colours to those that are
   shown. */
void pqcmr_(const int *wkid, const int *cmi, const int *rtype, const int *mldr, int *errind,
    int *cmm, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED POLYLINE REPRESENTATION PLUS. Gives an entry that a workstation has when
   it is opened. */
void pqpplp_(const int *wtype, const int *pli, const int *ccsbsz, const int *mldr, int *errind,
    int *ltype, float *lwidth, int *ctype, int *coli, int *ncc, float *colr, int *plsm,
    int *acri, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED POLYMARKER REPRESENTATION PLUS. Gives an entry that a workstation has when
   it is opened. */
void pqppmp_(const int *wtype, const int *pmi, const int *ccsbsz, int *errind, int *mtype,
    float *mszsf, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE PREDEFINED TEXT REPRESENTATION PLUS. Gives an entry that a workstation has when it is
   opened. */
void pqptxp_(const int *wtype, const int *txi, const int *ccsbsz, int *errind, int *font,
    int *prec, float *chxp, float *chsp, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE PREDEFINED INTERIOR REPRESENTATION PLUS. Gives an entry that a workstation has when
   it is opened. */
void pqpip_(const int *wtype, const int *ii, const int *ccsbsz, int *errind, int *ints,
    int *styli, int *ctype, int *coli, int *ncc, float *colr, int *ism);

/* INQUIRE PREDEFINED EDGE REPRESENTATION PLUS. Gives an entry that a workstation has when it is
   opened. */
void pqpedp_(const int *wtype, const int *edi, const int *ccsbsz, int *errind, int *edflag,
    int *edtype, float *ewidth, int *ctype, int *coli, int *ncc, float *colr);

/* INQUIRE PREDEFINED PATTERN REPRESENTATION PLUS. Gives an entry that a workstation has when it
   is opened. */
void pqppap_(const int *wtype, const int *pai, const int *ccsbsz, const int *dimx,
    const int *dimy, int *errind, int *dx, int *dy, int *ctype, int *colia, int *ncc,
    float *colra);

/* INQUIRE PREDEFINED DATA MAPPING REPRESENTATION. Gives an entry that a workstation has when it
   is opened. */
void pqpdmr_(const int *wtype, const int *dmi, const int *mldr, int *errind, int *dmm, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED REFLECTANCE REPRESENTATION. Gives an entry that a workstation has when it
   is opened. */
void pqprfr_(const int *wtype, const int *rfi, const int *mldr, int *errind, int *rfm,
    int *rptype, int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED PARAMETRIC SURFACE REPRESENTATION. Gives an entry that a workstation has
   when it is opened. */
void pqppsr_(const int *wtype, const int *psi, const int *mldrsa, const int *mldrps, int *errind,
    int *acri, int *ldrsa, char *darecs, int *psch, int *ldrps, char *darecp, size_t darecs_len,
    size_t darecp_len);

/* INQUIRE PREDEFINED LIGHT SOURCE REPRESENTATION. Gives an entry that a workstation has when it
   is opened. */
void pqplsr_(const int *wtype, const int *lsi, const int *mldr, int *errind, int *lstyp,
    int *ldr, char *datrec, size_t datrec_len);

/* INQUIRE PREDEFINED DEPTH CUE REPRESENTATION. Gives an entry that a workstation has when it is
   opened. */
void pqpdcr_(const int *wtype, const int *dci, const int *ccsbsz, int *errind, int *dcmode,
    float *dqmin, float *dqmax, float *dcsfmi, float *dcsfmx, int *ctype, int *coli, int *ncc,
    float *colr);

/* INQUIRE PREDEFINED COLOUR MAPPING REPRESENTATION. Gives an entry that a workstation has when
   it is opened. */
void pqpcmr_(const int *wtype, const int *cmi, const int *mldr, int *errind, int *cmm, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE LIST OF DATA MAPPING INDICES. Gives the indices that have entries, in rising order. */
void pqedmi_(const int *wkid, const int *n, int *errind, int *ol, int *dmi);

/* INQUIRE LIST OF REFLECTANCE INDICES. Gives the indices that have entries, in rising order. */
void pqerfi_(const int *wkid, const int *n, int *errind, int *ol, int *rfi);

/* INQUIRE LIST OF PARAMETRIC SURFACE INDICES. Gives the indices that have entries, in rising
   order. */
void pqepsi_(const int *wkid, const int *n, int *errind, int *ol, int *psi);

/* INQUIRE LIST OF LIGHT SOURCE INDICES. Gives the indices that have entries, in rising order. */
void pqelsi_(const int *wkid, const int *n, int *errind, int *ol, int *lsi);

/* INQUIRE LIST OF DEPTH CUE INDICES. Gives the indices that have entries, in rising order. */
void pqedci_(const int *wkid, const int *n, int *errind, int *ol, int *dci);

/* INQUIRE LIST OF COLOUR MAPPING INDICES. Gives the indices that have entries, in rising order. */
void pqecmi_(const int *wkid, const int *n, int *errind, int *ol, int *cmi);

/* INQUIRE COLOUR MAPPING STATE. Gives the number of true colours, or the most pseudo colours,
   of an open workstation. */
void pqcms_(const int *wkid, const int *cmm, const int *mldr, int *errind, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE DIRECT COLOUR MODEL FACILITIES. Gives the models in which direct colours may be
   given. */
void pqdcmf_(const int *wtype, const int *nrdcm, int *errind, int *ndcm, int *dcm);

/* INQUIRE RENDERING COLOUR MODEL FACILITIES. Gives the models in which colours can be
   interpolated. */
void pqrcmf_(const int *wtype, const int *nrrcm, int *errind, int *nrcm, int *rcm);

/* INQUIRE DYNAMICS OF WORKSTATION PLUS. Says that a change to any PHIGS PLUS table needs the
   picture to be regenerated. */
void pqdcwp_(const int *wtype, int *errind, int *dmr, int *rfr, int *psr, int *lsr, int *dcr,
    int *cmr);

/* INQUIRE POLYLINE FACILITIES PLUS. Gives the polyline facilities, with the shading methods. */
void pqplfp_(const int *wtype, const int *n, const int *nrsm, int *errind, int *nlt, int *lt,
    int *nlw, float *nomlw, float *rlwmin, float *rlwmax, int *nsm, int *sm, int *nppli);

/* INQUIRE INTERIOR FACILITIES PLUS. Gives the interior facilities, with the shading methods. */
void pqifp_(const int *wtype, const int *ni, const int *nh, const int *nrsm, int *errind,
    int *nis, int *is, int *nhs, int *hs, int *nsm, int *sm, int *npfai);

/* INQUIRE DATA MAPPING FACILITIES. Gives the data mapping methods and the number of predefined
   bundles. */
void pqdmf_(const int *wtype, const int *nrdm, int *errind, int *ndm, int *dm, int *nprdai);

/* INQUIRE REFLECTANCE FACILITIES. Gives the reflectance models, the types of properties and the
   number of predefined bundles. */
void pqrff_(const int *wtype, const int *nrrfm, const int *nrrpt, int *errind, int *nrfm,
    int *rfm, int *nrpt, int *rptype, int *nprfi);

/* INQUIRE CURVE FACILITIES. Gives the highest order of a B-spline curve, and the types of
   approximation criteria. */
void pqcvf_(const int *wtype, const int *nrcact, int *errind, int *mnubsc, int *ncact, int *cact);

/* INQUIRE B-SPLINE SURFACE FACILITIES. Gives the highest order of a B-spline surface, and the
   types of approximation criteria. */
void pqbssf_(const int *wtype, const int *nrsact, int *errind, int *mnubss, int *ncast,
    int *cast);

/* INQUIRE TRIMMING CURVE FACILITIES. Gives the highest order of a trimming curve, and the types
   of approximation criteria. */
void pqtcf_(const int *wtype, const int *nrtact, int *errind, int *mnubtc, int *ntact, int *tact);

/* INQUIRE PARAMETRIC SURFACE FACILITIES. Gives the types of surface characteristics and the
   number of predefined bundles. */
void pqpsf_(const int *wtype, const int *nrpsc, int *errind, int *npsc, int *pscty, int *nppsi);

/* INQUIRE LIGHT SOURCE FACILITIES. Gives the types of light, how many may be on at once, and
   how many are predefined. */
void pqlsf_(const int *wtype, const int *nrls, int *errind, int *nlstyp, int *lstyp, int *msnals,
    int *nplsi);

/* INQUIRE DEPTH CUE FACILITIES. Gives the number of predefined depth cues. */
void pqdcf_(const int *wtype, int *errind, int *npdci);

/* INQUIRE COLOUR MAPPING FACILITIES. Gives the colour mapping methods. */
void pqcmf_(const int *wtype, const int *nrcm, int *errind, int *ncmtyp, int *cmtyp, int *npcmi);

/* INQUIRE COLOUR MAPPING METHOD FACILITIES. Gives the number of true colours, or the most
   pseudo colours. */
void pqcmmf_(const int *wtype, const int *cmm, const int *mldr, int *errind, int *ldr,
    char *datrec, size_t datrec_len);

/* INQUIRE WORKSTATION STATE TABLE LENGTHS PLUS. Gives the most entries that each PHIGS PLUS
   table can have. */
void pqwslp_(const int *wtype, int *errind, int *mdmte, int *mrfte, int *mpste, int *mlste,
    int *mdcte, int *mcmte);

/* SET VIEW TABLE ENTRY. Sets the fields of a view that a value mask chooses. View 0 may be set
   too. */
void pxsvwe_(const int *wkid, const int *viewi, const int *mask, const int *clipfl,
    const float *vwcplm, const float *vwormt, const int *orhint, const float *vwmpmt,
    const int *mphint, const int *eyemth, const float *eye);

/* INQUIRE VIEW TABLE ENTRY. Gives the chosen fields of a view, or those of view 0 if it has
   never been set. */
void pxqvwe_(const int *wkid, const int *viewi, const int *mask, int *errind, int *isset,
    int *clipfl, float *vwcplm, float *vwormt, int *orhint, float *vwmpmt, int *mphint,
    int *eyemth, float *eye);

/* SET LOCAL TRANSFORMATION 3 WITH HINTS. Makes the element of SET LOCAL TRANSFORMATION 3, and
   keeps matrix hints with it. */
void pxslmh_(const float *xfrmt, const int *ctype, const int *hints);

/* SET GLOBAL TRANSFORMATION 3 WITH HINTS. Makes the element of SET GLOBAL TRANSFORMATION 3, and
   keeps matrix hints with it. */
void pxsgmh_(const float *xfrmt, const int *hints);

/* INQUIRE TRANSFORMATION HINTS. Gives the matrix hints of a modelling transformation element. */
void pxqmh_(const int *strid, const int *elenum, int *errind, int *hints);

/* CLASSIFY MATRIX. Gives the matrix hints that are true of a matrix. */
void pxclm_(const float *xfrmt, int *errind, int *hints);

/* PACK TRIMMING CURVE. Adds a curve to a record of trimming loops. INITFL begins the record,
   and LOOPFL a loop. */
void pptc_(const int *initfl, const int *loopfl, const int *tacri, const int *ldr,
    const char *datrec, const int *tcvf, const int *tsord, const int *tnka, const float *tknots,
    const float *tparl, const int *trtype, const int *ntccp, const float *tpwua,
    const float *tpwva, const float *tpwwa, const int *mldr, int *errind, int *tcldr,
    char *tcrec, size_t datrec_len, size_t tcrec_len);

/* PACK COLOUR SPLINE CURVE. Makes the record of a curve's colour spline. */
void ppcsc_(const int *csord, const int *cnka, const float *cknots, const int *crtype,
    const int *ctypes, const int *ncc, const int *ncscp, const float *cscp, const int *mldr,
    int *errind, int *cscldr, char *cscrec, size_t cscrec_len);

/* PACK COLOUR SPLINE SURFACE. Makes the record of a surface's colour spline. */
void ppcss_(const int *cusord, const int *cvsord, const int *cunka, const int *cvnka,
    const float *cuknts, const float *cvknts, const int *crtype, const int *ctypes,
    const int *ncc, const int *uncscp, const int *vncscp, const float *cscp, const int *mldr,
    int *errind, int *cssldr, char *cssrec, size_t cssrec_len);

/* PACK DATA SPLINE SURFACE. Adds a spline to a record of a surface's data splines. INITFL
   begins the record. Each call gives a whole spline, so DATAFL is not needed. */
void ppdss_(const int *initfl, const int *datafl, const int *dusord, const int *dvsord,
    const int *dunka, const int *dvnka, const float *duknts, const float *dvknts,
    const int *drtype, const int *undscp, const int *vndscp, const int *ddims, const float *dscp,
    const int *mldr, int *errind, int *dssldr, char *dssrec, size_t dssrec_len);

/* UNPACK TRIMMING CURVE. Gives curve ITCRV of loop ILOOP. With 0 for either, it gives only the
   numbers of loops and curves. */
void putc_(const int *tcldr, const char *tcrec, const int *iloop, const int *itcrv,
    const int *mldr, const int *itnka, const int *intccp, int *errind, int *nloop, int *ncurve,
    int *tacri, int *ldr, char *datrec, int *tcvf, int *tsord, int *tnka, float *tknots,
    float *tparl, int *trtype, int *ntccp, float *tpwua, float *tpwva, float *tpwwa,
    size_t tcrec_len, size_t datrec_len);

/* UNPACK COLOUR SPLINE CURVE. Gives what PPCSC packed. */
void pucsc_(const int *cscldr, const char *cscrec, const int *icnka, const int *incscp,
    int *errind, int *csord, int *cnka, float *cknots, int *crtype, int *ctypes, int *ncc,
    int *ncscp, float *cscp, size_t cscrec_len);

/* UNPACK COLOUR SPLINE SURFACE. Gives what PPCSS packed. */
void pucss_(const int *cssldr, const char *cssrec, const int *icunka, const int *icvnka,
    const int *incscp, int *errind, int *cusord, int *cvsord, int *cunka, int *cvnka,
    float *cuknts, float *cvknts, int *crtype, int *ctypes, int *ncc, int *uncscp, int *vncscp,
    float *cscp, size_t cssrec_len);

/* UNPACK DATA SPLINE SURFACE. Gives spline IDS, counted from 1, of those that PPDSS packed. */
void pudss_(const int *dssldr, const char *dssrec, const int *ids, const int *idunka,
    const int *idvnka, const int *idnscp, int *errind, int *dusord, int *dvsord, int *dunka,
    int *dvnka, float *duknts, float *dvknts, int *drtype, int *undscp, int *vndscp, int *ddims,
    float *dscp, size_t dssrec_len);

/* ======== Extensions ======== */

/* SET USER FUNCTION. Gives a number to a function of the program, which is called with that
   number. */
void pxsuf_(const int *fctno, void (*usrfct)());

/* SET USER FUNCTION CALL. An element that calls a numbered function whenever it is drawn. */
void pxsufc_(const int *fctno);

/* SET TRANSPARENCY. Of later primitives, from 0, opaque, to 1, clear. */
void pxstra_(const float *coeff);

/* SET ALPHA CHANNEL. OpenPHIGS's form of transparency: 1 is opaque and 0 is clear. */
void psalch_(const float *alpha);

/* SET Z-BUFFER SHIFT. Brings later primitives nearer, in 65536ths of the range of depth. */
void pxszbs_(const int *shift);

/* SET Z-BUFFER EDGE SHIFT. Brings later edges nearer, in 65536ths of the range of depth. */
void pxszes_(const int *shift);

/* SET LINE SHAPE. Chooses the joins and ends of later polylines and curves. Both start as
   round. */
void pxslsh_(const int *join, const int *cap);

/* SET ANTIALIASING IDENTIFIER. Chooses which kinds of primitive the antialiasing mode smooths. */
void pxsaai_(const int *ai);

/* NO OPERATION. An element that holds a place and does nothing. */
void pxnoop_(const int *length);

/* SET HIGHLIGHT COLOUR. Of the later primitives that the highlighting filter accepts. */
void pxshlc_(const int *ctype, const int *ncc, const int *coli, const float *colr);

/* SET TEXT MARKUP. Turns on or off the markup for superscripts, subscripts and Greek letters in
   later text and annotation text. It is off by default. */
void pxstxm_(const int *markup);

/* SET CELL ARRAY ALIGNMENT. Unless both are normal, later cell arrays take one pixel a cell,
   aligned on their first corner. */
void pxscaa_(const int *horal, const int *veral);

/* SET REFLECTION. Later lit surfaces mirror a colour cube. Strength and roughness go from 0 to
   1. */
void pxsrfl_(const int *cube, const float *streng, const float *rough);

/* INCLUDE STRUCTURE. Like EXECUTE STRUCTURE, but what the structure sets stays set afterwards. */
void pxinst_(const int *strid);

/* SET CONDITION FLAGS. Sets, and then clears, bits that later conditional elements test. */
void pxscfl_(const int *on, const int *off);

/* CONDITIONAL EXECUTE STRUCTURE. Executes a structure if the test holds. */
void pxcexs_(const int *strid, const int *tstmtd, const float *rdata, const int *idata);

/* CONDITIONAL INSTANCE STRUCTURE. Includes a structure if the test holds. */
void pxcins_(const int *strid, const int *tstmtd, const float *rdata, const int *idata);

/* CONDITIONAL RETURN. Leaves the structure if the test holds. */
void pxcrtn_(const int *tstmtd, const float *rdata, const int *idata);

/* CONDITIONAL SKIP ELEMENTS. Passes over this many elements if the test holds. */
void pxcsel_(const int *skcnt, const int *tstmtd, const float *rdata, const int *idata);

/* CONDITIONAL SKIP TO LABEL. If the test holds, goes on to the label, or else to the
   structure's end. */
void pxcslb_(const int *label, const int *tstmtd, const float *rdata, const int *idata);

/* GDP CIRCLE. Drawn as a polyline, fill area, fill area set or polymarker. */
void pxcrcl_(const int *itype, const float *xpos, const float *ypos, const float *radius,
    const float *deviat);

/* GDP CIRCULAR ARC. Anticlockwise between two angles in radians. */
void pxcarc_(const int *itype, const float *xpos, const float *ypos, const float *radius,
    const float *start, const float *finish, const float *deviat);

/* GDP ELLIPSE. Its axes are perpendicular vectors from the centre. */
void pxell_(const int *itype, const float *xpos, const float *ypos, const float *xminor,
    const float *yminor, const float *xmajor, const float *ymajor, const float *deviat);

/* GDP ELLIPSE 3. Its axes are perpendicular vectors from the centre. */
void pxell3_(const int *itype, const float *xpos, const float *ypos, const float *zpos,
    const float *xminor, const float *yminor, const float *zminor, const float *xmajor,
    const float *ymajor, const float *zmajor, const float *deviat);

/* GDP ELLIPTICAL ARC. Angles, in radians, run from the major axis towards the minor. */
void pxear_(const int *itype, const float *xpos, const float *ypos, const float *xminor,
    const float *yminor, const float *xmajor, const float *ymajor, const float *start,
    const float *finish, const float *deviat);

/* GDP ELLIPTICAL ARC 3. Angles, in radians, run from the major axis towards the minor. */
void pxear3_(const int *itype, const float *xpos, const float *ypos, const float *zpos,
    const float *xminor, const float *yminor, const float *zminor, const float *xmajor,
    const float *ymajor, const float *zmajor, const float *start, const float *finish,
    const float *deviat);

/* POLYLINE SET 3. Many polylines in one element. The set may be empty, and a line of fewer than
   two points draws nothing. */
void pxpls3_(const int *npl, const int *ixa, const float *pxa, const float *pya,
    const float *pza);

/* POLYLINE SET. Many polylines in one element, in the plane z = 0. The set may be empty, and a
   line of fewer than two points draws nothing. */
void pxpls_(const int *npl, const int *ixa, const float *pxa, const float *pya);

/* CHANGE SOFTWARE MARKER SHAPE. It gives a marker type another shape on one workstation, or
   with no points its own again. */
void pxsmks_(const int *wkid, const int *mtype, const int *ints, const int *npl, const int *ixa,
    const float *pxa, const float *pya);

/* BEGIN NON-DUPLICATE DATA STORE. From now on, a new polyline, polymarker, fill area, fill area
   set, polyline set or cell array is read again from the program's array of points or colours
   whenever it is updated, searched, archived or inquired. The program must keep that array for
   as long as the element lasts. */
void pxbndd_(void);

/* END NON-DUPLICATE DATA STORE. New elements are copied again. Those that were made before go
   on following the program's arrays. */
void pxendd_(void);

/* ANNOTATION TEXT FIXED 3. Annotation text at a fixed place in the picture. It is drawn only if
   its reference point is visible. */
void pxatf3_(const float *rx, const float *ry, const float *rz, const float *ax, const float *ay,
    const float *az, const char *chars, size_t chars_length);

/* ANNOTATION TEXT FIXED. Annotation text at a fixed place in the picture. It is drawn only if
   its reference point is visible, and has the depth of that point. */
void pxatf_(const float *rx, const float *ry, const float *ax, const float *ay,
    const char *chars, size_t chars_length);

/* ANNOTATION WIDE TEXT FIXED 3. Annotation text of 16-bit Unicode characters at a fixed place
   in the picture. It is drawn only if its reference point is visible. */
void pxawf3_(const float *rx, const float *ry, const float *rz, const float *ax, const float *ay,
    const float *az, const int *nint, const short *intdat);

/* ANNOTATION WIDE TEXT FIXED. Annotation text of 16-bit Unicode characters at a fixed place in
   the picture. It is drawn only if its reference point is visible, and has the depth of that
   point. */
void pxawf_(const float *rx, const float *ry, const float *ax, const float *ay, const int *nint,
    const short *intdat);

/* ANNOTATION WIDE TEXT RELATIVE 3. Annotation text of 16-bit Unicode characters, at an offset
   from its reference point. */
void pxawr3_(const float *rx, const float *ry, const float *rz, const float *ax, const float *ay,
    const float *az, const int *nint, const short *intdat);

/* ANNOTATION WIDE TEXT RELATIVE. Annotation text of 16-bit Unicode characters, at an offset
   from its reference point. */
void pxawr_(const float *rx, const float *ry, const float *ax, const float *ay, const int *nint,
    const short *intdat);

/* SET ANNOTATION TEXT THRESHOLD. Annotation text that is lower than the threshold is drawn as
   the outline of its box, in the text colour. */
void pxstxt_(const int *wkid, const float *size);

/* INQUIRE ANNOTATION TEXT THRESHOLD. It gives the height below which annotation text is drawn
   as a box. */
void pxqatt_(const int *wkid, int *errind, float *size);

/* INQUIRE EXTENDED TEXT EXTENT. It gives the extent of text on an open workstation. Font 0
   stands for font 1. Every font has every size, so the view and the precision make no
   difference. */
void pxqetx_(const int *wkid, const int *viewi, const int *font, const int *prec,
    const float *chxp, const float *chsp, const float *chh, const int *txp, const int *txalh,
    const int *txalv, const char *chars, int *errind, float *txexrx, float *txexry, float *cox,
    float *coy, size_t chars_length);

/* INQUIRE EXTENDED WIDE TEXT EXTENT. It gives the extent of 16-bit Unicode text on an open
   workstation. Font 0 stands for font 1. Every font has every size, so the view and the
   precision make no difference. */
void pxqewx_(const int *wkid, const int *viewi, const int *font, const int *prec,
    const float *chxp, const float *chsp, const float *chh, const int *txp, const int *txalh,
    const int *txalv, const int *nint, const short *intdat, int *errind, float *txexrx,
    float *txexry, float *cox, float *coy);

/* INQUIRE WIDE TEXT EXTENT. It gives the extent of 16-bit Unicode text. */
void pxqwtx_(const int *wtype, const int *font, const float *chxp, const float *chsp,
    const float *chh, const int *txp, const int *txalh, const int *txalv, const int *nint,
    const short *intdat, int *errind, float *txexrx, float *txexry, float *cox, float *coy);

/* INQUIRE NETWORK EXTENT. The box around a structure network's primitives, in world
   coordinates. */
void pxqext_(const int *strid, int *errind, float *limits);

/* CAMERA LOOK AT. Makes a camera. The angle, in radians, spans the viewport's shorter side. */
void pxclat_(const float *eye, const float *target, const float *up, const float *angle,
    int *errind, float *camera);

/* CAMERA FIT. Keeps the line of sight, and moves the camera so that it sees all of a network. */
void pxcfit_(const int *strid, int *errind, float *camera);

/* CAMERA ORBIT. Turns the scene about the target, so that its near side goes right and up by
   radians. */
void pxcorb_(const float *right, const float *up, int *errind, float *camera);

/* CAMERA PAN. Drags the scene right and up, by shares of the viewport's shorter side. */
void pxcpan_(const float *right, const float *up, int *errind, float *camera);

/* CAMERA ZOOM. Moves the eye so that what is at the target looks this many times as large. */
void pxczom_(const float *factor, int *errind, float *camera);

/* CAMERA WALK. Steps ahead, on the level, and right and up, in world units. */
void pxcwlk_(const float *ahead, const float *right, const float *up, int *errind, float *camera);

/* CAMERA TURN. Turns right about the vertical through the eye, by radians. */
void pxctrn_(const float *right, int *errind, float *camera);

/* CAMERA LOOK. Turns the line of sight right and up about the eye, by radians. */
void pxclok_(const float *right, const float *up, int *errind, float *camera);

/* EVALUATE CAMERA MATRICES. The view orientation and mapping that fill a projection viewport. */
void pxevcm_(const float *camera, const int *pjtype, const float *pjvplm, int *errind,
    float *vwormt, float *vwmpmt);

/* CREATE COLOUR CUBE. A black cube, whose size is a power of two. */
void pxcrcb_(const int *cube, const int *size);

/* DELETE COLOUR CUBE. Skies and reflections that name it show nothing. */
void pxdcb_(const int *cube);

/* SET COLOUR CUBE SAMPLE. In linear light. Columns and rows go from 0 to the cube's size. */
void pxscbs_(const int *cube, const int *face, const int *col, const int *row, const float *rgb);

/* LOAD COLOUR CUBE FACE. From a square PNG, JPEG or Radiance HDR image, left- or right-handed. */
void pxlcbf_(const int *cube, const int *face, const int *hand, const char *name,
    size_t name_length);

/* LOAD COLOUR CUBE PANORAMA. From a latitude-longitude PNG, JPEG or Radiance HDR image. */
void pxlcbp_(const int *cube, const char *name, size_t name_length);

/* SET VIEW SKY. Puts a colour cube behind a view, or with 0 takes it away. */
void pxssky_(const int *wkid, const int *viewi, const int *cube);

/* INQUIRE COLOUR CUBE SAMPLE. Its light, and the unit world vector towards it. */
void pxqcbs_(const int *cube, const int *face, const int *col, const int *row, int *errind,
    float *rgb, float *dir);

/* INQUIRE COLOUR CUBE AVERAGE. The mean light in one texel of a cube of the same or any smaller
   size. */
void pxqcba_(const int *cube, const int *size, const int *face, const int *col, const int *row,
    int *errind, float *rgb);

/* INQUIRE COLOUR CUBE TEXTURE. All the mip levels of a face or of the whole cube. With room for
   no texels it only counts them. */
void pxqcbt_(const int *cube, const int *face, const int *fixup, const int *mtex, int *errind,
    int *ntex, float *texels);

/* GENERALIZED STRUCTURE ELEMENT. One whose identifier is unknown is kept, and has no effect. */
void pgse_(const int *gseid, const int *ldr, const char *datrec, size_t length);

/* GENERALIZED DRAWING PRIMITIVE 3. One whose identifier is unknown is kept, and is not drawn. */
void pgdp3_(const int *n, const float *pxa, const float *pya, const float *pza,
    const int *primid, const int *ldr, const char *datrec, size_t length);

/* GENERALIZED DRAWING PRIMITIVE. One whose identifier is unknown is kept, and is not drawn. */
void pgdp_(const int *n, const float *pxa, const float *pya, const int *primid, const int *ldr,
    const char *datrec, size_t length);

/* INQUIRE GENERALIZED STRUCTURE ELEMENT FACILITIES. The identifiers that have an effect. It
   gives the Nth. */
void pqgsef_(const int *n, int *errind, int *ol, int *gseid, int *wsdind);

/* DUMP STRUCTURE. Prints a structure's elements on standard output, for debugging. */
void dumpstr_(const int *strid);

/* CAST SHADOW. An element that draws a structure's shadow on a polygon, from a directional or
   positional light. Darkness goes from 0 to 1. */
void pxshad_(const int *strid, const int *lstyp, const float *light, const float *dark,
    const int *n, const float *pxa, const float *pya, const float *pza);

/* EVALUATE SHADOW MATRIX. The projection, from a light, onto the plane with this point and
   normal. */
void pxevsm_(const int *lstyp, const float *light, const float *point, const float *normal,
    int *errind, float *xfrmt);

#ifdef __cplusplus
}
#endif

#endif
