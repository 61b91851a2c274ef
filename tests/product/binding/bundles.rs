//! The binary archive and the Debian package, made from the library that cargo has already built.

use super::installing::{make_from_built, shell};
use crate::support::*;
use std::fs;
use tempfile::TempDir;

#[test]
fn the_archive_works_wherever_it_is_put_and_the_package_holds_the_same() {
    let folder = TempDir::new().unwrap();
    let here = folder.path();
    make_from_built(&repository(""), &format!("dist-built DIST='{}'", here.display()));
    shell(here, "tar -xf *.tar.gz; mkdir far; mv libphigs-*/ far/away; dpkg-deb -R *.deb debian");

    let demo = "export PKG_CONFIG_PATH=$PWD/far/away/lib/pkgconfig
        for package in phigs phigs-static; do
            gfortran far/away/share/doc/libphigs/examples/detector.f $(pkg-config --cflags --libs $package)
            env -i PHIGS_SIZE=200x200 PHIGS_OUTPUT=$package.png ./a.out
        done
        env -i far/away/bin/phigs info";
    shell(here, demo);
    let [shared, linked_in] = ["phigs.png", "phigs-static.png"]
        .map(|name| Picture::from_png(&fs::read(here.join(name)).unwrap()));
    assert!(shared.count(shared.pixel(0, 0)) < 200 * 200 * 9 / 10, "{shared:?}");
    assert_eq!(shared, linked_in);

    let files = "find . ! -type d ! -name copyright | sed 's|/[^/]*-linux-gnu/|/|' | sort";
    assert_eq!(shell(&here.join("debian/usr"), files), shell(&here.join("far/away"), files));
    shell(&here.join("debian"), "md5sum --check --quiet DEBIAN/md5sums");
    let package = shell(here, "cat debian/usr/lib/*/pkgconfig/phigs.pc");
    assert!(package.starts_with("libdir=/usr/lib/") && !package.contains("rpath"), "{package}");
}
