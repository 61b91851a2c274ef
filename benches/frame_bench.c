/* Times libphigs's frames of a case of cases.h. See harness.h for the arguments. */
#include "stage.h"

int main(int argc, char **argv)
{
    choose_case(argc, argv);
    popph_(I(0), I(-1));
    build_scene();
    double before = peak_resident_bytes();
    open_workstation(NULL, chosen.windowed ? WINDOW : PNG);
    time_frames(draw);
    report(".memory", (peak_resident_bytes() - before) / 1e6, "MB");
    draw(0); /* the file is left with the frame that gl_bench dumps */
    pclwk_(I(WKID));
    pclph_();
    return 0;
}
