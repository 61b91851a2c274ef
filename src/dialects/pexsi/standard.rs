//! The standard's functions that have other arguments in PEX-SI, or that check less.

use super::constants::{PHIGS_HLHSR_MODE_LINE_ONLY, PHIGS_HLHSR_MODE_ZBUFF};
use super::numbers::our_aspect;
use super::types::*;
use crate::boundary::guarded;
use crate::c::arguments::*;
use crate::c::aspects::colours::pset_colr_rep;
use crate::c::structures::{archives::retrieve_paths, query};
use crate::functions as f;
use phigs_geometry::Bounds;
use phigs_model::*;
use phigs_scene::store::Kin;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pset_pat_size(size_x: Pfloat, size_y: Pfloat) {
    add!(f::SET_PATTERN_SIZE, Attribute::PatternSize([size_x, size_y]));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pset_indiv_asf(
    asf_id: MaybeUninit<Paspect>,
    asf_source: MaybeUninit<Pasf>,
) {
    add!(
        f::SET_INDIVIDUAL_ASF,
        Attribute::Source(our_aspect(asf_id.number())?, asf_source.choice()?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pset_text_prec(prec: MaybeUninit<Ptext_prec>) {
    // PEX-SI stores any value, and has only stroke fonts to draw with.
    add!(
        f::SET_TEXT_PRECISION,
        Attribute::TextPrecision(prec.choice().unwrap_or(TextPrecision::Stroke))
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pset_edge_flag(edge_flag: MaybeUninit<Pedge_flag>) {
    add!(f::SET_EDGE_FLAG, Attribute::EdgeFlag(is_on(edge_flag)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pset_model_clip_ind(clip_ind: MaybeUninit<Pclip_ind>) {
    add!(f::SET_MODELLING_CLIPPING_INDICATOR, Control::ClippingIndicator(is_on(clip_ind)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pgse(id: Pint, gse_data: *const Pgse_data) {
    let element = || -> Result<_> {
        let data = gse_data.as_ref().map_or(Ok(&[][..]), |record| record.unsupp.get())?;
        Ok(Element::Generalized { identifier: id, data: data.into() })
    };
    call!(f::GENERALIZED_STRUCTURE_ELEMENT, add_element(element()?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pset_hlhsr_mode(ws_id: Pint, mode: Pint) {
    // The depth buffer does the work of every method that PEX-SI names for surfaces.
    let hides = (PHIGS_HLHSR_MODE_ZBUFF..PHIGS_HLHSR_MODE_LINE_ONLY).contains(&mode);
    call!(
        f::SET_HLHSR_MODE,
        set_hlhsr_mode(ws_id, if hides { PHIGS_HLHSR_MODE_ZBUFF } else { mode })
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pset_colr_rep(
    ws_id: Pint,
    index: Pint,
    rep: *const Pcolr_rep,
) {
    // Clamping is arithmetic, so it waits until the program's floating-point traps are off.
    let shown = guarded("nearest_colour", |_| Ok(nearest(components(&read(rep)?))));
    let shown = shown.map(|components| Pcoval::from(Colour::rgb(components)).direct);
    pset_colr_rep(ws_id, index, shown.as_ref().map_or(rep, std::ptr::from_ref));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pset_view_rep3(
    ws_id: Pint,
    index: Pint,
    rep: *const Pview_rep3,
) {
    let given = || -> Result<_> {
        let Pview_rep3 { ori_matrix, map_matrix, clip_limit, xy_clip, back_clip, front_clip } =
            read(rep)?;
        let clips = [xy_clip, back_clip, front_clip].map(is_on);
        Ok(view([ori_matrix.matrix(), map_matrix.matrix()], clip_limit.into(), clips))
    };
    call!(f::SET_VIEW_REPRESENTATION_3, set_view(ws_id, index, given()?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pset_view_rep(
    ws_id: Pint,
    index: Pint,
    rep: *const Pview_rep,
) {
    let given = || -> Result<_> {
        let Pview_rep { ori_matrix, map_matrix, clip_limit, xy_clip } = read(rep)?;
        let clips = [is_on(xy_clip), true, true];
        Ok(view([ori_matrix.matrix(), map_matrix.matrix()], clip_limit.into(), clips))
    };
    call!(f::SET_VIEW_REPRESENTATION, set_view(ws_id, index, given()?));
}

/// PEX-SI checks only the limits that clip, so programs leave the others unset.
fn view(matrices: [phigs_geometry::Matrix; 2], mut limits: Bounds, clips: [bool; 3]) -> View {
    let [sides, back, front] = clips;
    for (axis, [clips_min, clips_max]) in
        [[sides; 2], [sides; 2], [back, front]].into_iter().enumerate()
    {
        let (min, max) = (&mut limits.min[axis], &mut limits.max[axis]);
        let is_sound = 0.0 <= *min && *max <= 1.0 && (*min < *max || axis == 2 && *min == *max);
        if !is_sound {
            (*min, *max) = (if clips_min { *min } else { 0.0 }, if clips_max { *max } else { 1.0 });
        }
    }
    View::new(matrices, limits, clips)
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pdel_store(store: Pstore) {
    _ = guarded("delete_store", |_| Store::delete(store));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pret_paths_ances(
    ar_id: Pint,
    struct_id: Pint,
    order: MaybeUninit<Ppath_order>,
    depth: Pint,
    store: Pstore,
    paths: *mut *mut Pelem_ref_list_list,
    status: *mut Pint,
) {
    let query = query(Kin::Ancestors, struct_id, order, depth);
    let is_found = retrieve_paths(f::RETRIEVE_PATHS_TO_ANCESTORS, ar_id, query, store, paths);
    _ = write(status, (!is_found).into());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexsi_pret_paths_descs(
    ar_id: Pint,
    struct_id: Pint,
    order: MaybeUninit<Ppath_order>,
    depth: Pint,
    store: Pstore,
    paths: *mut *mut Pelem_ref_list_list,
    status: *mut Pint,
) {
    let query = query(Kin::Descendants, struct_id, order, depth);
    let is_found = retrieve_paths(f::RETRIEVE_PATHS_TO_DESCENDANTS, ar_id, query, store, paths);
    _ = write(status, (!is_found).into());
}
