! An exploded view of a pulley on its shaft, as a hidden-line drawing. The parts are ordinary
! surfaces, and HLHSR mode 4 draws their edges and silhouettes. The picture goes to exploded.png.
program exploded
  implicit none
  include 'phigsf77.h'
  integer, parameter :: ws = 1, png = 5, picture = 1, picture_unit = 20, lines_only = 4
  real, parameter :: pi = acos(-1.), s = sqrt(.5), whole(6) = [0, 1, 0, 1, 0, 1]

  ! The unit circle, as a rational quadratic.
  real, parameter :: circle_x(9) = [1, 1, 0, -1, -1, -1, 0, 1, 1]
  real, parameter :: circle_y(9) = [0, 1, 1, 1, 0, -1, -1, -1, 0]
  real, parameter :: circle_w(9) = [1., s, 1., s, 1., s, 1., s, 1.]
  real, parameter :: circle_knots(12) = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4]

  real :: orientation(4, 4), mapping(4, 4)
  integer :: error

  call popph(0, 0)
  open (picture_unit, file='exploded.png')
  call popwk(ws, picture_unit, png)
  call pshrm(ws, lines_only)
  call pscr(ws, 0, 3, [1., 1., 1.])
  call pscr(ws, 1, 3, [.08, .1, .2])
  call pscr(ws, 2, 3, [.8, .2, .15])
  call pevom3(0., 0., 0., .8, .45, 1., 1.6, 1., 0., error, orientation)
  call pevmm3([-2.2, 2.2, -2.2, 2.2], whole, PPARL, 0., 0., 9., 0., -5., 5., error, mapping)
  call psvwr3(ws, 1, orientation, mapping, whole, PCLIP, PCLIP, PCLIP)

  call popst(picture)
  call psvwi(1)
  call pshrid(1)
  call psewsc(2.)
  ! This keeps all of a silhouette's width in front of the surface that curves away under it.
  call pxszes(150)
  ! The shaft, a ring to seal it, the pulley, a washer and the nut.
  call turn([-2.75, -2.75, -2.7, -2.2, -2.2, -2.05, -2.05, -1.5, -1.5, -1.19, -1.15, -1.15], &
            [0., .3, .35, .35, .46, .46, .26, .26, .19, .19, .15, 0.])
  call revolve(3, circle_knots, -.78 + .07 * circle_x, .33 + .07 * circle_y, circle_w)
  call turn(.75 + [-.3, -.3, -.24, -.17, -.11, -.04, .04, .11, .17, .24, .3, .3, .12, .12, .4, .44, .44, -.3], &
            [.26, 1.1, 1.1, .9, .9, 1.1, 1.1, .9, .9, 1.1, 1.1, .8, .74, .44, .44, .4, .26, .26])
  call turn(2.05 + [0., 0., .05, .05, 0.], [.2, .42, .42, .2, .2])
  call add_nut(2.55, .24, .36, .17)
  call psplci(2)
  call psln(PLDASD)
  call ppl3(2, [-3.2, 3.15], [0., 0.], [0., 0.])
  call pclst

  call ppost(ws, picture, 0.)
  call pclwk(ws)
  call pclph

contains

  ! Turns a curve, given by its knots and control points, about the x axis.
  subroutine revolve(order, knots, along, radii, weights)
    integer, intent(in) :: order
    real, intent(in) :: knots(:), along(:), radii(:), weights(:)
    real, dimension(9, size(radii)) :: x, y, z, w
    character(80) :: no_loops(1)
    integer :: n
    do n = 1, size(radii)
      w(:, n) = circle_w * weights(n)
      x(:, n) = w(:, n) * along(n)
      y(:, n) = w(:, n) * radii(n) * circle_x
      z(:, n) = w(:, n) * radii(n) * circle_y
    end do
    call pbss3(3, order, 12, size(knots), circle_knots, knots, PRAT, 9, size(radii), x, y, z, w, &
               0, no_loops)
  end subroutine

  ! The same for an outline of straight lines.
  subroutine turn(along, radii)
    real, intent(in) :: along(:), radii(:)
    integer :: n
    call revolve(2, real([1, (n, n = 1, size(radii)), size(radii)]), along, radii, &
                 spread(1., 1, size(radii)))
  end subroutine

  ! Six flats, a bore, and a face with a hole at each end.
  subroutine add_nut(start, length, radius, bore)
    real, intent(in) :: start, length, radius, bore
    real :: angle(54), y(54), z(54)
    integer :: n, next
    angle = [(pi * n / 3, n = 1, 6), (pi * n / 24, n = 1, 48)]
    y = cos(angle) * [spread(radius, 1, 6), spread(bore, 1, 48)]
    z = sin(angle) * [spread(radius, 1, 6), spread(bore, 1, 48)]
    do n = 1, 6
      next = mod(n, 6) + 1
      call pfa3(4, start + [0., length, length, 0.], y([n, n, next, next]), z([n, n, next, next]))
    end do
    call turn([start, start + length], [bore, bore])
    call pfas3(2, [6, 54], spread(start, 1, 54), y, z)
    call pfas3(2, [6, 54], spread(start + length, 1, 54), y, z)
  end subroutine
end program
